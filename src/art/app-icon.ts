import { CREAM, GOLD, NAVY } from './palette.ts';

/** SVG elements, drawn around the origin. */
export interface AppIcon {
  /** Within a radius of 50. */
  round: string;
  /** Within a radius of 8, to be read at 16 pixels. */
  tiny: string;
}

const OPEN_BOOK = `<circle r="48.4" fill="${NAVY}" stroke="${GOLD}" stroke-width="3.2"/><path fill="${CREAM}" d="M-2-15q-13-9-29-5v38q16-4 29 5zM2-15q13-9 29-5v38q-16-4-29 5z"/>`;

/** For a game that has none of its own. */
export const PLAIN_ICON: AppIcon = { round: OPEN_BOOK, tiny: `<g transform="scale(.16)">${OPEN_BOOK}</g>` };
