import { html, type TemplateResult } from 'lit-html';
import type { Place } from '../../systems/reading/reader.ts';
import { clickToReadOn } from '../input/click-guard.ts';
import { isPuzzle } from '../interactions/views.ts';
import { buttonView } from '../parts/buttons.ts';
import type { Ui, Uses } from '../ui.ts';
import { actionsView } from './actions.ts';
import { linesView } from './line.ts';
import './panel.css';

function toolbarView({ reader, dialogs, pacing, t }: Uses<'t' | 'reader' | 'dialogs' | 'pacing'>): TemplateResult {
  const look = 'tool';
  const toggle = (label: string, mode: 'auto' | 'skip'): TemplateResult =>
    buttonView(label, () => pacing.toggle(mode), { look, pressed: pacing.mode.value === mode });
  return html`<div class="tools" style="--on: ${JSON.stringify(t('story.on'))}" role="group" aria-label=${t('story.controls')}>
    ${buttonView(t('story.back'), () => reader.back(), { look, disabled: !reader.canGoBack })}
    ${buttonView(t('log.title'), () => dialogs.open('log'), { look })}
    ${toggle(t('story.auto'), 'auto')}${toggle(t('story.skip'), 'skip')}
    ${buttonView(t('casebook.title'), () => dialogs.open('casebook'), { look })}
    ${buttonView(t('story.save'), () => dialogs.open('saves'), { look })}
    ${buttonView(t('story.menu'), () => dialogs.open('pause'), { look })}
  </div>`;
}

export function panelView(ui: Ui, place: Place): TemplateResult {
  const { scene } = place;
  return html`<section class="card" data-scene=${scene.id} data-waiting=${ui.reader.waiting.value} ?data-puzzle=${isPuzzle(place)} aria-labelledby="scene-title">
    <div class="page scroller" @click=${(event: MouseEvent) => clickToReadOn(ui, event)}>
      <p class="eyebrow">${scene.chapter}</p>
      <h2 id="scene-title">${scene.title}</h2>
      ${linesView(ui, place)}
      <div class="actions">${actionsView(ui, place)}</div>
    </div>
    ${toolbarView(ui)}
  </section>`;
}
