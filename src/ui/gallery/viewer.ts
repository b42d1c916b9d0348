/** One frame of the gallery: large, in color and moving. */

import layout from 'virtual:chart';
import { html, nothing } from 'lit-html';
import { GAME } from '#game/identity';
import { framesOf, type GalleryFrame, isRecovered } from '../../engine/gallery.ts';
import { booksInOrder, lookUp, outlineOf, type Story, sceneOf } from '../../engine/story.ts';
import { canReadPixels } from '../../platform/pixels.ts';
import { scenesIn } from '../../systems/chart.ts';
import { framePicture } from '../../systems/frames.ts';
import type { Picture } from '../../systems/stage-feed.ts';
import type { DialogContent } from '../dialogs/content.ts';
import { download } from '../page/download.ts';
import { buttonView, iconButtonView } from '../parts/buttons.ts';
import { describePicture, describeSetting, stillOrder } from '../parts/pictures.ts';
import { reportView } from '../parts/text.ts';
import { painted } from '../parts/thumbnail-cache.ts';
import type { Uses } from '../ui.ts';

type Needs = Uses<
  'clicks' | 'story' | 't' | 'stage' | 'unlocks' | 'saves' | 'dialogs' | 'paintWorker' | 'thumbnails' | 'report'
>;

const SAVED_WIDTH = 1920;
const PLATE_SIZE = { width: 1280, height: 720 };

/** In the flowchart's order, with each book's endings last. */
export function framesInOrder(story: Story): GalleryFrame[] {
  return booksInOrder(story).flatMap((book) =>
    framesOf(
      scenesIn(lookUp(layout, book.id) ?? [])
        .map((id) => outlineOf(story, id))
        .sort((a, b) => Number(!b.ending) - Number(!a.ending)),
    ),
  );
}

function recoveredFrames({ story, unlocks }: Uses<'story' | 'unlocks'>): GalleryFrame[] {
  return framesInOrder(story).filter((frame) => isRecovered(story, frame, unlocks.value));
}

export function titleOf(story: Story, { scene, setting = '' }: GalleryFrame): string {
  return lookUp(story.backgrounds, setting)?.label ?? outlineOf(story, scene).title;
}

/** An ending's picture carries the emblem and the ending's name. */
export function plateOf(story: Story, { scene, setting }: GalleryFrame): { title: string } | undefined {
  const { ending, title } = outlineOf(story, scene);
  return ending && !setting ? { title } : undefined;
}

export function pictureIn(ui: Uses<'story' | 'saves'>, { scene, setting }: GalleryFrame): Picture {
  return framePicture(ui, sceneOf(ui.story, scene), setting);
}

export function openFrame(ui: Uses<'story' | 'stage' | 'saves' | 'dialogs'>, frame: GalleryFrame): void {
  ui.stage.picture.value = pictureIn(ui, frame);
  ui.dialogs.turnTo({ name: 'frame', frame });
}

export function turnFrame(ui: Uses<'story' | 'stage' | 'unlocks' | 'saves' | 'dialogs'>, step: number): void {
  const { top } = ui.dialogs;
  const frames = recoveredFrames(ui);
  const next =
    top?.name === 'frame' && frames.at((frames.findIndex(({ id }) => id === top.frame.id) + step) % frames.length);
  if (next) openFrame(ui, next);
}

async function savePicture({ story, paintWorker, stage, report, t }: Needs, frame: GalleryFrame): Promise<void> {
  if (!canReadPixels()) {
    report.value = { text: t('gallery.scrambled'), failed: true };
    return;
  }
  const order = { ...stillOrder(stage.picture.value, SAVED_WIDTH), plate: plateOf(story, frame) };
  const image = (await paintWorker.order('still', order).baked)?.images[0];
  if (!image) {
    report.value = { text: t('gallery.notPainted'), failed: true };
    return;
  }
  const canvas = new OffscreenCanvas(image.width, image.height);
  canvas.getContext('bitmaprenderer')?.transferFromImageBitmap(image);
  download(`${GAME.shortId}-${frame.id}.png`, await canvas.convertToBlob());
}

export function frameDialog(ui: Needs, frame: GalleryFrame): DialogContent {
  const { story, t } = ui;
  const picture = ui.stage.picture.value;
  const label = frame.setting ? outlineOf(story, frame.scene).title : lookUp(story.backgrounds, picture.setting)?.label;
  const frames = recoveredFrames(ui);
  const plate = plateOf(story, frame);
  return {
    title: titleOf(story, frame),
    size: 'wide',
    body: html`<div class="framed"><div class="host" data-host="story" role="img" aria-label=${describePicture(ui, picture)}></div>
        ${plate ? html`<canvas class="plate" aria-hidden="true" ${painted(ui.thumbnails, { ...plate, power: picture.power, size: PLATE_SIZE })}></canvas>` : nothing}</div>
      <p aria-live="polite"><span class="eyebrow">${label}</span> ${describeSetting(ui.story, picture)}</p>`,
    footer: html`${reportView(ui)}
      ${iconButtonView('backward', t('gallery.previous'), () => turnFrame(ui, -1))}
      <span class="note">${t('common.tally', { have: frames.findIndex(({ id }) => id === frame.id) + 1, of: frames.length })}</span>
      ${iconButtonView('forward', t('gallery.next'), () => turnFrame(ui, 1), { home: true })}
      ${buttonView(
        t('gallery.savePicture'),
        ui.clicks.deciding(() => savePicture(ui, frame)),
      )}`,
  };
}
