import { html, nothing, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { ref } from 'lit-html/directives/ref.js';
import { tallyOf } from '../../engine/achievements.ts';
import { type Book, bookOf, booksInOrder, isBookOpen, sceneOf } from '../../engine/story.ts';
import { enterStory } from '../../systems/commands.ts';
import type { Zoom } from '../../systems/input/shortcuts.ts';
import { buttonView, iconButtonView } from '../parts/buttons.ts';
import { iconView } from '../parts/icon.ts';
import { screenBarView } from '../parts/screen-bar.ts';
import type { Uses } from '../ui.ts';
import { bookView } from './book.ts';
import { ZOOM } from './camera.ts';
import type { Chart } from './chart.ts';
import { listenForGestures } from './gestures.ts';
import { hintText } from './hint-text.ts';
import './flowchart.css';

type Needs = Uses<'story' | 't' | 'library' | 'router' | 'unlocks' | 'dialogs' | 'reader' | 'trackPreview'>;

/** Under this zoom the titles are too small to read. */
const FAR = 0.7;

function toolsView(ui: Needs, { camera, inHand, interrupted }: Chart): TemplateResult {
  const { t } = ui;
  const { zoom } = camera.view;
  const run = interrupted.value;
  const step = (how: Zoom) => (): void => camera.step(how, inHand.value);
  return html`${run ? buttonView(t('flowchart.backToStory'), () => enterStory(ui, run, 'load'), { look: 'button primary' }) : nothing}
    <div class="row zoom" role="group" aria-label=${t('flowchart.zoom')}>
      ${iconButtonView('minus', t('flowchart.zoomOut'), step('zoomOut'), { disabled: zoom <= ZOOM.least })}
      <output aria-label=${t('flowchart.zoom')}>${t.number(zoom, { style: 'percent' })}</output>
      ${iconButtonView('plus', t('flowchart.zoomIn'), step('zoomIn'), { disabled: zoom >= ZOOM.most })}
      ${buttonView(t('flowchart.reset'), step('zoomReset'), { name: t('flowchart.resetNamed') })}
    </div>`;
}

/** How to open a closed book, or the latest hint. */
function noteOn({ story, unlocks, t }: Needs, chart: Chart, book: Book): string | undefined {
  if (!isBookOpen(book, unlocks.value)) return book.opensAfter?.hint;
  const hint = chart.hint.value;
  return hint && sceneOf(story, hint.scene).book === book.id ? hintText({ story, t }, hint.ending, hint) : undefined;
}

export function flowchartView(ui: Needs, chart: Chart): TemplateResult {
  const { story, unlocks, t } = ui;
  const { x, y, zoom } = chart.camera.view;
  const books = booksInOrder(story);
  const shown = bookOf(story, chart.book.value);
  const note = noteOn(ui, chart, shown);
  const tabView = (book: Book): TemplateResult => {
    const label = html`${isBookOpen(book, unlocks.value) ? nothing : iconView('lock')}${book.title}`;
    return buttonView(label, () => chart.show(book.id), { pressed: book === shown });
  };
  const drawnFrom = [chart.plan.value, chart.route.value, chart.hint.value, unlocks.value, t.locale];
  return html`<main class="flowchart" data-main="flowchart">
    ${screenBarView(ui, t('flowchart.title'), t('flowchart.count', { ...tallyOf(story, unlocks.value, 'scenes', shown.id) }), toolsView(ui, chart))}
    <div class="chart" data-walk ${guard([], () => ref((element) => element && listenForGestures(element as HTMLElement, chart.camera)))}>
      <div class="host" data-host="flowchart" aria-hidden="true"></div>
      <div class="stars ${zoom < FAR ? 'far' : ''}" style="transform: scale(${zoom}) translate(${-x}px, ${-y}px)">
        ${guard(drawnFrom, () => books.map((book) => bookView(ui, chart, book)))}
      </div>
    </div>
    <footer class="chart-key">
      <nav class="row book-tabs" aria-label=${t('flowchart.books')}>${books.map(tabView)}</nav>
      <p class="chart-note" role="status">${note}</p>
      <ul class="row" aria-hidden="true" ?hidden=${!!note}>
        <li class="run">${t('flowchart.thisRun')}</li><li class="known">${t('flowchart.taken')}</li><li class="untaken">${t('flowchart.untaken')}</li><li class="ring">${t('common.ending')}</li>
      </ul>
    </footer>
  </main>`;
}
