import { at, fill, haze, linear, oval, stroke, within } from '../brush.ts';
import { fade, mix } from '../palette.ts';
import type { Ctx } from '../types.ts';
import type { Expression } from './expressions.ts';
import { eachEye, paintEye, WATER } from './eyes.ts';
import type { Features } from './look.ts';
import { flesh, type Pen } from './pen.ts';

export const ROUND = 'M-47-8C-48-62 48-62 48-10Q47 2 49 13C51 35 32 48 10 48C-20 49-46 34-47-8z';
export const HEART = 'M-46-8C-48-62 47-62 47-10Q46 2 47 12C48 30 28 45 12 49C-14 48-45 32-46-8z';
export const LONG = 'M-44-8C-46-62 46-62 46-12Q44 0 46 12C44 32 30 50 16 55Q6 57-4 53C-28 44-42 30-44-8z';
export const SQUARE = 'M-45-8C-47-62 47-62 47-12Q45 0 47 12C47 34 42 52 20 56Q6 58-10 55C-34 50-44 32-45-8z';

export function paintMouth(ctx: Ctx, { mouth, teeth }: Expression, lips = '#7c2c44', gap = false): void {
  if (!mouth.endsWith('z')) {
    haze(ctx, 0.5, 5.5, 7, 3.4, '#e0506c', 0.4);
    stroke(ctx, mouth, lips, 1.5);
    at(ctx, 0, 0.6, { scale: 0.8, scaleY: 1 }, () => stroke(ctx, mouth, lips, 1.5));
    return;
  }
  fill(ctx, mouth, '#5c1733');
  within(ctx, mouth, () => {
    fill(ctx, oval(-1, 10.5, 8, 5.5), '#f27d8c');
    if (teeth === undefined) return;
    fill(ctx, `M-16-9H16V${teeth - 1}Q0 ${teeth + 1} -16 ${teeth - 1}z`, '#fffaf5');
    if (gap) fill(ctx, `M0-9h3.6V${teeth + 1}H0z`, '#5c1733');
    stroke(ctx, mouth, '#7c2c4426', 3);
  });
  stroke(ctx, mouth, lips, 1.1);
}

export function paintAccent(ctx: Ctx, { accent }: Expression): void {
  const drop = (x: number, y: number, scale: number, angle = 0): void =>
    at(ctx, x, y, { scale, angle }, () => {
      const shape = 'M0-8C8 2 4 6 0 6S-8 2 0-8z';
      fill(ctx, shape, fade(WATER, 0.92));
      stroke(ctx, shape, '#5a8cd0aa', 0.5);
      fill(ctx, oval(1, 2, 1.3, 2), '#ffffff');
    });
  if (accent === 'tear') drop(-22, 26, 0.9);
  if (accent === 'mirth') drop(-30, 16, 0.6, 0.9);
  if (accent === 'sweat') drop(-36, -8, 1.3);
  if (accent === 'scowl') stroke(ctx, 'M5-7Q7-3 5 1M11-7Q9-3 11 1', '#7c2c4488', 1.1);
  if (accent !== 'weeping') return;
  const streams = 'M-25 15Q-28 26-21 39L-17 41Q-20 28-16 15zM31 15Q35 26 30 38L33 37Q40 26 38 15z';
  fill(ctx, streams, linear(ctx, 0, 14, 0, 42, fade(WATER, 0.95), fade(WATER, 0.55)));
  drop(-19, 43, 0.7);
  drop(33, 39, 0.55);
}

function paintComplexion(ctx: Ctx, { blush, accent }: Expression, skin: string, candor: number): void {
  const warmth = Math.min(1, blush * candor);
  haze(ctx, -22, 26, 18, 12, '#ff5f78', warmth);
  haze(ctx, 38, 25, 14, 11, '#ff5f78', warmth);
  if (accent === 'flush') haze(ctx, 8, 21, 52, 15, '#ff4060', 0.6);
  if (blush >= 1) stroke(ctx, 'M-29 29l3-6M-23 30l3-6M-17 30l3-6M32 28l2.5-5M37 28l2.5-5', '#c0305066', 0.8);
  if (accent === 'sweat') haze(ctx, 4, -14, 60, 30, '#6a70e0', 0.45);
  if (accent === 'pallor') haze(ctx, 6, 6, 70, 56, mix(skin, '#e4ecff', 0.4), 0.7);
}

/** Everything on a face but the brows, which go over the hair. */
export function paintFace(pen: Pen, skin: string, features: Features, expression: Expression): void {
  const { ctx } = pen;
  const crease = mix(skin, '#7c2440', 0.5);
  const grown = features.outline === LONG || features.outline === SQUARE ? 3 : 0;
  flesh(pen, features.outline, skin, 6, () => {
    haze(ctx, 4, -26, 62, 26, crease, 0.5);
    paintComplexion(ctx, expression, skin, features.candor);
    features.marks?.(pen);
  });
  flesh(pen, 'M-41 6C-50-4-58 6-54 16Q-50 26-39 24z', skin, 2);
  stroke(ctx, 'M-44 10Q-51 3-50.5 12Q-50 18-45 20M-49 11Q-44 12-45 16', crease, 0.9);
  eachEye(ctx, features.eyes, (inward) => paintEye(ctx, features, expression, inward));
  haze(ctx, 11, 22 + grown, 7, 5, '#e0506c', 0.3);
  stroke(ctx, grown ? 'M12 13Q13 19 17 24Q16 27 11 27' : 'M12.5 19Q16 23 10.5 24.5', crease, 1.2);
  fill(ctx, oval(11, 19.5 + grown, 1.5, 1), '#ffffff77');
  at(ctx, 9, 33 + grown * 1.7, { scale: 0.5 + features.candor / 2, scaleY: features.candor }, () =>
    paintMouth(ctx, expression, features.lips, features.gap),
  );
}
