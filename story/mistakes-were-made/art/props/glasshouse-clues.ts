import { at, fill, linear, oval, repeat, stroke } from '#art/brush.ts';
import { write } from '#art/lettering.ts';
import { CREAM, fade } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { HANDS } from '../../../art/hands.ts';
import { crease, DARK_INK, PAPER, sheet } from '../../../art/things/parts/papers.ts';
import { BRASS, leaf, piece, wire } from '../../../art/things/parts/solids.ts';

const TIN = '#9cacc8';

/** The hole in the pane, 150 by 125, and the cracks that run from it. */
export const HOLE =
  'M-74-44l26 6 8-24 26 14 22-16 14 18 40-14-8 30 22 14-16 18 14 30-24 2-4 28-30-6-20 10-18-10-34 6 6-28-26-14 18-22z';
export const CRACKS = 'M-74-44l-14-12M62-60l20-14M74 32l14 10M-60 62l-18 10M-40-62l-6-12M76-16l12-4';

/** Elara's initials, 22 wide. */
export function initials(ctx: Ctx, x: number, y: number, scale: number): void {
  at(ctx, x, y, { scale }, () => stroke(ctx, 'M-4-6h-7V6h7M-11 0h5M-1 6v.1M2-6L6 6l4-12M12 6v.1', DARK_INK, 1.5));
}

/** A dented tin watering can with grass in its spout: within 100 of the origin. */
export function wateringCan(ctx: Ctx): void {
  wire(ctx, 'M-14-24C-14-84 58-84 58-24', TIN, 6);
  wire(ctx, 'M62-12C98-14 96 46 66 48', TIN, 6);
  piece(ctx, 'M-18 56L-66-20l9-7L-16 26z', TIN, 3);
  piece(ctx, 'M-16-26H60L63 4Q48 26 66 50L68 66Q22 80-24 66z', TIN, 10, () => {
    stroke(ctx, 'M-20-12Q22-2 64-12M-24 54Q22 66 68 54', fade(DARK_INK, 0.4), 1.6);
    fill(
      ctx,
      'M70 2Q44 4 30 20q-8 12 4 22q16 12 38 10z',
      linear(ctx, 38, 8, 54, 50, '#303860', '#6870a0', '#c8d4f0', '#ffffff'),
    );
    stroke(ctx, 'M66 22q-10 8-22 8l-12-4M44 30l-5 12M50 29l-2-16', fade(DARK_INK, 0.6), 1.1);
    stroke(ctx, 'M65 25q-9 7-20 8M20 40l8-3M26 52l7-6M22 12l7 5', fade(CREAM, 0.9), 0.9);
    initials(ctx, 2, 14, 1.2);
  });
  piece(ctx, oval(22, -26, 38, 8), '#485078', 1);
  wire(ctx, oval(22, -26, 38, 8), TIN, 2.5);
  at(ctx, -66, -30, { angle: -0.65 }, () => {
    piece(ctx, 'M-6 12L-19-6h38L6 12z', TIN, 3);
    piece(ctx, oval(0, -7, 19, 9), BRASS, 2);
    repeat(8, (hole) => fill(ctx, oval(Math.cos(hole * 0.785) * 13, Math.sin(hole * 0.785) * 5.5 - 7, 1.3), DARK_INK));
    for (const blade of ['M-8-8Q-12-24-6-36Q-6-22-4-8z', 'M-1-7Q0-34 16-48Q6-28 4-7z', 'M6-6Q16-24 32-24Q18-18 11-5z'])
      piece(ctx, blade, '#58c860');
  });
}

/** A stone in its note, with a tendril three times round it: within 100 of the origin. */
export function wrappedStone(ctx: Ctx, note?: string): void {
  piece(ctx, 'M-76 14Q-80-34-34-46Q20-58 60-34Q86-8 72 28Q50 58-10 56Q-66 54-76 14z', '#84809c', 12);
  sheet(ctx, 'M-54-44L-8-56 44-48l8 30-4 30 6 36-52 12-56-10 4-40z', PAPER, () => {
    crease(ctx, 'M-54-30L-20-44M50 30L10 52M-50 34l24 18');
    write(ctx, note, HANDS.daubed, { x: -48, y: -40, width: 94, height: 84 });
  });
  const green = '#38b078';
  wire(ctx, 'M-92 70Q-70 74-44 56', green, 4.5);
  for (const x of [-40, -6, 28]) wire(ctx, `M${x - 4} 57C${x + 16} 44 ${x + 20}-40 ${x + 2}-55`, green, 3.4);
  wire(ctx, 'M30-55c10-26 44-24 38-6c-4 10-16 4-10-4', green, 3);
  leaf(ctx, -70, 69, 34, -2.1, green);
}
