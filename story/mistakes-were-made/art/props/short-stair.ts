import { at, fill, haze, linear, oval, rimmed, slab, stroke } from '#art/brush.ts';
import { fade, GOLD, INK } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { absence } from './absence.ts';

export const RUN = 62;
export const RISE = 52;
const WOOD_SIDE = '#6c3c48';
const WOOD_LIT = '#d09868';

/** The stair's far side lies this far from its near one. */
const ACROSS = { x: -30, y: -30 };

/** The face that an edge sweeps out between two depths, from 0 at the near side to 1 at the far. */
function swept(x: number, y: number, toX: number, toY: number, from = 0, to = 1): string {
  const point = (pointX: number, pointY: number, depth: number): string =>
    `${pointX + ACROSS.x * depth} ${pointY + ACROSS.y * depth}`;
  return `M${point(x, y, from)}L${point(toX, toY, from)} ${point(toX, toY, to)} ${point(x, y, to)}z`;
}

function paintStep(ctx: Ctx, x: number, y: number, run: number, drop: number): void {
  fill(ctx, swept(x, y, x, y + RISE), '#4c2838');
  fill(ctx, swept(x, y, x + run, y), WOOD_LIT);
  fill(ctx, swept(x, y, x, y + RISE, 0.2, 0.85), linear(ctx, 0, y, 0, y + RISE, '#a82040', '#701434'));
  fill(ctx, swept(x, y, x + run, y, 0.2, 0.85), '#e04454');
  stroke(ctx, swept(x - 1, y + RISE - 2, x - 1, y + RISE - 2, 0.1, 0.95), GOLD, 2.6);
  fill(ctx, slab(x, y, run + 0.6, drop, 0), linear(ctx, 0, y, 0, y + 420, WOOD_SIDE, '#301830'));
  for (let board = x; board < x + run; board += RUN / 2)
    stroke(ctx, `M${board} ${y + 10}v${drop - 10}`, fade(INK, 0.22), 1.5);
  rimmed(ctx, slab(x - 5, y - 1, run + 5, 10, 4), '#96584c', WOOD_LIT, 0, -2);
}

/** Climbs from the left to a landing whose near corner is the origin. The floor is `steps + 1` rises below. */
export function shortStair(ctx: Ctx, steps: number, landing: number, isTopGone: boolean): void {
  const floor = (steps + 1) * RISE;
  haze(ctx, -steps * RUN * 0.3, floor, steps * RUN, 30, INK, 0.7);
  const railFrom = (step: number): string => `${(0.5 - step) * RUN + ACROSS.x} ${step * RISE - 128}`;
  for (let x = 0; x < landing; x += RUN / 2) stroke(ctx, `M${x} -28v-76`, '#3c2038', 5);
  for (let step = isTopGone ? 2 : 1; step <= steps; step++)
    stroke(ctx, `M${railFrom(step)}v100`, '#3c2038', step === steps ? 13 : 6);
  const rail = `M${railFrom(steps)}L${railFrom(isTopGone ? 1.7 : 0.5)}M-8-104H${landing}`;
  stroke(ctx, rail, '#4c2838', 11);
  at(ctx, 0, -3, {}, () => stroke(ctx, rail, WOOD_LIT, 3));
  rimmed(ctx, oval((0.5 - steps) * RUN + ACROSS.x, steps * RISE - 142, 13), '#6c3c48', WOOD_LIT, 2, -2);
  paintStep(ctx, 0, 0, landing, floor);
  for (let step = 1; step <= steps; step++) {
    if (step > 1 || !isTopGone) paintStep(ctx, -step * RUN, step * RISE, RUN, floor - step * RISE);
    else {
      fill(
        ctx,
        slab(-RUN, RISE * 2.6, RUN + 0.6, floor - RISE * 2.6, 0),
        linear(ctx, 0, RISE, 0, RISE + 420, WOOD_SIDE, '#301830'),
      );
      absence(ctx, `M0 ${RISE}l-30-30h${-RUN}v${RISE}l30 30v${RISE * 0.6}H0z`, 2, 0.62);
    }
  }
}
