import { expect, test } from 'vitest';
import { seeded } from '../../src/art/random.ts';
import { loadStory } from '../../src/compiler/story/load.ts';
import { memoriesFor } from '../../src/engine/analysis/memories.ts';
import { beginBook } from '../../src/engine/step.ts';
import { booksInOrder, endingsOf } from '../../src/engine/story.ts';
import { hintFollower } from '../../src/systems/testing/hint-follower.ts';

const { story } = loadStory();
const MOST_HINTS = 25;

/**
 * An ending of the detective book follows from the whole term, so its hint says what kind of answer it wants. These are
 * the options that a player who has read that would take. All else is answered at random.
 */
const WANTED = {
  mmEndingActive: ['own'],
  mmEndingTenFeet: ['tell'],
  mmEndingCart: ['lie'],
  mmEndingRegretted: ['keep'],
  mmEndingCorrections: ['own', 'tell'],
};

test.each(booksInOrder(story))('following hints reaches every ending of $title', (book) => {
  const random = seeded(book.id);
  const anyOf = (moves) => moves[Math.floor(random() * moves.length)];
  const { checkpoints, play, hint } = hintFollower(story);
  play(beginBook(book, memoriesFor(story, book, [])[0]).state, anyOf);
  for (const ending of endingsOf(story, book.id)) {
    expect(story.scenes[ending].ending.wants).toBeTruthy();
    const wanted = WANTED[ending];
    const pick = (moves) => {
      const going = wanted ? moves.filter(({ type }) => type !== 'leave') : moves;
      return anyOf(going.filter(({ choice }) => wanted?.includes(choice))) ?? anyOf(going) ?? moves[0];
    };
    for (let asked = 0; !checkpoints[ending] && asked < MOST_HINTS; asked++) {
      const { scene, decision } = hint(ending);
      play(checkpoints[scene], pick, decision);
    }
  }
  expect(endingsOf(story, book.id).filter((id) => !checkpoints[id])).toEqual([]);
});
