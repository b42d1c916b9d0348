/** Gives everyone a mark, moving as few people as it can. */
import { lookUp } from '../story.ts';
import type { Mark } from './types.ts';

export type Marks = ReadonlyMap<string, Mark>;

const SLOTS: Record<string, number> = { farLeft: -2, left: -1, center: 0, right: 1, farRight: 2 };
const DEPTHS: Record<string, number> = { near: 1, far: -1 };
/** A setting's subject is in the middle, so that is the last place to stand. The first is the left. */
const SLOT_COST = [0.7, 0, 1.5, 0.1, 0.75];
/** More than any slot's, so that nobody moves except to make room. */
const STEP_COST = 1.6;

function plain(slot: number): Mark {
  return { slot, depth: 0, paces: 0, written: false };
}

/** Every way to pick this many, in order. */
function selections(slots: number[], count: number): number[][] {
  if (count === 0) return [[]];
  return slots.flatMap((slot, index) => selections(slots.slice(index + 1), count - 1).map((rest) => [slot, ...rest]));
}

/** Shares the open slots among `ids`, from left to right. */
function arrange(ids: string[], before: Marks, taken: number[]): [string, Mark][] {
  const all = Object.values(SLOTS);
  const open = all.filter((slot) => !taken.includes(slot));
  const costOf = (slots: number[]): number =>
    slots.reduce((sum, slot, index) => {
      const steps = Math.abs(slot - (before.get(ids[index] ?? '')?.slot ?? slot));
      return sum + (SLOT_COST[slot + 2] ?? 0) + STEP_COST * Math.sqrt(steps);
    }, 0);
  const [best = []] = selections(open.length < ids.length ? all : open, ids.length).sort(
    (a, b) => costOf(a) - costOf(b),
  );
  return ids.map((id, index) => [id, plain(best[index] ?? 0)]);
}

function beside(host: Mark, from: Mark, others: Mark[]): Mark {
  const isTaken = (paces: number): boolean =>
    others.some((it) => it.slot === host.slot && it.spot === host.spot && it.paces === paces);
  // They stop on the side that they came from, unless that is off the edge.
  const side =
    Math.abs(host.slot) === 2 || from.slot === host.slot
      ? -Math.sign(host.slot) || 1
      : Math.sign(from.slot - host.slot);
  const paces = [side, -side, 2 * side, -2 * side].map((step) => host.paces + step).find((it) => !isTaken(it));
  return { ...host, paces: paces ?? side, written: true };
}

/** `written` is the script's `marks`. `isPerson` tells a person's id from a spot's. */
export function marksFor(
  ids: string[],
  before: Marks,
  written: Record<string, string>,
  isPerson: (id: string) => boolean,
): Marks {
  const marks = new Map<string, Mark>();
  for (const id of ids) {
    const [name = '', depth = ''] = lookUp(written, id)?.split(' ') ?? [];
    const [slot, held] = [lookUp(SLOTS, name), before.get(id)];
    if (slot !== undefined) marks.set(id, { slot, depth: lookUp(DEPTHS, depth) ?? 0, paces: 0, written: true });
    else if (held?.written) marks.set(id, held);
  }
  const unplaced = ids.filter((id) => !marks.has(id));
  const taken = [...marks.values()].filter(({ spot }) => !spot).map(({ slot }) => slot);
  for (const [id, mark] of arrange(unplaced, before, taken)) marks.set(id, mark);

  const others = Object.entries(written).filter(
    ([id, name]) => marks.has(id) && !Object.hasOwn(SLOTS, name.split(' ')[0] ?? ''),
  );
  for (const [id, spot] of others)
    if (!isPerson(spot)) marks.set(id, { ...plain(marks.get(id)?.slot ?? 0), spot, written: true });
  for (const [id, person] of others) {
    const [own, host] = [marks.get(id), marks.get(person)];
    if (!own || !host || !isPerson(person)) continue;
    marks.set(person, { ...host, written: true });
    marks.set(
      id,
      beside(
        host,
        own,
        [...marks].flatMap(([other, mark]) => (other === id ? [] : [mark])),
      ),
    );
  }
  return marks;
}

export function isSameMark(a: Mark, b: Mark): boolean {
  return a.slot === b.slot && a.depth === b.depth && a.spot === b.spot && a.paces === b.paces;
}
