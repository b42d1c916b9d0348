/** Where each way to answer is plugged into the page. */
import { html } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import type { Place, Waiting } from '../../systems/reading/reader.ts';
import type { Ui } from '../ui.ts';
import { asidesView } from './aside.ts';
import { choicesView } from './choice.ts';
import { evidenceView } from './evidence.ts';
import { inputView } from './input.ts';
import { newsView } from './news.ts';
import { sentenceView } from './sentence.ts';

type View = (ui: Ui, place: Place) => unknown;

/** Each question gets new buttons: a focused one must never turn into another choice. */
function anew(view: View): View {
  return (ui, place) => keyed(place, view(ui, place));
}

const VIEWS: Partial<Record<Waiting, View>> = {
  choice: anew(choicesView),
  input: anew(inputView),
  evidence: anew(evidenceView),
  // It stays as it is through a hint or a wrong try, and keeps the focus.
  sentence: sentenceView,
};

/** What the story is asking, for the panel; undefined while it asks nothing. */
export function questionView(ui: Ui, place: Place): unknown {
  return VIEWS[ui.reader.waiting.value ?? 'line']?.(ui, place);
}

/** The scene ends in a tall question. It holds for the whole scene, so that an aside does not resize the picture. */
export function isPuzzle({ scene }: Place): boolean {
  return !!(scene.sentence ?? scene.present);
}

/** What lies over the picture, and fills the same box. */
export function overPictureView(ui: Ui, place: Place): unknown {
  return html`${newsView(ui, place)}${asidesView(ui, place)}`;
}
