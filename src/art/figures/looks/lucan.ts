/** One man, with the mask and without. */
import { at, fill, haze, oval, sparkle, stroke } from '../../brush.ts';
import { eachEye, eyeShape, LONG, paintBrows } from '../face.ts';
import type { Look } from '../look.ts';
import { hair, piece, trimmed } from '../pen.ts';

const CLOAK = '#33204e';
const TRIM = '#a468d8';
const VOID = '#140a26';

const cloaked = {
  build: { legs: 1.36, torso: 1.26, girth: 1.16, head: 0.86 },
  skin: '#f0d0bc',
  outfit: {
    cloth: CLOAK,
    trim: TRIM,
    under: '#5c1838',
    length: 1,
    flare: 0.95,
    ragged: true,
    cuff: 19,
    legs: VOID,
    boots: '#2e1c38',
  },
  wand: '#8a74a8',
  habit: 'hang',
  cape: (pen) =>
    piece(
      pen,
      'M-30 8C-58 40-54 130-84 196L-66 186L-68 214L-48 196L-40 220L40 200L52 208C48 130 48 50 28 8z',
      '#24163c',
      10,
    ),
  collar: (pen) => {
    trimmed(
      pen,
      'M-12-6Q-32 2-54 0Q-50 16-42 22L-48 40L-30 33L-26 49L-10 36L5 50L16 34L30 43L32 28L44 32L40 18Q48 12 50 0Q30 2 12-6Q2 6-12-6z',
      '#452a68',
      TRIM,
    );
    stroke(pen.ctx, oval(5, 18, 6.5), '#e2c6ff', 2);
    fill(pen.ctx, oval(6, 17, 5), VOID);
  },
} satisfies Omit<Look, 'head'>;

export const masked: Look = {
  ...cloaked,
  skin: '#8a7aa6',
  head: (pen, expression) => {
    const { ctx } = pen;
    piece(
      pen,
      'M-52 58C-78 30-68-20-54-48Q-54-72-74-84C-30-96 30-80 52-40C68-10 70 34 46 60Q4 76-52 58z',
      '#452a68',
      12,
    );
    trimmed(pen, 'M12-58C-30-44-56-6-44 30Q-28 58 10 66Q44 54 56 24C62-10 44-42 12-58z', VOID, TRIM);
    piece(pen, 'M10-42C-22-38-38-18-36 8C-32 34-8 50 12 58C32 48 48 28 48 4C48-20 36-38 10-42z', '#f2eaf6', 8, () => {
      stroke(ctx, 'M11 10L17 29L10 31', '#b8a4cc', 1.6);
      stroke(ctx, 'M-14 22V38M29 22V34M2 42Q11 46 19 41', TRIM, 1.6);
      stroke(ctx, 'M24-42L19-30L25-22', '#6a5484', 1);
      fill(ctx, sparkle(9, -24, 9), TRIM);
    });
    eachEye(ctx, 1.05, (inward) => {
      const { lid, opening } = eyeShape(expression, 0.85);
      stroke(ctx, lid, VOID, 4);
      if (!expression.open) return;
      fill(ctx, opening, VOID);
      at(ctx, expression.gaze[0] * inward, 1.5, { scale: expression.iris ** 2 }, () => {
        haze(ctx, 0, 0, 10, 8, '#d98cff', 0.9);
        fill(ctx, oval(0, 0, 2.6), '#fbeaff');
      });
    });
    paintBrows(ctx, expression, '#8a62b4');
  },
};

export const lucan: Look = {
  ...cloaked,
  features: {
    outline: LONG,
    iris: '#3f9c94',
    brow: '#7a4c2c',
    eyes: 0.9,
    lids: 0.74,
    candor: 0.78,
    marks: ({ ctx }) => {
      eachEye(ctx, 1, () => {
        haze(ctx, 0, 10, 14, 8, '#7a5090', 0.45);
        stroke(ctx, 'M-9 13Q0 17 8 12', '#8a587066', 1.1);
      });
      fill(ctx, 'M-42 18Q-24 44-4 35Q10 27 24 34Q38 36 46 18V60H-42z', '#7a5a4430');
    },
  },
  mane: (pen) => {
    trimmed(pen, 'M-40 70C-84 62-76 22-52 18Q0 36 46 26C66 34 62 62 38 70z', '#452a68', TRIM);
    piece(pen, 'M-50-22Q-66 10-56 30L-64 40Q-50 44-44 38L-42 50L44 34L56 36Q50 24 55 4L48-24z', '#9a6c3c');
  },
  head: (pen) =>
    hair(
      pen,
      'M-53 8L-62 6Q-56-6-60-22L-66-26Q-56-30-52-42C-38-68-8-68 8-60L18-70L20-60C50-58 60-30 56-8L61 4L52 2L48 16Q46-14 30-26Q24-30 18-38Q18-16 4-2Q8-16 2-30Q-8-18-24-16L-20-24Q-32-16-35-2L-37 20L-44 2Q-50 0-53 8z',
      '#cc9c58',
      '#f6e2b4',
      'M14-56Q-24-52-46-16M12-50Q4-42 2-30M20-52Q44-42 50-12',
      47,
    ),
};
