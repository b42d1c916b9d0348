import { fill, oval, stroke } from '#art/brush.ts';
import { LONG } from '#art/figures/face.ts';
import type { Look } from '#art/figures/look.ts';
import { hair, piece, trimmed } from '#art/figures/pen.ts';
import { CREAM, GOLD } from '#art/palette.ts';
import { pajamas } from './parts/clothes.ts';

export default {
  build: { legs: 1.17, torso: 1.06, girth: 0.94, head: 0.9 },
  skin: '#fbe0cf',
  outfit: {
    cloth: '#b02c4c',
    trim: GOLD,
    under: '#2c1834',
    length: 0.62,
    parted: 0.7,
    gloves: '#f6f0f4',
    flare: 0.95,
    cuff: 9.5,
    legs: '#e2d2c4',
    boots: '#2e1c38',
  },
  features: {
    outline: LONG,
    iris: '#3f9c94',
    brow: '#94582c',
    eyes: 0.98,
    lids: 0.72,
    candor: 0.85,
    marks: ({ ctx }) => fill(ctx, oval(-20, 27, 1.2), '#8a5040'),
  },
  wand: '#4a3050',
  habit: 'back',
  hair: { color: '#ecbc62' },
  outfits: {
    night: pajamas('#a83850', GOLD),
    shirt: {
      ...pajamas(CREAM, '#c8bca4'),
      outfit: {
        cloth: CREAM,
        trim: '#c8bca4',
        length: 0.1,
        flare: 0.6,
        cuff: 9,
        legs: '#e2d2c4',
        boots: '#2e1c38',
        gloves: '#f6f0f4',
      },
    },
  },
  cape: (pen) => {
    trimmed(
      pen,
      'M-28 6C-52 30-56 100-78 156Q-58 152-46 168Q-26 156-6 164L20 10z',
      '#5c1838',
      GOLD,
      'M-38 50Q-42 110-46 166',
    );
    trimmed(pen, 'M-22 8L-38-26Q0-12 36-25L22 8z', '#5c1838', GOLD);
  },
  collar: (pen) => {
    piece(pen, 'M-8-6Q4 0 13-6L12 6Q20 16 12 20Q14 30 5 35Q-4 28-2 20Q-10 14-3 6z', CREAM, 3);
    fill(pen.ctx, oval(5, 7, 3.4, 4.2), '#2f9c94');
    trimmed(pen, 'M-12-2Q-32 0-41 14Q-30 24-17 16z', '#5c1838', GOLD);
    stroke(pen.ctx, 'M-20 17Q-14 38 0 36M-19 17Q-12 28-2 27', GOLD, 1.2);
  },
  mane: (pen) => piece(pen, 'M-50-20Q-60 14-44 34L-50 40Q-30 44-18 36L46-10z', '#b8803c'),
  head: (pen) =>
    hair(
      pen,
      'M-52 4C-64-24-54-50-32-55C-22-76 10-70 30-74Q46-76 50-86Q62-70 52-56Q62-56 68-62Q70-38 50-30Q52-14 47-2Q44-20 38-30Q36-18 24-16Q31-24 26-33Q0-28-20-38Q-24-22-35-14L-37 14L-43 2Q-48-2-52 4z',
      '#ecbc62',
      '#fff4cc',
      'M-20-38Q-26-46-32-55M-20-40C-10-62 30-56 48-72M-8-38Q24-48 52-46M-28-38Q-44-30-50-12',
      54,
    ),
} satisfies Look;
