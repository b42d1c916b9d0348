/** Book and Theater: where the text stands, and how much of the picture it hides. */
import { effect } from '@preact/signals-core';
import { html, type TemplateResult } from 'lit-html';
import type { Uses } from '../../systems/game.ts';
import type { Host } from '../../systems/stage-feed.ts';
import { takeoverAt, viewUnderWay } from '../interactions/views.ts';
import type { Ui } from '../ui.ts';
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

/** The share that so many rows of buttons add. box.css has the sizes. */
function shareUnderRows({ width, height }: Host, textSize: number, rows: number): number {
  const size = Math.max(16, 7.2 + Math.min(0.01 * width, 0.018 * height));
  return (rows * ROW_OF_CHOICES * size * textSize) / 100 / height;
}

function shareCovered(ui: Ui, host: Host): number {
  const { textSize } = ui.settings.value;
  const place = ui.reader.place.value;
  const isWide = host.width > host.height && host.width > 520;
  const rows = (place && viewUnderWay(ui, place).rows?.(ui, isWide)) ?? 0;
  return Math.min(MOST_COVERED, shareUnderBox(host, textSize) + shareUnderRows(host, textSize, rows));
}

export function tellStageWhatIsCovered(ui: Ui): void {
  const { stage, dialogs } = ui;
  effect(() => {
    const host = stage.host.value;
    const isWhole = !isTextOverPicture(ui) || dialogs.top?.name === 'picture' || takeoverAt(ui)?.overPicture;
    stage.covered.value = host?.screen === 'story' && !isWhole ? shareCovered(ui, host) : 0;
  });
}

/** It is a dialog, so that the story rests under it and the focus comes back to where it was. */
export function pictureOnlyView({ t }: Uses<'t'>, close: () => void): TemplateResult {
  return html`<dialog data-dialog="picture" aria-label=${t('layout.pictureOnly')} @close=${close}>
    <button type="button" data-home @click=${close}><span>${t('layout.show')}</span></button>
  </dialog>`;
}
