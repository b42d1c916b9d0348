/** Where each way to answer is plugged into the page. */
import { html } from 'lit-html';
import type { QuestionKind } from '../../engine/interactions/kinds.ts';
import type { Question } from '../../engine/interactions/question.ts';
import type { Place } from '../../systems/reading/reader.ts';
import type { Ui, Uses } from '../ui.ts';
import { CHOICES } from './choice.ts';
import { EVIDENCE } from './evidence.ts';
import { INPUT } from './input.ts';
import { OFFER } from './offer/offer.ts';
import type { InteractionView, Takeover } from './view.ts';

/** A name stands for a view of `puzzles.ts`, which is fetched after the first scene. */
const VIEWS: Record<QuestionKind, InteractionView | keyof typeof import('./puzzles.ts')> = {
  next: {},
  choices: CHOICES,
  input: INPUT,
  present: EVIDENCE,
  offer: OFFER,
  sentence: 'SENTENCE',
  search: 'SEARCH',
  testimony: 'TESTIMONY',
};

const STILL_COMING: InteractionView = {
  panel: ({ t }) => html`<p class="note" tabindex="-1" data-home data-fetching>${t('notices.fetching')}</p>`,
  readOn: () => true,
};

export function viewOf({ puzzles }: Uses<'puzzles'>, question: Question | null | undefined): InteractionView {
  const view = question ? VIEWS[question.kind] : {};
  if (typeof view !== 'string') return view;
  void puzzles.fetch();
  return puzzles.content?.[view] ?? STILL_COMING;
}

/** The view of the question that can be answered now: none while its line is typing, or its book is still to come. */
export function answerableView(ui: Uses<'puzzles' | 'reader'>): InteractionView {
  const question = ui.reader.place.value?.question;
  return viewOf(ui, question?.waiting === ui.reader.waiting.value ? question : null);
}

/** The view of the question that is asked, or that the newest line is read in the course of. */
export function viewUnderWay(ui: Uses<'puzzles'>, { question, beats }: Place): InteractionView {
  return viewOf(ui, question ?? beats.at(-1)?.during);
}

export function takeoverAt(ui: Ui, place = ui.reader.place.value): Takeover | undefined {
  return place ? viewOf(ui, place.question).takeover?.(ui, place) : undefined;
}
