/** Which cases are open, which clues bear on one, and how those before were solved. */
import { holds } from '../../engine/conditions.ts';
import { allThings } from '../../engine/interactions/search.ts';
import { type Exchange, readingOf } from '../../engine/reading.ts';
import type { Page } from '../../engine/run.ts';
import { lookUp, type Story } from '../../engine/story.ts';

export function openCases(story: Story, { run, state }: Page): string[] {
  return Object.entries(story.cases).flatMap(([id, { book = run.book, open }]) =>
    book === run.book && holds(open, state) ? id : [],
  );
}

/**
 * The evidence held that bears on a case, and the rest. A thing found in its places counts, whichever case it belongs to.
 * With no case named, all counts but the evidence of cases that are closed.
 */
export function cluesFor(story: Story, page: Page, caseId?: string): Record<'current' | 'others', string[]> {
  const things = allThings(lookUp(story.cases, caseId ?? '')?.places?.flatMap((place) => place.things) ?? []);
  const cases = caseId ? [caseId] : [undefined, ...openCases(story, page)];
  const bears = (id: string): boolean =>
    cases.includes(lookUp(story.evidence, id)?.case) || things.some(({ evidence }) => evidence === id);
  const held = page.state.evidence.filter((id) => lookUp(story.evidence, id));
  return { current: held.filter(bears), others: held.filter((id) => !bears(id)) };
}

/** A true sentence, with the wrong tries and the hints that it and its case's panels took. */
export interface Solved {
  text: string;
  /** The notice that it replaced. */
  over?: string;
  wrongTries: number;
  hints: number;
}

export function solvedIn(story: Story, { run, exchanges }: Page): Solved[] {
  const visits = [...run.past.map((entry) => readingOf(story, entry).exchanges), exchanges];
  const taken = new Map<string, Exchange[]>();
  return visits.flat().flatMap((exchange) => {
    const { question, reaction, before } = exchange;
    if (!question) return [];
    const name = question.case ?? `${before.scene}/${question.field}`;
    const moves = taken.get(name) ?? [];
    taken.set(name, moves);
    moves.push(exchange);
    if (reaction?.verdict !== 'true' || !reaction.written) return [];
    taken.delete(name);
    const wrongTries = moves.filter(
      (it) => it.reaction?.verdict === 'wrong' || it.reaction?.verdict === 'close',
    ).length;
    return { ...reaction.written, wrongTries, hints: moves.filter(({ move }) => move.type === 'hint').length };
  });
}
