/** Sir Ambrose Tull, chairman of the governors: a pear with whiskers. */
import { fill, haze, oval, repeat, sparkle, stroke } from '#art/brush.ts';
import { SQUARE } from '#art/figures/face.ts';
import type { Look } from '#art/figures/look.ts';
import { hair, piece } from '#art/figures/pen.ts';
import { GOLD } from '#art/palette.ts';

const GOWN = '#342c48';
const WHITE = '#f4f0f4';

export default {
  build: { legs: 1.16, torso: 1.3, girth: 1.36, head: 0.86 },
  skin: '#fab8ac',
  outfit: {
    cloth: GOWN,
    trim: '#b88c5c',
    under: '#7c2440',
    length: 0.84,
    flare: 1.12,
    cuff: 17,
    legs: '#e4dce4',
    boots: '#221c30',
  },
  features: {
    outline: SQUARE,
    iris: '#7c94a8',
    brow: '#a09cb0',
    eyes: 0.76,
    lids: 0.66,
    candor: 0.85,
    marks: ({ ctx }) => {
      haze(ctx, 14, -38, 20, 9, '#ffffff', 0.75);
      haze(ctx, 13, 23, 11, 9, '#d83860', 0.6);
      stroke(ctx, 'M-16-26Q6-32 30-26M-22 18Q-14 23-6 18M22 18Q29 22 35 18M-2 49Q10 54 22 48', '#8a3a4455', 1);
    },
  },
  habit: 'heart',
  hair: { color: WHITE },
  chest: (pen) => {
    const { ctx } = pen;
    piece(pen, 'M-20 14C-26 44-42 62-40 88C-34 122 40 122 44 86C45 60 28 44 22 14z', GOWN, 9, () => {
      const waistcoat = 'M-4 10Q-10 70-6 120H26Q30 60 14 10z';
      fill(ctx, waistcoat, '#7c2440');
      stroke(ctx, waistcoat, '#b88c5c', 2.4);
      repeat(4, (index) => fill(ctx, oval(11 + index * 0.4, 68 + index * 11, 1.5, 1.7), GOLD));
    });
  },
  collar: (pen) => {
    const { ctx } = pen;
    const fur =
      'M-10-6Q-30-6-35 12Q-38 22-29 24Q-28 34-18 32Q-14 42-5 38L3 8L13 38Q22 40 24 31Q33 31 32 21Q38 16 31 8Q26-6 12-6z';
    piece(pen, fur, '#a87c54', 5, () =>
      stroke(ctx, 'M-26 10l-2 6M-18 18l-1 7M-10 24v7M19 22l1 7M26 12l2 6', '#5c3c2c88', 1),
    );
    piece(pen, 'M-3 2H11L12 22H6L4 10L2 22H-4z', WHITE, 2);
    repeat(11, (_, share) => piece(pen, oval(share * 48 - 19, 14 + 32 * Math.sin(share * Math.PI), 2.8), GOLD, 1));
    piece(pen, oval(6, 54, 7.5), GOLD, 2, () => fill(ctx, sparkle(6, 54, 5.5), '#a86428'));
  },
  mane: (pen) =>
    hair(
      pen,
      'M42-14Q60-12 60 4Q76 8 72 22Q88 30 76 42Q80 58 62 56Q52 66 34 52z',
      WHITE,
      '#8a8498',
      'M52 14Q62 22 64 34M48 34Q54 42 60 46',
    ),
  head: (pen) =>
    hair(
      pen,
      'M-44-22Q-34-14-34 4Q-32 22-20 30Q-10 42-20 50Q-22 66-38 62Q-52 72-60 58Q-80 60-76 42Q-88 30-70 22Q-72 8-56 4Q-60-14-44-22z',
      WHITE,
      '#8a8498',
      'M-44 0Q-46 20-62 32M-38 22Q-42 40-56 50M-30 36Q-30 48-36 54',
    ),
} satisfies Look;
