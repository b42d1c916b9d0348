/** What is left where the cake and the cat vanished. Each fits within 100 units of the origin. */
import { at, fill, glow, haze, oval, repeat, slab, stroke } from '#art/brush.ts';
import { CREAM, fade, GOLD, INK, SILVER } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { PAPER } from '../../../art/things/parts/papers.ts';
import { BRASS, bead, glint, PEWTER, piece, plank, WOOD, wire } from '../../../art/things/parts/solids.ts';

const ICING = '#f49ac0';
const PALE_WOOD = '#d8a068';
const LEATHER = '#7a4a38';
const SQUARE_SOLE = 'M-16-42H16Q24-20 18-4Q12 6 13 12H-13Q-14 4-19-4Q-24-20-16-42zM-14 20H14V34Q14 45 0 45T-14 34z';
export const BERRY_BLUE = '#3c5ce0';

type Placed = readonly [{ x: number; y: number; size: number }, (ctx: Ctx) => void];

/** Paints each clue on its spot of a setting. */
export function placeClues(ctx: Ctx, clues: readonly Placed[]): void {
  for (const [{ x, y, size }, paint] of clues) {
    haze(ctx, x, y + size * 0.35, size * 0.55, size * 0.1, INK, 0.5);
    at(ctx, x, y, { scale: size / 190 }, () => paint(ctx));
  }
}

function fork(ctx: Ctx, x: number, y: number): void {
  at(ctx, x, y, { angle: 1.45 }, () => wire(ctx, 'M0 28V-28M-6-28v12q6 9 12 0v-12', PEWTER, 3));
}

function flagstone(ctx: Ctx, color = '#9a8cc4'): void {
  piece(ctx, 'M-84-62L78-68L94 58L-94 66z', color, 3, () =>
    stroke(ctx, 'M-90-8L88-14M10-66l2 54M-30-10l-4 76', fade(INK, 0.2), 1.5),
  );
}

function nails(ctx: Ctx, color: string): void {
  for (const y of [-33, -21, -9, 3, 27, 37])
    for (const x of y < -5 ? [-11, 0, 11] : [-6, 6]) fill(ctx, oval(x, y, 2.4), color);
}

function roundTable(ctx: Ctx): void {
  wire(ctx, 'M-58 30L-68 90M58 30L68 90', WOOD, 9);
  piece(ctx, 'M-92-18V28q15 20 31 12q15 20 31 8q30 18 60 0q16 12 31-8q16 8 31-12V-18z', '#d8cce8', 3);
  piece(ctx, oval(0, -18, 92, 54), CREAM, 2);
}

/** One layer of the welcome cake, with its top at y. */
export function cakeLayer(ctx: Ctx, y: number, half: number, height: number): void {
  piece(ctx, `M${-half} ${y}v${height}q${half} ${half / 3} ${half * 2} 0V${y}z`, '#fff0dc', 4);
  repeat(9, (_, share) =>
    bead(ctx, (share * 2 - 1) * half * 0.9, y + height + Math.sin(share * Math.PI) * half * 0.15, half / 16, ICING),
  );
  piece(ctx, oval(0, y, half, half / 6), ICING, 1);
}

export function wholeCake(ctx: Ctx): void {
  roundTable(ctx);
  repeat(3, (layer) => cakeLayer(ctx, -52 - layer * 38, 68 - layer * 18, 38));
}

export function flatCake(ctx: Ctx): void {
  roundTable(ctx);
  at(ctx, 0, 0, { angle: 0.06 }, () => cakeLayer(ctx, -28, 80, 12));
}

export function cakeTable(ctx: Ctx): void {
  roundTable(ctx);
  piece(
    ctx,
    'M-72-30q-4-24 26-22q16-18 42-8q30-12 44 4q36 0 32 26q4 24-30 22q-20 14-44 4q-30 10-42-4q-28 0-28-22z',
    ICING,
    3,
  );
  fill(ctx, 'M60-36Q22-54-18-42V-20Q24-14 60-36zM-30-40h-18q-10 10 0 19h18z', '#7a2c50');
  fork(ctx, 0, 16);
}

export function smallPrints(ctx: Ctx): void {
  flagstone(ctx, '#d0a890');
  for (const [x, y, angle] of [
    [-48, -36, 0.2],
    [30, -42, -0.2],
    [-2, 6, -0.1],
    [-58, 34, -0.5],
    [58, 18, 0.6],
  ] as const)
    at(ctx, x, y, { angle }, () => fill(ctx, 'M-8-8Q24-16 24 0Q24 14-8 8zM-12-7q-12-2-12 7t12 7z', '#4a2c38'));
  fork(ctx, 2, 38);
}

export function porterBoots(ctx: Ctx): void {
  piece(ctx, 'M-86-64H-36V10L8 24V58H-88z', LEATHER, 5, () => {
    stroke(ctx, 'M-52-44h16M-52-28h16M-52-12h16M-86-54h50', PALE_WOOD, 2.5);
    for (const [x, y, radius] of [
      [-14, 24, 8],
      [-32, 16, 5],
      [-66, -20, 6],
      [-58, 14, 4],
    ] as const)
      bead(ctx, x, y, radius, ICING);
  });
  piece(ctx, slab(-90, 54, 100, 12, 2), '#3a2830', 2);
  at(ctx, 54, 2, { scale: 1.5, angle: 0.12 }, () => piece(ctx, SQUARE_SOLE, '#a87858', 2, () => nails(ctx, CREAM)));
}

