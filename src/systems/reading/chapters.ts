import { type ReadonlySignal, signal } from '@preact/signals-core';
import type { Scene } from '../../engine/story.ts';
import { Alarm } from '../clock.ts';
import type { Uses } from '../game.ts';
import type { Place } from './reader.ts';

const SHOWN_FOR = 3400;

function opensChapter({ cause, made, scene }: Place): boolean {
  return cause === 'start' || (cause === 'move' && made?.on.scene.chapter !== scene.chapter);
}

/** The scene whose chapter's card is on show. It goes by itself, or as soon as the player reads on. */
export function showChapterCards({ reader, clock }: Uses<'reader' | 'clock'>): ReadonlySignal<Scene | null> {
  const shown = signal<Scene | null>(null);
  const alarm = new Alarm(clock);
  const hide = (): void => {
    shown.value = null;
  };
  reader.turned.subscribe((place) => {
    shown.value = place && opensChapter(place) ? place.scene : null;
    if (shown.peek()) alarm.set(SHOWN_FOR, hide);
  });
  return shown;
}
