import { html } from 'lit-html';
import { leaveFor, quickSave, restartBook } from '../../systems/commands.ts';
import { buttonView } from '../parts/buttons.ts';
import type { Uses } from '../ui.ts';
import type { DialogContent } from './content.ts';

type Needs = Uses<
  | 'story'
  | 't'
  | 'library'
  | 'router'
  | 'archive'
  | 'settings'
  | 'unlocks'
  | 'saves'
  | 'dialogs'
  | 'notices'
  | 'reader'
  | 'pacing'
  | 'interfaceSounds'
  | 'trackPreview'
>;

const PAGES = ['saves', 'history', 'log', 'casebook', 'achievements', 'preferences', 'controls'] as const;

export function pauseDialog(ui: Needs): DialogContent {
  const { dialogs, reader, pacing, settings, archive, t } = ui;
  const closingFirst = (label: string, act: () => unknown): unknown =>
    buttonView(label, () => {
      dialogs.close();
      act();
    });
  // Focus mode hides the story's own buttons.
  const hidden = settings.value.focusMode && [
    closingFirst(t('story.back'), () => reader.back()),
    closingFirst(t('story.auto'), () => pacing.toggle('auto')),
    closingFirst(t('story.skip'), () => pacing.toggle('skip')),
    buttonView(t('story.restart'), () => restartBook(ui)),
  ];
  return {
    title: t('pause.title'),
    note: t(ui.saves.isBehind.value ? 'pause.behind' : archive.canSave.value ? 'pause.saving' : 'pause.notSaving'),
    size: 'small',
    body: html`<div class="pause">
      ${buttonView(t('pause.resume'), () => dialogs.close(), { look: 'button primary whole', home: true })}
      ${closingFirst(t('pause.quickSave'), () => quickSave(ui))}
      ${PAGES.map((name) => buttonView(t(`${name}.title`), () => dialogs.open(name)))}
      ${buttonView(t('flowchart.title'), () => leaveFor(ui, 'flowchart'))}
      ${hidden || []}
      ${buttonView(t('menu.title'), () => leaveFor(ui, 'menu'))}
    </div>`,
  };
}
