import { across, at } from '#art/brush.ts';
import { GOLD, ROSE, SILVER } from '#art/palette.ts';
import type { Ctx, Frame, Swarm } from '#art/types.ts';
import { paintMeteor } from '../../../art/props/fair.ts';

/** Stars caught falling across the top of the sky, down to `bottom`. */
export function paintStarfall(ctx: Ctx, frame: Frame, bottom: number): void {
  const { random } = frame;
  across(frame, 130, (x) =>
    at(ctx, x + random.between(-50, 50), random.between(70, bottom), {}, () =>
      paintMeteor(ctx, random.between(80, 220), random.pick([GOLD, SILVER, ROSE])),
    ),
  );
}

export function fallingStars({ left, width }: Frame, bottom: number): Swarm {
  const area = { x: left, y: 0, width, height: bottom };
  const paint = (ctx: Ctx): void => at(ctx, -30, 34, {}, () => paintMeteor(ctx, 100, GOLD));
  return { sprite: { paint }, size: 120, area, count: 5, life: 2.4, velocity: [-66, 75], additive: true };
}
