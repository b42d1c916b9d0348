import { at, fill, haze, linear, oval, repeat, sparkle, stroke, within } from '#art/brush.ts';
import { eachEye, eyeShape, paintBrows } from '#art/figures/eyes.ts';
import { paintAccent, paintMouth } from '#art/figures/face.ts';
import type { Look } from '#art/figures/look.ts';
import { mirrored, type Pen, piece, trimmed, tuft } from '#art/figures/pen.ts';
import { CREAM, GOLD, ROSE } from '#art/palette.ts';

const FUR = '#ece4d4';
const NIGHT = '#16203c';

function wing(pen: Pen): void {
  const { ctx } = pen;
  trimmed(pen, 'M6 30C50 60 78 120 66 160Q52 170 52 204Q36 176 20 172z', '#84889c', '#cfeee4', 'M20 60Q50 120 52 170');
  trimmed(
    pen,
    'M8 4C50-4 86 50 98 116Q86 116 80 128Q68 122 58 132Q46 122 34 126z',
    '#b0b4c0',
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
    repeat(17, (_, share) => {
      const reach = Math.sin(0.4 + share * 2.5);
      at(
        pen.ctx,
        6 * share + 36 * share ** 2,
        -10 - 80 * share + 26 * share ** 2,
        { angle: 0.1 + share * 0.9, scale: reach },
        () => stroke(pen.ctx, 'M-17-11Q-11 0 0 0Q11 0 17-11', '#e8d09c', 3),
      );
    });
    stroke(pen.ctx, 'M0 6V-10Q3-50 42-64', CREAM, 2.4);
  });
}

export default {
  build: { legs: 1.42, torso: 1.3, girth: 0.92, head: 0.86 },
  skin: '#c9c4bc',
  outfit: {
    cloth: '#747484',
    trim: '#cfeee4',
    under: '#c8bc9c',
    length: 1,
    hem: 'stars',
    flare: 0.8,
    cuff: 14,
    legs: NIGHT,
    boots: NIGHT,
  },
  habit: 'waist',
  hair: { color: FUR },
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
    piece(
      pen,
      'M6-50L-6-56L-8-48Q-30-54-50-40L-42-36Q-60-22-62-2L-54-6Q-56 14-66 26Q-54 30-46 26L-48 40Q0 62 54 38L52 26Q60 28 68 22Q58 10 58-6L64-4Q60-26 48-34L54-40Q36-54 20-48L18-57z',
      '#a89a94',
      6,
    );
    piece(pen, 'M8-26C-16-56-54-24-42 14Q-30 42 10 52Q44 40 52 12C60-24 30-54 8-26z', FUR, 6);
    haze(ctx, -22, 31, 15, 9, ROSE, 0.5);
    haze(ctx, 36, 31, 11, 8, ROSE, 0.5);
    eachEye(ctx, 1.42, (inward) => {
      const { lid, opening } = eyeShape({ ...expression, lower: expression.lower * 0.85 }, 0.78);
      stroke(ctx, lid, NIGHT, 2.2);
      if (!expression.open) return;
      fill(ctx, opening, linear(ctx, 0, -8, 0, 12, NIGHT, NIGHT, '#3fb4b4'));
      within(ctx, opening, () => {
        const x = (expression.gaze[0] + 2) * inward;
        fill(ctx, expression.accent === 'stars' ? sparkle(x, -2, 7) : oval(x, -2, 2.4 * expression.iris), '#e8ffff');
      });
    });
    at(ctx, 0, -3, {}, () => paintBrows(ctx, expression, '#7a6444'));
    eachEye(ctx, 1, () => stroke(ctx, oval(-1, 1, 20, 19), '#b8842c', 2));
    stroke(ctx, 'M-33 20Q-50 50-30 68', '#b8842c', 1);
    at(ctx, 9, 37, { scale: 0.7 }, () => paintMouth(ctx, expression, '#4a3c44'));
    paintAccent(ctx, expression);
  },
  carried: (pen) => {
    stroke(pen.ctx, 'M0 0Q-4 14 2 24', CREAM, 1);
    piece(pen, 'M2 20L11 27L13 48L-5 50L-6 28z', CREAM, 3, () => stroke(pen.ctx, 'M-1 35l9-1M-1 41l7-1', NIGHT, 1));
  },
} satisfies Look;
