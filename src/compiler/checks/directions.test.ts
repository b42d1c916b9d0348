import { expect, test } from 'vitest';
import { compileStory } from '../story/compile.ts';
import { aside, ending, keepsake, storyFiles } from '../testing/small-story.ts';

const faultsIn = (part) =>
  compileStory(
    storyFiles(
      { start: ending({ lines: ['First.', part] }) },
      {
        'characters.json': {
          ada: { name: 'Ada', color: '#ffffff', figure: 'ada' },
          echo: { name: 'Echo', color: '#ffffff' },
        },
        'backgrounds.json': { room: { label: 'Room', description: 'A room.', spots: { stair: 'A stair.' } } },
        'evidence.json': { note: keepsake() },
      },
    ),
  ).problems.map(({ field, message }) => `${field}: ${message}`);

test.each([
  { shot: 'detail', subject: 'stair' },
  { shot: 'detail', subject: 'note' },
  { shot: 'detail', subject: 'ada.hand' },
  { shot: 'close', subject: 'ada', marks: { ada: 'left near' }, enter: { ada: 'stair' }, exit: { ada: 'right' } },
  aside('up', { person: undefined, spot: 'stair' }),
])('%j is sound', (part) => expect(faultsIn(part)).toEqual([]));

test.each([
  [{ shot: 'detail' }, 'lines[l1].subject: A detail shot needs one subject.'],
  [{ shot: 'detail', subject: 'stairs' }, 'Did you mean "stair"?'],
  [{ shot: 'close', subject: 'echo' }, '"echo" is not a person with a figure.'],
  [{ marks: { ada: 'centre' } }, 'Did you mean "center"?'],
  [{ exit: { ada: 'up' } }, 'lines[l1].exit: "up" is not "left", "right" or a spot of "room".'],
  [{ gestures: { adda: 'nod' } }, 'Did you mean "ada"?'],
  [{ gestures: { ada: 'nodd' } }, 'Did you mean "nod"?'],
  [aside('up', { person: undefined, spot: 'roof' }), 'lines[up].spot: "roof" is not a spot of "room".'],
  [aside('up', { until: 'l9' }), 'lines[up].until: "l9" is not a line in this scene.'],
])('%j is refused', (part, message) => expect(faultsIn(part)).toEqual([expect.stringContaining(message)]));
