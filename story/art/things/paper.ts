import { fill, oval, stroke } from '#art/brush.ts';
import { piece } from '#art/figures/pen.ts';
import { CREAM, GOLD } from '#art/palette.ts';
import type { Thing } from '#art/thing.ts';

export default ((ctx) => {
  const pen = { ctx, light: CREAM, side: -1 };
  piece(pen, 'M-46-70Q6-64 58-72Q50 0 56 62Q4 70-50 64Q-42 0-46-70z', CREAM, 9, () =>
    stroke(ctx, 'M-28-44h44M-28-24h66M-28-8h60M-28 8h66M-28 24h36', '#6a5484aa', 3.4),
  );
  fill(ctx, oval(32, 42, 10), GOLD);
}) satisfies Thing;
