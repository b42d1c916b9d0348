/** What the lines read so far put in the picture and in the air. */
import { holds, textsFor } from './conditions.ts';
import { type Direction, direct } from './direction/director.ts';
import type { Writing } from './direction/picture.ts';
import type { FigureState, LineInScene } from './direction/types.ts';
import type { Beat, Reading } from './reading.ts';
import type { State } from './state.ts';
import { bookOf, lookUp, type Scene, type Story } from './story.ts';
import { EMPHASIS, fillText } from './text.ts';
import { NONE } from './vocabulary.ts';

export interface Staging extends Direction {
  caption: string;
  bgm: string;
  /** The line's, for a setting that quotes it. */
  text?: string;
}

/** The facts that pictures follow, of those that the book names. */
export function sceneryOf(story: Story, book: string, state: State): string[] {
  return Object.entries(bookOf(story, book).scenery ?? {}).flatMap(([name, condition]) =>
    holds(condition, state) ? name : [],
  );
}

/** What the scene dresses someone in, or else the first outfit of the book's whose condition holds. */
export function outfitOf(story: Story, book: string, { id, dress }: FigureState, state?: State): string | undefined {
  if (dress) return dress === NONE ? undefined : dress;
  const outfits = Object.entries(lookUp(bookOf(story, book).dress ?? {}, id) ?? {});
  return state && outfits.find(([, condition]) => holds(condition, state))?.[0];
}

/** Emphasis, and then quotation marks from the innermost. An apostrophe closes nothing. */
const QUOTED = [RegExp(`${EMPHASIS}(.+?),?${EMPHASIS}`, 'g'), /‘(.+?),?’(?!\p{L})/gu, /«(.+?)»/g, /[“"](.+?),?[”"]/g];

/** Each passage that a line quotes, on a line of its own. */
function quotedIn(text: string): string {
  const passages = QUOTED.map((marks) => [...text.matchAll(marks)]).find((found) => found.length > 0);
  return passages?.map(([, words]) => words).join('\n') ?? text;
}

/** The words in a setting, under a line that reads `text`. Without a state, they are those that need no condition. */
export function writingIn(story: Story, setting: string, state?: State, text = ''): Writing | undefined {
  const { writing: own, quotes } = lookUp(story.backgrounds, setting) ?? {};
  const writing = quotes ? { ...own, quoted: quotedIn(text) } : own;
  const entries = Object.entries(writing ?? {}).flatMap(([key, variants]) => {
    const always = typeof variants === 'string' ? variants : variants.find((it) => !it.if)?.text;
    const words = state ? textsFor(variants, state)[0] : always;
    return words ? [[key, fillText(words, state ?? { variables: {} })]] : [];
  });
  return writing && Object.fromEntries(entries);
}

/** The words on a piece of evidence or an item. */
export function writingOn(story: Story, thing: string, state?: State): Writing | undefined {
  const writing = (lookUp(story.evidence, thing) ?? lookUp(story.items, thing))?.writing;
  return (
    writing &&
    Object.fromEntries(Object.entries(writing).map(([key, text]) => [key, fillText(text, state ?? { variables: {} })]))
  );
}

type StagedBeat = Pick<Beat, 'line' | 'aside' | 'returns' | 'asides'>;

/** The asides are to be seen on the line where one first appears, and on the scene's last. */
function linesInScene(story: Story, beats: readonly StagedBeat[], endsScene: boolean): LineInScene[] {
  const last = endsScene ? beats.findLast(({ aside, returns }) => !aside && !returns) : undefined;
  const met = new Set<string>();
  return beats.map((beat) => {
    const { line, aside, returns, asides } = beat;
    const offered = asides.filter((it) => beat === last || !met.has(it.aside));
    for (const it of asides) met.add(it.aside);
    return { line, givesWand: lookUp(story.effects, line.effect ?? '')?.givesWand, aside, returns, offered };
  });
}

/** The stage as the scene opens, and then after each beat. */
export function stagingsOf(
  story: Story,
  scene: Scene,
  { beats, question }: Pick<Reading, 'question'> & { beats: readonly StagedBeat[] },
): [Staging, ...Staging[]] {
  const [opening, ...later] = direct(story, scene, linesInScene(story, beats, !question?.inline));
  let lasting = { caption: scene.caption, bgm: scene.bgm ?? bookOf(story, scene.book).bgm };
  const first = { ...opening, ...lasting };
  const rest = later.map((direction, index) => {
    const { line, aside, returns } = beats[index] ?? {};
    if (!aside && !returns) lasting = { caption: line?.caption ?? lasting.caption, bgm: line?.bgm ?? lasting.bgm };
    return { ...direction, ...lasting, text: line?.text, caption: (aside && line?.caption) || lasting.caption };
  });
  return [first, ...rest];
}

/** The setting that stands for a scene in the gallery. */
export function frameOf(scene: Scene): string {
  return scene.ending?.picture ?? scene.bg;
}
