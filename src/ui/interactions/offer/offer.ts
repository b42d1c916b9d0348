/** A puzzle that the reading stops beside. Its button opens it, and reading on passes it by. */
import { html } from 'lit-html';
import { specOf } from '../../../engine/interactions/question.ts';
import { answer } from '../../../systems/commands.ts';
import { stepAmong } from '../../input/focus.ts';
import { iconView } from '../../parts/icon.ts';
import { proseView } from '../../parts/text.ts';
import { keyView } from '../choice.ts';
import type { InteractionView } from '../view.ts';
import './offer.css';

/** A press this soon after the line has finished by itself was meant to finish it. */
const REACTION = 600;

export const OFFER: InteractionView = {
  offer(ui, { question, state }) {
    void ui.puzzles.fetch();
    const { id = '', label = '' } = specOf(question, 'offer') ?? {};
    return html`<div class="offer" data-keep-clear>
      <button type="button" class="choice" data-puzzle=${id} @click=${() => answer(ui, { type: 'open', puzzle: id })}>
        ${keyView(0)}<span>${proseView(label, state)} <small>${ui.t('story.offered')}</small></span>${iconView('quill')}
      </button>
    </div>`;
  },
  rows: () => 1,
  steer(_ui, _place, action) {
    if (action === 'up' || action === 'down') return stepAmong(['[data-puzzle]', '[data-next]'], 1);
    if (action === 1) document.querySelector<HTMLElement>('[data-puzzle]')?.click();
    return action === 1;
  },
  readOn: ({ reader, clock }) => clock.now() - reader.typewriter.ranOutAt < REACTION,
};
