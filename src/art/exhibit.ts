import type { Picture } from '../engine/direction/picture.ts';
import { at, haze, stroke } from './brush.ts';
import { ICON_PATHS } from './icons.ts';
import { paintRays } from './lighting.ts';
import { GOLD, INK } from './palette.ts';
import type { Thing } from './thing.ts';
import type { Ctx, Magic, Writing } from './types.ts';

/** A thing held up to be looked at, within ±size / 2. One with no painting is shown as its icon. */
export function paintExhibit(
  ctx: Ctx,
  size: number,
  paint: Thing | undefined,
  { icon, writing = {} }: { icon?: Picture['icon']; writing?: Writing },
  magic: Magic,
): void {
  at(ctx, 0, 0, { scale: size / 240 }, () => {
    haze(ctx, 0, 0, 120, 120, INK, 0.85);
    paintRays(ctx, 0, 0, 120, GOLD, 0.5);
    if (paint) paint(ctx, magic, writing);
    else if (icon) at(ctx, -60, -60, { scale: 5 }, () => stroke(ctx, ICON_PATHS[icon], GOLD, 1));
  });
}
