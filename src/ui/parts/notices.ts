import { type ReadonlySignal, signal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit-html';
import { ref } from 'lit-html/directives/ref.js';
import { repeat } from 'lit-html/directives/repeat.js';
import type { Notice } from '../../systems/notices.ts';
import type { Uses } from '../ui.ts';
import { iconView } from './icon.ts';

type Needs = Uses<'notices' | 'library' | 't' | 'clicks'>;

function actionView({ notices, clicks }: Needs, notice: Notice): unknown {
  if (!notice.action) return nothing;
  const [hold, letGo] = [(): void => notices.hold(notice), (): void => notices.hold(null)];
  return html`<button type="button" class="button" @click=${clicks.deciding(() => notices.act(notice))}
    @pointerenter=${hold} @focus=${hold} @pointerleave=${letGo} @blur=${letGo}>${notice.action.label}</button>`;
}

function noticeView(ui: Needs, notice: Notice): TemplateResult {
  const { icon, heading, text } = notice;
  return html`<p class="notice">${iconView(icon)}<span><span class="eyebrow">${heading}</span> ${text}</span>${actionView(ui, notice)}</p>`;
}

const height = signal(0);
/** In pixels. The bar beneath the notices is kept as tall as they are. */
export const noticesHeight: ReadonlySignal<number> = height;

const heights = new ResizeObserver(([entry]) => {
  // The change may resize another observed element, which must not happen while sizes are being reported.
  requestAnimationFrame(() => {
    height.value = entry?.contentRect.height ?? 0;
  });
});

function watchHeight(element?: Element): void {
  if (element) heights.observe(element);
}

/** A phone has room for one at a time. */
export function fitNoticesToScreen({ notices }: Uses<'notices'>): void {
  const phone = matchMedia('(max-width: 600px), (max-height: 520px)');
  const fit = (): void => {
    notices.room = phone.matches ? 1 : 2;
  };
  phone.addEventListener('change', fit);
  fit();
}

export function noticesView(ui: Needs): TemplateResult {
  const { notices, library, t } = ui;
  const fetching: Notice = { icon: 'book', heading: t('notices.fetchingHeading'), text: t('notices.fetching') };
  return html`<div class="notices" data-notices aria-live="polite" ${ref(watchHeight)}>
    ${library.isWaiting.value ? noticeView(ui, fetching) : nothing}
    ${repeat(
      notices.shown.value,
      (notice) => notice,
      (notice) => noticeView(ui, notice),
    )}
  </div>`;
}
