import { expect, test } from 'vitest';
import { compileStory } from '../story/compile.ts';
import { aside, ending, storyFiles } from '../testing/small-story.ts';
import { stagingFaults } from './staging.ts';

function faultsIn(lines, hider) {
  const person = (name) => ({ name, color: '#ffffff', figure: 'ada' });
  const room = {
    label: 'Room',
    description: 'A room.',
    spots: { stair: 'A stair.', bench: 'A bench.' },
    seats: ['bench'],
  };
  const { story, problems } = compileStory(
    storyFiles(
      { start: ending({ cast: ['ada', 'bo'], lines }) },
      { 'characters.json': { ada: person('Ada'), bo: person('Bo') }, 'backgrounds.json': { room } },
    ),
  );
  expect(problems).toEqual([]);
  return stagingFaults(story, story.scenes.start, () => hider).map(({ message }) => message);
}

const sitting = (marks) => ({ marks, poses: { ada: 'seated', bo: 'seated' } });
const UP = aside('up', { person: undefined, spot: 'stair' });

test('a seat, a stool, and a label on a spot in view are sound', () => {
  expect(faultsIn([sitting({ ada: 'bench' }), UP, { shot: 'close' }])).toEqual([]);
});

test.each([
  [[sitting({ ada: 'stair' }), 'Later.'], undefined, 'not among the "seats"'],
  [[sitting({ ada: 'bench', bo: 'bench' })], undefined, '"bo" has no seat'],
  [[{ shot: 'close', subject: 'ada' }, UP], undefined, '"stair" is out of shot'],
  [['First.', UP], 'bo', '"stair" is behind "bo"'],
])('%j is found', (lines, hider, message) =>
  expect(faultsIn(lines, hider)).toEqual([expect.stringContaining(message)]),
);
