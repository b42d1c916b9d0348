/** The notebook, open at the evidence: each piece can be read, and has its own button to present it. */
import { html } from 'lit-html';
import { repeat } from 'lit-html/directives/repeat.js';
import { lookUp } from '../../../engine/story.ts';
import { answer } from '../../../systems/commands.ts';
import type { Place } from '../../../systems/reading/reader.ts';
import { iconView } from '../../parts/icon.ts';
import { proseView } from '../../parts/text.ts';
import { moreBelowView } from '../../story/more-below.ts';
import type { Ui } from '../../ui.ts';
import { clueText, clueView } from '../notebook/clue.ts';
import { coverView } from '../notebook/cover.ts';
import { hintView } from '../notebook/parts.ts';
import type { Examination } from './examination.ts';

export function stopPresenting({ scratch }: Ui, place: Place): void {
  scratch.change(place, { isPresenting: false });
}

export function presentingView(ui: Ui, place: Place, { picked, evidence, hints, round }: Examination): unknown {
  const { story, t } = ui;
  const pieceView = (id: string): unknown => {
    const present = (): void => {
      answer(ui, { type: 'challenge', statement: picked.id, evidence: id });
      stopPresenting(ui, place);
    };
    const name = t('testimony.presentNamed', { name: lookUp(story.evidence, id)?.name ?? '' });
    const button = html`<button type="button" class="button" data-evidence=${id} aria-label=${name} aria-description=${clueText(ui, place, id)}
      @click=${ui.clicks.deciding(present)}>${t('testimony.presentThis')}</button>`;
    return clueView(ui, place, id, button);
  };
  const caseOf = (id: string): string => lookUp(story.evidence, id)?.case ?? '';
  const newestFirst = evidence.toReversed();
  const cases = [...new Set(newestFirst.map(caseOf))];
  const groupView = (
    name: string,
  ): unknown => html`${cases.length > 1 ? html`<h3>${lookUp(story.cases, name)?.name ?? t('casebook.evidence')}</h3>` : ''}
    <div class="desk">${repeat(
      newestFirst.filter((id) => caseOf(id) === name),
      (id) => id,
      pieceView,
    )}</div>`;
  return coverView(ui, place, {
    look: 'presenting',
    head: html`<button type="button" class="button" @click=${() => stopPresenting(ui, place)}>${iconView('backward')}${t('testimony.return')}</button>`,
    pages: html`<div class="leaf" role="group" aria-label=${t('story.evidence')}>
      <div class="challenged" tabindex="-1" data-home role="group" aria-labelledby="challenge challenged"><h3 id="challenge">${t('testimony.which')}</h3> <p id="challenged">${proseView(picked.text, place.state)}</p></div>
      <div class="scroller" data-scrolls>${hintView(ui, place, hints, round.hints.length)}${cases.map(groupView)}${moreBelowView()}</div>
    </div>`,
  });
}
