import type { Icon } from '../vocabulary.ts';
import type { FigureState, Shot } from './types.ts';

export interface StagedFigure extends FigureState {
  look: string;
  /** Of their wand's light. The hero's follows the power. */
  color: string;
  hero: boolean;
}

/** All that it takes to draw a line's end state. */
export interface Picture {
  setting: string;
  cast: StagedFigure[];
  shot: Shot;
  scenery: readonly string[];
  /** The typed power. */
  power?: string;
  /** The power has just gone off, and hangs about the hero's wand. */
  blazing?: boolean;
  /** Stands in for the shot's thing, if nobody has painted it. */
  icon?: Icon;
}
