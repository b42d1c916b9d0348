import { at, haze, oval, sparkle, stroke } from '#art/brush.ts';
import { fade, SILVER } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { bead, glint, piece, wire } from '../../../art/things/parts/solids.ts';

/** Nine silver charms on a ribbon, ringing. */
export default function paint(ctx: Ctx): void {
  const charms = [
    sparkle(0, 13, 14),
    'M0 0L12 12 0 28-12 12z',
    'M0 7C10-7 24 10 0 25C-24 10-10-7 0 7z',
    'M3 0A13 13 0 1 0 13 19A11 11 0 0 1 3 0z',
    'M0 0C13 0 8 17 16 23H4a4 4 0 0 1-8 0H-16C-8 17-13 0 0 0z',
    'M0 0C16 8 10 22 0 29C-10 22-16 8 0 0z',
    'M0 6Q18-6 14 9L8 13Q14 28 0 18Q-14 28-8 13L-14 9Q-18-6 0 6z',
    'M-2 14A7.5 7.5 0 1 1 2 14V20H8V23H5V25H8V29H-2z',
    'M0 0L4 9 13 10 6 16 8 25 0 20-8 25-6 16-13 10-4 9z',
  ];
  haze(ctx, 0, 8, 92, 86, '#7a8cf0', 0.4);
  wire(ctx, oval(0, -18, 52, 48), '#b04aa0', 5);
  for (const [index, charm] of charms.entries()) {
    const turn = (index - 4) * 0.44;
    at(ctx, -Math.sin(turn) * 52, Math.cos(turn) * 48 - 18, { angle: turn * 0.66 }, () => {
      const drop = index % 2 ? 8 : Math.abs(index - 4) > 3 ? 8 : 20 - Math.abs(index - 4) * 3;
      wire(ctx, `M0 2V${drop}`, SILVER, 1.3);
      wire(ctx, oval(0, 0, 2.6, 4.6), SILVER, 1.6);
      at(ctx, 0, drop, { scale: 0.96 }, () =>
        piece(ctx, charm, SILVER, 4, () => haze(ctx, 4, 18, 9, 9, '#6a74c8', 0.6)),
      );
    });
  }
  piece(ctx, 'M-2-66L-22-36-13-39-10-30 0-60 11-32 14-41 23-38 2-66z', '#b04aa0', 2);
  piece(ctx, 'M0-66C-38-100-44-52 0-64C44-52 38-100 0-66z', '#d868b8', 4);
  bead(ctx, 0, -65, 6, '#d868b8');
  stroke(ctx, 'M-20 76q4 7 11 9M-26 79q5 9 14 12M20 76q-4 7-11 9M26 79q-5 9-14 12', fade(SILVER, 0.7), 1.2);
  glint(ctx, -7, 58, 6, SILVER);
  glint(ctx, 68, 44, 7, SILVER);
  glint(ctx, -72, -46, 6, SILVER);
}
