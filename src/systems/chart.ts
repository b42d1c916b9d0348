/** The flowchart: every way through the story, and how much of it this player knows. */
import type { Run } from '../engine/run.ts';
import type { Scene } from '../engine/story.ts';
import { booksInOrder, isBookOpen, lookUp, type Story, targetScenes } from '../engine/story.ts';
import type { Point, Sky, Standing } from './stage-feed.ts';
import type { UnlockValues } from './storage/records.ts';

/** One way from a scene to another, from an ending to the book that it opens, or from a book to its first scene. */
export interface Way {
  from: string;
  to: string;
  /** The choice, or the pieces of evidence, that take it. Left out where the player has no say. */
  answers?: string[];
}

/** Made by dagre when the game is built. `bends` holds x, y, x, y… for each way, in the order of `waysOf`. */
export interface ChartLayout {
  width: number;
  height: number;
  places: Record<string, [x: number, y: number]>;
  bends: number[][];
}

/** A book's own place on the chart. No scene's id holds a colon. */
export function gateOf(book: string): string {
  return `book:${book}`;
}

export function waysFrom({ id: from, choices, present, input, nextScene }: Scene): Way[] {
  const exits = [
    ...(choices ?? []).map(({ id, nextScene }) => ({ answers: [id], nextScene })),
    ...(present?.answers ?? []).map(({ accepts, nextScene }) => ({ answers: accepts, nextScene })),
    { answers: undefined, nextScene: present?.otherwise.nextScene ?? input?.nextScene ?? nextScene },
  ];
  return exits.flatMap(({ answers, nextScene }) =>
    [...new Set(nextScene ? targetScenes(nextScene) : [])].map((to) => ({ from, to, answers })),
  );
}

export function waysOf(story: Story): Way[] {
  const gates = booksInOrder(story).flatMap(({ id, opensAfter, start }) => [
    ...(opensAfter?.endings ?? []).map((from) => ({ from, to: gateOf(id) })),
    ...targetScenes(start).map((to) => ({ from: gateOf(id), to })),
  ]);
  return [...gates, ...Object.values(story.scenes).flatMap(waysFrom)];
}

export function placeOf(layout: ChartLayout, id: string): Point {
  const [x, y] = lookUp(layout.places, id) ?? [0, 0];
  return { x, y };
}

export function skyOf(story: Story, layout: ChartLayout, unlocks: UnlockValues, run: Run | undefined): Sky {
  const open = booksInOrder(story).filter((book) => isBookOpen(book, unlocks.endings));
  const known = new Set([...unlocks.scenes, ...open.map(({ id }) => gateOf(id))]);
  const entries = run ? [...run.past, run.entry] : [];
  const steps = entries.map(({ scene, via }, index) => ({
    from: entries[index - 1]?.scene ?? gateOf(run?.book ?? ''),
    to: scene,
    via: via ?? '',
  }));

  const standingOfWay = ({ from, to, answers }: Way): Standing => {
    if (steps.some((step) => step.from === from && step.to === to && (answers?.includes(step.via) ?? true)))
      return 'run';
    if (!known.has(from)) return 'unknown';
    const isTaken = answers?.some((answer) => lookUp(unlocks.chosen, from)?.includes(answer)) ?? true;
    return isTaken && known.has(to) ? 'known' : 'untaken';
  };
  const standingOfScene = (id: string): Standing => {
    if (steps.some(({ to }) => to === id)) return 'run';
    return known.has(id) ? 'known' : 'unknown';
  };

  return {
    stars: Object.values(story.scenes).map(({ id, ending }) => ({
      ...placeOf(layout, id),
      standing: standingOfScene(id),
      ending: ending?.color,
    })),
    threads: waysOf(story).map((way, index) => {
      const flat = layout.bends[index] ?? [];
      const bends = flat.flatMap((x, at) => (at % 2 === 0 ? [{ x, y: flat[at + 1] ?? 0 }] : []));
      return { points: [placeOf(layout, way.from), ...bends, placeOf(layout, way.to)], standing: standingOfWay(way) };
    }),
  };
}
