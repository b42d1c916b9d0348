import { html, nothing, type TemplateResult } from 'lit-html';
import type { Orders } from '../../art/worker/jobs.ts';
import { lookUp, type Story } from '../../engine/story.ts';
import type { Emotion } from '../../engine/vocabulary.ts';
import type { Picture } from '../../systems/stage-feed.ts';
import type { Uses } from '../ui.ts';
import { painted } from './thumbnail-cache.ts';

const PORTRAIT_PIXELS = 144;
const THUMBNAIL_PIXELS = 384;

export function stillOrder(picture: Picture, width: number): Orders['still'] {
  return { picture, size: { width, height: Math.round((width * 9) / 16) } };
}

/** The setting as the picture has it, with whatever its scenery has taken away. */
export function describeSetting(story: Story, { setting, scenery }: Picture): string {
  const { description = '', without = {} } = lookUp(story.backgrounds, setting) ?? {};
  return scenery.map((fact) => lookUp(without, fact)).find(Boolean) ?? description;
}

export function describePicture({ story, t }: Uses<'story' | 't'>, picture: Picture): string {
  const names = picture.cast.map(({ id }) => lookUp(story.characters, id)?.name ?? id);
  const description = describeSetting(story, picture);
  return names.length > 0 ? t('story.picture', { description, names: t.list(names) }) : description;
}

export function thumbnailView(
  ui: Uses<'story' | 't' | 'thumbnails'>,
  picture: Picture,
  look: Pick<Orders['still'], 'monochrome' | 'plate'> = {},
): TemplateResult {
  const order = { ...stillOrder(picture, THUMBNAIL_PIXELS), ...look };
  return html`<canvas class="thumbnail" role="img" aria-label=${describePicture(ui, picture)} ${painted(ui.thumbnails, order)}></canvas>`;
}

/** It always stands beside the name, so a screen reader passes over it. */
export function portraitView(
  { story, thumbnails }: Uses<'story' | 'thumbnails'>,
  person: string,
  emotion: Emotion,
): TemplateResult {
  const look = lookUp(story.characters, person)?.figure;
  const face = look && html`<canvas ${painted(thumbnails, { look, emotion, pixels: PORTRAIT_PIXELS })}></canvas>`;
  return html`<span class="portrait" aria-hidden="true">${face || nothing}</span>`;
}
