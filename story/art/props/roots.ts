import { at, fill, repeat, stroke } from '#art/brush.ts';
import { fade } from '#art/palette.ts';
import type { Ctx, Random } from '#art/types.ts';

/** A cubic curve: its start, two handles and end. */
export type Curve = readonly [number, number, number, number, number, number, number, number];

export interface CurvePoint {
  x: number;
  y: number;
  angle: number;
}

export function along([x0, y0, x1, y1, x2, y2, x3, y3]: Curve, share: number): CurvePoint {
  const blend = (from: number, to: number): number => from + (to - from) * share;
  const bend = (from: number, via: number, to: number): number => blend(blend(from, via), blend(via, to));
  const [fromX, fromY, toX, toY] = [bend(x0, x1, x2), bend(y0, y1, y2), bend(x1, x2, x3), bend(y1, y2, y3)];
  return { x: blend(fromX, toX), y: blend(fromY, toY), angle: Math.atan2(toY - fromY, toX - fromX) };
}

/** The outline of a curve that narrows from `width` to a point, and wanders from its line by `gnarl`. */
export function tendril(curve: Curve, width: number, gnarl = 0): string {
  let [out, home] = ['', ''];
  repeat(41, (_, share) => {
    const { x, y, angle } = along(curve, share);
    const half = (width / 2) * (1 - share) ** 0.8;
    const stray = gnarl * (Math.sin(share * 17 + width) + 0.5 * Math.sin(share * 37 + curve[0]));
    const side = (reach: number): string => `${x - Math.sin(angle) * reach} ${y + Math.cos(angle) * reach} `;
    out += side(stray + half);
    home = side(stray - half) + home;
  });
  return `M${out}${home}z`;
}

interface Bark {
  color: string;
  rim: string;
  /** Which way the light lies: -1 for left, 1 for right. */
  toward: number;
}

/** A gnarled root or bough, with rootlets. */
export function paintRoot(ctx: Ctx, random: Random, curve: Curve, width: number, bark: Bark): void {
  const limbs = [tendril(curve, width, 2 + width / 20)];
  repeat(5, () => {
    const share = random.between(0.2, 0.85);
    const { x, y, angle } = along(curve, share);
    const heading = angle + random.pick([-1, 1]) * random.between(0.5, 1);
    const length = random.between(40, 90) + width;
    const [runX, runY] = [Math.cos(angle) * length * 0.4, Math.sin(angle) * length * 0.4];
    const [tipX, tipY] = [x + Math.cos(heading) * length, y + Math.sin(heading) * length];
    const twig: Curve = [x, y, x + runX, y + runY, tipX - runX, tipY - runY, tipX, tipY];
    limbs.push(tendril(twig, width * (1 - share) * 0.4 + 1, 2));
  });
  const outlines = limbs.map((limb) => new Path2D(limb));
  at(ctx, bark.toward * (1 + width / 36), 1, {}, () => {
    for (const outline of outlines) fill(ctx, outline, bark.rim);
  });
  for (const outline of outlines) fill(ctx, outline, bark.color);
  if (width > 24) stroke(ctx, tendril(curve, width * 0.42, 2 + width / 12), fade(bark.rim, 0.16), 1.5);
}
