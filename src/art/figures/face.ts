import { at, fill, haze, linear, oval, sparkle, stroke, within } from '../brush.ts';
import { fade, INK, mix } from '../palette.ts';
import type { Ctx } from '../types.ts';
import type { Expression } from './expressions.ts';
import type { Features } from './look.ts';
import { flesh, type Pen } from './pen.ts';

export const ROUND = 'M-47-8C-48-62 48-62 48-10Q47 2 49 13C51 35 32 48 10 48C-20 49-46 34-47-8z';
export const HEART = 'M-46-8C-48-62 47-62 47-10Q46 2 47 12C48 30 28 45 12 49C-14 48-45 32-46-8z';
export const LONG = 'M-44-8C-46-62 46-62 46-12Q44 0 46 12C44 32 30 50 16 55Q6 57-4 53C-28 44-42 30-44-8z';

const LASH = '#24102e';
const WATER = '#bfe9ff';

/** Draws both eyes' places, each with +x toward the nose; `inward` turns a rightward offset into that frame. */
export function eachEye(ctx: Ctx, size: number, draw: (inward: number) => void): void {
  at(ctx, -14, 9, { scale: size }, () => draw(1));
  at(ctx, 29, 9, { scale: size * 0.86, scaleY: size * 0.97, flip: true }, () => draw(-1));
}

/** The upper lid's curve, and the whole opening. */
export function eyeShape({ open, slant, lower }: Expression, lids = 1): { lid: string; opening: string } {
  const lift = open * lids;
  const curve = open
    ? `M-12 ${1 - slant * 0.45}C-10 ${-lift - slant} 9 ${slant - lift} 11 ${2 + slant * 0.25}`
    : `M-11 3Q0 ${lower < 0 ? lower : 10} 10 3`;
  return { lid: curve, opening: `${curve}C10 ${lower} -10 ${lower + 1} -12 ${1 - slant * 0.45}z` };
}

function paintEye(ctx: Ctx, features: Features, expression: Expression, inward: number): void {
  const { open, slant, iris, gaze, accent } = expression;
  const { lid, opening } = eyeShape(expression, features.lids);
  if (open) {
    fill(ctx, opening, '#fffaf5');
    within(ctx, opening, () => {
      at(ctx, gaze[0] * inward, gaze[1], { scale: iris, flip: inward < 0 }, () => {
        const dark = mix(features.iris, INK, 0.72);
        fill(ctx, oval(0, 0, 8.4, 10.2), dark);
        fill(
          ctx,
          oval(0, 0.3, 7.3, 9),
          linear(ctx, 0, -7, 0, 9, dark, features.iris, mix(features.iris, '#ffffff', 0.45)),
        );
        fill(ctx, oval(0, -0.5, 4, 5.2), LASH);
        fill(ctx, accent === 'stars' ? sparkle(2, -2.5, 6.5) : oval(3.2, -3.2, 2.8), '#ffffff');
        fill(ctx, oval(-3.4, 4.4, 1.3), '#ffffffcc');
      });
      stroke(ctx, lid, '#4a2a7030', 7);
      if (accent === 'tear') stroke(ctx, 'M-9 7Q0 12 9 7', fade(WATER, 0.9), 3);
    });
    stroke(ctx, opening, fade(LASH, 0.3), 0.8);
  }
  stroke(ctx, lid, LASH, open ? 2.4 : 2.9);
  if (open) at(ctx, -0.7, -0.9, {}, () => stroke(ctx, lid, LASH, 2));
  if (open && features.lids < 0.85) at(ctx, 0, -3.6, { scale: 0.86 }, () => stroke(ctx, lid, fade(LASH, 0.28), 1.1));
  if (features.lashes) fill(ctx, `M-10 ${open ? 2 - slant * 0.45 : 5}q-6-1-8-7q4 2 9 0z`, LASH);
}

export function paintBrows(ctx: Ctx, expression: Expression, color: string): void {
  eachEye(ctx, 1, (inward) => {
    const [inner, middle, outer] = (inward < 0 && expression.farBrow) || expression.brow;
    const shape = `M10 ${inner - 20}Q0 ${middle - 22} -12 ${outer - 19}Q0 ${middle - 19} 10 ${inner - 18}z`;
    stroke(ctx, shape, color, 1.7);
    fill(ctx, shape, color);
  });
}

export function paintMouth(ctx: Ctx, { mouth, teeth }: Expression, lips = '#7c2c44'): void {
  if (!mouth.endsWith('z')) {
    stroke(ctx, mouth, lips, 2.7);
    return;
  }
  fill(ctx, mouth, '#5c1733');
  within(ctx, mouth, () => {
    fill(ctx, oval(-1, 10, 8, 5.5), '#f27d8c');
    if (teeth !== undefined) fill(ctx, `M-14-9H14V${teeth}H-14z`, '#fffaf5');
  });
  stroke(ctx, mouth, lips, 1.4);
}

export function paintAccent(ctx: Ctx, { accent }: Expression): void {
  const drop = (x: number, y: number, scale: number): void =>
    at(ctx, x, y, { scale }, () => {
      fill(ctx, 'M0-8C8 2 4 6 0 6S-8 2 0-8z', WATER);
      fill(ctx, oval(1, 2, 1.3, 2), '#ffffff');
    });
  if (accent === 'tear') drop(-22, 26, 0.9);
  if (accent === 'sweat') drop(-36, -8, 1.3);
  if (accent === 'scowl') stroke(ctx, 'M5-7Q7-3 5 1M11-7Q9-3 11 1', '#7c2c4488', 1.3);
}

/** Everything on a face but the brows, which go over the hair. */
export function paintFace(pen: Pen, skin: string, features: Features, expression: Expression): void {
  const { ctx } = pen;
  const crease = mix(skin, '#7c2440', 0.5);
  const grown = features.outline === LONG ? 3 : 0;
  flesh(pen, features.outline, skin, 6, () => {
    haze(ctx, -22, 26, 18, 12, '#ff5f78', expression.blush * features.candor);
    haze(ctx, 38, 25, 14, 11, '#ff5f78', expression.blush * features.candor);
    if (expression.accent === 'sweat') haze(ctx, 4, -14, 60, 30, '#6a70e0', 0.45);
    features.marks?.(pen);
  });
  flesh(pen, 'M-41 6C-50-4-58 6-54 16Q-50 26-39 24z', skin, 2);
  stroke(ctx, 'M-45 9Q-52 6-48 17', crease, 1.3);
  eachEye(ctx, features.eyes, (inward) => paintEye(ctx, features, expression, inward));
  stroke(ctx, grown ? 'M12 13Q13 19 17 24Q16 27 11 27' : 'M12.5 19Q16 23 10.5 24.5', crease, 1.6);
  at(ctx, 9, 33 + grown * 1.7, { scale: 0.5 + features.candor / 2, scaleY: features.candor }, () =>
    paintMouth(ctx, expression, features.lips),
  );
}
