import { at } from '../brush.ts';
import { motionsOf, paintPlane, paintStill, type Shot } from '../compose.ts';
import { magicFor } from '../magic.ts';
import { paintSprite } from '../sprites.ts';
import { type Ctx, HEIGHT, type ParticleShape, type Sprite } from '../types.ts';
import { coat, newCanvas, packed, whole } from './canvases.ts';
import { type Cutout, cutOut } from './cutout.ts';
import { FIGURE_BAKERS } from './figure-bakers.ts';
import type { Baked, Kind, Orders } from './jobs.ts';
import { loadSetting } from './settings.ts';
import { bakeThing } from './thing-baker.ts';

/** Yields wherever it may be interrupted. */
export type Baking<Of extends Kind> = AsyncGenerator<void, Baked<Of>>;

/** Soft sprites lose nothing when stretched, and a large glow would otherwise cost megabytes. */
const SOFT_SPRITE_PIXELS = 384;
const SOFT_SHAPES: ParticleShape[] = ['glow', 'mist'];
const LARGE_SPRITE_PIXELS = 100;
/** A charm's glow is stretched far. Its sparkles are baked near their size, since shrinking them by half is slow. */
const CHARM_UNITS = { glow: 300, small: 48 };

/** A canvas only records its strokes until it is read, so each layer is read once to be painted in its own turn. */
function* flushed(ctx: Ctx, painting: Generator<void>): Generator<void> {
  for (const _ of painting) {
    ctx.getImageData(0, 0, 1, 1);
    yield;
  }
}

function bakeSprite(sprite: Sprite, units: number, wantedPixels: number): Promise<Cutout> {
  const isSoft = 'shape' in sprite && SOFT_SHAPES.includes(sprite.shape);
  const pixels = Math.ceil(isSoft ? Math.min(wantedPixels, SOFT_SPRITE_PIXELS) : wantedPixels);
  const ctx = newCanvas({ width: pixels, height: pixels });
  at(ctx, pixels / 2, pixels / 2, { scale: pixels / units }, () => paintSprite(ctx, sprite, units));
  if (pixels < LARGE_SPRITE_PIXELS || isSoft) return cutOut(ctx, pixels >= LARGE_SPRITE_PIXELS);
  // Smoothed once here, to twice its size, it need not be smoothed again on every frame.
  const doubled = newCanvas({ width: pixels * 2, height: pixels * 2 });
  doubled.drawImage(ctx.canvas, 0, 0, pixels * 2, pixels * 2);
  return cutOut(doubled, true);
}

async function shotOf({ id, size, power }: Orders['setting']): Promise<Shot> {
  return { id, size, magic: magicFor(power), setting: await loadSetting(id) };
}

export const BAKERS: { [Of in Kind]: (order: Orders[Of]) => Baking<Of> } = {
  async *painter({ id }) {
    await loadSetting(id);
    yield;
    return packed([]);
  },

  async *setting(order) {
    const shot = await shotOf(order);
    const cutouts: Cutout[] = [];
    for (const plane of ['back', 'front'] as const) {
      const ctx = newCanvas(order.size, plane === 'front');
      yield* flushed(ctx, paintPlane(ctx, shot, plane));
      cutouts.push(whole(ctx));
    }
    const motions = motionsOf(shot);
    for (const { sprite, size } of motions)
      cutouts.push(await bakeSprite(sprite, size, (size * order.size.height) / HEIGHT));
    return {
      ...packed(cutouts),
      light: shot.setting.light,
      motions: motions.map((motion) => ({ ...motion, sprite: null })),
    };
  },

  ...FIGURE_BAKERS,
  thing: bakeThing,

  async *charm({ power, color, scale }) {
    const magic = magicFor(power);
    const sprites: Sprite[] = [
      { shape: 'glow', color: color ?? magic.color },
      { shape: 'sparkle', color: magic.core },
      color ? { shape: 'sparkle', color } : { shape: magic.particle, color: magic.color },
    ];
    yield;
    const baking = sprites.map((sprite, index) =>
      bakeSprite(sprite, 100, scale * CHARM_UNITS[index === 0 ? 'glow' : 'small']),
    );
    return { ...packed(await Promise.all(baking)), rise: magic.rise };
  },

  async *still(order) {
    const ctx = newCanvas(order.size);
    yield* flushed(ctx, paintStill(ctx, newCanvas(order.size), await shotOf(order), order.cast));
    if (order.monochrome) coat(ctx, '#808080', 'saturation');
    return packed([whole(ctx)]);
  },
};
