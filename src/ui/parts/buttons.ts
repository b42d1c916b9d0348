import { html, nothing, type TemplateResult } from 'lit-html';
import { toggleFullscreen } from '../page/fullscreen.ts';
import type { Uses } from '../ui.ts';
import { type IconName, iconView } from './icon.ts';

export interface ButtonOptions {
  /** Classes; "button" unless given. */
  look?: string;
  /** It stays visible and focusable, and does nothing. */
  disabled?: boolean;
  pressed?: boolean;
  /** Takes the focus when its screen or dialog opens. */
  home?: boolean;
  /** A fuller name, for a screen reader that meets many such buttons. */
  name?: string;
}

export function buttonView(label: unknown, act: () => unknown, options: ButtonOptions = {}): TemplateResult {
  const { look = 'button', disabled, pressed, home, name } = options;
  return html`<button type="button" class=${look} aria-label=${name ?? nothing} aria-disabled=${disabled ? 'true' : nothing}
    aria-pressed=${pressed ?? nothing} ?data-home=${home} @click=${() => disabled || act()}>${label}</button>`;
}

export function iconButtonView(
  icon: IconName,
  name: string,
  act: () => unknown,
  options: ButtonOptions = {},
): TemplateResult {
  const label = html`<span title=${name}>${iconView(icon)}</span>`;
  return buttonView(label, act, { ...options, name, look: `button round ${options.look ?? ''}` });
}

export function toggleMute({ settings }: Uses<'settings'>): void {
  settings.change({ muted: !settings.value.muted });
}

export function soundAndScreenView(ui: Uses<'t' | 'settings' | 'isFullscreen'>): TemplateResult {
  const { t } = ui;
  const { muted } = ui.settings.value;
  const isFull = ui.isFullscreen.value;
  return html`${iconButtonView(muted ? 'silence' : 'sound', t('common.mute'), () => toggleMute(ui), { pressed: muted })}
  ${document.fullscreenEnabled ? iconButtonView(isFull ? 'shrink' : 'grow', t('common.fullscreen'), toggleFullscreen, { pressed: isFull }) : nothing}`;
}
