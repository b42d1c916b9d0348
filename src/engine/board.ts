import { holds } from './conditions.ts';
import type { BoardMark } from './schema.ts';
import type { State } from './state.ts';
import { bookOf, type Story } from './story.ts';
import { fillText } from './text.ts';
import type { Icon } from './vocabulary.ts';

export interface Standing {
  id: string;
  label: string;
  group?: string;
  texts: string[];
  /** One for each value that holds. */
  marks: BoardMark[];
  face?: string;
  outOf?: number;
  icon?: Icon;
}

/** What a book's board shows in this state. An entry with nothing to say is left out. */
export function standingsIn(story: Story, book: string, state: State): Standing[] {
  return (bookOf(story, book).board ?? []).flatMap(({ values, all, none, ...entry }) => {
    const holding = values.filter((value) => holds(value.if, state)).slice(0, all ? undefined : 1);
    const written = holding.length === 0 && none ? [none] : holding.map(({ text }) => text);
    const texts = written.map((text) => fillText(text, state.variables));
    const marks = holding.map(({ emotion, count, icon }) => ({ emotion, count, icon }));
    return texts.length > 0 ? { ...entry, texts, marks } : [];
  });
}
