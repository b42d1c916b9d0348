import { html } from 'lit-html';
import { leaveFor, quickSave, restartBook } from '../../systems/commands.ts';
import type { PlainDialog } from '../../systems/dialogs.ts';
import { buttonView } from '../parts/buttons.ts';
import type { Ui } from '../ui.ts';
import type { Sheet } from './sheet.ts';

const PAGES: [string, PlainDialog][] = [
  ['Save and load', 'saves'],
  ['Log', 'log'],
  ['Casebook', 'casebook'],
  ['Achievements', 'achievements'],
  ['Preferences', 'preferences'],
  ['Controls', 'controls'],
];

export function pauseSheet(ui: Ui): Sheet {
  const { dialogs, reader, pacing, settings, archive } = ui;
  const closingFirst = (label: string, act: () => unknown): unknown =>
    buttonView(label, () => {
      dialogs.close();
      act();
    });
  // Focus mode hides the story's own buttons.
  const hidden = settings.value.focusMode && [
    closingFirst('Back', () => reader.back()),
    closingFirst('Auto', () => pacing.toggle('auto')),
    closingFirst('Skip', () => pacing.toggle('skip')),
    buttonView('Restart story', () => restartBook(ui)),
  ];
  return {
    title: 'Paused',
    note: archive.canSave.value ? 'Your place is saved as you read.' : 'The game cannot save just now.',
    size: 'small',
    body: html`<div class="pause">
      ${buttonView('Resume', () => dialogs.close(), { look: 'button primary whole', home: true })}
      ${closingFirst('Quick save', () => quickSave(ui))}
      ${PAGES.map(([label, name]) => buttonView(label, () => dialogs.open(name)))}
      ${buttonView('Flowchart', () => leaveFor(ui, 'flowchart'))}
      ${hidden || []}
      ${buttonView('Main menu', () => leaveFor(ui, 'menu'), { look: 'button whole' })}
    </div>`,
  };
}
