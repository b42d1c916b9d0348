/** Mrs. Ketch, cook and housekeeper: a bell with a cap on. */
import { fill, oval, repeat, stroke } from '#art/brush.ts';
import { ROUND } from '#art/figures/face.ts';
import type { Look } from '#art/figures/look.ts';
import { hair, piece, tuft } from '#art/figures/pen.ts';
import { GOLD, SILVER } from '#art/palette.ts';

const LINEN = '#f8f2ec';
const PLUM = '#8c3468';
const FOLD = '#b4a4c488';

export default {
  build: { legs: 0.98, torso: 1.1, girth: 1.46, head: 0.9 },
  skin: '#8a5438',
  outfit: {
    cloth: PLUM,
    trim: '#f0d4e0',
    length: 0.94,
    flare: 1.3,
    cuff: 13,
    overhang: -19,
    legs: '#3a2440',
    boots: '#3a2430',
  },
  features: {
    outline: ROUND,
    iris: '#6a3c20',
    brow: '#d0c8d8',
    eyes: 0.88,
    lids: 0.8,
    lashes: true,
    lips: '#481024',
    candor: 1,
    marks: ({ ctx }) =>
      stroke(ctx, 'M-1 25Q-9 30-8 39M22 25Q28 30 27 37M-28 13l-5 2M-27 17l-4 3M2 44Q10 46 18 43', '#40182066', 1),
  },
  habit: 'hip',
  hair: { color: '#a8a4b8', isCovered: true },
  chest: (pen) => {
    stroke(pen.ctx, 'M-11 26L-17 2M18 26L18 2', LINEN, 4.5);
    piece(pen, 'M-14 22Q4 28 22 22Q26 46 20 70H-12Q-19 46-14 22z', LINEN, 5);
    piece(pen, 'M-26 65Q0 72 27 65V74Q0 81-26 74z', LINEN, 2);
  },
  apron: (pen) => {
    const { ctx } = pen;
    piece(pen, 'M-17-2H22Q40 40 40 92Q6 108-30 94Q-32 40-17-2z', LINEN, 7, () => {
      stroke(ctx, 'M-8 8Q-16 50-15 96M14 8Q24 50 24 98M-30 86Q6 100 40 84', FOLD, 1.1);
      stroke(ctx, 'M-5 40H15Q16 60 5 60T-5 40', FOLD, 1.1);
    });
    stroke(ctx, 'M22 2L29 44', '#b86c3c', 2.6);
    piece(pen, oval(30, 50, 7.5, 9), '#e09458', 3);
    stroke(ctx, oval(-24, 13, 5.5, 7), GOLD, 1.4);
    stroke(ctx, 'M-27 19L-33 38l3 1M-24 20V44h3m-3-4h3M-21 19L-16 36l2-1', SILVER, 1.5);
  },
  collar: (pen) => {
    piece(pen, tuft(2, 4, 15, 8, 9, 1.3), LINEN, 2);
    fill(pen.ctx, oval(4, 9, 2.4, 3.2), GOLD);
  },
  mane: (pen) => {
    hair(pen, tuft(-2, -4, 54, 36, 17, 1.14), '#a8a4b8', '#ffffff', 'M-52 22q4 6 9 2M48 12q5 2 5-4');
    piece(pen, 'M-52-26C-88-44-66-90-26-86C-6-102 36-96 44-78C72-70 68-40 46-32z', LINEN, 10, () =>
      stroke(pen.ctx, 'M-40-44Q-52-60-42-78M-12-50Q-18-70-10-88M22-52Q30-66 26-84', FOLD, 1.4),
    );
  },
  head: (pen) => {
    const { ctx } = pen;
    for (const [x, y] of [
      [-42, -8],
      [-33, -23],
      [44, -19],
    ] as const)
      hair(pen, tuft(x, y, 10, 10, 6), '#bcb8cc', '#ffffff', `M${x - 4} ${y + 2}q1-7 7-4`);
    repeat(9, (_, share) => {
      const angle = (share - 0.54) * 1.3;
      piece(pen, oval(share * 104 - 53, -41 + 56 * (share - 0.56) ** 2, 9.5, 10, angle), LINEN, 3);
    });
    stroke(ctx, 'M-56-33Q2-66 52-41', PLUM, 4);
  },
} satisfies Look;
