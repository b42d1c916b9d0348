import { html, nothing } from 'lit-html';
import { resetProgress } from '../../systems/commands.ts';
import { heardTracks } from '../gallery/music-room.ts';
import { buttonView } from '../parts/buttons.ts';
import type { Uses } from '../ui.ts';
import type { DialogContent } from './content.ts';
import { languageRow, listRow, optionsRow, sliderRow, switchRow } from './preference-rows.ts';
import './preferences.css';

type Needs = Uses<
  | 'story'
  | 't'
  | 'languages'
  | 'library'
  | 'router'
  | 'archive'
  | 'settings'
  | 'unlocks'
  | 'dialogs'
  | 'notices'
  | 'reader'
  | 'trackPreview'
>;

function askToReset(ui: Needs): void {
  const { t } = ui;
  ui.dialogs.ask({
    title: t('preferences.resetQuestion'),
    text: t('preferences.resetWarning'),
    verb: t('preferences.resetConfirm'),
    offersExport: true,
    onConfirm() {
      ui.languages.forget();
      void resetProgress(ui);
    },
  });
}

export function preferencesDialog(ui: Needs): DialogContent {
  const { dialogs, t } = ui;
  const speeds = { slow: t('preferences.slow'), normal: t('preferences.normal'), fast: t('preferences.fast') };
  const tracks = heardTracks(ui).map(([id, { title }]): [string, string] => [id, title]);
  return {
    title: t('preferences.title'),
    size: 'tall',
    body: html`<div class="preferences">
      <h3 class="eyebrow">${t('preferences.reading')}</h3>
      ${languageRow(ui)}
      ${optionsRow(ui, 'textSpeed', t('preferences.textSpeed'), { ...speeds, instant: t('preferences.instant'), scene: t('preferences.wholeScene') })}
      ${optionsRow(ui, 'autoSpeed', t('preferences.autoSpeed'), speeds)}
      ${optionsRow(ui, 'timedChoices', t('preferences.timedChoices'), { normal: t('preferences.normal'), long: t('preferences.long'), off: t('preferences.off') })}
      ${switchRow(ui, 'skipUnread', t('preferences.skipUnread'), t('preferences.skipUnreadNote'))}
      ${'speechSynthesis' in window ? switchRow(ui, 'readAloud', t('preferences.readAloud'), t('preferences.readAloudNote')) : nothing}
      <h3 class="eyebrow">${t('preferences.sound')}</h3>
      ${sliderRow(ui, 'masterVolume', t('preferences.masterVolume'))}
      ${sliderRow(ui, 'musicVolume', t('preferences.musicVolume'))}
      ${sliderRow(ui, 'ambienceVolume', t('preferences.ambienceVolume'))}
      ${sliderRow(ui, 'effectsVolume', t('preferences.effectsVolume'))}
      ${switchRow(ui, 'muted', t('common.mute'))}
      ${listRow(ui, 'menuMusic', t('preferences.menuMusic'), tracks)}
      <h3 class="eyebrow">${t('preferences.display')}</h3>
      ${optionsRow(ui, 'layout', t('layout.title'), { book: t('layout.book'), theater: t('layout.theater') })}
      ${sliderRow(ui, 'uiScale', t('preferences.uiScale'), 80, 130)}
      ${sliderRow(ui, 'textSize', t('preferences.textSize'), 80, 200)}
      <p class="sample">${t('preferences.sample')}</p>
      ${optionsRow(ui, 'reducedMotion', t('preferences.reducedMotion'), { system: t('preferences.asSystem'), on: t('preferences.on'), off: t('preferences.off') })}
      ${switchRow(ui, 'highContrast', t('preferences.highContrast'))}
      ${switchRow(ui, 'markers', t('preferences.markers'), t('preferences.markersNote'))}
      ${switchRow(ui, 'dyslexiaFont', t('preferences.dyslexiaFont'))}
      ${switchRow(ui, 'focusMode', t('preferences.focusMode'), t('preferences.focusModeNote'))}
      <h3 class="eyebrow">${t('preferences.keys')}</h3>
      ${switchRow(ui, 'singleKeys', t('preferences.singleKeys'), t('preferences.singleKeysNote'))}
    </div>`,
    footer: [
      buttonView(t('controls.title'), () => dialogs.open('controls')),
      buttonView(t('preferences.reset'), () => askToReset(ui)),
    ],
  };
}

export function resettingDialog({ t }: Uses<'t'>): DialogContent {
  return { title: t('preferences.resetting'), size: 'small', body: html`<p>${t('preferences.resettingNote')}</p>` };
}
