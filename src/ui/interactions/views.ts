/** Where each way to answer is plugged into the page. */

import { html } from 'lit-html';
import type { QuestionKind } from '../../engine/interactions/kinds.ts';
import type { Question } from '../../engine/interactions/question.ts';
import { lookUp } from '../../engine/story.ts';
import type { Place } from '../../systems/reading/reader.ts';
import type { Ui, Uses } from '../ui.ts';
import { CHOICES } from './choice.ts';
import { EVIDENCE } from './evidence.ts';
import { INPUT } from './input.ts';
import { OFFER } from './offer/offer.ts';
import type { InteractionView, Takeover } from './view.ts';

/** The views of these are in `puzzles.ts`, which is fetched after the first scene. */
type PuzzleKind = keyof typeof import('./puzzles.ts');

const VIEWS: Record<Exclude<QuestionKind, PuzzleKind>, InteractionView> = {
  next: {},
  choices: CHOICES,
  input: INPUT,
  present: EVIDENCE,
  offer: OFFER,
};

const STILL_COMING: InteractionView = {
  panel: ({ t }) => html`<p class="note" tabindex="-1" data-home data-fetching>${t('notices.fetching')}</p>`,
  readOn: () => true,
};

export function viewOf({ puzzles }: Uses<'puzzles'>, question: Question | null | undefined): InteractionView {
  const kind = question?.kind ?? 'next';
  const view = lookUp<InteractionView>(VIEWS, kind);
  if (view) return view;
  void puzzles.fetch();
  return puzzles.content?.[kind as PuzzleKind] ?? STILL_COMING;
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
