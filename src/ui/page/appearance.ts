import { effect } from '@preact/signals-core';
import type { Uses } from '../../systems/game.ts';
import { systemMotionPreference } from './page.ts';

/** Hands the preferences to the style sheets, as classes and properties of the root. */
export function applyAppearance({ settings, stage }: Uses<'stage' | 'settings'>): void {
  const system = systemMotionPreference();
  const { classList, style } = document.documentElement;
  const apply = (): void => {
    const { reducedMotion, uiScale, textSize, highContrast, markers, focusMode, dyslexiaFont } = settings.value;
    stage.reducedMotion.value = reducedMotion === 'system' ? system.matches : reducedMotion === 'on';
    classList.toggle('still', stage.reducedMotion.value);
    classList.toggle('high-contrast', highContrast);
    classList.toggle('markers', markers);
    classList.toggle('focus-mode', focusMode);
    classList.toggle('dyslexia-font', dyslexiaFont);
    classList.toggle('no-shortcuts', !settings.value.singleKeys);
    document.body.dataset.layout = settings.value.layout;
    style.setProperty('--ui-scale', String(uiScale / 100));
    style.setProperty('--text-scale', String(textSize / 100));
  };
  system.addEventListener('change', apply);
  effect(apply);
}
