/** Sends `story:check` the staging warnings for a folder, and perhaps one book, from another core than the proof's. */
import { parseArgs } from 'node:util';
import { compileStory } from '../../src/compiler/story/compile.ts';
import { readStoryFiles } from '../../src/compiler/story/load.ts';
import { stagingWarnings } from './staging-check.ts';

const { dir = '', book } = parseArgs({ options: { dir: { type: 'string' }, book: { type: 'string' } } }).values;
process.send?.(await stagingWarnings(compileStory(readStoryFiles(dir)), dir, book || undefined), () =>
  process.disconnect(),
);
