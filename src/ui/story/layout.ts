/** Book and Theater: where the text stands, and how much of the picture it hides. */
import { effect } from '@preact/signals-core';
import { html, type TemplateResult } from 'lit-html';
import type { Uses } from '../../systems/game.ts';
import type { Host } from '../../systems/stage-feed.ts';
import './picture-only.css';

/** In sizes of the box's text. */
const ROW_OF_CHOICES = 3;
/** With less of the picture than this leaves, faces are too small to read. */
const MOST_COVERED = 0.62;

export function switchLayout({ settings }: Uses<'settings'>): void {
  settings.change({ layout: settings.value.layout === 'book' ? 'theater' : 'book' });
}

/** The text lies over the picture in Theater, and at an ending in either layout. */
export function isTextOverPicture({ settings, reader }: Uses<'settings' | 'reader'>): boolean {
  return settings.value.layout === 'theater' || reader.waiting.value === 'ending';
}

/** The share of the picture under a box of the usual height. A longer line does not move the camera. */
function shareUnderBox({ width, height }: Host, textSize: number): number {
  const usual = height <= 520 ? 0.36 : width < height ? 0.34 : 0.29;
  return Math.min(0.5, usual * Math.sqrt(textSize / 100));
}

/** The share that this many choices add. On a wide screen they stand two abreast; box.css has the sizes. */
function shareUnderChoices({ width, height }: Host, textSize: number, count: number): number {
  const rows = width > height && width > 520 ? Math.ceil(count / 2) : count;
  const size = Math.max(16, 7.2 + Math.min(0.01 * width, 0.018 * height));
  return (rows * ROW_OF_CHOICES * size * textSize) / 100 / height;
}

export function tellStageWhatIsCovered(game: Uses<'settings' | 'reader' | 'stage' | 'dialogs'>): void {
  const { settings, stage, dialogs } = game;
  effect(() => {
    const host = stage.host.value;
    const isCovered = host?.screen === 'story' && isTextOverPicture(game) && dialogs.top?.name !== 'picture';
    const { textSize } = settings.value;
    const share = isCovered
      ? shareUnderBox(host, textSize) + shareUnderChoices(host, textSize, game.reader.offers.length)
      : 0;
    stage.covered.value = Math.min(MOST_COVERED, share);
  });
}

/** It is a dialog, so that the story rests under it and the focus comes back to where it was. */
export function pictureOnlyView({ t }: Uses<'t'>, close: () => void): TemplateResult {
  return html`<dialog data-dialog="picture" aria-label=${t('layout.pictureOnly')} @close=${close}>
    <button type="button" data-home @click=${close}><span>${t('layout.show')}</span></button>
  </dialog>`;
}
