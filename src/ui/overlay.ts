import { html, render, type TemplateResult } from 'lit-html';
import type { Screen } from '../systems/stage-feed.ts';
import { follow } from '../systems/store.ts';
import { dialogsView } from './dialogs/dialogs.ts';
import { feedChart } from './flowchart/chart-feed.ts';
import { flowchartView } from './flowchart/flowchart.ts';
import { galleryView } from './gallery/gallery.ts';
import { keepFocus } from './input/focus-keeper.ts';
import { menuView } from './menu/menu.ts';
import { noticesView, storageWarningView } from './parts/notices.ts';
import { keepNewestLineInView } from './story/scrolling.ts';
import { shellView } from './story/shell.ts';
import type { Ui } from './ui.ts';
import './parts/parts.css';

const SCREENS: Partial<Record<Screen, (ui: Ui) => TemplateResult>> = {
  menu: menuView,
  story: shellView,
  gallery: galleryView,
  flowchart: flowchartView,
};

function overlayView(ui: Ui): TemplateResult {
  return html`<div class="overlay">
    ${storageWarningView(ui)}${SCREENS[ui.stage.screen.value]?.(ui)}${noticesView(ui)}${dialogsView(ui)}
  </div>`;
}

/** Draws the overlay, and again, once, after any batch of changes. */
export function mountOverlay(ui: Ui, findHost: () => void): void {
  const { stage, reader, archive, settings, dialogs, notices, pacing, countdown, audition, report } = ui;
  const afterDrawing = [findHost, keepFocus(ui), keepNewestLineInView(ui)];
  let due = false;
  const drawSoon = (): void => {
    if (due) return;
    due = true;
    queueMicrotask(() => {
      due = false;
      render(overlayView(ui), document.body);
      for (const settle of afterDrawing) settle();
    });
  };
  feedChart(ui);
  document.addEventListener('fullscreenchange', drawSoon);
  follow([stage.screen, stage.host, stage.reducedMotion, stage.chartView, dialogs.stack, notices.shown], drawSoon);
  follow([reader.place, reader.typewriter.revealed, pacing.mode, countdown, audition], drawSoon);
  follow([archive.changed, archive.canSave, settings, report, ui.warningDismissed, ui.casebookPage], drawSoon);
}
