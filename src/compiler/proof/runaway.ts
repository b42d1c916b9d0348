/** Counters that some play takes past the bounds that the backtraces took them to stay within. */
import type { Edge } from '../../engine/analysis/flow.ts';
import { NONE, type StateSet } from '../../engine/analysis/sets.ts';
import type { Prover } from './prover.ts';

/** Whether an edge is taken once at most: it is closed by a flag that it sets, or no play takes it on a second visit. */
function comesOnce(prover: Prover, { from, guard, changes }: Edge): boolean {
  const { sets, variables } = prover.flow;
  const closesItself = changes.some(
    (it) =>
      'to' in it &&
      it.to === 1 &&
      variables.isFlag(it.variable) &&
      sets.and(guard, sets.between(it.variable, 1)) === NONE,
  );
  const again = sets.and(guard, variables.where({ visited: [from.scene?.id ?? ''] }));
  return closesItself || !prover.reaches({ point: from, states: again });
}

export function runawayCounter(prover: Prover): string | undefined {
  const { book, sets, variables, edges } = prover.flow;
  return Object.keys(book.counters).find((name) => {
    const counter = variables.counter(name);
    const { low = 0, high = 0 } = sets.bounds.get(counter) ?? {};
    const passes = (direction: number, states: StateSet): boolean => {
      const moving = edges.filter(({ changes }) =>
        changes.some((it) => it.variable === counter && 'by' in it && it.by * direction > 0),
      );
      return (
        !moving.every((edge) => comesOnce(prover, edge)) &&
        moving.some(({ to }) => prover.reaches({ point: to, states }))
      );
    };
    return (
      (sets.boundsReliedOn.low.has(counter) && passes(-1, sets.between(counter, -Infinity, low - 1))) ||
      (sets.boundsReliedOn.high.has(counter) && passes(1, sets.between(counter, high + 1)))
    );
  });
}
