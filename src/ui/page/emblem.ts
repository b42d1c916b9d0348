import { computed, effect, type ReadonlySignal, signal } from '@preact/signals-core';
import type { Details } from '../../art/worker/jobs.ts';
import type { PaintWorker } from '../../art/worker/paint-worker.ts';
import { lookUp } from '../../engine/story.ts';
import type { Uses } from '../../systems/game.ts';
import { powerIn } from '../../systems/pictures.ts';

export type NamedEmblem = Details['emblemName'] & { power: string };

/** The emblem of the run being read, once it is known. Keeps `body[data-emblem]` in step. */
export function followEmblem(
  { story, reader }: Uses<'story' | 'reader'>,
  paintWorker: PaintWorker,
): ReadonlySignal<NamedEmblem | null> {
  const emblem = signal<NamedEmblem | null>(null);
  const named = computed(() => {
    const place = reader.place.value;
    return place ? powerIn(story, place.run.book, place.state.variables) : undefined;
  });
  named.subscribe(async (power) => {
    emblem.value = null;
    const baked = power !== undefined && (await paintWorker.order('emblemName', { power }).baked);
    if (baked && named.peek() === power) emblem.value = { ...baked, power };
  });
  // Its code is fetched while the player thinks of a power. An empty text loads the code and none of the word files.
  reader.place.subscribe((place) => {
    if (place && powerIn(story, place.run.book, place.question?.sets ?? {}) !== undefined)
      paintWorker.order('emblemName', { power: '' }, false);
  });
  effect(() => {
    if (emblem.value) document.body.setAttribute('data-emblem', emblem.value.id);
    else document.body.removeAttribute('data-emblem');
  });
  return emblem;
}

export function describeEmblem({ t }: Uses<'t'>, { names, power }: NamedEmblem): string {
  const shapes = names.map((name) => lookUp(name, t.locale.slice(0, 2)) ?? name.en ?? '');
  return shapes.length > 0 ? t('story.emblemShape', { shapes: t.list(shapes) }) : t('story.emblemLetters', { power });
}
