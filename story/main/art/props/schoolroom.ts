/** The furniture of a lesson. */
import { at, cutout, fill, haze, linear, oval, radial, repeat, rimmed, slab, sparkle, stroke } from '#art/brush.ts';
import { write } from '#art/lettering.ts';
import { CREAM, fade, GOLD, INK } from '#art/palette.ts';
import type { Ctx, Random } from '#art/types.ts';
import { HANDS } from '../../../art/hands.ts';
import { scribble } from '../../../art/props/scribble.ts';

const CHALK = '#e0f4ec';
const STARS = [
  [-128, -20],
  [-104, -58],
  [-74, -36],
  [-40, -66],
  [-18, -18],
  [-52, 14],
  [-92, 26],
] as const;

/** An egg 26 tall around the origin, lit from the right. */
export function paintEgg(ctx: Ctx): void {
  fill(
    ctx,
    'M0-14C7-14 11-2 10 4A10 9 0 0 1-10 4C-11-2-7-14 0-14z',
    radial(ctx, 4, -6, 20, '#ffffff', '#ffe8c8', '#c89098'),
  );
}

/** An egg in its cup, standing on the origin. */
export function paintEggInCup(ctx: Ctx, random: Random): void {
  haze(ctx, -10, 1, 30, 6, INK, 0.6);
  at(ctx, 0, -28, {}, () => paintEgg(ctx));
  repeat(9, () => fill(ctx, oval(random.between(-6, 6), random.between(-37, -27), 0.35), '#b88060'));
  fill(
    ctx,
    'M-11-24q11 4 22 0q0 13-8 16v3q6 1 7 5q-10 3-20 0q1-4 7-5v-3q-8-3-8-16z',
    linear(ctx, -11, 0, 11, 0, '#303c90', '#5878d8', '#a8c8ff'),
  );
  stroke(ctx, 'M-11-24q11 4 22 0', GOLD, 1);
  fill(ctx, sparkle(1, -16, 4), CREAM);
}

/** A blackboard 330 by 240 around the origin: a star diagram, the moon's phases and a count of eggs. */
export function paintBlackboard(ctx: Ctx, random: Random, eggs: number): void {
  cutout(ctx, 'M-166-118H-50Q0-168 50-118H166V118H-166z', linear(ctx, -166, 0, 166, 0, '#603850', '#c88860'));
  fill(ctx, sparkle(0, -124, 13), GOLD);
  fill(ctx, slab(-154, -106, 308, 212, 6), linear(ctx, -150, 0, 150, 0, '#101c38', '#205058'));
  repeat(9, () => haze(ctx, random.between(-100, 10), random.between(-70, 70), 50, 18, CHALK, 0.07));
  for (const radius of [26, 52, 74]) stroke(ctx, oval(-72, -20, radius), fade(CHALK, 0.35), 1);
  stroke(ctx, 'M-150-20H6M-72-98V58', fade(CHALK, 0.25), 0.8);
  stroke(ctx, `M${STARS}`, fade(CHALK, 0.85), 1.3);
  for (const [index, [x, y]] of STARS.entries())
    fill(ctx, sparkle(x, y, 8 + (index % 3) * 2), index % 3 ? CHALK : GOLD);
  repeat(7, (phase, share) => {
    const x = phase * 24 - 134;
    stroke(ctx, oval(x, 84, 8), fade(CHALK, 0.6), 1);
    fill(ctx, `M${x} 76a8 8 0 0 1 0 16q${14 - share * 30} -8 0-16z`, CHALK);
  });
  stroke(ctx, `${scribble(random, 40, -78, 92, 7)}M38-68q50-5 100-1`, GOLD, 1.3);
  stroke(ctx, 'M32 8c-22 0-16-44 0-44s22 44 0 44', CHALK, 2);
  write(ctx, String(eggs), HANDS.chalk, { x: 54, y: -62, width: 92, height: 96 });
  stroke(ctx, 'M70 92c-16 0-12-28 0-28s16 28 0 28M104 90V48m-7 9l7-10 7 10M58 98h24', '#f8b8d0', 1.3);
  rimmed(ctx, slab(-174, 112, 348, 12, 4), '#784858', '#e8b078', 0, -3);
  stroke(ctx, 'M110 109h16m-44 0h10', CREAM, 4);
}

/** The bones of some small sky whale, 420 long, hung by the origin. */
export function paintSkeleton(ctx: Ctx, bone: string): void {
  stroke(ctx, 'M-110 0V-300M110 8V-300', fade(bone, 0.4), 1.2);
  repeat(24, (joint, share) => {
    const [x, y] = [110 - joint * 13, Math.sin(share * 5) * -14 + 6];
    const rib = Math.sin(Math.min(1, share * 2 + 0.15) * Math.PI) * 62;
    fill(ctx, oval(x, y, 5.4, 8 - share * 5), bone);
    stroke(ctx, `M${x} ${y}l-4 ${share * 12 - 16}M${x} ${y}q14 ${rib * 0.6} -8 ${rib}`, bone, 3);
  });
  const skull = 'M116-6Q170-16 226 26Q170 22 120 28zM124 36Q170 52 222 36Q176 66 122 46z';
  rimmed(ctx, `${skull}M-190 18q-14-34-44-38q14 24 10 38q0 18-16 36q36-4 50-36z`, bone, GOLD, 0, 2);
  fill(ctx, oval(142, 10, 8, 6), INK);
  stroke(ctx, 'M96 40L70 84m0 0l-30 20m30-20l-20 30m20-30l-8 32', bone, 4);
}
