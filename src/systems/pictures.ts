import { batch, effect } from '@preact/signals-core';
import { effectsOf } from '../engine/direction/types.ts';
import { questionOf, scenesAfter } from '../engine/interactions/questions.ts';
import { type Exchange, readingOf } from '../engine/reading.ts';
import type { Page } from '../engine/run.ts';
import { outfitOf, type Staging, sceneryOf, stagingsOf, writingIn, writingOn } from '../engine/staging.ts';
import type { State } from '../engine/state.ts';
import { beginBook, readScene } from '../engine/step.ts';
import {
  bookOf,
  booksInOrder,
  findScene,
  lookUp,
  outlineOf,
  type Story,
  sceneOf,
  targetScenes,
} from '../engine/story.ts';
import type { Variables } from '../engine/text.ts';
import { dressed, WAND } from '../engine/vocabulary.ts';
import type { Game } from './game.ts';
import { truthAt } from './reading/news.ts';
import type { CuedPicture, Picture } from './stage-feed.ts';

/** The overlay asks at every letter that is typed, and directing a scene takes far longer than drawing one. */
const STAGED = new WeakMap<Page, Staging>();

export function stagingOn(story: Story, page: Page): Staging {
  const known = STAGED.get(page);
  if (known) return known;
  const stagings = stagingsOf(story, page.scene, readingOf(story, page.run.entry));
  const staging = stagings[page.beats.length] ?? stagings[0];
  STAGED.set(page, staging);
  return staging;
}

export function powerIn(story: Story, book: string, variables: Variables): string | undefined {
  return lookUp(variables, bookOf(story, book).magic ?? '');
}

const FROM_WAND = ['power', 'sparks'];

/** Without a state, it is the picture of someone who has done nothing in that book. */
export function pictureOf(story: Story, book: string, staging: Staging, state?: State): Picture {
  const { bg, cast, shot, cue, text } = staging;
  const power = powerIn(story, book, state?.variables ?? {});
  const thing = lookUp(story.evidence, shot.thing ?? '') ?? lookUp(story.items, shot.thing ?? '');
  const figures = cast.flatMap((it) => {
    const { figure, color = '', hero = false } = story.characters[it.id] ?? {};
    const isCasting = it.pose === 'cast' || (hero && effectsOf(cue).some((name) => FROM_WAND.includes(name)));
    const wand = it.holds === WAND || (isCasting && power !== undefined);
    return figure ? [{ ...it, look: dressed(figure, outfitOf(story, book, it, state)), color, hero, wand }] : [];
  });
  const scenery = [...(staging.scenery ?? []), ...(state ? sceneryOf(story, book, state) : [])];
  return {
    setting: bg,
    cast: figures,
    shot,
    scenery,
    power,
    blazing: cue.effect === 'power',
    icon: thing?.icon,
    writing: writingIn(story, bg, state, text),
    thingWriting: writingOn(story, shot.thing ?? '', state),
  };
}

function isTruth({ reaction }: Exchange): boolean {
  return reaction?.verdict === 'true';
}

/**
 * A picture for each beat of the scene entered in this state, as far as its first open question. `previous` is the
 * state in which the scene before was entered, which may have ended in a true sentence.
 */
export function picturesFrom(story: Story, entry: State, previous?: State): CuedPicture[] {
  const scene = sceneOf(story, entry.scene);
  const reading = readingOf(story, entry);
  const afterTruths = reading.exchanges.filter(isTruth).map(({ beats }) => beats);
  const before = previous && lookUp(story.scenes, previous.scene) ? readingOf(story, previous).exchanges : [];
  if (before.some((it) => it.way?.nextScene && isTruth(it))) afterTruths.push(0);
  const stagings = stagingsOf(story, scene, reading).slice(1);
  const left = findScene(story, entry.from ?? '');
  const isJustNamed = left && powerIn(story, scene.book, questionOf(story, left)?.sets ?? {}) !== undefined;
  const firstCasting = isJustNamed ? stagings.findIndex(({ cue }) => cue.effect === 'power') : 0;
  return stagings.map((staging, index) => {
    const cue = { ...staging.cue, followsTruth: afterTruths.includes(index) };
    const picture = pictureOf(story, scene.book, { ...staging, cue }, reading.beats[index]?.state);
    return { ...picture, ...(index < firstCasting && { isUncast: true }), cue };
  });
}

