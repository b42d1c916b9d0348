import layout from 'virtual:chart';
import { html, nothing, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { ref } from 'lit-html/directives/ref.js';
import { tallyOf } from '../../engine/achievements.ts';
import { type Book, booksInOrder, isBookOpen, type Scene, sceneOf, scenesOf } from '../../engine/story.ts';
import { gateOf, placeOf, waysFrom } from '../../systems/chart.ts';
import { buttonView, iconButtonView } from '../parts/buttons.ts';
import { iconView } from '../parts/icon.ts';
import { screenBarView } from '../parts/screen-bar.ts';
import type { Uses } from '../ui.ts';
import { bringIntoView, lookAt, ZOOM, zoomChart } from './camera.ts';
import { homeScene, runInHand } from './chart-feed.ts';
import { listenForGestures } from './gestures.ts';
import { starName } from './star.ts';
import './flowchart.css';

type Needs = Uses<
  'story' | 't' | 'library' | 'router' | 'stage' | 'unlocks' | 'saves' | 'dialogs' | 'reader' | 'trackPreview'
>;

/** Under this zoom the titles are too small to read. */
const FAR = 0.45;

function placed(id: string): string {
  const { x, y } = placeOf(layout, id);
  return `left: ${x}px; top: ${y}px`;
}

/** The threads, in words. */
function waysText(ui: Uses<'story' | 't' | 'unlocks'>, scene: Scene): string {
  const { t } = ui;
  if (scene.ending) {
    const opened = booksInOrder(ui.story).filter((book) => book.opensAfter?.endings.includes(scene.id));
    return [t('flowchart.anEnding'), ...opened.map(({ title }) => t('flowchart.opens', { title }))].join(' ');
  }
  const targets = [...new Set(waysFrom(scene).map(({ to }) => to))];
  return t('flowchart.leadsTo', { scenes: targets.map((id) => starName(ui, sceneOf(ui.story, id))).join('; ') });
}

function bookView(ui: Needs, book: Book): TemplateResult {
  const { story, stage, unlocks, dialogs, t } = ui;
  const run = runInHand(ui);
  const home = homeScene(ui);
  const starView = (scene: Scene): TemplateResult => {
    const { id } = scene;
    const isLocked = !unlocks.value.scenes.includes(id);
    const inRun = run?.past.some((entry) => entry.scene === id) ? `${t('flowchart.onThisRun')} ` : '';
    return html`<li style=${placed(id)}>
      <button type="button" class="star ${scene.ending ? 'ending' : ''}" data-node=${id} data-locked=${isLocked}
        ?data-home=${id === home} aria-current=${id === run?.entry.scene ? 'location' : nothing}
        data-here=${t('flowchart.here')} aria-describedby=${isLocked ? nothing : `ways-${id}`}
        @focus=${({ target }: FocusEvent) => (target as Element).matches(':focus-visible, .gamepad *') && bringIntoView(stage, placeOf(layout, id))}
        @click=${() => dialogs.open({ name: 'star', scene: id })}>
        <span class=${isLocked && !scene.ending ? 'unseen' : 'star-name'}>${starName(ui, scene)}</span>
      </button>
      ${isLocked ? nothing : html`<span class="unseen" id="ways-${id}">${inRun}${waysText(ui, scene)}</span>`}
    </li>`;
  };
  const scenes = scenesOf(story, book.id);
  const isOpen = isBookOpen(book, unlocks.value.endings);
  const note = isOpen
    ? t('flowchart.count', { ...tallyOf(story, unlocks.value, 'scenes', book.id) })
    : book.opensAfter?.hint;
  return html`<section aria-label=${book.title}>
    <hgroup class="gate" style=${placed(gateOf(book.id))}>
      <h2>${book.title}${isOpen ? nothing : iconView('lock')}</h2>
      <p class="aside">${note}</p>
    </hgroup>
    <ul>${scenes.sort((a, b) => placeOf(layout, a.id).y - placeOf(layout, b.id).y).map(starView)}</ul>
  </section>`;
}

function zoomView({ stage, t }: Uses<'t' | 'stage'>): TemplateResult {
  const { zoom } = stage.chartView.value;
  return html`<div class="row zoom" role="group" aria-label=${t('flowchart.zoom')}>
    ${iconButtonView('minus', t('flowchart.zoomOut'), () => zoomChart(stage, 'zoomOut'), { disabled: zoom <= ZOOM.least })}
    <output aria-label=${t('flowchart.zoom')}>${t.number(zoom, { style: 'percent' })}</output>
    ${iconButtonView('plus', t('flowchart.zoomIn'), () => zoomChart(stage, 'zoomIn'), { disabled: zoom >= ZOOM.most })}
    ${buttonView(t('flowchart.reset'), () => zoomChart(stage, 'zoomReset'), { name: t('flowchart.resetNamed') })}
  </div>`;
}

export function flowchartView(ui: Needs): TemplateResult {
  const { story, stage, unlocks, t } = ui;
  const { x, y, zoom } = stage.chartView.value;
  const books = booksInOrder(story);
  const goTo = ({ id }: Book): void => {
    const gate = placeOf(layout, gateOf(id));
    lookAt(stage, { x: gate.x, y: gate.y + (stage.host.value?.height ?? 0) / 3 / stage.chartView.value.zoom });
  };
  return html`<main class="flowchart">
    ${screenBarView(ui, t('flowchart.title'), t('flowchart.count', { ...tallyOf(story, unlocks.value, 'scenes') }), zoomView(ui))}
    <div class="chart" data-walk ${guard([], () => ref((chart) => chart && listenForGestures(chart as HTMLElement, stage)))}>
      <div class="host" data-host="flowchart" aria-hidden="true"></div>
      <div class="stars ${zoom < FAR ? 'far' : ''}" style="transform: scale(${zoom}) translate(${-x}px, ${-y}px)">
        ${guard([stage.sky.value, t.locale], () => books.map((book) => bookView(ui, book)))}
      </div>
    </div>
    <footer class="chart-key">
      <nav class="row" aria-label=${t('flowchart.books')}>${books.map((book) => buttonView(book.title, () => goTo(book)))}</nav>
      <ul class="row" aria-hidden="true">
        <li class="run">${t('flowchart.thisRun')}</li><li class="known">${t('flowchart.taken')}</li><li class="untaken">${t('flowchart.untaken')}</li><li class="ring">${t('common.ending')}</li>
      </ul>
    </footer>
  </main>`;
}
