import { at, fill, oval, slab, stroke } from '#art/brush.ts';
import { eachEye } from '#art/figures/eyes.ts';
import { ROUND } from '#art/figures/face.ts';
import type { Look } from '#art/figures/look.ts';
import { hair, piece, tuft } from '#art/figures/pen.ts';
import { CREAM, GOLD } from '#art/palette.ts';
import { pajamas } from './parts/clothes.ts';

const HAIR = '#3c2230';
const SHEEN = '#b97a6c';
const LEATHER = '#b06c38';
const CURLS = 'M-14-8q4-9 12-5M4-14q9 0 10 8M-16 6q0 8 8 9M-2 0q7-3 9 4';

export default {
  build: { legs: 0.88, torso: 0.95, girth: 1.1, head: 0.98 },
  skin: '#b0714a',
  outfit: {
    cloth: '#239a86',
    trim: '#ffe6a0',
    under: '#f2d8a0',
    length: 0.6,
    hem: 'stars',
    flare: 1.4,
    cuff: 11,
    legs: '#e09a3c',
    boots: '#5a3030',
  },
  features: {
    outline: ROUND,
    iris: '#7a4420',
    brow: '#24101c',
    eyes: 1.02,
    lids: 1.04,
    lashes: true,
    lips: '#54162a',
    candor: 1.08,
  },
  wand: '#e0b070',
  habit: 'hip',
  hair: { color: HAIR },
  outfits: { night: pajamas('#58b8a0', CREAM) },
  chest: (pen) => {
    piece(pen, 'M18 2L25 7Q2 52-26 78L-31 72Q-4 46 18 2z', LEATHER, 2);
    at(pen.ctx, -33, 92, { angle: 0.16 }, () => {
      piece(pen, 'M-16 0L-27-30L-18-33L-7 0zM-6 0L-9-26H0L3 0z', CREAM, 3);
      piece(pen, slab(-21, -14, 42, 34, 8), LEATHER, 5);
      piece(pen, 'M-22-15H22V0Q0 12-22 0z', '#8a4c2c', 3);
      fill(pen.ctx, oval(0, 5, 3.5), GOLD);
    });
  },
  collar: (pen) => piece(pen, 'M4 5Q-8 24-22 10Q-22 0-11-4zM4 5Q16 22 25 8Q22-1 12-4z', CREAM, 3),
  mane: (pen) => {
    for (const [x, y] of [
      [-50, -50],
      [46, -55],
    ] as const)
      at(pen.ctx, x, y, {}, () => hair(pen, tuft(0, 0, 29, 28, 11), HAIR, SHEEN, CURLS));
    piece(pen, tuft(-4, -6, 50, 44, 16, 1.12), HAIR);
  },
  head: (pen) => {
    const { ctx } = pen;
    hair(
      pen,
      'M-52 2C-66-72 62-78 51-4Q44-8 44-18Q34-17 31-28Q18-24 12-36Q2-24-10-29Q-18-18-30-21Q-30-8-38-6Q-34 6-41 10Q-44-2-52 2z',
      HAIR,
      SHEEN,
      'M12-36Q10-48 4-56M-10-33Q-20-44-34-42M-32-24Q-40-32-46-28M22-36Q28-44 36-42',
    );
    stroke(ctx, 'M-51-31Q-46-46-32-52M28-54Q42-49 48-37', '#6fe8c0', 5.5);
    eachEye(ctx, 1, () => {
      fill(ctx, oval(0, 1, 17, 16), '#ffffff14');
      stroke(ctx, oval(0, 1, 17, 16), GOLD, 1.7);
    });
    stroke(ctx, 'M3 8Q9 4 14 8M-31 7L-43 4', GOLD, 1.7);
    fill(ctx, oval(-47, 26, 3.2), GOLD);
  },
} satisfies Look;
