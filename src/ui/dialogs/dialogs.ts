import { html, nothing } from 'lit-html';
import { repeat } from 'lit-html/directives/repeat.js';
import type { Dialog, PlainDialog } from '../../systems/dialogs.ts';
import { musicRoomSheet } from '../gallery/music-room.ts';
import { iconButtonView } from '../parts/buttons.ts';
import { boardSheet } from '../story/board.ts';
import { pictureOnlyView } from '../story/layout.ts';
import type { Ui } from '../ui.ts';
import { achievementsSheet } from './achievements.ts';
import { casebookSheet } from './casebook.ts';
import { confirmSheet } from './confirm.ts';
import { controlsSheet } from './controls.ts';
import { creditsSheet } from './credits.ts';
import { historySheet } from './history.ts';
import { logSheet, transcriptSheet } from './log.ts';
import { pauseSheet } from './pause.ts';
import { preferencesSheet, resettingSheet } from './preferences.ts';
import { renameSheet } from './rename.ts';
import { savesSheet } from './saves.ts';
import type { Sheet } from './sheet.ts';
import { saveTextSheet } from './transfer.ts';
import './dialogs.css';

const PLAIN_SHEETS: Record<PlainDialog, (ui: Ui) => Sheet> = {
  achievements: achievementsSheet,
  board: boardSheet,
  casebook: casebookSheet,
  controls: controlsSheet,
  credits: creditsSheet,
  history: historySheet,
  log: logSheet,
  musicRoom: musicRoomSheet,
  pause: pauseSheet,
  preferences: preferencesSheet,
  resetting: resettingSheet,
  saves: savesSheet,
  saveText: saveTextSheet,
};

function sheetOf(ui: Ui, dialog: Exclude<Dialog, { name: 'picture' }>): Sheet | undefined {
  const collections = ui.collections.content;
  if (dialog.name === 'star') return collections?.starSheet(ui, collections.chart, dialog.scene);
  if (dialog.name === 'frame') return collections?.frameSheet(ui, dialog.frame);
  if (dialog.name === 'confirm') return confirmSheet(ui, dialog);
  if (dialog.name === 'transcript') return transcriptSheet(ui, dialog.run);
  if (dialog.name === 'rename') return renameSheet(ui, dialog.key);
  return PLAIN_SHEETS[dialog.name](ui);
}

function dialogView(ui: Ui, dialog: Dialog): unknown {
  const close = (): void => ui.dialogs.close(dialog);
  if (dialog.name === 'picture') return pictureOnlyView(ui, close);
  const sheet = sheetOf(ui, dialog);
  if (!sheet) return nothing;
  const { title, note, size, tools, body, footer, startsAtEnd } = sheet;
  const titleId = `title-${dialog.name}`;
  return html`<dialog class=${size ?? nothing} data-dialog=${dialog.name} aria-labelledby=${titleId} @close=${close}>
    <div class="sheet-head">
      <hgroup><h2 id=${titleId}>${title}</h2>${note ? html`<p class="note">${note}</p>` : nothing}</hgroup>
      ${iconButtonView('close', ui.t('common.close'), close)}
    </div>
    ${tools ? html`<div class="row sheet-tools">${tools}</div>` : nothing}
    <div class="scroller" data-scrolls tabindex="0" role="group" aria-labelledby=${titleId} ?data-starts-at-end=${startsAtEnd}>${body}</div>
    ${footer ? html`<div class="row sheet-foot">${footer}</div>` : nothing}
  </dialog>`;
}

/** The focus keeper opens each as a modal once it is in the page. */
export function dialogsView(ui: Ui): unknown {
  return repeat(
    ui.dialogs.stack.value,
    ({ name }) => name,
    (dialog) => dialogView(ui, dialog),
  );
}
