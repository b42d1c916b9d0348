import type Phaser from 'phaser';
import { clamp, type View } from '../art/frame.ts';
import { isSpecks, placements } from '../art/motion.ts';
import { softArea } from '../art/soft-plane.ts';
import { ScaledBitmap } from './scaled-bitmap.ts';
import { SpriteSet } from './sprite-set.ts';
import { DEPTH } from './stage-context.ts';
import { type Cached, LINEAR, NEAREST, type TextureCache } from './texture-cache.ts';

/** How the setting is seen: `soft` runs from 0, in focus, to 1. */
export interface CameraView extends View {
  soft: number;
}

/** The front plane grows faster than the setting, as it passes the camera. */
const FRONT_ZOOM = 0.9;
/** On the way to a soft shot the front plane goes, and only then the focus: never are all three planes resampled. */
const BLUR = { from: 0.35, to: 0.8 };
const ENLARGED = 2;

/** A baked setting on the canvas: its still planes, and the sprites that move between and over them. */
export class Backdrop {
  readonly baked: Cached<'setting'>;
  readonly #scene: Phaser.Scene;
  readonly #cache: TextureCache;
  readonly #back: Phaser.GameObjects.Image;
  readonly #front: Phaser.GameObjects.Image;
  readonly #sprites: SpriteSet[];
  /** The soft plane, smoothed once so that a move need not smooth it on every frame. */
  #moving: ScaledBitmap | undefined;
  /** The soft plane, enlarged once for a shot that is being held. */
  #held: { bitmap: ScaledBitmap; area: string } | undefined;

  constructor(scene: Phaser.Scene, cache: TextureCache, baked: Cached<'setting'>) {
    const [back = '', front = '', _soft, ...sprites] = baked.keys;
    this.baked = baked;
    this.#scene = scene;
    this.#cache = cache;
    this.#back = scene.add.image(0, 0, back).setOrigin(0).setDepth(DEPTH.back);
    this.#front = scene.add.image(0, 0, front).setOrigin(0).setDepth(DEPTH.front);
    this.#sprites = baked.motions.map((motion, index) => {
      const depth = motion.front ? DEPTH.frontMotion : isSpecks(motion) ? DEPTH.specks : DEPTH.motion;
      return new SpriteSet(scene, sprites[index] ?? '', depth, motion.additive);
    });
  }

  update(seconds: number, camera: CameraView, isMoving: boolean): void {
    const blur = clamp((camera.soft - BLUR.from) / (BLUR.to - BLUR.from), 0, 1);
    const front = Math.max(0, 1 - camera.soft / BLUR.from);
    const isSharp = blur < 1;
    this.#placePlane(this.#back, camera, 1).setVisible(isSharp);
    this.#placePlane(this.#front, camera, 1 + FRONT_ZOOM * camera.soft)
      .setVisible(true)
      .setAlpha(front);
    this.#placeSoft(camera, blur, !isSharp && !isMoving);
    for (const [index, motion] of this.baked.motions.entries()) {
      const strength = isSpecks(motion) ? 1 : motion.front ? front : Number(isSharp);
      if (strength > 0) this.#sprites[index]?.place(placements(motion, motion.index, seconds), camera, strength);
      else this.#sprites[index]?.hide();
    }
  }

  hide(): void {
    for (const image of [this.#back, this.#front, this.#moving?.image, this.#held?.bitmap.image])
      image?.setVisible(false);
    for (const sprites of this.#sprites) sprites.hide();
  }

  destroy(): void {
    for (const part of [this.#back, this.#front, this.#moving, this.#held?.bitmap, ...this.#sprites]) part?.destroy();
  }

  /** Under the view that it was baked for, a plane lands on whole pixels, and is copied. */
  #placePlane(plane: Phaser.GameObjects.Image, camera: CameraView, extraZoom: number): Phaser.GameObjects.Image {
    const { view, size } = this.baked;
    const zoom = camera.scale / view.scale;
    const zoomed = (at: number, middle: number): number => middle + (at - middle) * extraZoom;
    // Smoothing takes six times as long, and is wasted on a plane that is only shaken, near black, or going out of focus.
    const isOwnSize = zoom * this.#scene.cameras.main.zoom === 1;
    plane.texture.setFilter(isOwnSize || plane === this.#front || camera.soft > 0 ? NEAREST : LINEAR);
    return plane
      .setPosition(zoomed(camera.x - view.x * zoom, size.width / 2), zoomed(camera.y - view.y * zoom, size.height / 2))
      .setScale(zoom * extraZoom);
  }

  #placeSoft(camera: CameraView, blur: number, isHeld: boolean): void {
    const source = this.baked.images[2];
    if (isHeld || blur === 0) {
      this.#moving?.destroy();
      this.#moving = undefined;
    }
    this.#held?.bitmap.image.setVisible(isHeld);
    if (!source || blur === 0) return;
    const area = softArea(source, camera);
    const [x, y, width, height] = area;
    if (!isHeld) {
      this.#moving ??= this.#enlarged(source);
      this.#moving.image.setVisible(true).setAlpha(blur).setPosition(x, y).setDisplaySize(width, height);
    } else if (this.#held?.area !== area.join()) {
      const bitmap = this.#held?.bitmap ?? new ScaledBitmap(this.#scene, this.#cache, this.baked.size);
      bitmap.draw(source, ...area);
      bitmap.image.setDepth(DEPTH.soft);
      this.#held = { bitmap, area: area.join() };
    }
  }

  #enlarged(source: ImageBitmap): ScaledBitmap {
    const size = { width: ENLARGED * source.width, height: ENLARGED * source.height };
    const bitmap = new ScaledBitmap(this.#scene, this.#cache, size);
    bitmap.draw(source, 0, 0, size.width, size.height);
    bitmap.image.setDepth(DEPTH.soft).texture.setFilter(NEAREST);
    return bitmap;
  }
}
