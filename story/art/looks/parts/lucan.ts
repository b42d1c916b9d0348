/** One man, with the mask and without. */
import { at, fill, haze, linear, oval, sparkle, stroke } from '#art/brush.ts';
import { eachEye, eyeShape, paintBrows } from '#art/figures/eyes.ts';
import { LONG } from '#art/figures/face.ts';
import type { Look } from '#art/figures/look.ts';
import { hair, type Pen, piece, trimmed } from '#art/figures/pen.ts';

const CLOAK = '#3a2458';
const HOOD = 'M-52 58C-78 30-68-20-54-48Q-54-72-74-84C-30-96 30-80 52-40C68-10 70 34 46 60Q4 76-52 58z';
const TRIM = '#8f68bc';
const VOID = '#140a26';

function porcelain(pen: Pen): void {
  const { ctx } = pen;
  piece(pen, 'M10-42C-22-38-38-18-36 8C-32 34-8 50 12 58C32 48 48 28 48 4C48-20 36-38 10-42z', '#f2eaf6', 8, () => {
    stroke(ctx, 'M11 10L17 29L10 31', '#b8a4cc', 1.6);
    stroke(ctx, 'M-14 19V32M29 19V30M-27 10Q-33 6-32-2M2 41Q11 46 19 40', '#c49a58', 1.4);
    fill(ctx, sparkle(-14, 33, 4) + sparkle(29, 31, 3), '#c49a58');
    stroke(ctx, 'M24-42L19-30L25-22', '#6a5484', 1);
    fill(ctx, 'M8-35A8 8 0 1 0 16-25C8-21 2-29 8-35z', '#c49a58');
  });
}

function emptyMask(pen: Pen): void {
  porcelain(pen);
  eachEye(pen.ctx, 1, () => fill(pen.ctx, 'M-12 1Q0-12 11 2Q0 10-12 1z', VOID));
}

const cloaked = {
  build: { legs: 1.36, torso: 1.26, girth: 1.16, head: 0.86 },
  skin: '#f0d0bc',
  outfit: {
    cloth: CLOAK,
    trim: TRIM,
    under: '#5c1838',
    length: 1,
    flare: 0.95,
    hem: 'ragged',
    cuff: 19,
    legs: VOID,
    boots: '#2e1c38',
  },
  wand: '#8a74a8',
  habit: 'hang',
  disguise: { on: 'masked', off: 'lucan', mask: emptyMask },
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
      'M-12-4Q-36 2-41 20Q-44 44-54 64Q-42 60-36 52Q-30 60-22 62Q-6 44 5 18Q14 42 30 56L35 46L46 54Q40 36 38 18Q32 2 12-4z',
      '#4c2e72',
      TRIM,
      'M-24 18Q-32 34-36 52M26 18Q32 32 35 46',
    );
    piece(pen, 'M-24-4Q2 12 24-4Q32 6 22 13Q2 28-24 14Q-33 6-24-4z', '#5c3a86', 5, () =>
      stroke(pen.ctx, 'M-22 6Q0 18 20 7', CLOAK, 1.3),
    );
    stroke(pen.ctx, oval(5, 25, 6.5, 6), '#e2c6ff', 2);
    fill(pen.ctx, oval(6, 24, 5), VOID);
  },
} satisfies Omit<Look, 'head'>;

export const masked: Look = {
  ...cloaked,
  outfit: { ...cloaked.outfit, gloves: '#8a7aa6' },
  skin: VOID,
  back: (pen) => piece(pen, HOOD, '#452a68', 12, () => stroke(pen.ctx, 'M-70-82Q0-40-4 66', CLOAK, 2)),
  head: (pen, expression) => {
    const { ctx } = pen;
    piece(pen, HOOD, '#452a68', 12);
    trimmed(pen, 'M12-58C-30-44-56-6-44 30Q-28 58 10 66Q44 54 56 24C62-10 44-42 12-58z', VOID, TRIM);
    porcelain(pen);
    if (expression.speech) {
      haze(ctx, 10, 43, 12, 8, '#d98cff', expression.speech);
      stroke(ctx, 'M2 41Q11 46 19 40', '#8a3cc8', 1 + 2 * expression.speech);
    }
    eachEye(ctx, 1.05, (inward) => {
      const { lid, opening } = eyeShape(
        { ...expression, slant: expression.slant + 1, lower: expression.lower * 0.6 },
        0.68,
      );
      stroke(ctx, lid, VOID, 3.2);
      if (!expression.open) return;
      fill(ctx, opening, VOID);
      at(ctx, expression.gaze[0] * inward, 0, { scale: expression.iris ** 2 }, () => {
        haze(ctx, 0, 0, 10, 8, '#d98cff', 0.9);
        fill(ctx, oval(0, 0, 2.6), '#fbeaff');
      });
    });
    paintBrows(ctx, expression, '#8a62b4');
  },
};

