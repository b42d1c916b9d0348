/** Doctor Pell, who is the shape of what he teaches, under a mortarboard and a good deal of chalk. */
import { at, fill, haze, oval, repeat, stroke } from '#art/brush.ts';
import { eachEye } from '#art/figures/eyes.ts';
import { SQUARE } from '#art/figures/face.ts';
import type { Look } from '#art/figures/look.ts';
import { hair, piece, trimmed, tuft } from '#art/figures/pen.ts';
import { CREAM, GOLD, SILVER } from '#art/palette.ts';

const GOWN = '#4e6a48';
const BOARD = '#2c3a3c';
const WHISKERS = '#e4e0e8';

export default {
  build: { legs: 0.98, torso: 1.22, girth: 1.42, head: 0.9 },
  skin: '#f4c4b0',
  outfit: {
    cloth: GOWN,
    trim: '#c8dcae',
    under: '#c89a48',
    length: 0.72,
    parted: 0.6,
    flare: 0.92,
    cuff: 19,
    legs: '#6a5a64',
    boots: '#3a2830',
  },
  features: {
    outline: SQUARE,
    iris: '#6a8cb0',
    brow: '#8a8498',
    eyes: 0.8,
    lids: 0.82,
    candor: 0.8,
    marks: ({ ctx }) => {
      haze(ctx, 13, 23, 10, 8, '#e8506c', 0.6);
      stroke(ctx, 'M-14-26Q6-31 28-26M-2 30Q-9 36-8 45M24 30Q29 35 28 43M-2 51Q10 55 22 50', '#8a4a4455', 1);
    },
  },
  wand: '#f2eee0',
  habit: 'heart',
  hair: { color: WHISKERS, isCovered: true },
  cape: (pen) =>
    trimmed(pen, 'M-24 4C-46 24-50 80-54 138Q-38 146-20 140L10 10z', '#384e3c', '#c8dcae', 'M-36 40Q-40 90-38 140'),
  chest: (pen) => {
    const { ctx } = pen;
    piece(pen, 'M-6 4H14C30 26 38 56 24 78L12 86L7 80L0 86Q-18 70-14 44z', '#c89a48', 6, () => {
      repeat(6, (index) =>
        stroke(ctx, `M-20 ${20 + index * 12}Q8 ${26 + index * 12} 36 ${18 + index * 12}`, '#8a5c2c55', 0.8),
      );
      stroke(ctx, 'M6 14Q16 46 7 80', '#7a4c24', 1);
      repeat(4, (index) => fill(ctx, oval(11.5 + Math.sin(index) * 2, 30 + index * 13, 1.6, 1.9), '#4a2c20'));
      stroke(ctx, 'M13 56Q2 72-8 58', SILVER, 1.2);
    });
    haze(ctx, -21, 52, 8, 13, '#ffffff', 0.4);
  },
  collar: (pen) => {
    piece(pen, 'M-11-8Q2 0 13-8L14 3Q2 10-12 3z', CREAM, 2);
    piece(pen, 'M4 8L-8 1Q-11 9-8 17zM4 8L15 2Q18 9 15 16z', '#a83c4c', 2);
    piece(pen, oval(4, 8.5, 2.8, 3.4), '#a83c4c', 1);
  },
  mane: (pen) => {
    hair(pen, tuft(-50, -8, 20, 26, 8), WHISKERS, '#ffffff', '');
    hair(pen, tuft(48, -10, 15, 21, 7), WHISKERS, '#ffffff', '');
  },
  head: (pen, { tilt }) => {
    const { ctx } = pen;
    hair(
      pen,
      'M-44-20Q-34-16-36 0Q-34 14-29 22Q-24 30-27 36Q-26 46-35 44Q-44 46-44 36Q-50 30-43 22Q-40 8-44 0Q-50-10-44-20z',
      WHISKERS,
      '#8a8498',
      'M-39 10Q-38 24-34 36',
    );
    piece(pen, 'M-42-32Q-44-52-36-60H38Q46-50 43-34Q2-46-42-32z', BOARD, 5);
    piece(pen, 'M-78-56L-4-80L78-66L10-48z', '#3c4e4c', 4);
    stroke(ctx, 'M0-65Q-34-64-62-55', GOLD, 1.6);
    fill(ctx, oval(0, -66, 4, 2.6), GOLD);
    at(ctx, -62, -55, { angle: -tilt }, () => piece(pen, 'M-1 0H1V14L5 34H-5L-1 14z', GOLD, 1.5));
    eachEye(ctx, 1, () => {
      fill(ctx, oval(1, 5, 12.5, 11.5), '#ffffff1c');
      stroke(ctx, oval(1, 5, 12.5, 11.5), '#7a6a58', 1.3);
    });
    stroke(ctx, 'M0 12Q9 5 17 12M40 18Q50 44 30 62', '#7a6a58', 1.1);
  },
} satisfies Look;
