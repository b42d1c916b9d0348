import { at, oval, repeat, rimmed } from '../brush.ts';
import type { Ctx, Random } from '../types.ts';

const HAIR = [
  'M-18-22l-3-18 10 4 5-11 8 8 10-7 1 11 8 2-4 12z',
  'M-19-22q0-22 19-21t19 21q0 18 6 32h-50q6-14 6-32z',
  'M-10-44a10 10 0 1 1 20 0q10 6 9 20h-38q-1-14 9-20z',
  'M-30-30l14-7Q-8-60 10-78q-3 22 6 41l14 7q-30 8-60 0z',
  'M-18-20q-12-10-2-18q2-12 14-9q10-7 17 2q14 2 10 14q4 8-3 12z',
  'M-18-24q0-20 20-18q14 1 16 12q16-2 12 28q-10-6-12-20z',
] as const;

/** One student in silhouette on (x, bottom): 180 tall standing and 90 seated, at scale 1. */
export function bystander(
  ctx: Ctx,
  random: Random,
  x: number,
  bottom: number,
  scale: number,
  color: string,
  rim: string,
  seated = false,
): void {
  const tall = seated ? 50 : 140;
  at(ctx, x, bottom, { scale: scale * random.between(0.9, 1.08), flip: random() < 0.5 }, () => {
    rimmed(
      ctx,
      `M-34 0Q-28 ${-tall * 0.5}-24 ${16 - tall}q4-14 24-20q20 6 24 20Q28 ${-tall * 0.5} 34 0z`,
      color,
      rim,
      0,
      -2,
    );
    at(ctx, 0, -tall, { angle: random.between(-0.2, 0.2) }, () => {
      rimmed(ctx, oval(0, -19, 17, 19), color, rim, 0, -2);
      rimmed(ctx, random.pick(HAIR), color, rim, 0, -2.5);
    });
  });
}

/** A loose row of students from x = left to right. */
export function crowd(
  ctx: Ctx,
  random: Random,
  left: number,
  right: number,
  bottom: number,
  scale: number,
  color: string,
  rim: string,
  seated = false,
): void {
  repeat(Math.ceil((right - left) / (62 * scale)), (_, share) => {
    const x = left + (right - left) * share + random.between(-12, 12) * scale;
    bystander(ctx, random, x, bottom, scale, color, rim, seated);
  });
}
