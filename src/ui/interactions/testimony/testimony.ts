/** A witness's statements, walked through freely, to press or to present evidence against. */
import { html, nothing, type TemplateResult } from 'lit-html';
import { repeat } from 'lit-html/directives/repeat.js';
import type { Statement } from '../../../engine/interactions/testimony.ts';
import { exchangesOn } from '../../../engine/run.ts';
import { fillText } from '../../../engine/text.ts';
import { answer } from '../../../systems/commands.ts';
import { type Action, isDirection } from '../../../systems/input/shortcuts.ts';
import { pictureOf, stagingOn } from '../../../systems/pictures.ts';
import type { Place } from '../../../systems/reading/reader.ts';
import type { Picture } from '../../../systems/stage-feed.ts';
import { focusAfterDrawing, focusOn, stepAmong, stepOf } from '../../input/focus.ts';
import { iconView } from '../../parts/icon.ts';
import { proseView } from '../../parts/text.ts';
import type { Ui } from '../../ui.ts';
import { enlargedClue, steerCloseUp } from '../notebook/clue.ts';
import { actionView, hintView, leaveView, takeHint } from '../notebook/parts.ts';
import type { InteractionView } from '../view.ts';
import { type Examination, examinationAt } from './examination.ts';
import { gaugeView } from './gauge.ts';
import { presentingView, stopPresenting } from './presenting.ts';
import './testimony.css';

/** Wraps what needs the current testimony. */
function during<Result, Rest extends unknown[]>(
  act: (ui: Ui, place: Place, examination: Examination, ...rest: Rest) => Result,
): (ui: Ui, place: Place, ...rest: Rest) => Result | undefined {
  return (ui, place, ...rest) => {
    const examination = examinationAt(ui, place);
    return examination && act(ui, place, examination, ...rest);
  };
}

function pick({ scratch }: Ui, place: Place, { id }: Statement): void {
  scratch.change(place, { picked: { statement: id, beats: place.beats.length } });
}

const press = during((ui, place, { picked }) => {
  if (!ui.scratch.get(place).isPresenting) answer(ui, { type: 'press', statement: picked.id });
});

function beginPresenting({ scratch }: Ui, place: Place): void {
  scratch.change(place, { isPresenting: true });
}

const askForHint = during((ui, _, { hints, round }) => {
  takeHint(ui, hints.length, round.hints.length);
});

function panelView(ui: Ui, place: Place, examination: Examination): TemplateResult {
  const { t } = ui;
  const { testimony, round, roundNumber, statements, picked, hints } = examination;
  const choose = (statement: Statement, { detail }: MouseEvent): void => {
    pick(ui, place, statement);
    // Pressed by a key, it leads on to Press, past the other statements.
    if (detail === 0) focusAfterDrawing('.testimony-buttons button');
  };
  const statementView = ({ statement, isPressed }: Examination['statements'][number], index: number): TemplateResult =>
    html`<li><button type="button" class="statement" data-statement=${statement.id} aria-pressed=${statement === picked}
      aria-description=${isPressed ? t('testimony.wasPressed') : nothing} @click=${(event: MouseEvent) => choose(statement, event)}
      ><b aria-hidden="true">${t.number(index + 1)}</b><span>${proseView(statement.text, place.state)}</span>${isPressed ? iconView('check') : nothing}</button></li>`;
  const repeatsLine =
    round.statements.some(({ id }) => id === place.beats.at(-1)?.line.id) && place.carried >= place.beats.length - 1;
  const rounds = testimony.rounds.length;
  return html`<div class="testimony" data-testimony ?data-repeats-line=${repeatsLine}>
      <h3 tabindex="-1" data-home>
        <span class="eyebrow">${t('testimony.round', { number: roundNumber, of: rounds })}</span> ${proseView(round.title, place.state)}
      </h3>
    <div class="statements-paper">
      <p class="picked" aria-hidden="true">${proseView(picked.text, place.state)}</p>
      <ol class="statements">${repeat(statements, ({ statement }) => statement.id, statementView)}</ol>
    </div>
    ${hintView(ui, place, hints, round.hints.length)}
    <div class="testimony-buttons">
      ${actionView(ui, html`${iconView('speech')}${t('testimony.press')}`, () => press(ui, place), 'primary')}
      ${actionView(ui, html`${iconView('file')}${t('testimony.present')}`, () => beginPresenting(ui, place), 'primary')}
      ${actionView(ui, t('sentence.hint'), () => askForHint(ui, place), '', hints.length === round.hints.length)}
    </div>
    ${leaveView(ui, place)}
    ${exchangesOn(place).some(({ way }) => way?.lines) ? nothing : html`<p class="note">${t('testimony.lesson')}</p>`}
  </div>`;
}

