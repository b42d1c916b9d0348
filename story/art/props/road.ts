import { fill, linear, oval, repeat } from '#art/brush.ts';
import { fade, INK } from '#art/palette.ts';
import type { Ctx, Random } from '#art/types.ts';

export interface Road {
  far: readonly [x: number, y: number];
  near: readonly [x: number, y: number];
  /** How far it winds to either side, and half its width at the near end. */
  wind: number;
  half: number;
}

/** The road's middle and half its width, from 0 at the far end to 1 at the near. */
export function roadAt({ far, near, wind, half }: Road, share: number): { x: number; y: number; half: number } {
  return {
    x: far[0] + (near[0] - far[0]) * share + Math.sin(share * Math.PI * 3) * wind * (0.3 + share),
    y: far[1] + (near[1] - far[1]) * share ** 2,
    half: half * (0.04 + share ** 2.4),
  };
}

export function paintRoad(ctx: Ctx, random: Random, road: Road, ...colors: string[]): void {
  const verge = (side: number): string[] =>
    Array.from({ length: 61 }, (_, step) => {
      const { x, y, half } = roadAt(road, step / 60);
      return `${x + side * half * random.between(0.97, 1.03)} ${y}`;
    });
  fill(ctx, `M${verge(-1)} ${verge(1).reverse()}z`, linear(ctx, 0, road.far[1], 0, road.near[1], ...colors));
  repeat(170, () => {
    const { x, y, half } = roadAt(road, random.between(0.3, 1));
    const size = half * random.between(0.03, 0.1);
    fill(
      ctx,
      oval(x + half * random.between(-0.9, 0.9), y, size, size * 0.28),
      fade(random.pick([INK, '#ffe6f4']), 0.13),
    );
  });
}
