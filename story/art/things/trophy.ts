import { fill, sparkle, stroke } from '#art/brush.ts';
import { piece } from '#art/figures/pen.ts';
import { CREAM, GOLD } from '#art/palette.ts';
import type { Thing } from '#art/thing.ts';

export default ((ctx) => {
  const pen = { ctx, light: CREAM, side: -1 };
  stroke(ctx, 'M-46-72C-94-84-84-18-34-16M46-72C94-84 84-18 34-16', '#d09a40', 9);
  piece(pen, 'M-54-88H54Q56-8 10 8V36Q30 42 36 54H-36Q-30 42-10 36V8Q-56-8-54-88z', GOLD, 16, () =>
    stroke(ctx, 'M-56-74Q0-64 56-74', '#b07830', 5),
  );
  piece(pen, 'M-42 52H42V68H-42z', '#5c3428', 5);
  fill(ctx, sparkle(0, -36, 22), CREAM);
}) satisfies Thing;
