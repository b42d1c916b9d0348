/** Once the first scene shows, fetches the rest of the game a piece at a time, so that a lost connection later costs nothing. */
import { booksInOrder } from '../../engine/story.ts';
import type { Uses } from '../ui.ts';

type Needs = Uses<
  'story' | 'library' | 'clock' | 'router' | 'stage' | 'reader' | 'paintWorker' | 'collections' | 'puzzles'
>;

/** The canvas may never come, and the book should not wait for it. */
const PICTURE_DEADLINE = 6000;
/** Leaves the line free for the music and the next setting. */
const REST = 1500;

function firstSceneShown({ router, stage, clock }: Needs): Promise<void> {
  return new Promise((resolve) => {
    const look = (): void => {
      if (document.body.dataset.stage === stage.picture.value.setting) finish();
    };
    const watcher = new MutationObserver(look);
    const finish = (): void => {
      watcher.disconnect();
      resolve();
    };
    const stop = router.screen.subscribe((screen) => {
      if (screen !== 'story') return;
      queueMicrotask(() => stop());
      watcher.observe(document.body, { attributeFilter: ['data-stage'] });
      clock.after(PICTURE_DEADLINE, finish);
    });
  });
}

export async function fetchAhead(ui: Needs): Promise<void> {
  const { story, library, clock, reader, paintWorker, collections } = ui;
  await firstSceneShown(ui);
  const inHand = reader.place.value?.run.book ?? '';
  paintWorker.order('cast', {}, false);
  await library.missing([inHand])[0]?.fetch();
  await ui.puzzles.fetch();
  for (const part of [collections, ...library.missing(booksInOrder(story).map(({ id }) => id))]) {
    await new Promise<void>((rested) => clock.after(REST, rested));
    await part.fetch();
  }
  const settings = Object.entries(story.backgrounds);
  const soonestFirst = settings.sort(([, a], [, b]) => Number(b.book === inHand) - Number(a.book === inHand));
  for (const [id] of soonestFirst) await paintWorker.order('painter', { id }, false).baked;
}
