import { html, nothing, type TemplateResult } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { latestChanges } from '../../engine/log.ts';
import { progressOf } from '../../engine/run.ts';
import { counterOf } from '../../engine/state.ts';
import { bookOf } from '../../engine/story.ts';
import { restartBook } from '../../systems/commands.ts';
import type { Translate } from '../../systems/language.ts';
import type { Place } from '../../systems/reading/reader.ts';
import { buttonView } from '../parts/buttons.ts';
import { iconView } from '../parts/icon.ts';
import { noticesHeight } from '../parts/notices.ts';
import { changeText } from '../parts/text.ts';
import type { Ui, Uses } from '../ui.ts';
import { announcerView } from './announcer.ts';
import { artView } from './art.ts';
import { boardView } from './board.ts';
import { partView } from './chapter.ts';
import { isTextOverPicture } from './layout.ts';
import { panelView } from './panel.ts';
import './shell.css';
import './box.css';
import './box-questions.css';
import './ending.css';
import './theater.css';

interface Pill {
  name: string;
  label: string;
  value: number;
  /** What the last choice did to it, such as "+2". */
  change?: string;
}

function pillsAt({ story, t }: Uses<'story' | 't'>, place: Place): Pill[] {
  const { run, state } = place;
  const changes = new Map(latestChanges(story, place).map(([name, by]) => [name, changeText(t, by)]));
  return Object.entries(bookOf(story, run.book).counters).flatMap(([name, { label, hidden }]) => {
    const change = changes.get(name);
    return hidden ? [] : [{ name, label, value: counterOf(state, name), change }];
  });
}

function pillView(t: Translate, { name, label, value, change }: Pill, { run, exchanges }: Place): unknown {
  const marker = change && t(change.startsWith('+') ? 'story.counterUp' : 'story.counterDown', { change });
  const pill = html`<li class="pill" data-stat=${name} data-change=${change ?? nothing} data-marker=${marker ?? nothing}>${label} <b>${t.number(value)}</b></li>`;
  // A new element for each decision, so that the same change twice running is seen twice.
  return keyed(change && `${run.past.length}/${exchanges.filter(({ question }) => question?.inline).length}`, pill);
}

function changesAt({ cause, made }: Place, pills: Pill[]): string[] {
  const isDecided = cause === 'move' || made?.move.type === 'choose';
  return pills.flatMap(({ label, change }) => (change && isDecided ? `${label} ${change}.` : []));
}

/** A new element for each value, since a screen reader calls out every change to a progress bar. */
function progressView(progress: number): unknown {
  return keyed(
    progress,
    html`<div role="progressbar" aria-labelledby="progress-label" aria-valuemin="0" aria-valuemax="100" aria-valuenow=${progress}></div>`,
  );
}

export function shellView(ui: Ui): TemplateResult {
  const { t } = ui;
  const place = ui.reader.place.value;
  if (!place) return html``;
  const pills = pillsAt(ui, place);
  const changes = changesAt(place, pills);
  const progress = progressOf(ui.story, place);
  return html`<main class="story" data-main="story">
    <div class="shell ${isTextOverPicture(ui) ? 'staged' : ''}">
      <header class="bar">
        <div class="crest"></div>
        <hgroup><h1>${t('game.name')}</h1><p class="subtitle">${bookOf(ui.story, place.run.book).title}</p></hgroup>
        ${boardView(ui, place)}
        <ul class="pills ${changes.length > 0 ? 'fresh' : ''}" data-keep-clear aria-label=${t('story.counters')}>${pills.map((pill) => pillView(t, pill, place))}</ul>
      </header>
      ${artView(ui, place)}${panelView(ui, place)}
      <footer class="bar" data-keep-clear style="--notices-height: ${noticesHeight.value}px">
        <div class="journey">
          <span id="progress-label">${t('story.progress')}</span>
          <div class="meter" style="--share: ${progress / 100}">${progressView(progress)}</div>
          ${partView(ui, place.scene)}
        </div>
        <span class="note tip">${t('game.tip')}</span>
        ${buttonView(html`${iconView('again')}<span>${t('story.restart')}</span>`, () => restartBook(ui))}
      </footer>
    </div>
    ${announcerView(ui, place, changes)}
  </main>`;
}
