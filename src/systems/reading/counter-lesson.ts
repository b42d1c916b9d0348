import { latestChanges } from '../../engine/log.ts';
import { counterOf } from '../../engine/state.ts';
import { bookOf } from '../../engine/story.ts';
import { fillText } from '../../engine/text.ts';
import type { Uses } from '../game.ts';

/** Until the player has seen an ending, a counter on show says what it means when it first rises. */
export function explainCounters({ reader, notices, story }: Uses<'reader' | 'notices' | 'story'>): void {
  reader.turned.subscribe((place) => {
    if (place?.cause !== 'move' || place.state.memory.seenEndings.length > 0) return;
    const { run, state } = place;
    for (const [name, by] of latestChanges(story, place)) {
      const { hidden, up } = bookOf(story, run.book).counters[name] ?? {};
      const isFirstRise = by > 0 && counterOf(state, name) === by && run.past.every((past) => !counterOf(past, name));
      if (!isFirstRise || hidden || !up) continue;
      notices.tell(() => {
        const { label = '', up: meaning = '' } = bookOf(story, run.book).counters[name] ?? {};
        return { icon: 'star', heading: label, text: fillText(meaning, state) };
      });
    }
  });
}
