import { at, fill, oval, sparkle, stroke } from '#art/brush.ts';
import { fade, GOLD, NAVY } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { BRASS, bead, glint, piece, WOOD, wire } from '../../../art/things/parts/solids.ts';

/** A brass clock winder, with one wing bent. */
export default function paint(ctx: Ctx): void {
  at(ctx, 0, 0, { angle: 0.42 }, () => {
    const pierce = (x: number, y: number, radius: number): void => {
      fill(ctx, oval(x, y, radius, 13), NAVY);
      wire(ctx, oval(x, y, radius, 13), GOLD, 2.4);
    };
    piece(ctx, 'M-4-44C-24-84-74-76-72-38S-24-2-4-26z', BRASS, 6, () =>
      stroke(ctx, 'M-16-46C-32-74-66-66-65-38S-30-12-16-26', fade(WOOD, 0.7), 1),
    );
    pierce(-42, -40, 13);
    piece(ctx, 'M4-44Q16-68 36-70L46-10Q20-8 4-26z', BRASS, 4);
    piece(ctx, 'M36-70C62-60 72-6 46-10Q30-38 36-70z', '#ffdc90', 6);
    pierce(48, -36, 4.5);
    piece(ctx, 'M-8-24H8V36l6 8V78q-14 8-28 0V44l6-8z', BRASS, 7);
    wire(ctx, 'M-11-12H11M-10-5H10M-14 44H14', GOLD, 4.5);
    piece(ctx, oval(0, 78, 14, 6), GOLD);
    fill(ctx, 'M-7 78L0 74 7 78 0 82z', NAVY);
    bead(ctx, 0, -35, 14);
    fill(ctx, sparkle(0, -35, 8), WOOD);
  });
  glint(ctx, -38, -76, 9);
}
