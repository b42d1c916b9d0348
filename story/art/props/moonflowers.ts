import { at, fill, haze, linear, oval, radial, repeat, rimmed, stroke, TURN } from '#art/brush.ts';
import { fade, INK, mix } from '#art/palette.ts';
import type { Ctx, Random } from '#art/types.ts';
import { along, type Curve, tendril } from './roots.ts';

export const BLOOM = '#b8fff0';
const HEART_LEAF = 'M0 0C-10-22 22-26 44 0C22 26-10 22 0 0';

export function paintMoonflower(ctx: Ctx, x: number, y: number, radius: number, angle: number): void {
  haze(ctx, x, y, radius * 2.6, radius * 2.6, '#78e8e0', 0.4);
  at(ctx, x, y, { scale: radius / 50, scaleY: radius / (62 + 10 * Math.sin(angle * 5)), angle }, () => {
    const petal = radial(ctx, 0, 0, 54, '#f0e890', '#e4fff4', '#ffffff', '#b4d8f4');
    repeat(5, () => {
      ctx.rotate(TURN / 5);
      fill(ctx, 'M0 2L-24-31Q-26-50-9-51L0-60L9-51Q28-50 25-30z', petal);
      fill(ctx, 'M0 0Q-8-22 0-54Q6-22 0 0', '#8cd0c866');
      stroke(ctx, 'M0 0l-4-11', '#e0b040', 1.5);
      fill(ctx, oval(-4, -12, 2), '#ffc850');
    });
  });
}

/** A moonflower furled for the day. */
export function paintShutFlower(ctx: Ctx, x: number, y: number, radius: number, angle: number): void {
  at(ctx, x, y, { scale: radius / 40, angle: Math.sin(angle) * 0.7 }, () => {
    fill(ctx, 'M0-14Q-15 18 0 52Q15 18 0-14z', linear(ctx, -9, 0, 9, 0, '#e4e4e0', '#9ca4ac'));
    stroke(ctx, 'M-6 8q8 4 12 14M-7 20q8 4 11 14M-4 34l6 9', '#7c8890', 1.2);
    fill(ctx, 'M0-20L-9 4 0-3 9 4z', '#4c6860');
  });
}

export function paintVine(
  ctx: Ctx,
  random: Random,
  curve: Curve,
  scale: number,
  color: string,
  blooms: number,
  flower = paintMoonflower,
): void {
  fill(ctx, tendril(curve, 9 * scale, 10 * scale), color);
  repeat(44, (_, share) => {
    const { x, y } = along(curve, share);
    at(ctx, x, y, { angle: random() * 7, scale: scale * random.between(0.6, 1.2) }, () => {
      rimmed(ctx, HEART_LEAF, mix(color, INK, random() * 0.4), mix(color, BLOOM, 0.3), 1, -1.5);
      stroke(ctx, 'M0 0h34', fade(BLOOM, 0.14), 1);
      if (random() < 0.2) stroke(ctx, 'M0 0c-50-10-60 30-40 32c12 0 10-16 0-12', color, 2);
    });
  });
  repeat(blooms, (_, share) => {
    const { x, y } = along(curve, 0.3 + share * 0.62);
    flower(ctx, x + random.between(-22, 22) * scale, y, scale * random.between(22, 40), random() * 7);
  });
}
