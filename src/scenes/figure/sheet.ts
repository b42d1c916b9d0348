import { bodyPins, floorOf, groundPins, type Pin } from '../../art/figures/assembly.ts';
import { reachOfPin } from '../../art/figures/bounds.ts';
import type { Cutting } from '../../art/figures/parts.ts';
import type { Posture } from '../../art/figures/posture.ts';
import { widthOf } from '../../art/figures/skeleton.ts';
import { fade } from '../../art/palette.ts';
import type { Area, Ctx } from '../../art/types.ts';
import { contains, grown, isEmpty, overlap, union, wholePixels } from './areas.ts';
import type { Kit } from './kit.ts';

/** One moment of a figure. `shade` runs from 0, in the light, to 1. */
export interface Moment {
  posture: Posture;
  patches: Cutting[];
  shade: number;
}

/** Where the feet are on the canvas, the pixels to a unit, and the canvas's own edges in units from the feet. */
export interface Placing {
  x: number;
  y: number;
  scale: number;
  view: Area;
}

interface Pressing extends Moment {
  edition: number;
  scale: number;
  /** The whole figure, in units. */
  reach: Area;
  /** The part of it on the sheet, in pixels from the feet. */
  pixels: Area;
}

/** Violet, and thin: a listener's face is watched too, and navy would turn it gray. */
const SHADE = { color: '#240c5c', alpha: 0.23 };
/** Pixels pressed beyond the canvas's edge, so that a pan or a breath does not need a new pressing at each frame. */
const SPARE = 72;
/** How far a sheet is stretched or shrunk during a move before it is pressed again. */
const STRETCH = { least: 0.6, most: 1.3 };
/** The glow behind a head has faded by this scale. It is for small figures, and large it is slow. */
const AURA_GONE = 2.6;

/**
 * A figure's parts, pressed into one picture at the size shown. Without a GPU, turning twenty parts costs many times
 * a copy of the result; and only as one picture can a figure be shaded, or fade without showing its own joints.
 */
export class Sheet {
  readonly #kit: Kit;
  readonly #ctx: Ctx;
  #pressed: Pressing | undefined;

  constructor(kit: Kit) {
    const ctx = new OffscreenCanvas(1, 1).getContext('2d');
    if (!ctx) throw new Error('No 2D canvas in this page');
    this.#kit = kit;
    this.#ctx = ctx;
  }

  /** It is copied pixel for pixel, but while `isZooming` it may be stretched. */
  draw(target: CanvasRenderingContext2D, moment: Moment, placing: Placing, isZooming: boolean): void {
    const { scale, pixels } = this.#upToDate(moment, placing, isZooming);
    const stretch = placing.scale / scale;
    if (isEmpty(pixels)) return;
    if (stretch === 1) target.setTransform(1, 0, 0, 1, Math.round(placing.x), Math.round(placing.y));
    else target.setTransform(stretch, 0, 0, stretch, placing.x, placing.y);
    target.imageSmoothingEnabled = stretch !== 1;
    const { x, y, width, height } = pixels;
    target.drawImage(this.#ctx.canvas, 0, 0, width, height, x, y, width, height);
  }

  /** Otherwise its memory would wait for a collection. */
  release(): void {
    if (this.#pressed) Object.assign(this.#ctx.canvas, { width: 1, height: 1 });
    this.#pressed = undefined;
  }

  #upToDate(moment: Moment, { scale, view }: Placing, isZooming: boolean): Pressing {
    const old = this.#pressed;
    const { posture, patches, shade } = moment;
    const { edition } = this.#kit;
    if (old && old.posture === posture && old.shade === shade && old.edition === edition) {
      const stretch = scale / old.scale;
      const fits = stretch === 1 || (isZooming && stretch > STRETCH.least && stretch < STRETCH.most);
      if (fits && contains(old.pixels, wholePixels(overlap(old.reach, view), old.scale))) {
        if (JSON.stringify(old.patches) !== JSON.stringify(patches)) this.#retouch(old, patches);
        return old;
      }
    }
    const reach = this.#reachOf(this.#groundPins(posture, scale).concat(bodyPins(posture)), posture);
    const pixels = wholePixels(overlap(reach, grown(view, SPARE / scale)), scale);
    this.#pressed = { ...moment, edition, scale, reach, pixels };
    this.#makeRoom(pixels);
    this.#press(this.#pressed, pixels);
    return this.#pressed;
  }

  /** A blink or a syllable presses only the part of the face that it changes. */
  #retouch(pressing: Pressing, patches: Cutting[]): void {
    const { posture, scale } = pressing;
    const moved = bodyPins(posture, [...pressing.patches, ...patches]).filter(
      ({ part }) => part.kind === 'eyelids' || part.kind === 'mouth',
    );
    pressing.patches = patches;
    this.#press(pressing, overlap(pressing.pixels, wholePixels(this.#reachOf(moved, posture), scale)));
  }

  #groundPins(posture: Posture, scale: number): Pin[] {
    return groundPins(posture).filter(({ part }) => part.kind !== 'aura' || scale < AURA_GONE);
  }

  #reachOf(pins: Pin[], posture: Posture): Area {
    return union(pins.map((pin) => reachOfPin(pin, widthOf(posture))));
  }

  /** The canvas is used again while it is about the right size: fresh memory takes longer to get than to paint. */
  #makeRoom({ width, height }: Area): void {
    const { canvas } = this.#ctx;
    const size = { width: Math.max(1, Math.ceil(width * 1.12)), height: Math.max(1, Math.ceil(height * 1.04)) };
    const isRoomy = canvas.width * canvas.height > 2 * size.width * size.height;
    if (canvas.width < width || canvas.height < height || isRoomy) Object.assign(canvas, size);
  }

  #press({ posture, patches, shade, scale, pixels }: Pressing, part: Area): void {
    if (isEmpty(part)) return;
    const ctx = this.#ctx;
    const { x, y, width, height } = part;
    const clipAbove = (bottom: number): void => {
      ctx.beginPath();
      ctx.rect(x, y, width, Math.max(0, bottom - y));
      ctx.clip();
    };
    const pinOn = (pin: Pin): void => {
      const baked = this.#kit.get(pin.part);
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
    // A pixel more is wiped, since stretching reads just past the edge.
    if (part === pixels) ctx.clearRect(x, y, width + 1, height + 1);
    else ctx.clearRect(x, y, width, height);
    clipAbove(y + height);
    this.#groundPins(posture, scale).forEach(pinOn);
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
