import { fill, glow, stroke } from '#art/brush.ts';
import { piece } from '#art/figures/pen.ts';
import { CREAM, GOLD } from '#art/palette.ts';
import type { Thing } from '#art/thing.ts';

export default ((ctx) => {
  const pen = { ctx, light: CREAM, side: -1 };
  glow(ctx, 0, -38, 60, GOLD, 0.85);
  piece(pen, 'M-13-18Q0-12 13-20V54H-13z', CREAM, 7, () => stroke(ctx, 'M7-16V6M-5-14V-4', '#ffffff', 5));
  fill(ctx, 'M0-66C17-38 13-20 0-20S-17-38 0-66z', '#ff9c38');
  fill(ctx, 'M0-48C8-34 6-22 0-22S-8-34 0-48z', '#ffffff');
  stroke(ctx, 'M40 52C66 50 62 22 44 34', '#b07830', 6);
  piece(pen, 'M-48 48H48Q38 66 0 66T-48 48z', '#d09a40', 6);
}) satisfies Thing;
