import { fill, oval, sparkle, stroke } from '#art/brush.ts';
import { eachEye } from '#art/figures/eyes.ts';
import { LONG } from '#art/figures/face.ts';
import type { Look } from '#art/figures/look.ts';
import { hair, piece, trimmed, tuft } from '#art/figures/pen.ts';
import { GOLD, LAVENDER } from '#art/palette.ts';

const FELT = '#463496';

export default {
  build: { legs: 1.34, torso: 1.22, girth: 1.04, head: 0.84 },
  skin: '#cf9a72',
  outfit: {
    cloth: '#4c389c',
    trim: '#d9bc7c',
    under: '#1f1a4c',
    length: 1,
    hem: 'stars',
    flare: 0.98,
    cuff: 20,
    legs: '#1f1a4c',
    boots: '#2a2044',
  },
  features: {
    outline: LONG,
    iris: '#7c8a6a',
    brow: '#57486a',
    eyes: 0.88,
    lids: 0.78,
    lashes: true,
    lips: '#74243f',
    candor: 0.72,
    marks: ({ ctx }) => stroke(ctx, 'M0 29Q-6 34-6 41M23 29Q27 33 26 39M-28 12l-5 2M-28 16l-4 3', '#7a403c66', 1.2),
  },
  wand: '#e8dcc0',
  habit: 'waist',
  hair: { color: '#c8c4dc', isCovered: true },
  collar: (pen) => {
    trimmed(
      pen,
      'M-12-2Q-34 2-46 12L-42 36Q-14 36 5 56Q20 36 39 33L43 11Q30 2 12-2z',
      '#7662bc',
      '#d9bc7c',
      'M-34 14Q-10 20 5 40Q18 20 34 14',
    );
    trimmed(pen, 'M-12-14Q2-6 13-14L14 3Q2 11-13 3z', FELT, '#d9bc7c');
    piece(pen, oval(4, 17, 7, 6), GOLD, 2);
    fill(pen.ctx, sparkle(4, 17, 5), FELT);
  },
  mane: (pen) => {
    piece(pen, oval(0, -32, 92, 22, -0.06), '#241a58');
    hair(pen, tuft(-48, 26, 20, 20, 6), '#b4b0cc', '#ffffff', 'M-60 30q0-16 16-14M-54 36q-4-12 10-12');
  },
  head: (pen) => {
    const { ctx } = pen;
    hair(
      pen,
      'M-52 6Q-60-40 0-48Q56-44 50 8Q42-18 14-32Q-10-14-34-10L-39 10Q-46-2-52 6z',
      '#c8c4dc',
      '#ffffff',
      'M4-34Q-20-22-46-14M24-32Q40-24 47-10',
    );
    piece(pen, 'M-46-42C-32-70-30-96-18-112Q-38-112-54-96C-52-128-14-140 6-124C22-106 28-72 44-46z', FELT, 12, () => {
      stroke(ctx, 'M-46-50Q0-44 44-56', LAVENDER, 13);
      stroke(ctx, 'M-18-112Q-8-108-4-100M-26-82Q-14-80-6-84', '#1c1448', 1.6);
    });
    piece(pen, 'M-94-26Q-50-50 0-46Q54-56 94-40Q50-38 4-33Q-50-32-94-26z', FELT, 3);
    piece(pen, sparkle(16, -56, 12), GOLD, 1);
    piece(pen, sparkle(-55, -86, 9), GOLD, 1);
    eachEye(ctx, 1, () => stroke(ctx, 'M-13 8H13C12 21-12 21-13 8z', GOLD, 1.4));
    stroke(ctx, 'M-1 17Q9 11 18 17M-27 17Q-36 50-44 24', GOLD, 1.1);
  },
} satisfies Look;