export function rollingPin(ctx: Ctx): void {
  at(ctx, 0, -34, { angle: -0.25 }, () => {
    wire(ctx, 'M-88 0H88', WOOD, 11);
    piece(ctx, slab(-60, -18, 120, 36, 9), PALE_WOOD, 4, () =>
      fill(ctx, 'M-30-18H34q4 26-10 20q-8 20-18 2q-14 14-20-4q-18 2-16-18z', ICING),
    );
  });
  piece(ctx, 'M-60 26Q-30 38-8 16Q66 14 66 48Q64 70 30 70H-38Q-70 68-60 26z', '#e8bc58', 4, () =>
    stroke(ctx, 'M8 24q12 18 4 40M22 24q12 18 4 40', '#b85a48', 2.5),
  );
  fill(ctx, 'M-60 26Q-36 8-8 16Q-30 40-60 26z', '#5a3428');
}

export function gateString(ctx: Ctx): void {
  for (const x of [-60, -20, 20, 60]) wire(ctx, `M${x} 86V-60`, '#5c548c', 6);
  wire(ctx, 'M-88-14Q0-50 88-14', '#7a70b0', 8);
  wire(ctx, 'M-60-22q-16 30-6 58l-6 8m6-8 5 9M60-22q18 22 8 46l-6 8m6-8 6 8', CREAM, 2.5);
  glow(ctx, 0, -62, 38, GOLD, 0.5);
  piece(ctx, 'M-22-72l14-14 18 4 14 12-4 20-16 10-20-6z', PAPER, 3, () =>
    stroke(ctx, 'M-18-68l16 6 10-16M-2-62l4 20M-2-62l20 6', fade(INK, 0.4), 1.4),
  );
}

export function bluePuddle(ctx: Ctx): void {
  flagstone(ctx, '#c4c8e8');
  repeat(12, (ray) => at(ctx, 0, 0, { angle: ray * 0.524 }, () => fill(ctx, oval(50, 0, 8, 3.5), BERRY_BLUE)));
  at(ctx, 36, 0, {}, () => spilledSyrup(ctx));
}

function spilledSyrup(ctx: Ctx): void {
  piece(ctx, 'M-78 0q-6-30 24-30q14-16 34-4q26 4 18 28q14 26-14 38q-16 16-36 4q-32-4-26-36z', BERRY_BLUE, 2);
  piece(ctx, 'M-56-8l8-16 8 18zM-34 14l18-10-2 18zM-58 10l12 2-8 10z', '#d8ecff', 1);
  for (const [x, y] of [
    [-24, -12],
    [-6, 14],
    [-42, 28],
  ] as const)
    piece(ctx, oval(x, y, 8, 7), GOLD, 1, () => stroke(ctx, oval(x, y, 4.5, 4), BRASS, 1.5));
  for (const [x, y] of [
    [-66, 40],
    [-28, 46],
    [-52, -40],
  ] as const) {
    fill(ctx, oval(x + 2, y - 7, 4, 7, 0.5), CREAM);
    piece(ctx, oval(x, y, 10, 5.5), '#ffd030', 1, () => stroke(ctx, `M${x - 2} ${y - 6}v12m6 0v-12`, INK, 2.4));
    fill(ctx, oval(x - 11, y, 3.6), INK);
  }
}

export function bluePrints(ctx: Ctx): void {
  flagstone(ctx);
  for (const [x, y] of [
    [-42, 26],
    [36, -24],
  ] as const)
    at(ctx, x, y, { angle: 1.25 }, () => {
      fill(ctx, SQUARE_SOLE, BERRY_BLUE);
      nails(ctx, '#d8d0f0');
    });
}

export function paintPot(ctx: Ctx): void {
  wire(ctx, 'M26-90L64 36', PALE_WOOD, 6);
  plank(ctx, 'M52 34l22-7 20 46-42 12z', '#d8b050');
  wire(ctx, 'M-66-4C-72-84 32-84 26-4', PEWTER, 3);
  piece(ctx, 'M-66-10V66Q-20 86 26 66V-10z', PEWTER, 5, () =>
    stroke(ctx, 'M-52-4v34M-34 0v50M-10 0v24M10-2v40', BERRY_BLUE, 9),
  );
  piece(ctx, oval(-20, -10, 48, 14), '#8c94c4', 2);
  stroke(
    ctx,
    'M-54-48L-46-12M-54-48L-20-12M-54-48L0-18M-54-48L-10-62M-50-30q8-2 14-1q6-10 8-3l-2-22M-47-18q14-4 22 0q4-8 14-6q-6-16-2-36',
    CREAM,
    1,
  );
}

export function inkBottle(ctx: Ctx): void {
  piece(ctx, slab(-16, -74, 32, 30, 5), PALE_WOOD, 3);
  piece(ctx, 'M-22-50H22v20q36 6 36 34V60q0 10-10 10H-48q-10 0-10-10V4q0-28 36-34z', '#c0c4e0', 4, () => {
    fill(ctx, slab(-58, 56, 116, 14), '#100c18');
    stroke(ctx, 'M-44 40V6q0-16 16-20', CREAM, 4);
  });
  piece(ctx, slab(-26, 0, 52, 44, 4), PAPER, 1);
}

export function fountainTop(ctx: Ctx): void {
  for (const spread of [-44, -22, 0, 22, 44])
    stroke(ctx, `M${spread * 0.15} 92Q${spread * 0.2} 0 ${spread} -44`, fade(SILVER, 0.7), 6);
  repeat(9, (drop) => bead(ctx, (drop - 4) * 15, -52 - ((drop * 17) % 30), 3, '#a9dcff'));
  glow(ctx, 0, -62, 36, GOLD, 0.6);
  piece(ctx, oval(0, -62, 22, 11, -0.4), BRASS, 3);
  glint(ctx, 14, -72, 12);
}
