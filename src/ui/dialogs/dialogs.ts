import { html, nothing } from 'lit-html';
import { repeat } from 'lit-html/directives/repeat.js';
import type { Dialog, PlainDialog } from '../../systems/dialogs.ts';
import { musicRoomDialog } from '../gallery/music-room.ts';
import { iconButtonView } from '../parts/buttons.ts';
import { boardDialog } from '../story/board.ts';
import { pictureOnlyView } from '../story/layout.ts';
import type { Ui } from '../ui.ts';
import { achievementsDialog } from './achievements.ts';
import { casebookDialog } from './casebook.ts';
import { confirmDialog } from './confirm.ts';
import type { DialogContent } from './content.ts';
import { controlsDialog } from './controls.ts';
import { creditsDialog } from './credits.ts';
import { historyDialog } from './history.ts';
import { logDialog, transcriptDialog } from './log.ts';
import { pauseDialog } from './pause.ts';
import { preferencesDialog, resettingDialog } from './preferences.ts';
import { renameDialog } from './rename.ts';
import { savesDialog } from './saves.ts';
import { saveTextDialog } from './transfer.ts';
import './dialogs.css';

const PLAIN_DIALOGS: Record<PlainDialog, (ui: Ui) => DialogContent> = {
  achievements: achievementsDialog,
  board: boardDialog,
  casebook: casebookDialog,
  controls: controlsDialog,
  credits: creditsDialog,
  history: historyDialog,
  log: logDialog,
  musicRoom: musicRoomDialog,
  pause: pauseDialog,
  preferences: preferencesDialog,
  resetting: resettingDialog,
  saves: savesDialog,
  saveText: saveTextDialog,
};

function contentOf(ui: Ui, dialog: Exclude<Dialog, { name: 'picture' }>): DialogContent | undefined {
  const collections = ui.collections.content;
  if (dialog.name === 'star') return collections?.starDialog(ui, collections.chart, dialog.scene);
  if (dialog.name === 'frame') return collections?.frameDialog(ui, dialog.frame);
  if (dialog.name === 'confirm') return confirmDialog(ui, dialog);
  if (dialog.name === 'transcript') return transcriptDialog(ui, dialog.run);
  if (dialog.name === 'rename') return renameDialog(ui, dialog.key);
  return PLAIN_DIALOGS[dialog.name](ui);
}

function dialogView(ui: Ui, dialog: Dialog): unknown {
  const close = (): void => ui.dialogs.close(dialog);
  if (dialog.name === 'picture') return pictureOnlyView(ui, close);
  const content = contentOf(ui, dialog);
  if (!content) return nothing;
  const { title, note, size, tools, body, footer, startsAtEnd } = content;
  const titleId = `title-${dialog.name}`;
  return html`<dialog class=${size ?? nothing} data-dialog=${dialog.name} aria-labelledby=${titleId} @close=${close}>
    <div class="dialog-head">
      <hgroup><h2 id=${titleId}>${title}</h2>${note ? html`<p class="note">${note}</p>` : nothing}</hgroup>
      ${iconButtonView('close', ui.t('common.close'), close)}
    </div>
    ${tools ? html`<div class="row dialog-tools">${tools}</div>` : nothing}
    <div class="scroller" data-scrolls tabindex="0" role="group" aria-labelledby=${titleId} ?data-starts-at-end=${startsAtEnd}>${body}</div>
    ${footer ? html`<div class="row dialog-foot">${footer}</div>` : nothing}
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
