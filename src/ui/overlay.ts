import { html, render, type TemplateResult } from 'lit-html';
import type { Screen } from '../systems/router.ts';
import { dialogsView } from './dialogs/dialogs.ts';
import { keepFocus } from './input/focus-keeper.ts';
import { followViews } from './interactions/follow-views.ts';
import { keepDrawn } from './keep-drawn.ts';
import { menuView } from './menu/menu.ts';
import { shareWithTranslators } from './page/translator.ts';
import { fitNoticesToScreen, noticesView } from './parts/notices.ts';
import { storageWarningView } from './parts/storage-warning.ts';
import { tellStageWhatIsCovered } from './story/layout.ts';
import { keepNewestLineInView, scrollToHiddenText } from './story/scrolling.ts';
import { shellView } from './story/shell.ts';
import type { Ui } from './ui.ts';
import './parts/parts.css';
import './parts/notices.css';

const SCREENS: Partial<Record<Screen, (ui: Ui) => unknown>> = {
  menu: menuView,
  story: shellView,
  gallery: (ui) => ui.collections.content?.galleryView(ui),
  flowchart: (ui) => ui.collections.content?.flowchartView(ui, ui.collections.content.chart),
};

function overlayView(ui: Ui): TemplateResult {
  return html`<div class="overlay" ?data-picture-only=${ui.dialogs.stack.value.some(({ name }) => name === 'picture')}>
    ${storageWarningView(ui)}${SCREENS[ui.router.screen.value]?.(ui)}${noticesView(ui)}${dialogsView(ui)}
  </div>`;
}

/** Draws the overlay, and again whenever something that its views have read changes. */
export function mountOverlay(ui: Ui, findHost: () => void): void {
  followViews(ui);
  tellStageWhatIsCovered(ui);
  fitNoticesToScreen(ui);
  ui.pacing.scrollText = scrollToHiddenText;
  const afterDrawing = [findHost, keepFocus(ui), keepNewestLineInView(ui)];
  const drawing = shareWithTranslators(document.body);
  keepDrawn(() => {
    drawing(() => render(overlayView(ui), document.body));
    for (const settle of afterDrawing) settle();
  });
}
