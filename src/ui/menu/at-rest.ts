import { type ReadonlySignal, signal } from '@preact/signals-core';
import { Alarm } from '../../systems/clock.ts';
import type { Uses } from '../../systems/game.ts';

const REST = 900;

/** True once the player has stayed on a painted menu. The books' pictures wait for it, so that they hold up nothing. */
export function watchMenuRest({ router, clock }: Uses<'router' | 'clock'>): ReadonlySignal<boolean> {
  const isAtRest = signal(false);
  const alarm = new Alarm(clock);
  const look = (): void => {
    if (router.screen.peek() !== 'menu' || !document.body.dataset.stage) alarm.clear();
    else
      alarm.set(REST, () => {
        isAtRest.value = true;
      });
  };
  new MutationObserver(look).observe(document.body, { attributeFilter: ['data-stage'] });
  router.screen.subscribe(look);
  return isAtRest;
}
