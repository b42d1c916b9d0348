import { scenesAfter } from '../engine/interactions/questions.ts';
import type { Page } from '../engine/run.ts';
import { effectOf, type Staging, stagingOf } from '../engine/staging.ts';
import { readScene } from '../engine/step.ts';
import { bookOf, booksInOrder, lookUp, type Story, sceneOf, targetScenes } from '../engine/story.ts';
import type { Variables } from '../engine/text.ts';
import type { Game } from './game.ts';
import { newBeats } from './reading/reader.ts';
import type { Picture } from './stage-feed.ts';

export function stagingOn(story: Story, page: Page): Staging {
  const lines = page.beats.map((beat) => beat.line);
  return stagingOf(story, page.scene, lines);
}

export function powerIn(story: Story, book: string, variables: Variables): string | undefined {
  return lookUp(variables, bookOf(story, book).magic ?? '');
}

export function pictureOf(story: Story, { bg, cast }: Staging, power: string | undefined): Picture {
  const players = cast.flatMap((actor) => {
    const { figure, color = '', hero = false } = story.characters[actor.id] ?? {};
    return figure ? [{ ...actor, look: figure, color, hero }] : [];
  });
  return { setting: bg, cast: players, power };
}

export function pictureOn(story: Story, page: Page): Picture {
  return pictureOf(story, stagingOn(story, page), powerIn(story, page.run.book, page.state.variables));
}

function upcomingSettings(story: Story, { run, scene, beats }: Page): string[] {
  const later = readScene(story, run.entry).slice(beats.length);
  const nextScenes = scenesAfter(story, scene);
  return [
    ...new Set([...later.flatMap(({ line }) => line.bg ?? []), ...nextScenes.map((id) => sceneOf(story, id).bg)]),
  ];
}

/** Keeps the canvas in step with the reader. */
export function feedPictures({ story, reader, stage, pacing }: Game): void {
  reader.place.subscribe((place) => {
    if (!place) {
      const openings = booksInOrder(story).flatMap((book) => targetScenes(book.start));
      stage.upcoming.value = openings.slice(0, 1).map((id) => sceneOf(story, id).bg);
      return;
    }
    stage.picture.value = pictureOn(story, place);
    stage.upcoming.value = upcomingSettings(story, place);
    const line = newBeats(place).at(-1)?.line;
    const effect = line && place.forward && pacing.mode.value !== 'skip' && effectOf(line);
    if (effect) stage.effect.emit(effect);
  });
}
