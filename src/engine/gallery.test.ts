import { expect, test } from 'vitest';
import { aside, ending, scene, smallStory } from '../compiler/testing/small-story.ts';
import { tallyOf } from './achievements.ts';
import { framesOf, isRecovered } from './gallery.ts';
import { readingOf } from './reading.ts';
import { stagingsOf } from './staging.ts';
import { beginBook } from './step.ts';

const painted = { label: 'A Moment', description: 'A moment.', composed: true, gallery: true };
const story = smallStory(
  {
    start: scene({
      cast: ['ada'],
      marks: { ada: 'farLeft' },
      lines: ['Before.', aside('why'), { picture: 'fall' }, 'After.'],
      nextScene: 'last',
    }),
    last: ending({ lines: [{ picture: 'fall' }, { bg: 'dawn' }, { bg: 'room' }] }),
  },
  {
    'characters.json': { ada: { name: 'Ada', color: '#ffffff', figure: 'ada' } },
    'backgrounds.json': { room: { label: 'Room', description: 'A room.' }, fall: painted, dawn: painted },
  },
);
const frames = framesOf([story.scenes.start, story.scenes.last]);
const VISITED = { scenes: ['start', 'last'], endings: [], evidence: [] };
const recovered = (found) =>
  frames.filter((it) => isRecovered(story, it, { ...VISITED, ...found })).map(({ id }) => id);

test('a gallery setting hangs once, after the first scene that shows it, and before an ending', () => {
  expect(frames.map(({ id }) => id)).toEqual(['start', 'picture-fall', 'picture-dawn', 'last']);
});

test('the frame of an ending is recovered only once it has been read through', () => {
  expect(recovered({})).toEqual(['start']);
  expect(recovered({ endings: ['last'] })).toEqual(['start', 'last']);
});

test('a gallery setting is recovered by any line that shows it, and by no other', () => {
  const shownOn = story.scenes.start.lines[2].id;
  expect(recovered({ read: { start: ['l0'], last: ['l2'] } })).toEqual(['start']);
  expect(recovered({ read: { start: [shownOn] } })).toEqual(['start', 'picture-fall']);
  expect(recovered({ read: { last: ['l0', 'l1'] } })).toEqual(['start', 'picture-fall', 'picture-dawn']);
  expect(tallyOf(story, { ...VISITED, read: { last: ['l1'] } }, 'frames')).toEqual({ have: 2, of: 4 });
});

test('a picture covers the stage for one line, and leaves its marks and asides alone', () => {
  const reading = readingOf(story, beginBook(story.books.tale).state);
  const [, before, during, after] = stagingsOf(story, story.scenes.start, reading);
  expect([during.bg, during.cast, during.shot.kind]).toEqual(['fall', [], 'wide']);
  expect([after.bg, after.cast[0].mark, after.cue.transition]).toEqual(['room', before.cast[0].mark, 'cut']);
  expect(reading.beats.at(-1).asides.map((it) => it.aside)).toEqual(['why']);
});
