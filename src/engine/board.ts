import { holds } from './conditions.ts';
import { picksLeft } from './interactions/choice.ts';
import type { BoardMark, BoardValue } from './schema.ts';
import type { State } from './state.ts';
import { bookOf, findScene, type Story } from './story.ts';
import { fillText } from './text.ts';
import type { Icon } from './vocabulary.ts';

/** One row of a book's status board. */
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

/** The picks left in whichever of these hubs the run has come to and not yet gone on from. */
function picksLeftIn(story: Story, hubs: string[], state: State): BoardValue[] {
  const isReached = (id: string): boolean => id === state.scene || state.visited.includes(id);
  const hub = findScene(story, hubs.findLast(isReached) ?? '')?.hub;
  if (!hub || isReached(hub.then)) return [];
  const count = picksLeft(hub, state);
  return [{ text: String(count), count }];
}

/** What a book's board shows in this state. An entry with nothing to say is left out. */
export function standingsIn(story: Story, book: string, state: State): Standing[] {
  return (bookOf(story, book).board ?? []).flatMap(({ values = [], picksLeft: hubs, all, none, ...entry }) => {
    const holding = (hubs ? picksLeftIn(story, hubs, state) : values)
      .filter((value) => holds(value.if, state))
      .slice(0, all ? undefined : 1);
    const written = holding.length === 0 && none ? [none] : holding.map(({ text }) => text);
    const texts = written.map((text) => fillText(text, state));
    const marks = holding.map(({ emotion, count, icon }) => ({ emotion, count, icon }));
    return texts.length > 0 ? { ...entry, texts, marks } : [];
  });
}
