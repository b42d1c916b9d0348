import { at, fill, haze, linear, oval, repeat, sparkle, stroke, within } from '../brush.ts';
import { fade, INK, mix } from '../palette.ts';
import type { Ctx } from '../types.ts';
import type { Expression } from './expressions.ts';
import type { Features } from './look.ts';
import { step } from './pen.ts';

const LASH = '#24102e';
export const WATER = '#bfe9ff';

/** Draws both eyes' places, each with +x toward the nose; `inward` turns a rightward offset into that frame. */
export function eachEye(ctx: Ctx, size: number, draw: (inward: number) => void): void {
  at(ctx, -14, 9, { scale: size }, () => draw(1));
  at(ctx, 29, 9, { scale: size * 0.86, scaleY: size * 0.97, flip: true }, () => draw(-1));
}

/** The upper lid's curve, the whole opening, and the line of the lashes, which thickens toward the temple. */
export function eyeShape({ open, slant, lower }: Expression, lids = 1): Record<'lid' | 'opening' | 'lashes', string> {
  const lift = open * lids;
  const [outer, inner] = open ? [1 - slant * 0.45, 2 + slant * 0.25] : [3 - slant * 0.6, 3 + slant * 0.4];
  const shut = lower < 0 ? lower * 0.62 : 8 + slant * 0.9;
  const [first, second] = open ? [-lift - slant, slant - lift] : [shut, shut];
  const [from, to] = open ? [-10, 9] : [-6, 5];
  const lid = `M-12 ${outer}C${from} ${first} ${to} ${second} 11 ${inner}`;
  return {
    lid,
    opening: `${lid}C10 ${lower} -10 ${lower + 1} -12 ${outer}z`,
    lashes: `${lid}C${to + 1.5} ${second - 2.2} ${from - 2} ${first - 4.2} -14.4 ${outer - 0.4}z`,
  };
}

function paintIris(ctx: Ctx, color: string, { accent, iris }: Expression): void {
  const [dark, pale] = [mix(color, INK, 0.72), mix(color, '#ffffff', 0.5)];
  fill(ctx, oval(0, 0, 8.4, 10.2), dark);
  fill(ctx, oval(0, 0.3, 7.5, 9.2), linear(ctx, 0, -7, 0, 9, dark, color, pale));
  repeat(11, (index, share) => {
    const angle = -0.3 + share * 3.75;
    const thread = `M${step([0, 0.8], angle, 4.6)}L${step([0, 1.2], angle, index % 2 ? 6.2 : 7.1)}`;
    stroke(ctx, thread, fade(index % 2 ? pale : dark, 0.4), 0.45);
  });
  haze(ctx, 0, 6.5, 5.5, 3, '#ffffff', 0.45);
  fill(ctx, oval(0, -0.5, 4, 5.2), LASH);
  // Fright leaves the eye flat, with one pinprick of light.
  fill(ctx, accent === 'stars' ? sparkle(2, -2.5, 6.5) : oval(3.2, -3.2, iris < 0.74 ? 1.8 : 2.7), '#ffffff');
  if (iris > 0.74) fill(ctx, oval(-3.4, 4.4, 1.2), '#ffffffcc');
  if (iris > 1.1) fill(ctx, oval(4.6, 2.4, 0.9), '#ffffffcc');
}

export function paintEye(ctx: Ctx, features: Features, expression: Expression, inward: number): void {
  const { open, slant, lower, iris, gaze, accent } = expression;
  const { lid, opening, lashes } = eyeShape(expression, features.lids);
  if (accent === 'rings') {
    haze(ctx, 0, 11, 15, 8, '#6a3c90', 0.5);
    stroke(ctx, 'M-9 12Q0 17 8 12M-5 17Q0 19 4 17', '#5a2c6066', 0.9);
  }
  if (open) {
    // A lid that hangs low shows the fold from which it fell.
    const fold = eyeShape({ ...expression, open: Math.max(open, 7) + 5, slant: slant / 2 }, features.lids).lid;
    at(ctx, 0, -2.4, { scale: 0.84, scaleY: 0.9 }, () => stroke(ctx, fold, '#6a245044', 0.8));
    fill(ctx, opening, '#fffaf5');
    within(ctx, opening, () => {
      at(ctx, gaze[0] * inward, gaze[1], { scale: iris, flip: inward < 0 }, () =>
        paintIris(ctx, features.iris, expression),
      );
      stroke(ctx, lid, '#4a2a7030', 6);
      if (accent === 'tear') stroke(ctx, 'M-9 7Q0 12 9 7', fade(WATER, 0.9), 3);
    });
    stroke(ctx, opening, fade(LASH, 0.38), 0.6);
    if (lower < 9) stroke(ctx, `M-8 ${lower + 2.5}Q0 ${lower + 0.5} 6 ${lower + 2}`, '#7c2c4444', 0.8);
  } else if (accent === 'weeping' || accent === 'mirth') stroke(ctx, 'M-14 7l-4 3M-7 10Q0 8 7 10', '#7c2c4466', 0.8);
  fill(ctx, lashes, LASH);
  stroke(ctx, lashes, LASH, 1);
  if (!features.lashes) return;
  const corner = open ? 1 - slant * 0.45 : 3 - slant * 0.6;
  at(ctx, -12, corner, {}, () => fill(ctx, 'M0 0Q-5.5-0.5-7.5-5Q-3-2.5 0.2-3z', LASH));
  if (open > 10)
    at(ctx, -11.6, corner - open * features.lids * 0.34, {}, () =>
      fill(ctx, 'M0 0Q-4-1.5-4.6-5.5Q-2-2.8 1.6-2.6z', LASH),
    );
}

export function paintBrows(ctx: Ctx, expression: Expression, color: string): void {
  eachEye(ctx, 1, (inward) => {
    const [inner, middle, outer] = (inward < 0 && expression.farBrow) || expression.brow;
    const shape = `M10 ${inner - 21}Q0 ${middle - 23.5} -13 ${outer - 19}Q0 ${middle - 18.5} 10.5 ${inner - 17.5}z`;
    // A pale edge keeps a dark brow readable over a dark fringe.
    stroke(ctx, shape, '#ffe6d82e', 2.2);
    stroke(ctx, shape, color, 0.9);
    fill(ctx, shape, color);
  });
}
