import { html, nothing, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { repeat } from 'lit-html/directives/repeat.js';
import type { Place } from '../../systems/reading/reader.ts';
import { clickToReadOn } from '../input/click-guard.ts';
import { buttonView } from '../parts/buttons.ts';
import type { Uses } from '../ui.ts';
import { actionsView } from './actions.ts';
import { lineView } from './line.ts';
import './panel.css';

type Needs = Uses<
  | 'story'
  | 't'
  | 'library'
  | 'router'
  | 'saves'
  | 'stage'
  | 'unlocks'
  | 'dialogs'
  | 'reader'
  | 'pacing'
  | 'countdown'
  | 'cues'
  | 'thumbnails'
  | 'clicks'
  | 'report'
>;

function toolbarView({ reader, dialogs, pacing, t }: Needs): TemplateResult {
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

function linesView(ui: Uses<'story' | 'reader' | 'thumbnails'>, { scene, beats, carried }: Place): unknown {
  return repeat(
    beats,
    ({ line }, index) => `${scene.id}/${line.id}/${index}`,
    (beat, index) => {
      if (beat.returns) return nothing;
      const isNew = index >= carried;
      const revealed = index === beats.length - 1 ? ui.reader.typewriter.revealed.value : null;
      return guard([beat.line, beat.state.variables, isNew, revealed], () => lineView(ui, beat, isNew, revealed));
    },
  );
}

export function panelView(ui: Needs, place: Place): TemplateResult {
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
