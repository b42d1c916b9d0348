/** Book and Theater, and the picture with nothing over it. */
import { html, type TemplateResult } from 'lit-html';
import type { Uses } from '../ui.ts';
import './picture-only.css';

export function switchLayout({ settings }: Uses<'settings'>): void {
  settings.change({ layout: settings.value.layout === 'book' ? 'theater' : 'book' });
}

/** It is a dialog, so that the story rests under it and the focus comes back to where it was. */
export function pictureOnlyView({ t }: Uses<'t'>, close: () => void): TemplateResult {
  return html`<dialog data-dialog="picture" aria-label=${t('layout.pictureOnly')} @close=${close}>
    <button type="button" data-home @click=${close}><span>${t('layout.show')}</span></button>
  </dialog>`;
}
