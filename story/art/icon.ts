/** The app's icon, from which `npm run art:icons` writes public/icons/. */
import type { AppIcon } from '#art/app-icon.ts';
import { CREAM, GOLD } from '#art/palette.ts';

/** The gradient runs down rather than across: PNG packs rows of one color into almost nothing. */
const SKY =
  '<linearGradient id="s" x2="0" y2="1"><stop stop-color="#5630e0"/><stop offset=".5" stop-color="#9448e6"/><stop offset="1" stop-color="#f56fba"/></linearGradient>';
const STAR = 'M0-1Q.15-.15 1 0Q.15.15 0 1Q-.15.15-1 0Q-.15-.15 0-1';
/** One side of each ray, in shade, as if the star were folded from paper. */
const FOLDS = 'M0 0V-1Q.075-.575.325-.325zH1Q.575.075.325.325zV1Q-.075.575-.325.325zH-1Q-.575-.075-.325-.325z';

function shape(outline: string, color: string, x: number, y: number, scale: string | number): string {
  return `<path d="${outline}" fill="${color}" transform="translate(${x} ${y})scale(${scale})"/>`;
}

function pines(color: string, tips: [x: number, y: number][]): string {
  const pine =
    'M0 0q2 6 5 9l-2.5-.5q2 5 5.5 8l-3.5-.8q2.5 6 7 9.5L5 24q3 8 9 13V50h-28V37q6-5 9-13l-6.5 1.2q4.5-3.5 7-9.5l-3.5.8q3.5-3 5.5-8L-5 9q3-3 5-9';
  return tips.flatMap(([x, y]) => [-x, x].map((side) => shape(pine, color, side, y, 0.9))).join('');
}

/** Seven stars over a wood, in a gold ring of radius 50. */
const CREST = [
  '<clipPath id="c"><circle r="48"/></clipPath><circle r="48" fill="url(#s)"/><g clip-path="url(#c)">',
  pines('#9a3fb4', [
    [42, 2],
    [27, 16],
    [9, 29],
  ]),
  pines('#2a1668', [
    [35, 11],
    [18, 26],
    [0, 37],
  ]),
  '</g>',
  shape(STAR, '#2a166850', 0.8, -3, '30 35'),
  shape(STAR, CREAM, 0, -5, '30 35'),
  shape(FOLDS, GOLD, 0, -5, '30 35'),
  ...[-1, 1].flatMap((side) => [
    shape(STAR, CREAM, side * 13, -36, 2.8),
    shape(STAR, CREAM, side * 24, -26, 4.8),
    shape(STAR, CREAM, side * 36, -16, 2.8),
  ]),
  `<circle r="48.4" fill="none" stroke="${GOLD}" stroke-width="3.2"/>`,
].join('');

export default {
  round: SKY + CREST,
  // At 16 pixels only the star can be read, so it stands alone and larger.
  tiny: `${SKY}<circle r="8" fill="url(#s)"/>${shape(STAR, CREAM, 0, 0, 6.6)}`,
} satisfies AppIcon;