/** The speaker of the statement picked, in close-up, and with the look that they gave it. */
function closeUpOfWitness({ story }: Ui, place: Place, { picked, witness }: Examination): Picture | undefined {
  const staging = stagingOn(story, place);
  const id = picked.speaker ?? witness;
  if (!staging.cast.some((it) => it.id === id)) return undefined;
  const cast = staging.cast.map((it) => ({
    ...it,
    lit: it.id === id,
    emotion: (it.id === id && picked.emotion) || it.emotion,
  }));
  return pictureOf(story, place.run.book, { ...staging, cast, shot: { kind: 'close', people: [id] } }, place.state);
}

function steerStatements(ui: Ui, place: Place, { statements, picked }: Examination, action: Action): boolean {
  const isAmongButtons = document.activeElement?.matches('[data-testimony] button:not([data-statement])');
  const home = document.querySelector<HTMLElement>('[data-testimony] [data-home]');
  const walkTo = (index: number): void => {
    const statement = statements.at(index)?.statement;
    if (!statement) return;
    focusOn(home);
    pick(ui, place, statement);
    ui.said.value = fillText(statement.text, place.state);
  };
  const at = statements.findIndex(({ statement }) => statement === picked);
  if (typeof action === 'number') walkTo(action - 1);
  else if (action === 'hint') askForHint(ui, place);
  else if (action === 'look') beginPresenting(ui, place);
  else if (isAmongButtons && (action === 'up' || action === 'cancel')) focusOn(home);
  else if (action === 'confirm' || (isAmongButtons && isDirection(action)))
    stepAmong(['[data-testimony] button:not([data-statement])', '[data-aside]'], stepOf(action));
  else if (isDirection(action) && document.activeElement?.closest('[data-testimony]'))
    walkTo((at + stepOf(action)) % statements.length);
  else return false;
  return true;
}

function steerEvidence(ui: Ui, place: Place, action: Action): boolean {
  const enlarged = enlargedClue(ui, place);
  if (enlarged) return steerCloseUp(enlarged, action);
  if (action === 'cancel' || action === 'look') stopPresenting(ui, place);
  else if (action === 'hint') askForHint(ui, place);
  else if (action === 'left' || action === 'right') stepAmong(['[data-evidence]'], stepOf(action));
  else return false;
  return true;
}

export const TESTIMONY: InteractionView = {
  panel: during(panelView),
  takeover: during((ui, place, examination) =>
    ui.scratch.get(place).isPresenting
      ? { name: 'notebook', body: () => presentingView(ui, place, examination) }
      : undefined,
  ),
  picture: during(closeUpOfWitness),
  overPicture: during((ui, _, examination) => gaugeView(ui, examination)),
  isTall: true,
  rows: (_, isWide) => (isWide ? 1.5 : 2.5),
  steer(ui, place, action) {
    if (ui.scratch.get(place).isPresenting) return steerEvidence(ui, place, action);
    return during(steerStatements)(ui, place, action) ?? false;
  },
  letters: { p: press },
  ignoresSpace: (ui, place) => !enlargedClue(ui, place),
};
