import type { Icon } from '../vocabulary.ts';
import type { FigureState, Shot } from './types.ts';

export interface StagedFigure extends FigureState {
  look: string;
  /** Of their wand's light. The hero's follows the power. */
  color: string;
  hero: boolean;
  /** Their wand is out. */
  wand?: boolean;
}

/** The words that a painter writes, in the player's language, by the keys that the story gives them. */
export type Writing = Readonly<Record<string, string | undefined>>;

/** What the story changes in a setting. */
export interface SettingState {
  scenery: readonly string[];
  writing?: Writing;
}

export function isSameState(a: SettingState, b: SettingState): boolean {
  return JSON.stringify([a.scenery, a.writing]) === JSON.stringify([b.scenery, b.writing]);
}

/** All that it takes to draw a line's end state. */
export interface Picture extends SettingState {
  setting: string;
  cast: StagedFigure[];
  shot: Shot;
  /** The typed power. */
  power?: string;
  /** The power has just gone off, and hangs about the hero's wand. */
  blazing?: boolean;
  /** It has been named and not yet cast, so its emblem is still a surprise. */
  isUncast?: boolean;
  /** Stands in for the shot's thing, if nobody has painted it. */
  icon?: Icon;
  thingWriting?: Writing;
}
