import { html, nothing } from 'lit-html';
import { resetProgress } from '../../systems/commands.ts';
import { heardTracks } from '../gallery/music-room.ts';
import { buttonView } from '../parts/buttons.ts';
import type { Ui } from '../ui.ts';
import { listRow, optionsRow, sliderRow, switchRow } from './preference-rows.ts';
import type { Sheet } from './sheet.ts';
import './preferences.css';

const SPEEDS = { slow: 'Slow', normal: 'Normal', fast: 'Fast' };

function askToReset(ui: Ui): void {
  ui.dialogs.ask({
    title: 'Reset all progress?',
    text: 'Every save, ending, picture, achievement and preference in this browser will be removed, and the later books will lock again.',
    verb: 'Reset everything',
    offersExport: true,
    onConfirm: () => void resetProgress(ui),
  });
}

export function preferencesSheet(ui: Ui): Sheet {
  const { settings, dialogs } = ui;
  const tracks = heardTracks(ui).map(([id, { title }]): [string, string] => [id, title]);
  return {
    title: 'Preferences',
    size: 'tall',
    body: html`<div class="preferences">
      <h3 class="eyebrow">Reading</h3>
      ${optionsRow(settings, 'textSpeed', 'Text speed', { ...SPEEDS, instant: 'Instant', scene: 'Whole scene' })}
      ${optionsRow(settings, 'autoSpeed', 'Auto speed', SPEEDS)}
      ${optionsRow(settings, 'timedChoices', 'Timed choices', { normal: 'Normal', long: 'Long', off: 'Off' })}
      ${switchRow(settings, 'skipUnread', 'Skip unread text', 'Otherwise Skip stops at anything new.')}
      ${'speechSynthesis' in window ? switchRow(settings, 'readAloud', 'Read aloud', 'In your browser’s own voice.') : nothing}
      <h3 class="eyebrow">Sound</h3>
      ${sliderRow(settings, 'masterVolume', 'Master volume')}
      ${sliderRow(settings, 'musicVolume', 'Music volume')}
      ${sliderRow(settings, 'effectsVolume', 'Effects volume')}
      ${switchRow(settings, 'muted', 'Mute')}
      ${listRow(settings, 'menuMusic', 'Menu music', tracks)}
      <h3 class="eyebrow">Display</h3>
      ${sliderRow(settings, 'uiScale', 'UI scale', 80, 130)}
      ${sliderRow(settings, 'textSize', 'Text size', 80, 200)}
      <p class="sample">The letter was warm, as though someone had only just put it down.</p>
      ${optionsRow(settings, 'reducedMotion', 'Reduced motion', { system: 'As the system', on: 'On', off: 'Off' })}
      ${switchRow(settings, 'highContrast', 'High contrast')}
      ${switchRow(settings, 'markers', 'Color-blind-safe markers', 'A shape or a word wherever a color has a meaning.')}
      ${switchRow(settings, 'dyslexiaFont', 'Dyslexia-friendly font')}
      ${switchRow(settings, 'focusMode', 'Focus mode', 'Only the picture, the text and the choices.')}
      <h3 class="eyebrow">Keys</h3>
      ${switchRow(settings, 'singleKeys', 'Single-key shortcuts', 'Letters and numbers. Space, Enter, Esc and the arrows always work.')}
    </div>`,
    footer: [
      buttonView('Controls', () => dialogs.open('controls')),
      buttonView('Reset progress', () => askToReset(ui)),
    ],
  };
}
