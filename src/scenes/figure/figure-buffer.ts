import { bodyPins, floorOf, groundPins, type Pin } from '../../art/figures/assembly.ts';
import { reachOfPin } from '../../art/figures/bounds.ts';
import type { PartShape } from '../../art/figures/parts.ts';
import type { Posture } from '../../art/figures/posture.ts';
import { widthOf } from '../../art/figures/skeleton.ts';
import { fade } from '../../art/palette.ts';
import type { Area, Ctx } from '../../art/types.ts';
import type { Placing } from '../surface.ts';
import type { TextureCache } from '../texture-cache.ts';
import { contains, grown, isEmpty, overlap, union, wholePixels } from './areas.ts';
import type { PartSet } from './part-set.ts';

/** A figure in one frame. `shade` runs from 0, in the light, to 1. */
export interface FigureFrame {
  posture: Posture;
  patches: PartShape[];
  shade: number;
}

/** How far a picture may be stretched or shrunk, and the pixels that it must have to spare beyond the canvas's edge. */
export interface Tolerance {
  least: number;
  most: number;
  margin: number;
}

interface Composite extends FigureFrame {
  version: number;
  scale: number;
  /** The whole figure, in units. */
  reach: Area;
  /** The part of it on the buffer, in pixels from the feet. */
  pixels: Area;
  rowsDone: number;
}

/** Violet, and thin: a listener's face is watched too, and navy would turn it gray. */
const SHADE = { color: '#240c5c', alpha: 0.23 };
/** Pixels composed beyond the canvas's edge, so that a pan or a breath does not need a new composite at each frame. */
export const SPARE = 72;
/** More to the sides of someone who fits the picture, since people walk on faster than they are composed. */
const SPARE_ACROSS = 320;
/** The glow behind a head has faded by this scale. It is for small figures, and large it is slow. */
const AURA_GONE = 2.6;
const FLUSH_TARGET = new OffscreenCanvas(1, 1).getContext('2d');

function pinsBeneath(posture: Posture, scale: number): Pin[] {
  return groundPins(posture).filter(({ part }) => part.kind !== 'aura' || scale < AURA_GONE);
}

function reachOf(pins: Pin[], posture: Posture): Area {
  return union(pins.map((pin) => reachOfPin(pin, widthOf(posture))));
}

/** A canvas on which one frame of a figure is composed from its parts, so many rows at a time. */
export class FigureBuffer {
  readonly #parts: PartSet;
  readonly #cache: TextureCache;
  #ctx: Ctx | undefined;
  #composite: Composite | undefined;

  constructor(parts: PartSet, cache: TextureCache) {
    this.#parts = parts;
    this.#cache = cache;
  }

  get isDone(): boolean {
    return this.#composite !== undefined && this.#composite.rowsDone >= this.#composite.pixels.height;
  }

  get pixelCount(): number {
    return this.#composite ? this.#composite.pixels.width * this.#composite.pixels.height : 0;
  }

  /** It is made of the present parts. */
  get isCurrent(): boolean {
    return this.#composite?.version === this.#parts.version;
  }

  /** But for the face's patches, it is of this frame. */
  isOf({ posture, shade }: FigureFrame): boolean {
    return this.isCurrent && this.#composite?.posture === posture && this.#composite.shade === shade;
  }

