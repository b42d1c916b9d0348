/** Short ways to write the story files that a test needs. */

import { proveStory } from '../proof/prove.ts';
import { compileStory, describeProblem } from '../story/compile.ts';

const stamp = (parts, next) =>
  parts.map((part) => {
    if (typeof part === 'string') return { id: next(), text: part };
    if (part.ask) return part;
    if (part.options) return { ...part, options: stamp(part.options, next) };
    if (!part.lines) return { id: next(), text: 'Something happens.', ...part };
    return { ...part, lines: stamp(part.lines, next), else: part.else && stamp(part.else, next) };
  });

/** Lines may be plain strings, and get the ids l0, l1 and so on. */
export function scene({ lines = ['Something happens.'], ...rest }) {
  let count = 0;
  const stamped = stamp(lines, () => `l${count++}`);
  return { chapter: 'One', title: 'A Title', caption: 'A caption.', bg: 'room', lines: stamped, ...rest };
}

export const ending = (rest = {}) => scene({ ending: { label: 'The end', color: '#ffffff' }, ...rest });
export const choice = (id, nextScene, rest = {}) => ({ id, label: `Choose ${id}.`, nextScene, ...rest });
export const option = (id, rest = {}) => ({ id, label: `Say ${id}.`, lines: [`After ${id}.`], ...rest });
export const aside = (id, rest = {}) => ({
  aside: id,
  label: `Ask ${id}`,
  person: 'ada',
  lines: [`About ${id}.`],
  ...rest,
});
export const fork = (...choices) => scene({ choices });
export const keepsake = (note = 'A note.') => ({ name: 'A thing', icon: 'key', note });
export const input = (nextScene, rest = {}) => ({
  variable: 'power',
  maxLength: 12,
  label: 'Name it.',
  submit: 'Done',
  blank: 'Type something.',
  nextScene,
  ...rest,
});

const counter = { label: 'Counter', with: 'Ada', up: 'Up.', down: 'Down.' };

export const book = (rest = {}) => ({
  title: 'A Tale',
  order: 1,
  blurb: 'A blurb.',
  start: 'start',
  bgm: 'theme',
  length: 4,
  counters: { nerve: counter, luck: counter },
  ...rest,
});

/** The book "tale" with these scenes, and any further files. A file given as a string is used as it is. */
export function storyFiles(scenes, more = {}) {
  const files = {
    'characters.json': { ada: { name: 'Ada', color: '#ffffff', names: ['Ada', 'tall one'] } },
    'backgrounds.json': { room: { label: 'Room', description: 'A room.' } },
    'tracks.json': { theme: { title: 'Theme', description: 'A tune.' } },
    'sounds.json': { bell: { description: 'A bell.' } },
    'tale/book.json': book(),
    'tale/scenes.json': scenes,
    ...more,
  };
  return Object.fromEntries(
    Object.entries(files).map(([path, json]) => [
      path,
      typeof json === 'string' ? json : JSON.stringify(json, null, 2),
    ]),
  );
}

/** A second book, which opens after either of the tale's endings, "won" and "lost". */
export const sequel = (scenes, rest = {}) => ({
  'sequel/book.json': book({
    order: 2,
    start: 'again',
    inherits: ['tale'],
    opensAfter: { endings: ['won', 'lost'], hint: 'Finish the tale.' },
    ...rest,
  }),
  'sequel/scenes.json': scenes,
});

export const TWO_ENDINGS = { start: fork(choice('win', 'won'), choice('lose', 'lost')), won: ending(), lost: ending() };

export function compiledStory(scenes, more) {
  const compiled = compileStory(storyFiles(scenes, more));
  if (compiled.problems.length > 0) throw new Error(compiled.problems.map(describeProblem).join('\n'));
  return compiled;
}

export const smallStory = (scenes, more) => compiledStory(scenes, more).story;
export const proofOf = (scenes, more, options) => proveStory(compiledStory(scenes, more), options);
