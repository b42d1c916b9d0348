import { at } from '../brush.ts';
import { paintSprite } from '../sprites.ts';
import type { Ctx, ParticleShape, Sprite } from '../types.ts';
import { newCanvas } from './canvases.ts';
import { type Cutout, cutOut } from './cutout.ts';

/** Soft sprites lose nothing when stretched, and a large glow would otherwise cost megabytes. */
const SOFT_SPRITE_PIXELS = 384;
const SOFT_SHAPES: ParticleShape[] = ['glow', 'mist'];
const LARGE_SPRITE_PIXELS = 100;
/** Past this a sprite is kept as it is painted: at twice the size it would cost more than a plane. */
const DOUBLED_PIXELS = 700;

export function bakeSprite(sprite: Sprite, units: number, wantedPixels: number): Promise<Cutout> {
  const isSoft = 'shape' in sprite && SOFT_SHAPES.includes(sprite.shape);
  const pixels = Math.ceil(isSoft ? Math.min(wantedPixels, SOFT_SPRITE_PIXELS) : wantedPixels);
  const ctx = newCanvas({ width: pixels, height: pixels });
  at(ctx, pixels / 2, pixels / 2, { scale: pixels / units }, () => paintSprite(ctx, sprite, units));
  if (pixels < LARGE_SPRITE_PIXELS || pixels > DOUBLED_PIXELS || isSoft)
    return cutOut(ctx, pixels >= LARGE_SPRITE_PIXELS);
  return doubled(ctx);
}

/** Smoothed once here, to twice its size, it need not be smoothed again on every frame. */
export function doubled({ canvas }: Ctx): Promise<Cutout> {
  const twice = newCanvas({ width: canvas.width * 2, height: canvas.height * 2 });
  twice.drawImage(canvas, 0, 0, canvas.width * 2, canvas.height * 2);
  return cutOut(twice, true);
}
