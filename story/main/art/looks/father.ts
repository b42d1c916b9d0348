/** Octavio's father: the same hair, lying down and going grey, and a tuning fork in his bib. */

import { at, fill, linear, oval, slab, stroke } from '#art/brush.ts';
import { SQUARE } from '#art/figures/face.ts';
import type { Look } from '#art/figures/look.ts';
import { hair, piece } from '#art/figures/pen.ts';
import { CREAM, GOLD, SILVER } from '#art/palette.ts';
import { travelingCoat } from '../../../art/looks/parts/clothes.ts';

const HAIR = '#2a2450';
const GREY = '#aaa6c8';
const APRON = '#a86a3c';
const STITCH = '#e8c08c88';
const FORK = 'M0 4V-5M-3-25V-9Q0-3 3-9V-25';

const head: NonNullable<Look['head']> = (pen, { smile }) => {
  hair(
    pen,
    'M-52 4Q-62-8-66-24L-56-24Q-62-38-58-52L-47-46Q-40-64-22-68L-22-60Q-8-72-2-84Q6-74 6-65Q24-72 42-64L36-57Q54-52 62-38L52-37Q55-18 48-2Q46-22 38-33Q28-32 20-41Q14-30 2-28L4-38Q-12-32-28-35Q-36-20-36 2L-37 18L-44 2Q-48-2-52 4z',
    HAIR,
    '#8c94ff',
    'M-47-46Q-40-42-34-34M-22-60Q-12-50-10-38M6-65Q14-54 20-41M36-57Q38-44 38-33',
    56,
  );
  hair(
    pen,
    'M-52 2Q-55-14-46-24Q-38-22-34-18Q-37-4-37 18L-44 2Q-48-2-52 2z',
    GREY,
    '#ffffff',
    'M-48-14l7 8M-43-19l5 8',
  );
  const tip = 36 - smile * 2.5;
  hair(
    pen,
    `M12 28Q0 25-9 ${tip}Q2 37 12 32Q20 37 29 ${tip - 1}Q22 25 12 28z`,
    '#48406c',
    GREY,
    'M8 30L0 34M16 30L22 33',
  );
};

const inHat: typeof head = (pen, face) => {
  head(pen, face);
  piece(pen, 'M-54-44Q-58-98-20-96Q-2-88 14-96Q52-98 52-44z', '#8a5c38', 6, () =>
    stroke(pen.ctx, 'M-56-56Q0-48 54-56', '#4a2c24', 11),
  );
  piece(pen, 'M-78-46Q0-56 76-48Q80-36 56-35Q0-42-58-31Q-82-32-78-46z', '#7a4e30', 3);
};

export default {
  build: { legs: 1.36, torso: 1.3, girth: 1.24, head: 0.87 },
  skin: '#f6c8a4',
  outfit: {
    cloth: '#3c6080',
    trim: '#c8bca4',
    sleeves: '#efe2c8',
    length: 0.14,
    flare: 0.7,
    cuff: 11,
    legs: '#54466a',
    boots: '#5c3428',
  },
  features: {
    outline: SQUARE,
    iris: '#b8702e',
    brow: '#2a1c40',
    eyes: 0.84,
    lids: 0.76,
    candor: 0.85,
    marks: ({ ctx }) => {
      const stubble = linear(ctx, 0, 24, 0, 56, '#3a346000', '#3a346055');
      fill(ctx, 'M-44 16Q-26 42-6 33Q10 26 26 33Q40 36 48 16V60H-44z', stubble);
      stroke(ctx, 'M-27 10l-6-1M-27 14l-5 3M-22 19Q-14 22-7 19M23 19Q29 22 35 19', '#8a4a4455', 0.9);
    },
  },
  stiffHand: true,
  habit: 'hang',
  hair: { color: HAIR },
  outfits: { coat: travelingCoat('#6a5040', '#3c6080', 0.56), hat: { head: inHat } },
  chest: (pen) => {
    const { ctx } = pen;
    piece(pen, 'M-9-3L5 24L13-3z', '#efe2c8', 2);
    stroke(ctx, 'M-11 28L-15 2M19 28L17 2', '#6a3c24', 3);
    piece(pen, 'M-13 26H21Q22 50 27 74Q2 80-25 74Q-14 52-13 26z', APRON, 6, () => {
      stroke(ctx, 'M-26 72Q2 78 30 72', '#6a3c24', 5);
      stroke(ctx, 'M-10 29H18', STITCH, 0.7);
    });
    at(ctx, 9, 46, { angle: 0.16 }, () => {
      stroke(ctx, FORK, '#4a4468', 3);
      stroke(ctx, FORK, SILVER, 1.7);
    });
    piece(pen, slab(-3, 45, 19, 15, 3), '#8a5230', 3, () => stroke(ctx, 'M-1 47.5H14', STITCH, 0.6));
    for (const x of [-9, 17]) fill(ctx, oval(x, 30, 1.7), GOLD);
  },
  apron: (pen) => {
    const { ctx } = pen;
    piece(pen, 'M-25-4H27L32 58Q4 66-29 58z', APRON, 6, () => {
      stroke(ctx, 'M-14 4Q-19 30-18 60M18 6Q22 30 21 60', '#6a3c2455', 1.4);
      // A keyboard is stitched along the hem.
      stroke(ctx, 'M-30 52Q4 60 33 52', CREAM, 9);
      for (const x of [-22, -15, -4, 3, 10, 21, 27]) stroke(ctx, `M${x} ${52.5 - (x / 17) ** 2}v3`, '#2a1c40', 2.6);
    });
  },
  collar: (pen) => piece(pen, 'M-10-7L-18 6L-5 14L3 5zM11-7L18 5L11 13L4 5z', CREAM, 2),
  mane: (pen) => piece(pen, 'M-50-20Q-62 4-54 28L-47 24L-44 38L-34 32L30 20L53 4L50-24z', '#1e1a40'),
  head,
} satisfies Look;
