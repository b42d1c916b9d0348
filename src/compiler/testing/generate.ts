/** A sound synthetic story of any size, for measuring how the check grows. */

import { proveStory } from '../proof/prove.ts';
import { compileStory, describeProblem } from '../story/compile.ts';

const ROOMS = [0, 1, 2, 3];
const LINES_PER_SCENE = 14;
const SCENES_PER_CHAPTER = ROOMS.length + 2;
/** About as many as the three books have. */
const BASE_SCENES = 60;

function scene(title: string, lines: object[], end: object): object {
  const filler = Array.from({ length: LINES_PER_SCENE - lines.length }, (_, index) => ({
    speaker: 'guide',
    text: `Ada counts the lamps in ${title}, and makes it ${index}.`,
  }));
  const numbered = [...lines, ...filler].map((line, index) => ({ id: `l${index}`, ...line }));
  return { chapter: 'Generated', title, caption: title, bg: 'room', lines: numbered, ...end };
}

/** A hall whose rooms are searched in any order, then a gate that recalls what was done there. */
function chapter(number: number, next: string): Record<string, object> {
  const [hall, gate] = [`hall${number}`, `gate${number}`];
  const room = (index: number): string => `room${number}-${index}`;
  const rooms = ROOMS.map((index) => [
    room(index),
    scene(room(index), [{ text: 'A clue.', introduces: [`clue${number}`] }], {
      choices: [
        { id: 'take', label: 'Take it.', flags: [`took${number}-${index}`], effects: { nerve: 1 }, nextScene: hall },
        { id: 'leave', label: 'Leave it.', nextScene: hall },
        { id: 'goOn', label: 'Go on.', nextScene: gate },
      ],
    }),
  ]);
  const doors = ROOMS.map((index) => ({
    id: `door${index}`,
    label: 'Go in.',
    if: { not: { visited: room(index) } },
    nextScene: room(index),
  }));
  const done = { id: 'done', label: 'Go on.', if: { visited: ROOMS.map(room) }, nextScene: gate };
  const recalled = [
    { text: 'The clue fits.', relies: [`clue${number}`] },
    { text: 'Bolder now.', if: { nerve: { atLeast: 3 } } },
    ...ROOMS.map((index) => ({ text: 'It was taken.', if: { flag: `took${number}-${index}` } })),
  ];
  return {
    [hall]: scene(hall, [{ text: 'Back again.', if: { via: 'take' } }], { choices: [...doors, done] }),
    ...Object.fromEntries(rooms),
    [gate]: scene(gate, recalled, { nextScene: next }),
  };
}

/** The files of a one-book story with about this many scenes. */
export function generateStory(scenes: number): Record<string, string> {
  const count = Math.ceil(scenes / SCENES_PER_CHAPTER);
  const chapters = Array.from({ length: count }, (_, number) => [
    `generated/chapter-${number}.json`,
    chapter(number, number + 1 < count ? `hall${number + 1}` : 'end'),
  ]);
  const nerve = { label: 'Nerve', with: 'Ada', up: 'Bolder.', down: 'Shaken.' };
  const files = {
    'characters.json': { guide: { name: 'Ada', color: '#ffffff', names: ['Ada'] } },
    'tracks.json': { theme: { title: 'Theme', description: 'A tune.' } },
    'backgrounds.json': { room: { label: 'Room', description: 'A room.' } },
    'generated/book.json': {
      title: 'Generated',
      order: 1,
      blurb: 'Halls.',
      start: 'hall0',
      bgm: 'theme',
      length: count,
      knows: ['guide'],
      counters: { nerve },
    },
    'generated/end.json': { end: scene('end', [], { ending: { label: 'The end', color: '#ffffff' } }) },
    ...Object.fromEntries(chapters),
  };
  return Object.fromEntries(Object.entries(files).map(([path, json]) => [path, JSON.stringify(json)]));
}

export interface CheckTiming {
  scenes: number;
  sets: number;
  milliseconds: number;
}

export function timeCheckOf(texts: Record<string, string>): CheckTiming {
  const began = performance.now();
  const compiled = compileStory(texts);
  const { books, problems } = proveStory(compiled);
  const milliseconds = performance.now() - began;
  const [problem] = [...compiled.problems, ...problems];
  if (problem) throw new Error(describeProblem(problem));
  return { scenes: books[0]?.scenes ?? 0, sets: books[0]?.sets ?? 0, milliseconds };
}

/** Compiles and proves a generated story, and one ten times its size. Both are timed warm. */
export function timeCheck(scenes = BASE_SCENES): { small: CheckTiming; large: CheckTiming; ratio: number } {
  timeCheckOf(generateStory(scenes));
  const small = timeCheckOf(generateStory(scenes));
  const large = timeCheckOf(generateStory(scenes * 10));
  return { small, large, ratio: large.milliseconds / small.milliseconds };
}
