import { slab, stroke } from '#art/brush.ts';
import { piece } from '#art/figures/pen.ts';
import { CREAM, GOLD } from '#art/palette.ts';
import type { Thing } from '#art/thing.ts';

export default ((ctx) => {
  const pen = { ctx, light: CREAM, side: -1 };
  piece(pen, slab(-80, -34, 160, 98, 8), '#8a4630', 8);
  piece(pen, 'M-73-40Q-34-52 0-36Q34-52 73-40V52Q34 42 0 56Q-34 42-73 52z', CREAM, 8, () =>
    stroke(ctx, 'M0-36V56M-60-22h46M-60-6h38M-60 10h46M-60 26h28M14-22h46M14-6h42M14 10h24', '#6a5484aa', 3),
  );
  stroke(ctx, 'M2 50q8 14 2 30', GOLD, 6);
}) satisfies Thing;
