/** Noll Pettifer, the smallest first-year, in a robe bought for him to grow into. */
import { at, fill, oval, repeat, stroke } from '#art/brush.ts';
import { ROUND } from '#art/figures/face.ts';
import type { Look } from '#art/figures/look.ts';
import { flesh, hair, piece, tuft } from '#art/figures/pen.ts';
import { CREAM } from '#art/palette.ts';
import { paintCrutch } from '../props/crutch.ts';

const SKIN = '#fcd0b0';
const YOLK = '#ffc22e';
const RIB = '#d88418';
const STRAW = '#dcc088';

export default {
  build: { legs: 0.72, torso: 0.82, girth: 0.92, head: 0.94 },
  skin: SKIN,
  outfit: {
    cloth: '#4c7cb8',
    trim: '#dce8f4',
    under: '#2c4478',
    length: 1,
    flare: 1.4,
    cuff: 16,
    overhang: 11,
    legs: '#3a3458',
    boots: '#6a4030',
  },
  features: {
    outline: ROUND,
    iris: '#5c9cd0',
    brow: '#9a6c34',
    eyes: 1.06,
    lids: 1.04,
    candor: 1.1,
    gap: true,
    marks: ({ ctx }) =>
      repeat(13, (index, share) =>
        fill(ctx, oval(-28 + share * 68, 25 - 4 * Math.sin(share * Math.PI) + (index % 3) * 2.4, 0.9), '#c07444'),
      ),
  },
  wand: '#c89858',
  habit: 'hang',
  outfits: { crutch: { cape: ({ ctx }) => at(ctx, -74, 192, { angle: 0.2 }, () => paintCrutch(ctx)) } },
  hair: { color: STRAW, isCovered: true },
  apron: (pen) =>
    piece(pen, 'M-34 62L-14 60L-12 84L-33 87z', '#7ca0cc', 2, () =>
      stroke(pen.ctx, 'M-30 61v5M-20 60v5M-33 72h4M-16 73h4M-26 82v5', CREAM, 1),
    ),
  collar: (pen) => piece(pen, 'M4 8L-12 28L-30 8Q-24-3-11-5zM4 8L20 26L31 7Q24-3 12-5z', CREAM, 3),
  mane: (pen) => {
    piece(pen, 'M-50-20L-54 26L-46 24L-42 38L-30 30L40 20L52-20z', '#b89858');
    flesh(pen, oval(56, 8, 14, 17, 0.4), SKIN, 3, () => stroke(pen.ctx, 'M54 2Q64-4 63 10', '#c07c74', 1.2));
  },
  head: (pen, { tilt }) => {
    const { ctx } = pen;
    hair(
      pen,
      'M-48-28H48L58-10L48-14L47-2L38-20L32-13L24-24L14-13L9-24L-2-14L-7-24L-20-15L-23-23L-34-10L-38 4L-46-8L-60-6z',
      STRAW,
      '#fff4cc',
      '',
    );
    flesh(pen, 'M-40 4C-52-14-74-8-70 12Q-64 32-39 25z', SKIN, 3, () => {
      fill(ctx, oval(-54, 11, 9, 10), '#ff7c8444');
      stroke(ctx, 'M-46 7Q-62-6-63 10Q-60 21-48 20', '#c07c74', 1.2);
    });
    piece(pen, 'M-50-30C-54-74-22-90 0-90S54-74 49-34z', YOLK, 9, () =>
      repeat(7, (index) =>
        stroke(ctx, `M${index * 14 - 42} -34Q${index * 14 - 42} -70 ${index * 3 - 9} -90`, `${RIB}77`, 1.3),
      ),
    );
    piece(pen, 'M-54-19Q-60-30-54-40Q-2-58 51-43Q57-34 52-24Q-2-38-54-19z', YOLK, 4, () =>
      repeat(15, (index) => stroke(ctx, `M${index * 7.4 - 52} -56v40`, RIB, 1.3)),
    );
    piece(pen, tuft(tilt * 30 - 2, -102, 18, 17, 13), YOLK, 6);
  },
} satisfies Look;
