/** Breaks a text into lines and finds the largest size at which they fit a box. */
import type { Size } from './frame.ts';

export interface Word {
  text: string;
  isStruck: boolean;
  /** From the start of its line, in ems. */
  x: number;
  width: number;
}

export interface TextLayout {
  size: number;
  lines: { words: Word[]; width: number }[];
}

export interface LayoutOptions {
  /** The width of a text, in ems. */
  measure(text: string): number;
  /** From one baseline to the next, in ems. */
  leading: number;
  maxSize: number;
}

const STEPS = 14;

/** `\n` begins a paragraph, and words between `~~` are crossed out. */
function paragraphsOf(text: string, measure: LayoutOptions['measure']): Omit<Word, 'x'>[][] {
  let isOpen = false;
  return text.split('\n').map((paragraph) =>
    (paragraph.match(/[^ ]+/g) ?? []).map((marked) => {
      const pieces = marked.split('~~');
      const isStruck = isOpen || pieces.length > 1;
      if (pieces.length % 2 === 0) isOpen = !isOpen;
      return { text: pieces.join(''), isStruck, width: measure(pieces.join('')) };
    }),
  );
}

function wrap(paragraph: Omit<Word, 'x'>[], space: number, room: number): TextLayout['lines'] {
  let line: TextLayout['lines'][number] = { words: [], width: 0 };
  const lines = [line];
  for (const word of paragraph) {
    if (line.words.length > 0 && line.width + space + word.width > room) {
      line = { words: [], width: 0 };
      lines.push(line);
    }
    const x = line.words.length > 0 ? line.width + space : 0;
    line.words.push({ ...word, x });
    line.width = x + word.width;
  }
  return lines;
}

export function layOut(text: string, box: Size, { measure, leading, maxSize }: LayoutOptions): TextLayout {
  const [paragraphs, space] = [paragraphsOf(text, measure), measure(' ')];
  const linesAt = (size: number): TextLayout['lines'] => paragraphs.flatMap((it) => wrap(it, space, box.width / size));
  const fits = (size: number): boolean => {
    const lines = linesAt(size);
    return lines.length * leading * size <= box.height && lines.every(({ width }) => width * size <= box.width);
  };
  let [low, high] = [0, Math.min(maxSize, box.height / leading)];
  if (fits(high)) low = high;
  for (let step = 0; step < STEPS && low < high; step++) {
    const middle = (low + high) / 2;
    if (fits(middle)) low = middle;
    else high = middle;
  }
  return { size: low, lines: linesAt(low) };
}
