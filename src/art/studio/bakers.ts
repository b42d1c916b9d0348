import { at } from '../brush.ts';
import { motionsOf, paintPlane, paintStill, type Shot } from '../compose.ts';
import { FIGURE_BOX, paintFigure, wandTip } from '../figures/figure.ts';
import { paintPortrait } from '../figures/portrait.ts';
import type { Size } from '../frame.ts';
import { magicFor } from '../magic.ts';
import { fade, NAVY } from '../palette.ts';
import { paintSprite } from '../sprites.ts';
import { type Ctx, HEIGHT, type Sprite } from '../types.ts';
import type { Baked, Kind, Orders } from './jobs.ts';
import { loadSetting } from './settings.ts';

/** Yields wherever it may be interrupted. */
export type Baking<Of extends Kind> = AsyncGenerator<void, Baked<Of>>;

/** Soft sprites lose nothing when stretched, and a large glow would otherwise cost megabytes. */
const SOFT_SPRITE_PIXELS = 256;
const CHARM_PIXELS = 192;

function newCanvas({ width, height }: Size): Ctx {
  // Software canvases keep painting in this thread, and off the GPU queue that the page's frames wait in.
  const ctx = new OffscreenCanvas(Math.ceil(width), Math.ceil(height)).getContext('2d', { willReadFrequently: true });
  if (!ctx) throw new Error('No 2D canvas in this worker');
  return ctx;
}

/** A canvas only records its strokes until it is read, so each layer is read once to be painted in its own turn. */
function* flushed(ctx: Ctx, painting: Generator<void>): Generator<void> {
  for (const _ of painting) {
    ctx.getImageData(0, 0, 1, 1);
    yield;
  }
}

function coat(ctx: Ctx, color: string, blend: GlobalCompositeOperation): void {
  ctx.resetTransform();
  ctx.globalCompositeOperation = blend;
  ctx.fillStyle = color;
  ctx.fillRect(0, 0, ctx.canvas.width, ctx.canvas.height);
}

function bakeSprite(sprite: Sprite, units: number, wantedPixels: number): ImageBitmap {
  const pixels = Math.ceil('shape' in sprite ? Math.min(wantedPixels, SOFT_SPRITE_PIXELS) : wantedPixels);
  const ctx = newCanvas({ width: pixels, height: pixels });
  at(ctx, pixels / 2, pixels / 2, { scale: pixels / units }, () => paintSprite(ctx, sprite, units));
  return ctx.canvas.transferToImageBitmap();
}

async function shotOf({ id, size, power }: Orders['setting']): Promise<Shot> {
  return { id, size, magic: magicFor(power), setting: await loadSetting(id) };
}

export const BAKERS: { [Of in Kind]: (order: Orders[Of]) => Baking<Of> } = {
  async *setting(order) {
    const shot = await shotOf(order);
    const images: ImageBitmap[] = [];
    for (const plane of ['back', 'front'] as const) {
      const ctx = newCanvas(order.size);
      yield* flushed(ctx, paintPlane(ctx, shot, plane));
      images.push(ctx.canvas.transferToImageBitmap());
    }
    const motions = motionsOf(shot);
    images.push(...motions.map(({ sprite, size }) => bakeSprite(sprite, size, (size * order.size.height) / HEIGHT)));
    return { images, light: shot.setting.light, motions: motions.map((motion) => ({ ...motion, sprite: null })) };
  },

  async *figure({ spec, scale, lit }) {
    const images: ImageBitmap[] = [];
    for (const blink of [false, true]) {
      const ctx = newCanvas({ width: FIGURE_BOX.width * scale, height: FIGURE_BOX.height * scale });
      at(ctx, -FIGURE_BOX.x * scale, -FIGURE_BOX.y * scale, { scale }, () => paintFigure(ctx, { ...spec, blink }));
      if (!lit) coat(ctx, fade(NAVY, 0.36), 'source-atop');
      images.push(ctx.canvas.transferToImageBitmap());
      yield;
    }
    return { images, wandTip: wandTip(spec), box: FIGURE_BOX };
  },

  async *charm({ power, color }) {
    const magic = magicFor(power);
    const sprites: Sprite[] = [
      { shape: 'glow', color: color ?? magic.color },
      { shape: 'sparkle', color: magic.core },
      color ? { shape: 'sparkle', color } : { shape: magic.particle, color: magic.color },
    ];
    yield;
    return { images: sprites.map((sprite) => bakeSprite(sprite, 100, CHARM_PIXELS)), rise: magic.rise };
  },

  async *still(order) {
    const ctx = newCanvas(order.size);
    yield* flushed(ctx, paintStill(ctx, newCanvas(order.size), await shotOf(order), order.cast));
    if (order.monochrome) coat(ctx, '#808080', 'saturation');
    return { images: [ctx.canvas.transferToImageBitmap()] };
  },

  async *portrait({ look, emotion, pixels }) {
    const ctx = newCanvas({ width: pixels, height: pixels });
    at(ctx, 0, 0, { scale: pixels / 100 }, () => paintPortrait(ctx, look, emotion));
    yield;
    return { images: [ctx.canvas.transferToImageBitmap()] };
  },
};
