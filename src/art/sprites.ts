import { at, fill, haze, oval, sparkle } from './brush.ts';
import type { Ctx, Sprite } from './types.ts';

/** Paints a sprite around (0, 0), within ±size / 2. */
export function paintSprite(ctx: Ctx, sprite: Sprite, size: number): void {
  if ('paint' in sprite) sprite.paint(ctx);
  else
    at(ctx, 0, 0, { scale: size / 100 }, () => {
      haze(ctx, 0, 0, 50, sprite.shape === 'mist' ? 12 : 50, sprite.color, sprite.shape === 'sparkle' ? 0.4 : 1);
      if (sprite.shape === 'sparkle') fill(ctx, sparkle(0, 0, 32), sprite.color);
      if (sprite.shape === 'mote') fill(ctx, oval(0, 0, 14), sprite.color);
    });
}
