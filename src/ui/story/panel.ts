import { html, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { repeat } from 'lit-html/directives/repeat.js';
import type { Place } from '../../systems/reading/reader.ts';
import { clickToReadOn } from '../input/click-guard.ts';
import { buttonView } from '../parts/buttons.ts';
import type { Ui } from '../ui.ts';
import { actionsView } from './actions.ts';
import { lineView } from './line.ts';
import './panel.css';

function toolbarView({ reader, dialogs, pacing }: Ui): TemplateResult {
  const look = 'tool';
  const toggle = (label: string, mode: 'auto' | 'skip'): TemplateResult =>
    buttonView(label, () => pacing.toggle(mode), { look, pressed: pacing.mode.value === mode });
  return html`<div class="tools" role="group" aria-label="Story controls">
    ${buttonView('Back', () => reader.back(), { look, disabled: !reader.canGoBack })}
    ${buttonView('Log', () => dialogs.open('log'), { look })}
    ${toggle('Auto', 'auto')}${toggle('Skip', 'skip')}
    ${buttonView('Casebook', () => dialogs.open('casebook'), { look })}
    ${buttonView('Save', () => dialogs.open('saves'), { look })}
    ${buttonView('Menu', () => dialogs.open('pause'), { look })}
  </div>`;
}

function linesView(ui: Ui, { scene, beats, carried }: Place): unknown {
  return repeat(
    beats,
    ({ line }) => `${scene.id}/${line.id}`,
    (beat, index) => {
      const isNew = index >= carried;
      const revealed = index === beats.length - 1 ? ui.reader.typewriter.revealed.value : null;
      return guard([beat.line, beat.state.variables, isNew, revealed], () => lineView(ui, beat, isNew, revealed));
    },
  );
}

export function panelView(ui: Ui, place: Place): TemplateResult {
  const { scene } = place;
  return html`<section class="card" data-scene=${scene.id} data-waiting=${ui.reader.waiting.value} aria-labelledby="scene-title">
    <div class="page scroller" @click=${(event: MouseEvent) => clickToReadOn(ui, event)}>
      <p class="eyebrow">${scene.chapter}</p>
      <h2 id="scene-title">${scene.title}</h2>
      ${linesView(ui, place)}
      <div class="actions">${actionsView(ui, place)}</div>
    </div>
    ${toolbarView(ui)}
  </section>`;
}
