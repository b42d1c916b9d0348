/** The copy of the game that the service worker holds. Start-up needs this, so it is in the first download. */

import { languagesKeptBy } from '../offline/languages.ts';
import { TAKE_OVER } from '../offline/messages.ts';
import type { EditionLoaders } from '../systems/editions.ts';
import { delay, systemClock } from './clock.ts';
import { fetchOnce, keepTrying } from './downloads.ts';

/** Milliseconds before the game opens in a stored language, on a connection that neither works nor fails. */
const LANGUAGE_DEADLINE = 4000;
/** Milliseconds that Reload waits for a new release to be stored. */
const UPDATE_DEADLINE = 20_000;

/** The worker that served this page, if one did. */
export function servingWorker(): ServiceWorker | undefined {
  try {
    return navigator.serviceWorker?.controller ?? undefined;
  } catch {
    // A sandboxed frame may not even look.
    return undefined;
  }
}

async function isStored(locale: string, serving: ServiceWorker): Promise<boolean> {
  if (languagesKeptBy(serving.scriptURL).includes(locale)) return true;
  const waiting = (await navigator.serviceWorker.getRegistration())?.waiting;
  return !!waiting && languagesKeptBy(waiting.scriptURL).includes(locale);
}

export interface GuardedEditions {
  editions: EditionLoaders;
  /** Resolves if a download is in trouble, with a language that is stored if there is one. */
  fallback: Promise<string | undefined>;
}

/**
 * Holds back a language that is not stored until the host answers. The browser's own cache may have its first file and
 * not its books, and the game would then be stuck in a language that it cannot read on in.
 */
export function guardEditions(all: EditionLoaders): GuardedEditions {
  let giveUp = (): void => {};
  const fallback = new Promise<string | undefined>((resolve) => {
    giveUp = (): void => {
      const serving = servingWorker();
      resolve(serving && languagesKeptBy(serving.scriptURL).find((locale) => locale in all));
    };
  });
  addEventListener('download', ({ detail }) => detail.trouble && giveUp());
  const whenObtainable = async (locale: string): Promise<void> => {
    const serving = servingWorker();
    if (!serving || (await isStored(locale, serving))) return;
    systemClock.after(navigator.onLine ? LANGUAGE_DEADLINE : 0, giveUp);
    await keepTrying(locale, () => fetchOnce(serving.scriptURL, { method: 'HEAD', cache: 'no-store' }));
  };
  const guarded = Object.entries(all).map(([locale, get]) => [locale, () => whenObtainable(locale).then(get)]);
  return { editions: Object.fromEntries(guarded), fallback };
}

function nextEvent(target: EventTarget, type: string): Promise<unknown> {
  return new Promise((resolve) => target.addEventListener(type, resolve, { once: true }));
}

async function activateUpdate(): Promise<void> {
  const registration = await navigator.serviceWorker.getRegistration();
  // With no connection, an update that is already waiting will still do.
  await registration?.update().catch(() => undefined);
  if (registration?.installing) await nextEvent(registration.installing, 'statechange');
  if (!registration?.waiting) return;
  registration.waiting.postMessage(TAKE_OVER);
  await nextEvent(navigator.serviceWorker, 'controllerchange');
}

/** A plain reload would be served the same old release for as long as the tab stays open. */
export async function reloadUpdated(): Promise<void> {
  if (servingWorker()) await Promise.race([activateUpdate().catch(() => undefined), delay(UPDATE_DEADLINE)]);
  location.reload();
}
