import { at, fill, haze, linear, oval, stroke } from '#art/brush.ts';
import { CREAM, GOLD, INK, mix } from '#art/palette.ts';
import type { Ctx, Swarm } from '#art/types.ts';

export function teacup(ctx: Ctx, x: number, bottom: number, scale = 1, china = CREAM): void {
  at(ctx, x, bottom, { scale }, () => {
    haze(ctx, 0, 2, 36, 8, INK, 0.6);
    fill(ctx, oval(0, -1, 25, 5), mix(china, '#7a58a8', 0.3));
    stroke(ctx, 'M14-21c16-4 13 14-3 13', china, 3);
    fill(ctx, 'M-17-25q0 24 17 24t17-24z', linear(ctx, -8, 0, 22, 0, china, mix(china, '#7a58a8', 0.6)));
    fill(ctx, oval(0, -25, 17, 4), '#8a4a30');
    stroke(ctx, oval(0, -25, 17, 4), GOLD, 1.5);
  });
}

/** A stoppered flask 60 tall at scale 1. */
export function flask(ctx: Ctx, x: number, bottom: number, scale: number, liquid: string): void {
  at(ctx, x, bottom, { scale }, () => {
    fill(ctx, 'M-5-54v18C-26-28-22 0-9 0H9C22 0 26-28 5-36v-18z', '#b9c6ff44');
    fill(ctx, 'M-17-19Q-18-2-8-2H8Q18-2 17-19z', liquid);
    stroke(ctx, 'M0-52v-6', '#b07a58', 8);
    stroke(ctx, 'M-7-30q-7 5-7 12', '#ffffffaa');
  });
}

/** Steam rising from (x, y). */
export function steam(x: number, y: number, size: number): Swarm {
  const area = { x: x - size / 4, y, width: size / 2, height: 4 };
  return {
    sprite: { shape: 'wisp', color: CREAM },
    size,
    area,
    count: 4,
    life: 4,
    velocity: [0, -size / 3],
    wander: 5,
    alpha: 0.4,
  };
}

/** A laid place, seen from above the table's edge. */
export function plate(ctx: Ctx, x: number, y: number, scale: number, food: string): void {
  at(ctx, x, y, { scale }, () => {
    fill(ctx, oval(-2, 3, 40, 11), '#40184055');
    fill(ctx, oval(0, 0, 38, 11), CREAM);
    stroke(ctx, oval(0, 0, 32, 8), '#6878c8', 1.5);
    fill(ctx, 'M-20 1q2-16 14-12q8-9 16 0q12 0 10 12q-20 6-40 0z', food);
    fill(
      ctx,
      'M44-40h22q0 20-9 22v11l8 4H45l8-4v-11q-9-2-9-22z',
      linear(ctx, 44, 0, 66, 0, '#a86030', GOLD, '#d08838'),
    );
  });
}
