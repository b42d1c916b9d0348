import { holds } from './conditions.ts';
import { framesOf, isRecovered } from './gallery.ts';
import type { Page } from './run.ts';
import { type Entry, evidenceIds, type StoryOutline } from './story.ts';

/** What the player has found, over all runs. */
export interface Found {
  scenes: readonly string[];
  endings: readonly string[];
  evidence: readonly string[];
  /** The lines read, by scene. */
  read?: Readonly<Record<string, readonly string[]>>;
}

export interface Tally {
  have: number;
  of: number;
}

type Goal = Entry<'achievements'>['when'];
export type Collection = Extract<Goal, { every: unknown }>['every'];

function tally(wanted: readonly string[], held: readonly string[]): Tally {
  const all = new Set(held);
  return { have: wanted.filter((id) => all.has(id)).length, of: wanted.length };
}

type Tallier = (found: Found) => Tally;

function tallierOf(story: StoryOutline, collection: Collection, book?: string): Tallier {
  if (collection === 'evidence') {
    const evidence = evidenceIds(story, book);
    return (found) => tally(evidence, found.evidence);
  }
  const scenes = Object.keys(story.scenes).filter((id) => !book || story.scenes[id]?.book === book);
  if (collection === 'scenes') return (found) => tally(scenes, found.scenes);
  if (collection === 'frames') {
    const frames = framesOf(scenes.flatMap((id) => story.scenes[id] ?? []));
    return (found) => ({ have: frames.filter((frame) => isRecovered(story, frame, found)).length, of: frames.length });
  }
  const endings = scenes.filter((id) => story.scenes[id]?.ending);
  return (found) => tally(endings, found.endings);
}

/** Every collection is counted at every line, and what it holds is known from the outline. */
const TALLIERS = new WeakMap<StoryOutline, Map<string, Tallier>>();

export function tallyOf(story: StoryOutline, found: Found, collection: Collection, book?: string): Tally {
  const talliers = TALLIERS.get(story) ?? new Map<string, Tallier>();
  const name = `${collection}/${book ?? ''}`;
  const tallier = talliers.get(name) ?? tallierOf(story, collection, book);
  TALLIERS.set(story, talliers.set(name, tallier));
  return tallier(found);
}

function happensOn(goal: Extract<Goal, { at: string } | { typed: string }>, page: Page): boolean {
  if ('at' in goal) return page.scene.id === goal.at && page.atEnd && holds(goal.if, page.state);
  return holds({ typed: { [goal.typed]: goal.words } }, page.state);
}

/** How near an achievement is. Those that happen in a moment count as one step, met only on that page. */
export function progressToward(story: StoryOutline, goal: Goal, found: Found, page: Page | null): Tally {
  if ('every' in goal) return tallyOf(story, found, goal.every, goal.book);
  if ('scenes' in goal) return tally(goal.scenes, found.scenes);
  if ('endings' in goal) return tally(goal.endings, found.endings);
  if ('evidence' in goal) return tally(goal.evidence, found.evidence);
  return { have: page && happensOn(goal, page) ? 1 : 0, of: 1 };
}

export function achievementsMet(story: StoryOutline, found: Found, page: Page | null): string[] {
  return Object.entries(story.achievements)
    .filter(([, { when }]) => {
      const { have, of } = progressToward(story, when, found, page);
      return of > 0 && have === of;
    })
    .map(([id]) => id);
}
