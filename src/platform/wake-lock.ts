import { effect, type ReadonlySignal } from '@preact/signals-core';

/** A browser may refuse, as in a frame or on a low battery; the screen then sleeps as it always does. */
export function keepAwake(isWanted: ReadonlySignal<boolean>): void {
  effect(() => {
    if (!isWanted.value) return;
    const lock = navigator.wakeLock?.request('screen').catch(() => undefined);
    return () => void lock?.then((held) => held?.release());
  });
}
