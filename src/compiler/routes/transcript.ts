import { type Move, moveId, type Question, shownWays } from '../../engine/interactions/question.ts';
import { playMove } from '../../engine/play.ts';
import { type Beat, type Exchange, readingOf } from '../../engine/reading.ts';
import { type Run, startRun } from '../../engine/run.ts';
import type { State } from '../../engine/state.ts';
import { lookUp, type Story, sceneOf } from '../../engine/story.ts';
import { EMPHASIS, fillText, type Variables, withCounters } from '../../engine/text.ts';
import { countWords } from '../proof/prove.ts';
import { rulesOf } from '../schema/interactions/kinds.ts';

function gains(story: Story, before: State, after: State): string[] {
  const added = (table: 'evidence' | 'items' | 'words'): string[] =>
    after[table].filter((id) => !before[table].includes(id));
  const words = added('words').flatMap((id) => lookUp(story.words, id)?.text ?? []);
  const keepsakes = (['evidence', 'items'] as const).flatMap((table) =>
    added(table)
      .flatMap((id) => lookUp(story[table], id) ?? [])
      .map(({ name, note, description }) => {
        const seen = description ? ` (In its picture: ${description})` : '';
        return `    [${table === 'items' ? 'Item' : 'Evidence'}: ${name}. ${note}${seen}]`;
      }),
  );
  return [...keepsakes, ...(words.length > 0 ? [`    [Words: ${words.join(' / ')}]`] : [])];
}

function speech(story: Story, { line: { speaker, text, caption }, state }: Beat): string[] {
  const name = speaker ? `${lookUp(story.characters, speaker)?.name ?? speaker}: ` : '';
  return [...(caption ? [`(${caption})`] : []), name + withCounters(text.replaceAll(EMPHASIS, '*'), state)];
}

/** A move that stays within a puzzle, with how it was judged. */
function tried({ question, move, reaction, after }: Exchange): string[] {
  const { verdict, spoken } = reaction ?? {};
  if (move.type === 'hint') return [`  > Hint: ${typeof spoken === 'string' ? spoken : ''}`];
  if (move.type === 'leave') return ['  > Leave it'];
  const said = question?.tell(after, move);
  const judged = verdict === 'close' || verdict === 'wrong' ? ` (${verdict === 'close' ? 'close' : 'not that'})` : '';
  const rewritten = verdict === 'right' && reaction?.written ? [`    It now reads: ${reaction.written.text}`] : [];
  return said ? [`  > ${said}${judged}`, ...rewritten] : [];
}

function options(question: Question, state: State, taken: string | null | undefined): string[] {
  const { texts, timeout, sets = {} } = question;
  const [variable] = Object.keys(sets);
  if (variable) return [texts[0] ?? '', `  > {${variable}}`];
  const offers = shownWays(question, state, false).filter(({ way }) => way.label);
  // The ways begin with the right answers. The page shows evidence in the order found, which gives nothing away.
  const found = (id = ''): number => state.evidence.indexOf(id);
  if (question.kind === 'present') offers.sort((a, b) => found(a.way.id) - found(b.way.id));
  const listed = offers.map(({ way: { id, label, note, lacks }, open }) => {
    const remarks = [note, !open && `closed: ${lacks}`, id === timeout?.way && `after ${timeout?.seconds} s`];
    const text = [label, ...remarks.flatMap((remark) => (remark ? [`(${remark})`] : []))].join(' ');
    return `  ${id === taken ? '>' : '-'} ${text} [${id}]`;
  });
  return [...texts, ...listed];
}

function pageText(story: Story, entry: State, next: State | undefined): string {
  const { id, chapter, title, caption, bg, ending } = sceneOf(story, entry.scene);
  const { beats, exchanges, question, state } = readingOf(story, entry);
  let shown = '';
  /** A puzzle is set out when it is first met, and again whenever what it shows has changed. */
  const puzzle = (asked: Question, within: State): string[] | undefined => {
    const described = rulesOf(asked).describe?.(asked.spec, story, within);
    const isNew = described?.join() !== shown;
    shown = described?.join() ?? shown;
    return described && (isNew ? ['', ...described] : []);
  };
  const told = (exchange: Exchange): string[] => {
    const { question: asked, way, before, after, move } = exchange;
    if (asked) {
      const setOut = way?.role === 'explores' && !way.lines ? [] : puzzle(asked, before);
      const own = setOut ? [...setOut, ...tried(exchange)] : options(asked, before, moveId(move));
      return [...own, ...gains(story, before, after)];
    }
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
    const said = beat.returns ? [] : [...speech(story, beat), ...gains(story, before, beat.state)];
    return [
      ...said.map((text) => (beat.aside ? `    ${text}` : text)),
      ...passed(beat, index),
      ...toldAfter(index + 1),
    ];
  });
  const asking = (): string[] => {
    if (!question) return [`*** ${ending?.label} ***`];
    return puzzle(question, state)?.slice(1) ?? options(question, state, next?.via);
  };
  const page = [`## ${chapter}: ${title} [${id}]`, `(${caption})`, '', ...lines, '', ...asking()];
  return fillText([...page, ...gains(story, state, next ?? state)].join('\n').trimEnd(), {
    variables: (next ?? state).variables,
    counters: state.counters,
  });
}

/** `typed` replaces what the moves type, by variable. */
export function playRoute(story: Story, start: State, moves: Move[], typed: Variables): Run {
  return moves.reduce(
    (before, planned) => {
      const { question, state } = readingOf(story, before.entry);
      const [variable = ''] = Object.keys(question?.sets ?? {});
      const text = planned.type === 'submit' ? lookUp(typed, variable) : undefined;
      const move: Move = text === undefined ? planned : { type: 'submit', text };
      const after = playMove(story, before, move);
      if (after) return after;
      const taken = question?.take(state, move);
      const refusal = taken && 'refusal' in taken ? taken.refusal : 'notOffered';
      throw new Error(`The scene "${before.entry.scene}" refuses ${JSON.stringify(move)}: ${refusal}.`);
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