export function pictureOn(story: Story, page: Page): Picture {
  return pictureOf(story, page.run.book, stagingOn(story, page), page.beats.at(-1)?.state ?? page.state);
}

function upcomingSettings(story: Story, { run, scene, beats, state }: Page): Pick<Picture, 'setting' | 'writing'>[] {
  const later = readScene(story, run.entry).slice(beats.length);
  const shownBy = (setting: string): string | undefined =>
    later.find(({ line }) => line.picture === setting)?.line.text;
  return [
    ...new Set([
      ...later.flatMap(({ line }) => [line.picture ?? [], line.bg ?? []].flat()),
      ...scenesAfter(story, scene).map((id) => outlineOf(story, id).bg),
    ]),
  ].map((setting) => ({ setting, writing: writingIn(story, setting, state, shownBy(setting)) }));
}

/** What a new story opens on. */
function openingPicture(story: Story): Picture | null {
  const [book] = booksInOrder(story);
  const begun = book && beginBook(book);
  return (begun && 'state' in begun && picturesFrom(story, begun.state)[0]) || null;
}

/** Shows a question's own picture for as long as it has one, and then the line's again. */
function showQuestionPictures({ story, reader, stage }: Pick<Game, 'story' | 'reader' | 'stage'>): void {
  let shown: Picture | undefined;
  stage.questionPicture.subscribe((asked) => {
    const place = reader.place.peek();
    const isStillShown = stage.picture.peek() === shown;
    if (!asked) {
      if (place && isStillShown) stage.picture.value = pictureOn(story, place);
    } else if (!isStillShown || JSON.stringify(asked) !== JSON.stringify(shown)) {
      shown = asked;
      stage.picture.value = asked;
    }
  });
}

/** Keeps the canvas in step with the reader. */
export function feedPictures({ story, reader, stage, pacing, dialogs }: Game): void {
  reader.place.subscribe((place) => {
    if (place?.isReworded) {
      // The same object while no words have changed, so that a move under way goes on.
      const { writing, thingWriting } = pictureOn(story, place);
      const shown = stage.picture.peek();
      if (JSON.stringify([writing, thingWriting]) !== JSON.stringify([shown.writing, shown.thingWriting]))
        stage.picture.value = { ...shown, writing, thingWriting, cue: undefined };
      return;
    }
    if (!place) {
      const openings = booksInOrder(story).flatMap((book) => targetScenes(book.start));
      stage.upcoming.value = openings.slice(0, 1).map((id) => ({ setting: outlineOf(story, id).bg }));
      stage.nextPicture.value = openingPicture(story);
      return;
    }
    const [current, next] = picturesFrom(story, place.run.entry).slice(place.beats.length - 1);
    // An answer that brings no new line, such as a wrong sentence, leaves the stage alone.
    if (place.cause === 'answer' && place.beats.length === place.made?.on.beats.length) return;
    const reached = place.forward && pacing.mode.value !== 'skip' ? current?.cue : undefined;
    // The turn may have changed scene, or shown several lines at once.
    const cue = reached && truthAt(place) ? { ...reached, followsTruth: true } : reached;
    batch(() => {
      stage.picture.value = { ...(current ?? pictureOn(story, place)), cue };
      stage.nextPicture.value = next ?? null;
      stage.upcoming.value = upcomingSettings(story, place);
    });
  });
  showQuestionPictures({ story, reader, stage });
  effect(() => {
    // A gallery frame has the canvas inside it.
    stage.underDialog.value = dialogs.top !== undefined && dialogs.top.name !== 'frame';
    stage.typing.value = reader.waiting.value === 'typing';
  });
}
