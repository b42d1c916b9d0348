import { type Move, moveId, offersOf, type Question } from '../../engine/interactions/question.ts';
import { isClose, piecesOf, type Sentence, wordingOf, wordsFor, wordText } from '../../engine/interactions/sentence.ts';
import { playMove } from '../../engine/play.ts';
import { type Beat, type Exchange, readingOf } from '../../engine/reading.ts';
import { type Run, startRun } from '../../engine/run.ts';
import type { Line } from '../../engine/schema.ts';
import type { State } from '../../engine/state.ts';
import { lookUp, type Story, sceneOf } from '../../engine/story.ts';
import { EMPHASIS, fillText, type Variables } from '../../engine/text.ts';
import { countWords } from '../proof/prove.ts';

function gains(story: Story, before: State, after: State): string[] {
  const added = (table: 'evidence' | 'items' | 'words'): string[] =>
    after[table].filter((id) => !before[table].includes(id));
  const words = added('words').flatMap((id) => lookUp(story.words, id)?.text ?? []);
  const keepsakes = (['evidence', 'items'] as const).flatMap((table) =>
    added(table)
      .flatMap((id) => lookUp(story[table], id) ?? [])
      .map(({ name, note }) => `    [${table === 'items' ? 'Item' : 'Evidence'}: ${name}. ${note}]`),
  );
  return [...keepsakes, ...(words.length > 0 ? [`    [Words: ${words.join(' / ')}]`] : [])];
}

function speech(story: Story, { speaker, text, caption }: Line): string[] {
  const name = speaker ? `${lookUp(story.characters, speaker)?.name ?? speaker}: ` : '';
  return [...(caption ? [`(${caption})`] : []), name + text.replaceAll(EMPHASIS, '*')];
}

function sentenceAsked(story: Story, sentence: Sentence, state: State): string[] {
  const blanks = piecesOf(sentence).flatMap((piece) => {
    if (!('blank' in piece)) return [];
    const words = wordsFor(sentence, piece.blank, state).map((id) => wordText(story, sentence, piece.blank, id));
    return [`    ${piece.blank}: ${words.sort((a, b) => a.localeCompare(b)).join(' / ')}`];
  });
  return [...(sentence.notice ? [sentence.notice] : []), sentence.prompt, `  ${sentence.text}`, ...blanks];
}

function sentenceTried(story: Story, sentence: Sentence, { move, way, before }: Exchange, hints: number): string {
  if (move.type === 'hint') return `  > Hint: ${sentence.hints[hints - 1] ?? ''}`;
  if (move.type !== 'say') return '  > Leave it';
  const verdict = way ? '' : ` (${isClose(sentence, move.words, before) ? 'close' : 'not that'})`;
  return `  > ${wordingOf(story, sentence, move.words)}${verdict}`;
}

function options(question: Question, state: State, taken: string | null | undefined): string[] {
  const { texts, timeout, sets = {}, waiting } = question;
  const [variable] = Object.keys(sets);
  if (variable) return [texts[0] ?? '', `  > {${variable}}`];
  const offers = waiting === 'line' ? [] : offersOf(question, state, false);
  const listed = offers.map(({ way: { id, label, note, lacks }, open }) => {
    const remarks = [note, !open && `closed: ${lacks}`, id === timeout?.way && `after ${timeout?.seconds} s`];
    const text = [label, ...remarks.flatMap((remark) => (remark ? [`(${remark})`] : []))].join(' ');
    return `  ${id === taken ? '>' : '-'} ${text} [${id}]`;
  });
  return [...texts, ...listed];
}

