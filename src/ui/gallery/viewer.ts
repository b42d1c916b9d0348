/** One frame of the gallery: large, in color and moving. */

import layout from 'virtual:chart';
import { html, nothing } from 'lit-html';
import { GAME } from '#game/identity';
import { recoveredFrames } from '../../engine/achievements.ts';
import { booksInOrder, lookUp, type Scene, type Story, sceneOf } from '../../engine/story.ts';
import { canReadPixels } from '../../platform/pixels.ts';
import { scenesIn } from '../../systems/chart.ts';
import { framePicture } from '../../systems/frames.ts';
import type { Sheet } from '../dialogs/sheet.ts';
import { download } from '../page/download.ts';
import { buttonView, iconButtonView } from '../parts/buttons.ts';
import { describePicture, describeSetting, stillOrder } from '../parts/pictures.ts';
import { reportView } from '../parts/text.ts';
import { painted } from '../parts/thumbnail-cache.ts';
import type { Uses } from '../ui.ts';

type Needs = Uses<
  'clicks' | 'story' | 't' | 'stage' | 'unlocks' | 'saves' | 'dialogs' | 'studio' | 'thumbnails' | 'report'
>;

const SAVED_WIDTH = 1920;
const PLATE_SIZE = { width: 1280, height: 720 };

/** In the flowchart's order, with each book's endings last. */
export function scenesInOrder(story: Story): Scene[] {
  return booksInOrder(story).flatMap((book) =>
    scenesIn(lookUp(layout, book.id) ?? [])
      .map((id) => sceneOf(story, id))
      .sort((a, b) => Number(!b.ending) - Number(!a.ending)),
  );
}

function recoveredScenes({ story, unlocks }: Uses<'story' | 'unlocks'>): Scene[] {
  const recovered = recoveredFrames(story, unlocks.value);
  return scenesInOrder(story).filter(({ id }) => recovered.includes(id));
}

/** An ending's picture carries the emblem and the ending's name. */
export function plateOf({ ending, title }: Scene): { title: string } | undefined {
  return ending && { title };
}

export function openFrame(ui: Uses<'story' | 'stage' | 'saves' | 'dialogs'>, scene: Scene): void {
  ui.stage.picture.value = framePicture(ui, scene);
  ui.dialogs.turnTo({ name: 'frame', scene: scene.id });
}

export function turnFrame(ui: Uses<'story' | 'stage' | 'unlocks' | 'saves' | 'dialogs'>, step: number): void {
  const { top } = ui.dialogs;
  const scenes = recoveredScenes(ui);
  const next =
    top?.name === 'frame' && scenes.at((scenes.findIndex(({ id }) => id === top.scene) + step) % scenes.length);
  if (next) openFrame(ui, next);
}

async function savePicture({ studio, stage, report, t }: Needs, scene: Scene): Promise<void> {
  if (!canReadPixels()) {
    report.value = { text: t('gallery.scrambled'), failed: true };
    return;
  }
  const order = { ...stillOrder(stage.picture.value, SAVED_WIDTH), plate: plateOf(scene) };
  const image = (await studio.order('still', order).baked)?.images[0];
  if (!image) {
    report.value = { text: t('gallery.notPainted'), failed: true };
    return;
  }
  const canvas = new OffscreenCanvas(image.width, image.height);
  canvas.getContext('bitmaprenderer')?.transferFromImageBitmap(image);
  download(`${GAME.shortId}-${scene.id}.png`, await canvas.convertToBlob());
}

export function frameSheet(ui: Needs, id: string): Sheet {
  const { t } = ui;
  const scene = sceneOf(ui.story, id);
  const picture = ui.stage.picture.value;
  const { label } = lookUp(ui.story.backgrounds, picture.setting) ?? {};
  const scenes = recoveredScenes(ui);
  const plate = plateOf(scene);
  return {
    title: scene.title,
    size: 'wide',
    body: html`<div class="framed"><div class="host" data-host="story" role="img" aria-label=${describePicture(ui, picture)}></div>
        ${plate ? html`<canvas class="plate" aria-hidden="true" ${painted(ui.thumbnails, { ...plate, power: picture.power, size: PLATE_SIZE })}></canvas>` : nothing}</div>
      <p aria-live="polite"><span class="eyebrow">${label}</span> ${describeSetting(ui.story, picture)}</p>`,
    footer: html`${reportView(ui)}
      ${iconButtonView('backward', t('gallery.previous'), () => turnFrame(ui, -1))}
      <span class="note">${t('common.tally', { have: scenes.indexOf(scene) + 1, of: scenes.length })}</span>
      ${iconButtonView('forward', t('gallery.next'), () => turnFrame(ui, 1), { home: true })}
      ${buttonView(
        t('gallery.savePicture'),
        ui.clicks.deciding(() => savePicture(ui, scene)),
      )}`,
  };
}
