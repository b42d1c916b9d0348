/** Works out, once and in the source language, what the game would otherwise have to read from the text. */
import { contentsOf, scenesAfter } from '../../engine/interactions/questions.ts';
import type { Line } from '../../engine/schema.ts';
import { type Book, findScene, lookUp, type Story, scenesOf, targetScenes } from '../../engine/story.ts';
import { EMPHASIS, PAUSE } from '../../engine/text.ts';
import { NO_EFFECT, PICTURED } from '../../engine/vocabulary.ts';
import { effectOf, emotionIn } from './emotions.ts';

/** An asterisk opens only before a word and closes only after one, so that "5 * 3" stays as it is. */
const MARKUP = /\\([*|])|\*(?=[^\s*])((?:\\\*|[^*])*?[^\s*\\])\*| \| /g;

export function compileMarkup(text: string): string {
  return text.replace(MARKUP, (_, escaped?: string, stressed?: string) => {
    if (escaped) return escaped;
    return stressed ? EMPHASIS + compileMarkup(stressed) + EMPHASIS : `${PAUSE} `;
  });
}

function inferLineDefaults(line: Line, book: Book): void {
  if (line.speaker) {
    const emotion = line.emotion ?? emotionIn(line.text);
    // Words that show no feeling leave the speaker's mood as it was.
    if (emotion !== 'neutral') line.emotion = emotion;
    line.effect ??= effectOf(emotion, line.text);
  }
  if (line.effect === NO_EFFECT) delete line.effect;
  if (book.markup) line.text = compileMarkup(line.text);
}

/** Chapter names in the order in which a reader can first come to them. */
function chaptersByDistance(story: Story, book: Book): string[] {
  const reached = new Set(targetScenes(book.start));
  for (const id of reached) {
    const scene = findScene(story, id);
    for (const next of scene ? scenesAfter(story, scene) : []) reached.add(next);
  }
  const ordered = [...[...reached].flatMap((id) => findScene(story, id) ?? []), ...scenesOf(story, book.id)];
  return [...new Set(ordered.map(({ chapter }) => chapter))];
}

export function inferDefaults(story: Story): void {
  for (const [id, person] of Object.entries(story.characters)) {
    if (person.images) person.figure = `${PICTURED}${person.child ? 'child' : 'adult'} ${id}`;
  }
  for (const book of Object.values(story.books)) {
    const chapters = (book.chapters ?? chaptersByDistance(story, book)).map((names) => [names].flat());
    book.chapterCount = chapters.length;
    for (const scene of scenesOf(story, book.id)) {
      scene.bgm ??= lookUp(book.chapterMusic ?? {}, scene.chapter) ?? book.bgm;
      scene.chapterNumber = chapters.findIndex((names) => names.includes(scene.chapter)) + 1;
      for (const line of contentsOf(story, scene).lines) {
        inferLineDefaults(line, book);
        const setting = line.picture ?? line.bg ?? '';
        if (lookUp(story.backgrounds, setting)?.gallery)
          scene.pictures = {
            ...scene.pictures,
            [setting]: [...(lookUp(scene.pictures ?? {}, setting) ?? []), line.id],
          };
      }
    }
  }
}