  serves({ scale, view }: Placing, { least, most, margin }: Tolerance): boolean {
    if (!this.#composite) return false;
    const { reach, pixels, scale: own } = this.#composite;
    const seen = wholePixels(overlap(reach, grown(view, margin / scale)), own);
    return scale / own >= least && scale / own <= most && contains(pixels, seen);
  }

  begin(figure: FigureFrame, { scale, view }: Placing): void {
    const { posture } = figure;
    const reach = reachOf([...pinsBeneath(posture, scale), ...bodyPins(posture)], posture);
    const across = reach.width < view.width ? SPARE_ACROSS : SPARE;
    const pixels = wholePixels(overlap(reach, grown(view, SPARE / scale, across / scale)), scale);
    this.#composite = { ...figure, version: this.#parts.version, scale, reach, pixels, rowsDone: 0 };
  }

  /** Composes about this many more pixels, and says whether any are left. It gives up if the parts have changed. */
  compose(most: number): boolean {
    if (!this.#composite || !this.isCurrent || this.isDone) return false;
    const { pixels, rowsDone } = this.#composite;
    const rows = Math.min(pixels.height, Math.ceil(most / Math.max(1, pixels.width)));
    // A pixel more is wiped, since stretching reads just past the edge.
    if (rowsDone === 0) this.#roomFor(pixels).clearRect(0, 0, pixels.width + 1, pixels.height + 1);
    this.#composite.rowsDone += rows;
    this.#paint(this.#composite, overlap(pixels, { ...pixels, y: pixels.y + rowsDone, height: rows }));
    // A canvas defers its drawing until it is used as a source. This forces that now, with a copy that lands out of bounds.
    if (this.#ctx) FLUSH_TARGET?.drawImage(this.#ctx.canvas, -9, -9, 1, 1);
    return !this.isDone;
  }

  /** A blink or a syllable composes only the part of the face that it changes. */
  updateFace(patches: PartShape[]): void {
    const composite = this.#composite;
    if (!composite || JSON.stringify(composite.patches) === JSON.stringify(patches)) return;
    const { posture, scale, pixels } = composite;
    const moved = bodyPins(posture, [...composite.patches, ...patches]).filter(
      ({ part }) => part.kind === 'eyelids' || part.kind === 'mouth',
    );
    const face = overlap(pixels, wholePixels(reachOf(moved, posture), scale));
    composite.patches = patches;
    if (!isEmpty(face)) this.#ctx?.clearRect(face.x - pixels.x, face.y - pixels.y, face.width, face.height);
    this.#paint(composite, face);
  }

  /** At its own scale it lands on whole pixels, and is copied. */
  copyTo(target: CanvasRenderingContext2D, placing: Placing): void {
    if (!this.#ctx || !this.#composite || isEmpty(this.#composite.pixels)) return;
    const { x, y, width, height } = this.#composite.pixels;
    const stretch = placing.scale / this.#composite.scale;
    if (stretch === 1) target.setTransform(1, 0, 0, 1, Math.round(placing.x), Math.round(placing.y));
    else target.setTransform(stretch, 0, 0, stretch, placing.x, placing.y);
    target.imageSmoothingEnabled = stretch !== 1;
    target.drawImage(this.#ctx.canvas, 0, 0, width, height, x, y, width, height);
  }

  forget(): void {
    this.#composite = undefined;
  }

  release(): void {
    if (this.#ctx) this.#cache.scrap(this.#ctx);
    this.#ctx = undefined;
    this.forget();
  }

  /** The canvas is used again while it is about the right size: fresh memory takes longer to get than to paint. */
  #roomFor({ width, height }: Area): Ctx {
    const size = { width: Math.max(1, Math.ceil(width * 1.08)), height: Math.max(1, Math.ceil(height * 1.04)) };
    const old = this.#ctx;
    const fits = old && old.canvas.width >= width && old.canvas.height >= height;
    if (fits && old.canvas.width * old.canvas.height <= 2 * size.width * size.height) return old;
    if (old) this.#cache.scrap(old);
    this.#ctx = this.#cache.scratch(size, true);
    return this.#ctx;
  }

  #paint({ posture, patches, shade, scale, pixels }: Composite, area: Area): void {
    const ctx = this.#ctx;
    if (!ctx || isEmpty(area)) return;
    const { x, y, width, height } = area;
    const clipAbove = (bottom: number): void => {
      ctx.beginPath();
      ctx.rect(x, y, width, Math.max(0, bottom - y));
      ctx.clip();
    };
    const pinOn = (pin: Pin): void => {
      const baked = this.#parts.get(pin.part);
      if (!baked?.images[0]) return;
      ctx.save();
      if (pin.part.kind === 'aura') ctx.globalAlpha = Math.min(1, AURA_GONE - scale);
      ctx.scale(scale * widthOf(posture), scale);
      ctx.translate(...pin.at);
      ctx.rotate(pin.angle);
      ctx.scale(pin.scale, pin.scaleY);
      ctx.drawImage(baked.images[0], baked.area.x, baked.area.y, baked.area.width, baked.area.height);
      ctx.restore();
    };
    ctx.save();
    ctx.translate(-pixels.x, -pixels.y);
    clipAbove(y + height);
    pinsBeneath(posture, scale).forEach(pinOn);
    clipAbove(Math.round(floorOf(posture) * scale));
    bodyPins(posture, patches).forEach(pinOn);
    if (shade > 0) {
      ctx.globalCompositeOperation = 'source-atop';
      ctx.fillStyle = fade(SHADE.color, SHADE.alpha * shade);
      ctx.fillRect(x, y, width, height);
    }
    ctx.restore();
  }
}
