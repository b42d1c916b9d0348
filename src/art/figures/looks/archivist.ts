import { at, fill, linear, oval, repeat, sparkle, stroke, within } from '../../brush.ts';
import { CREAM, GOLD } from '../../palette.ts';
import { eachEye, eyeShape, paintAccent, paintBrows, paintMouth } from '../face.ts';
import type { Look } from '../look.ts';
import { mirrored, type Pen, piece, trimmed, tuft } from '../pen.ts';

const FUR = '#ece4d4';
const NIGHT = '#16203c';

function wing(pen: Pen): void {
  const { ctx } = pen;
  trimmed(pen, 'M6 30C50 60 78 120 66 160Q52 170 52 204Q36 176 20 172z', '#4c8c9c', '#cfeee4', 'M20 60Q50 120 52 170');
  trimmed(
    pen,
    'M8 4C50-4 86 50 98 116Q86 116 80 128Q68 122 58 132Q46 122 34 126z',
    '#86c8c0',
    CREAM,
    'M20 16Q70 50 80 126M20 24Q50 70 58 130',
  );
  for (const [radius, color] of [
    [14, GOLD],
    [10, NIGHT],
    [4, CREAM],
  ] as const)
    fill(ctx, oval(69, 88, radius), color);
}

function antenna(pen: Pen, droop: number): void {
  at(pen.ctx, 14, -40, { angle: droop }, () => {
    piece(pen, 'M0 0C-12-30 4-62 42-66C42-36 26-12 0 0z', '#dcc48c', 3, () =>
      repeat(7, (_, share) =>
        stroke(pen.ctx, `M${share * share * 28 - 14} ${-20 - share * 50}l16 10l24-2`, '#7a6444', 1),
      ),
    );
    stroke(pen.ctx, 'M-2 6Q4-40 42-66', CREAM, 2);
  });
}

export const archivist: Look = {
  build: { legs: 1.42, torso: 1.3, girth: 0.92, head: 0.86 },
  skin: '#c9c4bc',
  outfit: {
    cloth: '#34586e',
    trim: '#cfeee4',
    under: '#c8bc9c',
    length: 1,
    flare: 0.7,
    cuff: 14,
    legs: NIGHT,
    boots: NIGHT,
  },
  habit: 'waist',
  cape: (pen) => mirrored(pen, wing),
  collar: (pen) => {
    piece(pen, tuft(1, 14, 38, 25, 15, 0.74), '#cfc4b0', 5);
    piece(pen, tuft(1, 3, 43, 18, 13), FUR, 5);
  },
  head: (pen, expression) => {
    const { ctx } = pen;
    // The antennae act as a dog's ears do.
    const droop = 0.25 - expression.slant * 0.07 - expression.shrug * 0.02 + Math.max(0, expression.tilt);
    at(ctx, 5, 0, {}, () => mirrored(pen, (half) => antenna(half, droop)));
    piece(pen, tuft(3, 4, 58, 50, 19, 0.84), '#cfc4b0', 6);
    piece(pen, 'M8-26C-16-56-54-24-42 14Q-30 42 10 52Q44 40 52 12C60-24 30-54 8-26z', FUR, 6);
    eachEye(ctx, 1.42, (inward) => {
      const { lid, opening } = eyeShape(expression, 0.85);
      stroke(ctx, lid, NIGHT, 2.2);
      if (!expression.open) return;
      fill(ctx, opening, linear(ctx, 0, -8, 0, 12, NIGHT, NIGHT, '#3fb4b4'));
      within(ctx, opening, () => {
        const x = (expression.gaze[0] + 1) * inward;
        fill(ctx, expression.accent === 'stars' ? sparkle(x, -2, 7) : oval(x, -1, 3 * expression.iris), '#e8ffff');
      });
    });
    at(ctx, 0, -3, {}, () => paintBrows(ctx, expression, '#7a6444'));
    stroke(ctx, oval(30, 10, 18, 19), GOLD, 1.7);
    stroke(ctx, 'M45 21Q58 56 34 70', GOLD, 1);
    at(ctx, 9, 37, { scale: 0.7 }, () => paintMouth(ctx, expression, '#4a3c44'));
    paintAccent(ctx, expression);
  },
  carried: (pen) => {
    stroke(pen.ctx, 'M0 0Q-4 14 2 24', CREAM, 1);
    piece(pen, 'M2 20L11 27L13 48L-5 50L-6 28z', CREAM, 3, () => stroke(pen.ctx, 'M-1 35l9-1M-1 41l7-1', NIGHT, 1));
  },
};
