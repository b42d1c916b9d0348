/** The small signs, in Professor Ilyra's office, that she keeps house for somebody. Each is painted around the origin. */
import { at, fill, glow, haze, linear, oval, repeat, rimmed, slab, sparkle, stroke } from '#art/brush.ts';
import { CREAM, fade, GOLD, INK } from '#art/palette.ts';
import type { Ctx, Random } from '#art/types.ts';
import { flame } from '../../../art/props/candle.ts';
import { scribble } from '../../../art/props/scribble.ts';

const GREEN_INK = '#12905a';
const PAPER = '#dcc8ac';

export function paintSugarBowl(ctx: Ctx, isOpen: boolean): void {
  haze(ctx, 0, 15, 28, 6, INK, 0.6);
  const china = linear(ctx, -14, 0, 18, 0, CREAM, '#b098c8');
  stroke(ctx, 'M-13-2c-10-4-9 9 1 9M13-2c10-4 9 9-1 9', CREAM, 2);
  fill(ctx, 'M-13-5Q-18 10-6 13l-2 3H8l-2-3Q18 10 13-5z', china);
  if (isOpen) {
    glow(ctx, 0, -8, 26, GOLD, 0.8);
    fill(ctx, `M-13-5q13-12 26 0z${sparkle(-5, -14, 3)}${sparkle(4, -17, 2)}`, '#f0a820');
  }
  at(ctx, isOpen ? 6 : 0, isOpen ? -20 : 0, { angle: isOpen ? 0.5 : 0 }, () =>
    fill(ctx, 'M-13-6q3-8 11-8a3 3 0 1 1 4 0q8 0 11 8z', china),
  );
  stroke(ctx, 'M-14-5.5h28', GOLD, 1.4);
  fill(ctx, sparkle(0, 4, 6), '#4858b8');
}

/** A month of ticks: one a day, and two down the Sunday column. */
export function paintAlmanac(ctx: Ctx, random: Random): void {
  stroke(ctx, 'M-22-36L0-48l22 12', '#b89868', 0.8);
  fill(ctx, oval(0, -48, 2), GOLD);
  fill(ctx, slab(-33, -33, 70, 76), fade(INK, 0.45));
  rimmed(ctx, slab(-35, -36, 70, 76, 1), PAPER, '#988078', 1, 1.5);
  fill(ctx, slab(-35, -37, 70, 17, 1), '#582448');
  fill(ctx, `M-22-34a5.5 5.5 0 1 0 5 8a5 5 0 0 1-5-8z${sparkle(25, -28, 4)}`, GOLD);
  stroke(ctx, scribble(random, -12, -27, 30, 2.4), GOLD, 0.6);
  fill(ctx, slab(-32, -17, 13, 54, 0), fade('#c4344e', 0.16));
  repeat(35, (day) => {
    const [weekday, y] = [day % 7, Math.floor(day / 7) * 10.8 - 17];
    const x = weekday ? weekday * 8.5 - 27.5 : -32;
    stroke(ctx, slab(x, y, weekday ? 8.5 : 13, 10.8, 0), fade('#582448', 0.5), 0.3);
    for (const tick of weekday ? [1.8] : [1.2, 6.6])
      at(ctx, x + tick, y + 6, { angle: random.between(-0.12, 0.12) }, () =>
        stroke(ctx, 'M0 0l1.6 2.2q1-4 3.4-5.6', GREEN_INK, 1),
      );
  });
}

export function paintStove(ctx: Ctx, random: Random): void {
  at(ctx, 6, -38, { angle: 0.06 }, () => {
    rimmed(ctx, 'M-16-22h32l1 40-6 2-5-2-7 3-6-3-9 2z', PAPER, '#988078', 1, 1);
    for (const [line, width] of [14, 21, 24, 27, 15].entries())
      stroke(ctx, scribble(random, -13, line * 6.4 - 11, width, 1.6), GREEN_INK, 0.5);
    fill(ctx, oval(0, -19, 1.8), '#c4344e');
  });
  rimmed(ctx, 'M-46 46h92v6H34q-2 12-8 16V52h-52v16q-6-4-8-16h-12z', '#40223c', '#b88058', 0, -1.5);
  const brass = linear(ctx, -16, 0, 16, 0, '#845030', GOLD, '#985828');
  fill(ctx, 'M-15 46q-3-12 11-13v-3h8v3q14 1 11 13z', brass);
  at(ctx, 0, 30, { scale: 0.6, scaleY: 0.36 }, () => flame(ctx, '#68a8ff'));
  stroke(ctx, 'M-22 46l5-25h34l5 25', '#8880a8', 1.6);
  stroke(ctx, 'M18 3l26-6', '#7a4838', 4);
  fill(ctx, 'M-21-2v16q0 6 7 6h28q7 0 7-6V-2z', linear(ctx, -21, 0, 21, 0, '#7c3c30', '#f0a070', '#984838'));
  fill(ctx, oval(0, -2, 21, 7), '#685878');
  stroke(ctx, 'M-15-3q10-5 22-3M-12 0q12-5 26-3M-4 3q9-1 15-3', '#e8e0f0', 0.5);
  stroke(ctx, oval(0, -2, 21, 7), '#f8c098', 1.2);
  stroke(ctx, 'M-39 38L-31-14q1-5-4-4', '#c8cce8', 1.8);
  rimmed(ctx, 'M-40 38h16q-1 8-8 8t-8-8z', '#9498c0', CREAM, 0, -1);
  fill(ctx, oval(-31, 37, 1.6, 1), '#f0d898');
}

/** Where a pair of galoshes has stood, night after night. */
export function paintBootTray(ctx: Ctx, random: Random): void {
  haze(ctx, 0, 14, 76, 20, INK, 0.7);
  rimmed(ctx, 'M-42-20h84l12 34-3 8H-51l-3-8z', '#484468', '#a8a0c0', 0, -1.5);
  fill(ctx, 'M-39-16h78l9 28h-96z', '#201c38');
  repeat(220, (leaf) => {
    const [side, angle] = [leaf % 2 ? 1 : -1, random() * 7];
    const [y, waist] = [Math.sin(angle) * 11.5, 1 - 0.25 * Math.exp(-((Math.sin(angle) * 3 + 0.6) ** 2))];
    const x = side * (18 + y / 5) + Math.cos(angle) * (12 + y / 4) * waist + random.between(-2, 2);
    fill(ctx, oval(x, y - 2 + random.between(-1, 1), 1.3, 0.8), random.pick(['#8cc060', '#5c9c50', '#a8c078']));
  });
  stroke(ctx, 'M-3 9q4-2 8 0', INK, 2.5);
}
