/** The strip over the page that says when the player's place is not, or may not stay, saved. */
import { html, nothing } from 'lit-html';
import { catchUp, type Loading } from '../../systems/commands.ts';
import { hasBegun } from '../../systems/storage/compare-runs.ts';
import { type Exporting, exportButtonView } from '../dialogs/transfer.ts';
import type { Report, Uses } from '../ui.ts';
import { buttonView, iconButtonView } from './buttons.ts';

type Needs = Loading & Exporting & Uses<'settings' | 'warningDismissed'>;
type Warning = 'needsReload' | 'cannotSave' | 'safari' | 'safariWeek';

function isSafari(): boolean {
  return navigator.userAgent.includes('AppleWebKit') && !/Chrome\/|Android/.test(navigator.userAgent);
}

function warningFor({ archive, settings, saves }: Needs): Warning | null {
  if (!archive.canSave.value) return archive.needsReload.value ? 'needsReload' : 'cannotSave';
  // Safari accepts writes and discards them later, so no test of storage can tell.
  if (!isSafari()) return null;
  if (window.top !== window) return 'safari';
  // Safari does not clear the storage of a game that is opened from the Home Screen.
  if (settings.value.knowsSafariWeek || matchMedia('(display-mode: standalone)').matches) return null;
  return saves.on('auto').some(({ record }) => hasBegun(record.run)) ? 'safariWeek' : null;
}

function stripView({ t }: Needs, text: string, buttons: unknown[]): unknown {
  return html`<aside class="warning" data-notices aria-label=${t('notices.saving')}><p role="alert">${text}</p>${buttons}</aside>`;
}

export function storageWarningView(ui: Needs): unknown {
  const { saves, notices, t } = ui;
  if (saves.isBehind.value && ui.reader.place.value)
    return stripView(ui, t('saves.behind'), [buttonView(t('saves.catchUp'), () => catchUp(ui))]);
  const warning = warningFor(ui);
  if (!warning || ui.warningDismissed.value) return nothing;
  const dismiss = (): void => {
    if (warning === 'safariWeek') ui.settings.change({ knowsSafariWeek: true });
    else ui.warningDismissed.value = true;
  };
  const tell = ({ text }: Report): void => notices.post({ icon: 'quill', heading: t('notices.saving'), text });
  return stripView(ui, t(`notices.${warning}`), [
    exportButtonView(ui, t('notices.exportCopy'), tell),
    iconButtonView('close', t('notices.dismiss'), dismiss),
  ]);
}
