import { Signal } from '@preact/signals-core';
import { GAME } from '#game/identity';
import type { Clock } from '../clock.ts';
import type { Archive } from './archive.ts';
import { FORMAT_VERSION, type SettingValues } from './records.ts';

export const DEFAULT_SETTINGS: SettingValues = {
  textSpeed: 'normal',
  autoSpeed: 'normal',
  skipUnread: false,
  timedChoices: 'normal',
  masterVolume: 80,
  musicVolume: 80,
  ambienceVolume: 80,
  effectsVolume: 70,
  muted: false,
  menuMusic: GAME.menu.music,
  layout: 'book',
  reducedMotion: 'system',
  uiScale: 100,
  textSize: 100,
  highContrast: false,
  markers: false,
  focusMode: false,
  dyslexiaFont: false,
  readAloud: false,
  singleKeys: true,
  knowsSafariWeek: false,
};

export class Settings extends Signal<SettingValues> {
  readonly #archive: Archive;
  readonly #clock: Clock;

  constructor(archive: Archive, clock: Clock) {
    super(DEFAULT_SETTINGS);
    this.#archive = archive;
    this.#clock = clock;
    archive.changed.subscribe((key) => {
      if (key === 'settings') this.value = { ...DEFAULT_SETTINGS, ...this.#stored() };
    });
    archive.reconcileWith((_, stored, next) =>
      'settings' in stored && 'settings' in next
        ? { ...next, settings: { ...stored.settings, ...next.settings } }
        : next,
    );
  }

  change(changes: Partial<SettingValues>): void {
    const settings = { ...this.#stored(), ...changes };
    void this.#archive.put('settings', { version: FORMAT_VERSION, savedAt: this.#clock.now(), settings });
  }

  /** Takes from an import only what the player has not chosen here. Returns the preferences that this changed. */
  adopt(imported: Partial<SettingValues>): (keyof SettingValues)[] {
    const [chosen, before] = [this.#stored(), this.value];
    const taken = (Object.keys(imported) as (keyof SettingValues)[]).filter((name) => !(name in chosen));
    if (taken.length > 0) this.change({ ...imported, ...chosen });
    return taken.filter((name) => imported[name] !== before[name] && name !== 'knowsSafariWeek');
  }

  #stored(): Partial<SettingValues> {
    const record = this.#archive.records.get('settings');
    return record && 'settings' in record ? record.settings : {};
  }
}
