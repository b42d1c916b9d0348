/** The evidence held, laid out to be presented. */
import { html, nothing, type TemplateResult } from 'lit-html';
import { specOf } from '../../engine/interactions/question.ts';
import { lookUp } from '../../engine/story.ts';
import { answer } from '../../systems/commands.ts';
import type { Place } from '../../systems/reading/reader.ts';
import { questionTexts } from '../../systems/reading/spoken-news.ts';
import { openCasebook } from '../dialogs/casebook.ts';
import { proseView } from '../parts/text.ts';
import type { Uses } from '../ui.ts';
import { groupView, keyView } from './choice.ts';
import { thingView } from './thing.ts';
import { anew, type InteractionView } from './view.ts';
import './evidence.css';

type Needs = Uses<'story' | 't' | 'reader' | 'interfaceSounds' | 'thumbnails' | 'dialogs' | 'casebookPage'>;

function pieceView(ui: Needs, place: Place, id: string, index: number): TemplateResult {
  const { name, note = '' } = lookUp(ui.story.evidence, id) ?? {};
  return html`<button type="button" class="piece" data-evidence=${id}
    @click=${() => answer(ui, { type: 'present', evidence: id })}>
    ${index < 9 ? keyView(index) : nothing}${thingView(ui, place, id, 'small')}
    <span>${name}</span> <small>${proseView(note, place.state)}</small>
  </button>`;
}

function evidenceView(ui: Needs, place: Place): TemplateResult {
  const { t } = ui;
  const { question, state } = place;
  const held = state.evidence.filter((id) => lookUp(ui.story.evidence, id));
  const pieces = held.map((id, index) => pieceView(ui, place, id, index));
  const name = [`${t('story.evidence')}.`, ...questionTexts(t, place), t('story.final')].join(' ');
  return html`<div class="question">
      <p class="prompt">${proseView(specOf(question, 'present')?.prompt ?? '', state)} <small class="note">${t('story.final')}</small></p>
      <button type="button" class="button" @click=${() => openCasebook(ui, 'evidence')}>${t('things.notes')}</button>
    </div>
    <div class="pieces">${groupView(ui, name, pieces)}</div>`;
}

export const EVIDENCE: InteractionView = {
  panel: anew(evidenceView),
  isTall: true,
};
