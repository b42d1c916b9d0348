import { fill, glow, stroke } from '#art/brush.ts';
import { piece } from '#art/figures/pen.ts';
import { CREAM, GOLD } from '#art/palette.ts';
import type { Thing } from '#art/thing.ts';

export default ((ctx) => {
  const pen = { ctx, light: CREAM, side: -1 };
  glow(ctx, 0, -24, 76, GOLD, 0.8);
  piece(pen, 'M-14-88H14C12-56 34-48 32-20Q30 0 18 8H-18Q-30 0-32-20C-34-48-12-56-14-88z', '#ffe2a0', 8);
  fill(ctx, 'M0-50C18-22 14 0 0 0S-18-22 0-50z', '#ff9c38');
  fill(ctx, 'M0-32C9-16 7-2 0-2S-9-16 0-32z', '#ffffff');
  stroke(ctx, 'M30 24C62 14 60 54 24 50', '#b07830', 7);
  piece(pen, 'M-22 4H22V16Q42 24 36 38Q30 50 12 52L30 66H-30L-12 52Q-30 50-36 38Q-42 24-22 16z', '#d09a40', 10);
}) satisfies Thing;
