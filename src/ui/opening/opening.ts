/** The crest and the disclaimer. Their markup is in index.html, so that they show before any script. */
import type { Router } from '../../systems/router.ts';

/** Defined in index.html. */
declare function showFault(cause: 'start'): void;

function opening(selector = ''): HTMLElement | null {
  return document.querySelector(`.opening ${selector}`);
}

function isPlainKey({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return !(ctrlKey || metaKey || altKey) && (key.length === 1 || /^(Enter|Escape|Arrow|Page|Home|End)/.test(key));
}

/** Resolves once the player has passed it. The crest then shows until the game has loaded. */
export function openDisclaimer(router: Router, findHost: () => void): Promise<void> {
  const show = (screen: 'boot' | 'disclaimer'): void => {
    router.go(screen);
    opening('.host')?.setAttribute('data-host', screen);
    findHost();
  };
  show('disclaimer');
  opening('button')?.focus({ preventScroll: true });
  return new Promise((resolve) => {
    const pass = (): void => {
      if (router.screen.value !== 'disclaimer') return;
      show('boot');
      resolve();
    };
    opening('button')?.addEventListener('click', pass);
    addEventListener('keydown', (event) => {
      if (!opening() || !isPlainKey(event) || document.activeElement?.closest('[data-fault]')) return;
      if (document.activeElement?.closest('fieldset') && [' ', 'Enter'].includes(event.key)) return;
      event.preventDefault();
      // The menu may be listening by the time this event has finished bubbling.
      event.stopImmediatePropagation();
      pass();
    });
    const watchPads = (): void => {
      if (document.hasFocus() && navigator.getGamepads().some((pad) => pad?.buttons.some((button) => button.pressed)))
        pass();
      if (router.screen.value === 'disclaimer') requestAnimationFrame(watchPads);
    };
    addEventListener('gamepadconnected', watchPads, { once: true });
  });
}

export function closeOpening(): void {
  opening()?.remove();
}

/** Whether index.html has already said why the game cannot run here. */
export function isRefused(): boolean {
  return opening('.fault') !== null;
}

export function showStartFailure(error: unknown): void {
  showFault('start');
  reportError(error);
}
