import type { Canvas } from '@napi-rs/canvas';
import { paintStill, withPictures } from '../../src/art/compose.ts';
import { FONTS } from '../../src/art/fonts.ts';
import type { Size, Viewport } from '../../src/art/frame.ts';
import { framingOf } from '../../src/art/framing.ts';
import type { OwnArt } from '../../src/art/own/pictures.ts';
import { type Planes, paintPlanes, spotsOf } from '../../src/art/planes.ts';
import type { Magic, Setting, Writing } from '../../src/art/types.ts';
import { newcomer } from '../../src/engine/direction/cast.ts';
import { marksFor } from '../../src/engine/direction/marks.ts';
import type { Picture, StagedFigure } from '../../src/engine/direction/picture.ts';
import { type Cue, WIDE } from '../../src/engine/direction/types.ts';
import { newCanvas } from './canvas.ts';

export async function importSetting(id: string, art: OwnArt): Promise<Setting> {
  const setting = await art.setting(id);
  if (!setting) throw new Error(`The setting "${id}" has no painter and no image.`);
  return setting;
}

function finished<Result>(steps: Generator<void, Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

export interface StillOptions {
  /** Shows the speaker's mouth open, and each gesture at its height. */
  cue?: Cue;
  art: OwnArt;
  /** Planes that have been painted already, to which this adds. */
  planes?: Map<string, Planes>;
}

/** The game's own still of a picture, painted in one go. */
export function paintPicture(picture: Picture, size: Viewport, magic: Magic, options: StillOptions): Promise<Canvas> {
  return FONTS.painted(() => paintOnce(picture, size, magic, options));
}

async function paintOnce(
  picture: Picture,
  size: Viewport,
  magic: Magic,
  { cue, art, planes: kept }: StillOptions,
): Promise<Canvas> {
  const { canvas, ctx } = newCanvas(size.width, size.height);
  const { setting: id, scenery, writing, power } = picture;
  const wide = { id, size, magic, scenery, writing, setting: await importSetting(id, art) };
  const framing = framingOf(picture, { light: wide.setting.light, spots: spotsOf(wide) }, size);
  const painting = { ...wide, view: framing.focus === 'detail' ? framing.view : undefined };
  const name = JSON.stringify([id, scenery, writing, power, painting.view]);
  const planes = kept?.get(name) ?? (await FONTS.painted(() => finished(paintPlanes(painting))));
  kept?.set(name, planes);
  const figures = framing.figures.map((it) => {
    const { id: person } = it.figure;
    const gesture = cue?.gestures[person];
    return {
      ...it,
      spec: { ...it.spec, speaking: cue?.speaker === person, gesture: gesture === 'turnAway' ? undefined : gesture },
    };
  });
  const thing = picture.shot.thing ? await art.thing(picture.shot.thing) : undefined;
  paintStill(ctx, picture, await withPictures({ ...framing, figures }, art), painting, planes, thing);
  return canvas;
}

/** A wide shot of a setting, with these looks standing at ease. */
export function stillOf(
  id: string,
  size: Size,
  looks: string[],
  magic: Magic,
  scenery: string[],
  art: OwnArt,
  writing?: Writing,
): Promise<Canvas> {
  const marks = [...marksFor(looks, new Map(), {}, () => true)];
  const cast = marks.map(([look, mark]): StagedFigure => ({ ...newcomer(look, mark), look, color: '', hero: false }));
  return paintPicture({ setting: id, cast, shot: WIDE, scenery, writing }, size, magic, { art });
}
