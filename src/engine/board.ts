import { textsFor } from './conditions.ts';
import type { State } from './state.ts';
import { bookOf, type Story } from './story.ts';
import { fillText } from './text.ts';

export interface Standing {
  id: string;
  label: string;
  group?: string;
  texts: string[];
}

/** What a book's board shows in this state. An entry with nothing to say is left out. */
export function standingsIn(story: Story, book: string, state: State): Standing[] {
  return (bookOf(story, book).board ?? []).flatMap(({ id, label, group, values, all, none }) => {
    const holding = textsFor(values, state).slice(0, all ? undefined : 1);
    const texts = (holding.length === 0 && none ? [none] : holding).map((text) => fillText(text, state.variables));
    return texts.length > 0 ? { id, label, group, texts } : [];
  });
}
