import { html, nothing, type TemplateResult } from 'lit-html';
import type { Place } from '../../systems/reading/reader.ts';
import { answerableView, takeoverAt, viewUnderWay } from '../interactions/views.ts';
import { buttonView } from '../parts/buttons.ts';
import type { Ui, Uses } from '../ui.ts';
import { actionsView } from './actions.ts';
import { partView } from './chapter.ts';
import { isTextOverPicture } from './layout.ts';
import { linesView } from './line.ts';
import { moreBelowView } from './more-below.ts';
import './panel.css';

function toolbarView({ reader, dialogs, pacing, t }: Uses<'t' | 'reader' | 'dialogs' | 'pacing'>): TemplateResult {
  const look = 'tool';
  const toggle = (label: string, mode: 'auto' | 'skip'): TemplateResult =>
    buttonView(label, () => pacing.toggle(mode), { look, pressed: pacing.mode.value === mode });
  return html`<div class="tools" data-tools data-keep-clear style="--on: ${JSON.stringify(t('story.on'))}" role="group" aria-label=${t('story.controls')}>
    ${buttonView(t('story.back'), () => reader.back(), { look, disabled: !reader.canGoBack })}
    ${buttonView(t('log.title'), () => dialogs.open('log'), { look })}
    ${toggle(t('story.auto'), 'auto')}${toggle(t('story.skip'), 'skip')}
    ${buttonView(t('casebook.title'), () => dialogs.open('casebook'), { look })}
    ${buttonView(t('story.save'), () => dialogs.open('saves'), { look })}
    ${buttonView(t('story.menu'), () => dialogs.open('pause'), { look })}
  </div>`;
}

/** Beside the picture the whole page scrolls. Over it, the text and the question each do, so that both stay in view. */
function pageView(ui: Ui, place: Place): TemplateResult {
  const { scene } = place;
  const isOver = isTextOverPicture(ui);
  const [whole, each] = isOver ? ['', 'scroller'] : ['scroller', ''];
  return html`<div class="page ${whole}" data-page ?data-scrolls=${!isOver}>
      <div class="text" data-text-box ?data-keep-clear=${isOver}>
        <div class="heading">
          <p class="eyebrow">${scene.chapter}</p>
          <h2 id="scene-title">${scene.title}</h2>
          ${isOver ? partView(ui, scene) : nothing}
        </div>
        <div class="lines ${each}" ?data-scrolls=${isOver} tabindex=${isOver ? 0 : nothing} role=${isOver ? 'group' : nothing}
          aria-labelledby=${isOver ? 'scene-title' : nothing}>${linesView(ui, place)}${isOver ? moreBelowView() : nothing}</div>
      </div>
      ${answerableView(ui).offer?.(ui, place)}
      <div class="actions ${each}" ?data-scrolls=${isOver} ?data-keep-clear=${isOver}>${actionsView(ui, place)}${isOver ? moreBelowView() : nothing}</div>
      ${isOver ? nothing : moreBelowView()}
    </div>`;
}

export function panelView(ui: Ui, place: Place): TemplateResult {
  const { scene } = place;
  return html`<section class="card" data-scene=${scene.id} data-waiting=${ui.reader.waiting.value} aria-labelledby="scene-title"
    ?data-tall=${viewUnderWay(ui, place).isTall} style=${scene.ending ? `--ending: ${scene.ending.color}` : nothing}>
    <span class="unseen" data-focus-stop></span>
    ${takeoverAt(ui, place)?.body() ?? pageView(ui, place)}
    ${toolbarView(ui)}
  </section>`;
}
