/** Turns the picture files that a book brings into settings, things and figures. */
import { lookUp } from '../../engine/story.ts';
import type { Emotion } from '../../engine/vocabulary.ts';
import { clamp } from '../frame.ts';
import { CREAM } from '../palette.ts';
import { THING_REACH, type Thing } from '../thing.ts';
import { type Area, type Ctx, type Frame, HEIGHT, type Image, type Setting } from '../types.ts';

/** A point as shares of an image's width and height, and for a spot its size as a share of the width. */
export type Position = readonly [x: number, y: number, size?: number];

/** Each file is named as whoever opens it needs: by its address in the game, and by its path in the tools. */
export interface OwnPictures {
  settings: Record<string, { file: string; focus?: Position; positions?: Record<string, Position> }>;
  things: Record<string, string>;
  /** By look. */
  figures: Record<string, Partial<Record<Emotion, string>>>;
}

const SPOT_SIZE = 0.15;

export function drawIn(ctx: Ctx, image: Image, { x, y, width, height }: Area): void {
  ctx.imageSmoothingQuality = 'high';
  ctx.drawImage(image, x, y, width, height);
}

/** Covers the frame, with the focus as near its middle as the image's edges allow. */
export function coverOf(image: Pick<Image, 'width' | 'height'>, frame: Frame, [x, y]: Position = [0.5, 0.5]): Area {
  const scale = Math.max(frame.width / image.width, HEIGHT / image.height);
  const [width, height] = [image.width * scale, image.height * scale];
  return {
    x: clamp(-x * width, frame.right - width, frame.left),
    y: clamp(HEIGHT / 2 - y * height, HEIGHT - height, 0),
    width,
    height,
  };
}

function settingOf(image: Image, { focus, positions = {} }: OwnPictures['settings'][string]): Setting {
  return {
    light: { color: CREAM, from: 'right' },
    back: [(ctx, frame) => drawIn(ctx, image, coverOf(image, frame, focus))],
    front: [],
    motion: () => [],
    spots(frame) {
      const cover = coverOf(image, frame, focus);
      const spots = Object.entries(positions).map(([name, [x, y, size = SPOT_SIZE]]) => [
        name,
        { x: cover.x + x * cover.width, y: cover.y + y * cover.height, size: size * cover.width },
      ]);
      return Object.fromEntries(spots);
    },
  };
}

function thingOf(image: Image): Thing {
  const scale = (2 * THING_REACH) / Math.max(image.width, image.height);
  const [width, height] = [image.width * scale, image.height * scale];
  return (ctx) => drawIn(ctx, image, { x: -width / 2, y: -height / 2, width, height });
}

/** Each answers nothing for an id that has no file, which is then painted by code. */
export interface OwnArt {
  setting(id: string): Promise<Setting | undefined>;
  thing(id: string): Promise<Thing | undefined>;
  figure(look: string, emotion: string): Promise<Image | undefined>;
}

export function ownArt({ settings, things, figures }: OwnPictures, open: (file: string) => Promise<Image>): OwnArt {
  return {
    async setting(id) {
      const entry = lookUp(settings, id);
      return entry && settingOf(await open(entry.file), entry);
    },
    async thing(id) {
      const file = lookUp(things, id);
      return file ? thingOf(await open(file)) : undefined;
    },
    async figure(look, emotion) {
      const files = lookUp(figures, look) ?? {};
      const file = lookUp(files, emotion) ?? files.neutral;
      return file ? open(file) : undefined;
    },
  };
}
