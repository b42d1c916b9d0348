import { at } from '../brush.ts';
import { motionsOf, paintPlane, paintStill, type Shot } from '../compose.ts';
import { FIGURE_BOX, faceArea, paintFigure, wandTip } from '../figures/figure.ts';
import { paintPortrait } from '../figures/portrait.ts';
import type { Size } from '../frame.ts';
import { magicFor } from '../magic.ts';
import { fade, NAVY } from '../palette.ts';
import { paintSprite } from '../sprites.ts';
import { type Ctx, HEIGHT, type ParticleShape, type Sprite } from '../types.ts';
import { type Cut, type Cutout, cutOut } from './cutout.ts';
import type { Baked, Kind, Orders } from './jobs.ts';
import { loadSetting } from './settings.ts';

/** Yields wherever it may be interrupted. */
export type Baking<Of extends Kind> = AsyncGenerator<void, Baked<Of>>;

/** Soft sprites lose nothing when stretched, and a large glow would otherwise cost megabytes. */
const SOFT_SPRITE_PIXELS = 384;
const SOFT_SHAPES: ParticleShape[] = ['glow', 'mist'];
const LARGE_SPRITE_PIXELS = 100;
/** Every look's eyes lie within this many units of the middle of its head. */
const EYES_REACH = 62;
/** A charm's glow is stretched far. Its sparkles are baked near their size, since shrinking them by half is slow. */
const CHARM_UNITS = { glow: 300, small: 48 };

function newCanvas({ width, height }: Size, alpha = true): Ctx {
  // Software canvases keep painting in this thread, and off the GPU queue that the page's frames wait in.
  const ctx = new OffscreenCanvas(Math.ceil(width), Math.ceil(height)).getContext('2d', {
    willReadFrequently: true,
    alpha,
  });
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

function packed(cutouts: Cutout[]): { images: ImageBitmap[]; cuts: Cut[] } {
  return { images: cutouts.map(({ image }) => image), cuts: cutouts.map(({ cut }) => cut) };
}

function whole({ canvas }: Ctx): Cutout {
  const { width, height } = canvas;
  return { image: canvas.transferToImageBitmap(), cut: { x: 0, y: 0, width, height, prefiltered: false } };
}

async function shotOf({ id, size, power }: Orders['setting']): Promise<Shot> {
  return { id, size, magic: magicFor(power), setting: await loadSetting(id) };
}

export const BAKERS: { [Of in Kind]: (order: Orders[Of]) => Baking<Of> } = {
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

  async *figure({ spec, scale }) {
    const size = { width: FIGURE_BOX.width * scale, height: FIGURE_BOX.height * scale };
    const [open, shut] = [newCanvas(size), newCanvas(size)];
    for (const ctx of [open, shut]) ctx.setTransform(scale, 0, 0, scale, -FIGURE_BOX.x * scale, -FIGURE_BOX.y * scale);
    paintFigure(open, spec);
    const cutouts = [await cutOut(open)];
    yield;
    // Only the face is painted again, with a margin, and the rest is copied in around it on whole pixels.
    paintFigure(shut, { ...spec, blink: true }, faceArea(spec, EYES_REACH + 3 / scale));
    const { x, y, width } = faceArea(spec, EYES_REACH);
    const [left = 0, top = 0, side = 0] = [x - FIGURE_BOX.x, y - FIGURE_BOX.y, width].map((units) =>
      Math.round(units * scale),
    );
    const eyes = shut.getImageData(left, top, side, side);
    shut.reset();
    shut.drawImage(open.canvas, 0, 0);
    shut.putImageData(eyes, left, top);
    cutouts.push(await cutOut(shut));
    for (const ctx of [open, shut]) {
      coat(ctx, fade(NAVY, 0.36), 'source-atop');
      cutouts.push(await cutOut(ctx));
    }
    return { ...packed(cutouts), wandTip: wandTip(spec), box: FIGURE_BOX };
  },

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

  async *portrait({ look, emotion, pixels }) {
    const ctx = newCanvas({ width: pixels, height: pixels });
    at(ctx, 0, 0, { scale: pixels / 100 }, () => paintPortrait(ctx, look, emotion));
    yield;
    return { ...packed([]), file: await ctx.canvas.convertToBlob() };
  },
};
