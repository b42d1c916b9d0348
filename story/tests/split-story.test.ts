import { expect, test } from 'vitest';
import { loadStory } from '../../src/compiler/story/load.ts';
import { splitStory } from '../../src/compiler/story/split-story.ts';
import { withUsedMedia } from '../../src/compiler/story/uses.ts';
import { tallyOf } from '../../src/engine/achievements.ts';
import { contentsOf } from '../../src/engine/interactions/questions.ts';
import { Library, workingCopy } from '../../src/systems/library.ts';
import { steppedClock } from '../../src/systems/testing/stepped-clock.ts';

const { story, fields } = loadStory();
const shipped = (data) => JSON.parse(JSON.stringify(data));

async function withBooks(books) {
  const { outline, scripts } = shipped(splitStory({ story, fields }));
  const getters = Object.entries(scripts).map(([id, script]) => [id, async () => script]);
  const filled = workingCopy(outline);
  const library = new Library({ story: filled, scripts: Object.fromEntries(getters) }, steppedClock());
  for (const book of library.missing(books)) await book.fetch();
  return filled;
}

test('the manifest and the books make the whole story again, with its scenes in order', async () => {
  const books = Object.fromEntries(
    Object.entries(story.books).map(([id, it]) => [id, { ...it, conditions: undefined }]),
  );
  const played = { ...story, books, props: {}, tracks: withUsedMedia({ story, fields }).tracks };
  const whole = await withBooks(Object.keys(story.books).reverse());
  expect(whole).toEqual(shipped(played));
  expect(Object.keys(whole.scenes)).toEqual(Object.keys(story.scenes));
});

test('the manifest counts all that there is to find, and has the lines of the opening alone', async () => {
  const outline = await withBooks([]);
  const found = { scenes: Object.keys(story.scenes), endings: ['endingLuna'], evidence: [] };
  for (const book of [undefined, ...Object.keys(story.books)]) {
    for (const what of ['scenes', 'frames', 'endings', 'evidence']) {
      expect(tallyOf(outline, found, what, book)).toEqual(tallyOf(story, found, what, book));
    }
  }
  for (const [id, entry] of Object.entries(outline.evidence)) expect(entry).toEqual(story.evidence[id]);
  for (const id of ['octavio', 'father']) expect(outline.characters[id]).toEqual(story.characters[id]);
  const whole = Object.values(outline.scenes).filter((scene) => 'lines' in scene);
  expect(whole.map(({ id }) => id)).toEqual([story.books.main.start]);
});

test.each(Object.keys(story.books))('%s has its settings, evidence and words with no other book', async (book) => {
  const alone = await withBooks([book]);
  for (const scene of Object.values(story.scenes).filter((it) => it.book === book)) {
    for (const { bg = scene.bg, evidence = [], words = [] } of contentsOf(story, scene).lines) {
      expect(alone.backgrounds[bg]).toEqual(story.backgrounds[bg]);
      for (const id of words) expect(alone.words[id]).toEqual(story.words[id]);
      for (const id of evidence) expect(alone.evidence[id]).toEqual(story.evidence[id]);
    }
  }
});
