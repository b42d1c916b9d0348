import { expect, test } from 'vitest';
import { seeded } from '../../src/art/random.ts';
import { loadStory } from '../../src/compiler/story/load.ts';
import { memoriesFor } from '../../src/engine/analysis/memories.ts';
import { beginBook } from '../../src/engine/step.ts';
import { booksInOrder, endingsOf } from '../../src/engine/story.ts';
import { hintFollower } from '../../src/systems/testing/hint-follower.ts';

const { story } = loadStory();
/** For one ending. This player ignores what the ending is said to want, and answers all else at random. */
const MOST_HINTS = 40;

test.each(booksInOrder(story))('following hints reaches every ending of $title', (book) => {
  const random = seeded(book.id);
  const pick = (moves) => moves[Math.floor(random() * moves.length)];
  const { checkpoints, play, hint } = hintFollower(story);
  play(beginBook(book, memoriesFor(story, book, [])[0]).state, pick);
  for (const ending of endingsOf(story, book.id)) {
    for (let asked = 0; !checkpoints[ending] && asked < MOST_HINTS; asked++) {
      const { scene, decision } = hint(ending);
      play(checkpoints[scene], pick, decision);
    }
  }
  expect(endingsOf(story, book.id).filter((id) => !checkpoints[id])).toEqual([]);
});
