/** The flowchart: every way through a book, and how much of it this player knows. */
import { questionOf } from '../engine/interactions/questions.ts';
import { lookUp, type Scene, type Story, scenesOf, targetScenes } from '../engine/story.ts';
import type { Familiarity } from './stage-feed.ts';
import type { UnlockValues } from './storage/records.ts';

/** Scenes that are equally far into a chapter, each with how far across the chapter it would like to lie, from 0 to 1. */
export type ChartRow = [scene: string, share: number][];
/** One chapter, from its first scenes to its last. */
export type Band = ChartRow[];
/** Each book's chapters, made when the game is built. */
export type ChartLayout = Record<string, Band[]>;

/** All the ways from one scene to another. */
export interface Link {
  from: string;
  to: string;
  /** Each has its answer's id, unless the player has no say. One that `forks` can also lead elsewhere. */
  ways: { id?: string; forks: boolean }[];
}

export interface Travels {
  unlocks: Pick<UnlockValues, 'scenes' | 'chosen'>;
  /** The scenes of the current run, in order. */
  run: string[];
  /** The same for every saved run. */
  saved: string[][];
}

export function scenesIn(bands: Band[]): string[] {
  return bands.flat(2).map(([id]) => id);
}

function linksFrom(story: Story, scene: Scene): Link[] {
  const links = new Map<string, Link['ways']>();
  for (const { id, nextScene } of questionOf(story, scene)?.ways ?? []) {
    const targets = new Set(nextScene ? targetScenes(nextScene) : []);
    for (const to of targets) links.set(to, [...(links.get(to) ?? []), { id, forks: targets.size > 1 }]);
  }
  return [...links].map(([to, ways]) => ({ from: scene.id, to, ways }));
}

export function linksOf(story: Story, book: string): Link[] {
  return scenesOf(story, book).flatMap((scene) => linksFrom(story, scene));
}

export function familiarityOf({ from, to, ways }: Link, links: Link[], { unlocks, run, saved }: Travels): Familiarity {
  const isIn = (route: string[]): boolean => route.some((id, at) => id === from && route[at + 1] === to);
  if (isIn(run)) return 'run';
  if (!unlocks.scenes.includes(from)) return 'unknown';
  if (!unlocks.scenes.includes(to)) return 'untaken';
  // The record of answers cannot say which way a fork went, unless the scene could be reached from nowhere else.
  const isOnlyWayIn = !links.some((it) => it.to === to && it.from !== from && unlocks.scenes.includes(it.from));
  const wasAnswered = ways.some(
    ({ id, forks }) => (!id || lookUp(unlocks.chosen, from)?.includes(id)) && (!forks || isOnlyWayIn),
  );
  return wasAnswered || saved.some(isIn) ? 'known' : 'untaken';
}
