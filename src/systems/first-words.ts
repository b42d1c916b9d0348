import type { Page } from '../engine/run.ts';
import { fillText, graphemes } from '../engine/text.ts';

const LENGTH = 70;

/** How the current line begins, to know a save by. It ends at a space, where the language has them. */
export function firstWordsOn({ beats, state }: Page): string {
  const line = fillText(beats.at(-1)?.line.text ?? '', state);
  const characters = graphemes(line);
  if (characters.length <= LENGTH) return line;
  const space = characters.lastIndexOf(' ', LENGTH);
  const start = characters.slice(0, space > LENGTH / 2 ? space : LENGTH).join('');
  return `${start.replace(/[,.;:]$/, '')}…`;
}