function locks(pen: Pen): void {
  piece(pen, 'M-50-22Q-62 6-52 28Q-54 38-62 40Q-48 48-34 40L38 36Q48 40 56 34Q48 24 53 4L48-24z', '#9a6c3c');
}

/** His school blazer, let out with pieces of sail. */
const blazer: Partial<Look> = {
  outfit: {
    cloth: '#8c2848',
    trim: '#d8ccb0',
    length: 0.2,
    flare: 0.72,
    cuff: 10,
    overhang: -8,
    legs: '#48405c',
    boots: '#2e1c38',
  },
  cape: undefined,
  mane: locks,
  chest: (pen) => {
    for (const x of [-26, 17]) piece(pen, `M${x} 26h10v52h-10z`, '#d8ccb0', 1);
    stroke(pen.ctx, 'M-19 34h6m-6 10h6m-6 10h6m-6 10h6M14 34h6m-6 10h6m-6 10h6m-6 10h6', VOID, 1);
    for (const y of [46, 60]) fill(pen.ctx, oval(4, y, 2.2), '#e8b850');
  },
  collar: (pen) => {
    piece(pen, 'M-11-5Q3 4 12-5L4 34z', '#ece4e0', 2);
    trimmed(pen, 'M-11-6L-21 10L3 38Q-6 14-11-6zM12-6L21 9L5 38Q10 14 12-6z', '#701c3c', '#e8b850');
  },
};

/** Cassian's, around his shoulders and done up at the top. */
function borrowedRobe(pen: Pen): void {
  trimmed(
    pen,
    'M-12-6Q-38 0-44 22Q-48 60-58 96Q-34 102-16 92Q-4 50 5 18Q14 52 26 90Q42 96 52 86Q42 50 39 18Q32 0 12-6Q2 6-12-6z',
    '#b02c4c',
    '#e8b850',
  );
  fill(pen.ctx, oval(5, 15, 3.6), '#e8b850');
}

export const lucan: Look = {
  ...cloaked,
  outfits: { blazer, robe: { collar: borrowedRobe } },
  hair: { color: '#d4a858' },
  features: {
    outline: LONG,
    iris: '#3f9c94',
    brow: '#7a4c2c',
    eyes: 0.84,
    lids: 0.64,
    candor: 0.78,
    marks: ({ ctx }) => {
      eachEye(ctx, 1, () => {
        haze(ctx, 0, 10, 14, 8, '#7a5090', 0.45);
        stroke(ctx, 'M-9 13Q0 17 8 12', '#8a587066', 1.1);
      });
      fill(
        ctx,
        'M-42 18Q-24 44-4 35Q10 27 24 34Q38 36 46 18V60H-42z',
        linear(ctx, 0, 22, 0, 52, '#7a5a4400', '#7a5a4466'),
      );
    },
  },
  mane: (pen) => {
    trimmed(pen, 'M-40 70C-84 62-76 22-52 18Q0 36 46 26C66 34 62 62 38 70z', '#452a68', TRIM);
    locks(pen);
  },
  head: (pen) =>
    hair(
      pen,
      'M-53 6Q-58 8-63 4Q-56-4-57-20C-54-62-8-70 16-57C46-64 58-34 55-12Q55 0 60 6Q54 8 51 2L47 18Q47-12 34-24Q24-28 19-40Q18-16 6-4Q9-18 4-32Q-8-22-26-19L-22-26Q-33-16-35-2L-37 20L-44 2Q-50 0-53 6z',
      '#cc9c58',
      '#f6e2b4',
      'M14-56Q-24-52-46-16M12-50Q4-42 2-30M20-52Q44-42 50-12',
      47,
    ),
};
