/** Tells the page, the stage and the reader what the current view asks of them. */
import { effect } from '@preact/signals-core';
import type { Ui } from '../ui.ts';
import { answerableView, takeoverAt } from './views.ts';

export function followViews(ui: Ui): void {
  const { reader, stage } = ui;
  effect(() => {
    const name = takeoverAt(ui)?.name;
    if (!name) return document.body.removeAttribute('data-view');
    document.body.setAttribute('data-view', name);
    // It comes with the press that brings its line, and never by itself while that line is being read.
    if (reader.waiting.value === 'typing') reader.typewriter.finish();
  });
  effect(() => {
    const place = reader.place.value;
    const picture = place && answerableView(ui).picture?.(ui, place);
    stage.questionPicture.value = picture ?? null;
  });
}