function pageText(story: Story, entry: State, next: State | undefined): string {
  const { id, chapter, title, caption, bg, sentence, ending } = sceneOf(story, entry.scene);
  const { beats, exchanges, question, state } = readingOf(story, entry);
  const tries = exchanges.filter((it) => it.question?.waiting === 'sentence');
  const told = (exchange: Exchange): string[] => {
    const { question: asked, before, after, move } = exchange;
    if (sentence && tries.includes(exchange)) {
      const hints = tries.slice(0, tries.indexOf(exchange) + 1).filter((it) => it.move.type === 'hint').length;
      const opening = exchange === tries[0] ? ['', ...sentenceAsked(story, sentence, before)] : [];
      return [...opening, sentenceTried(story, sentence, exchange, hints)];
    }
    if (asked) return [...options(asked, before, moveId(move)), ...gains(story, before, after)];
    const { label, spot } = beats[exchange.beats]?.aside ?? {};
    const setting = beats.slice(0, exchange.beats).findLast(({ line }) => line.bg)?.line.bg ?? bg;
    const seen = lookUp(lookUp(story.backgrounds, setting)?.spots ?? {}, spot ?? '');
    return [`  > ${label} [${moveId(move)}]${seen ? ` (In the picture: ${seen})` : ''}`];
  };
  const toldAfter = (count: number): string[] => exchanges.filter((it) => it.beats === count).flatMap(told);
  const opened = new Set(exchanges.map(({ move }) => moveId(move)));
  const passed = (beat: Beat, index: number): string[] =>
    beat.asides
      .filter((it) => !opened.has(it.aside) && !beats.slice(0, index).some(({ asides }) => asides.includes(it)))
      .map(({ label, aside }) => `  ? ${label} [${aside}]`);
  const lines = beats.flatMap((beat, index) => {
    const before = exchanges.findLast((it) => it.beats === index)?.after ?? beats[index - 1]?.state ?? entry;
    const said = beat.returns ? [] : [...speech(story, beat.line), ...gains(story, before, beat.state)];
    return [
      ...said.map((text) => (beat.aside ? `    ${text}` : text)),
      ...passed(beat, index),
      ...toldAfter(index + 1),
    ];
  });
  const asking = (): string[] => {
    if (!question) return [`*** ${ending?.label} ***`];
    if (sentence && !question.inline) return tries.length > 0 ? [] : sentenceAsked(story, sentence, state);
    return options(question, state, next?.via);
  };
  const page = [`## ${chapter}: ${title} [${id}]`, `(${caption})`, '', ...lines, '', ...asking()];
  return fillText([...page, ...gains(story, state, next ?? state)].join('\n').trimEnd(), (next ?? state).variables);
}

/** `typed` replaces what the moves type, by variable. */
export function playRoute(story: Story, start: State, moves: Move[], typed: Variables): Run {
  return moves.reduce(
    (before, planned) => {
      const { id, input } = sceneOf(story, before.entry.scene);
      const text = planned.type === 'submit' ? lookUp(typed, input?.variable ?? '') : undefined;
      const move: Move = text === undefined ? planned : { type: 'submit', text };
      const after = playMove(story, before, move);
      if (after) return after;
      const { question, state } = readingOf(story, before.entry);
      const taken = question?.take(state, move);
      const refusal = taken && 'refusal' in taken ? taken.refusal : 'notOffered';
      throw new Error(`The scene "${id}" refuses ${JSON.stringify(move)}: ${refusal}.`);
    },
    startRun(story, '', start),
  );
}

/** A play as plain text. `typed` replaces what the moves type, by variable. */
export function transcript(story: Story, start: State, moves: Move[], typed: Variables = {}): string {
  const run = playRoute(story, start, moves, typed);
  const entries = [...run.past, run.entry];
  const pages = entries.map((entry, index) => pageText(story, entry, entries[index + 1]));
  const shown = entries.flatMap((entry) => readingOf(story, entry).beats.flatMap((it) => (it.returns ? [] : it.line)));
  const counters = Object.entries(readingOf(story, run.entry).state.counters).map(
    ([name, value]) => `, ${name} ${value}`,
  );
  const route = moves.flatMap((move) => moveId(move) ?? []).join(' ');
  const summary = `${pages.length} scenes, ${countWords(shown)} words${counters.join('')}\nRoute: ${route}`;
  return [...pages, summary].join('\n\n');
}
