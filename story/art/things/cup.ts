import { fill, oval, stroke } from '#art/brush.ts';
import { piece } from '#art/figures/pen.ts';
import { CREAM, GOLD } from '#art/palette.ts';
import type { Thing } from '#art/thing.ts';

export default ((ctx) => {
  const pen = { ctx, light: CREAM, side: -1 };
  stroke(ctx, 'M-12-16Q-26-34-10-48T-12-80M12-18Q2-32 16-44T14-66', '#ffffff66', 4);
  stroke(ctx, 'M34 10C66 0 62 42 26 42', CREAM, 8);
  piece(pen, 'M-58 50H58Q44 66 0 66T-58 50z', CREAM, 6);
  piece(pen, 'M-40 0H40Q40 46 16 55H-16Q-40 46-40 0z', CREAM, 12, () =>
    stroke(ctx, 'M-42 16Q0 30 42 16', '#5a6cc8', 8),
  );
  fill(ctx, oval(0, 0, 40, 10), GOLD);
  fill(ctx, oval(0, 1, 35, 7), '#8a4a28');
}) satisfies Thing;
