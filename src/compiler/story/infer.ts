/** Works out, once and in the source language, what the game would otherwise have to read from the text. */
import { contentsOf, scenesAfter } from '../../engine/interactions/questions.ts';
import type { Line } from '../../engine/schema.ts';
import { type Book, lookUp, type Story, scenesOf, targetScenes } from '../../engine/story.ts';
import { EMPHASIS, PAUSE } from '../../engine/text.ts';
import { type Emotion, type LineEffect, PICTURED } from '../../engine/vocabulary.ts';

const EMOTION_CUES: [Emotion, RegExp][] = [
  ['afraid', /\b(afraid|scared|frightened|trembl\w+|run!)/i],
  ['angry', /\b(how dare|snaps|furious|liar|shouts)\b/i],
  ['sad', /\b(sorry|tears|cries|crying|miss (her|him|you))\b/i],
  ['happy', /\b(thank you|laughs?|grins?|smiles?|wonderful)\b/i],
  ['awed', /\b(beautiful|look at (it|that)|impossible)\b/i],
  ['determined', /\b(I will|we will|I promise|I won’t)\b|!/i],
  ['wary', /\b(careful|whispers?)\b|\?/i],
];

const EFFECT_FOR: Partial<Record<Emotion, LineEffect>> = { angry: 'shake', afraid: 'darken', awed: 'sparks' };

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
    line.emotion ??= EMOTION_CUES.find(([, cue]) => cue.test(line.text))?.[0] ?? 'neutral';
    // An emotion brings its effect only when it is exclaimed; otherwise every tense scene would shudder throughout.
    if (line.text.includes('!')) line.effect ??= EFFECT_FOR[line.emotion];
  }
  if (book.markup) line.text = compileMarkup(line.text);
}

/** Chapter names in the order in which a reader can first come to them. */
function chaptersByDistance(story: Story, book: Book): string[] {
  const reached = new Set(targetScenes(book.start));
  for (const id of reached) {
    const scene = lookUp(story.scenes, id);
    for (const next of scene ? scenesAfter(story, scene) : []) reached.add(next);
  }
  const ordered = [...[...reached].flatMap((id) => lookUp(story.scenes, id) ?? []), ...scenesOf(story, book.id)];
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
      for (const line of contentsOf(story, scene).lines) inferLineDefaults(line, book);
    }
  }
}
