/** A small project on the disk, with one of each kind of text. */
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { compileStory } from '../../story/compile.ts';
import { readStoryFiles } from '../../story/load.ts';
import { book, ending, input, option, scene, storyFiles } from '../../testing/small-story.ts';
import { loadLanguages } from '../project.ts';

const SCENES = {
  start: scene({
    lines: ['=SUM(1) is not a spell.', '- Nor is this.'],
    input: input('hall', { derive: { wand: '{power} wand' } }),
  }),
  hall: scene({
    lines: [
      { speaker: 'ada', text: 'So it is *really* {power}!', words: ['cat', 'cats', 'ate'] },
      { if: { typed: { power: ['heal'] } }, text: 'The label says “{wand}”.' },
      { reply: 'ask', options: [option('yes')] },
    ],
    sentence: {
      prompt: 'Who?',
      text: '[who] [did] it.',
      blanks: { who: { label: 'Who', words: ['cat', 'cats'] }, did: { label: 'Did', words: ['ate'] } },
      truths: [{ id: 'told', words: { who: 'cats' }, nextScene: 'end' }],
      hints: ['One.', 'Two.', 'Three.'],
    },
  }),
  end: ending(),
};

export function smallProject(more = {}) {
  const root = mkdtempSync(join(tmpdir(), 'text-')).replaceAll('\\', '/');
  onTestFinished(() => rmSync(root, { recursive: true }));
  const write = (path, content) => {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), typeof content === 'string' ? content : JSON.stringify(content, null, 2));
  };
  const word = (text) => ({ text, kind: 'thing' });
  const story = storyFiles(SCENES, {
    'tale/book.json': book({ markup: true, chapters: ['One'], chapterMusic: { One: 'theme' } }),
    'tale/words.json': { cat: word('the cat'), cats: word('the cats'), ate: word('ate') },
  });
  for (const [path, text] of Object.entries(story)) write(`story/${path}`, text);
  write('messages/en/saves.json', { count: '{count, plural, one {# save} other {# saves}}', two: 'One\nTwo' });
  for (const [path, content] of Object.entries(more)) write(path, content);
  const folders = { story: `${root}/story`, messages: `${root}/messages` };
  const read = (path) => readFileSync(join(root, path), 'utf8');
  const load = () => {
    const compiled = compileStory(readStoryFiles(folders.story));
    return { compiled, story: compiled.story, ...loadLanguages(compiled, folders, ['es']) };
  };
  const replace = (path, old, text) => write(path, read(path).replace(old, text));
  return { folders, read, replace, load };
}
