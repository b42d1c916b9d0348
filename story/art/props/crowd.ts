import { at, fill, linear, oval, repeat, stroke } from '#art/brush.ts';
import { mix } from '#art/palette.ts';
import type { Ctx, Random } from '#art/types.ts';

const HAIR = [
  'M-18-22l-3-18 10 4 5-11 8 8 10-7 1 11 8 2-4 12z',
  'M-19-22q0-22 19-21t19 21q0 18 6 32h-50q6-14 6-32z',
  'M-10-44a10 10 0 1 1 20 0q10 6 9 20h-38q-1-14 9-20z',
  'M-30-30l14-7Q-8-60 10-78q-3 22 6 41l14 7q-30 8-60 0z',
  'M-18-20q-12-10-2-18q2-12 14-9q10-7 17 2q14 2 10 14q4 8-3 12z',
  'M-18-24q0-20 20-18q14 1 16 12q16-2 12 28q-10-6-12-20z',
] as const;

/** One student, in two tones, on (x, bottom): 180 tall standing and 90 seated, at scale 1. */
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
    const robe = `M-36-4Q-26 ${-tall * 0.5}-22 ${16 - tall}q4-14 22-20q18 6 22 20Q26 ${-tall * 0.5} 36-4Q0 6-36-4z`;
    fill(ctx, robe, linear(ctx, -30, 0, 36, 0, color, color, mix(color, rim, 0.22)));
    stroke(ctx, `M5 ${12 - tall}L9 0M-17 ${22 - tall}q-9 ${tall * 0.3} 12 ${tall * 0.36}`, mix(color, rim, 0.2), 2);
    at(ctx, 0, -tall, { angle: random.between(-0.2, 0.2), scale: 1.2 }, () => {
      const hair = random.pick(HAIR);
      at(ctx, 1, -2, {}, () => fill(ctx, hair, rim));
      fill(ctx, hair, color);
      fill(ctx, oval(0, -19, 18, 19), color);
      fill(ctx, 'M-14-2q14 6 28 0l1 7q-8 4-18 3l-2 16h-7l2-18-5-2z', mix(color, rim, 0.26));
      fill(ctx, 'M-12-19q12-1 18-9q3 6 10 8C17 4-12 5-12-19z', mix(color, rim, random.between(0.34, 0.54)));
      stroke(ctx, 'M-2-16v2M10-16v2', color, 2.6);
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
