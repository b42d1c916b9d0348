/** The kinds of control that a preference can have. Each writes its change at once. */
import { html, nothing, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import type { SettingValues } from '../../systems/storage/records.ts';
import type { Uses } from '../ui.ts';

type Holding<Value> = {
  [Name in keyof SettingValues]: SettingValues[Name] extends Value ? Name : never;
}[keyof SettingValues];

function fieldOf({ target }: Event): HTMLInputElement {
  return target as HTMLInputElement;
}

export function switchRow(
  { settings }: Uses<'settings'>,
  name: Holding<boolean>,
  label: string,
  note?: string,
): TemplateResult {
  return html`<div class="preference">
    <div><label for=${name}>${label}</label>${note ? html`<small class="note" id="note-${name}">${note}</small>` : nothing}</div>
    <input type="checkbox" role="switch" id=${name} aria-describedby=${note ? `note-${name}` : nothing}
      .checked=${live(settings.value[name])} @change=${(event: Event) => settings.change({ [name]: fieldOf(event).checked })}>
  </div>`;
}

/** A slider that resizes the page takes effect when it is let go, or it would slide out from under the pointer. */
export function sliderRow(
  { settings, t }: Uses<'t' | 'settings'>,
  name: Holding<number>,
  label: string,
  min = 0,
  max = 100,
): TemplateResult {
  const value = settings.value[name];
  const percent = t.number(value / 100, { style: 'percent' });
  const change = (event: Event): void => settings.change({ [name]: fieldOf(event).valueAsNumber });
  return html`<div class="preference">
    <label for=${name}>${label}</label>
    <div class="slider">
      <input type="range" id=${name} min=${min} max=${max} step="10" aria-valuetext=${percent} .value=${String(value)}
        @input=${name === 'uiScale' ? nothing : change} @change=${change}>
      <span aria-hidden="true">${percent}</span>
    </div>
  </div>`;
}

export function optionsRow<Name extends Holding<string>>(
  { settings }: Uses<'settings'>,
  name: Name,
  label: string,
  options: Record<SettingValues[Name], string>,
): TemplateResult {
  const radios = Object.entries(options).map(
    ([value, text]) => html`<label>
      <input type="radio" name=${name} .checked=${live(settings.value[name] === value)} @change=${() => settings.change({ [name]: value })}>${text}
    </label>`,
  );
  return html`<div class="preference" role="radiogroup" aria-labelledby=${name}>
    <span id=${name}>${label}</span><div class="options">${radios}</div>
  </div>`;
}

/** Each language is in its own name, for a player who cannot read the present one. */
export function languageRow({ languages, t }: Uses<'t' | 'languages'>): unknown {
  const { known, wanted, choose } = languages;
  const offered = known.filter(({ name }) => name);
  if (offered.every(({ locale }) => locale === wanted.value)) return nothing;
  const radios = offered.map(
    ({ locale, name }) => html`<label lang=${locale}>
      <input type="radio" name="language" .checked=${live(wanted.value === locale)} @change=${() => choose(locale)}>${name}
    </label>`,
  );
  return html`<div class="preference" role="radiogroup" aria-labelledby="language">
    <span id="language">${t('opening.language')}</span><div class="options">${radios}</div>
  </div>`;
}

export function listRow(
  { settings }: Uses<'settings'>,
  name: 'menuMusic',
  label: string,
  options: [string, string][],
): TemplateResult {
  return html`<div class="preference">
    <label for=${name}>${label}</label>
    <select id=${name} class="field" @change=${(event: Event) => settings.change({ [name]: fieldOf(event).value })}>
      ${options.map(([value, text]) => html`<option value=${value} .selected=${settings.value[name] === value}>${text}</option>`)}
    </select>
  </div>`;
}
