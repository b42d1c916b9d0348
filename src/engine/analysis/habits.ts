import type { Edge } from './flow.ts';

/** How much likelier a player's favorite answers are than the ones that they like least. */
const PARTIALITY = 30;
/** How often a careful player slips, beside any other move. */
const RARELY = 0.001;

/**
 * Picks among edges at random, with likings that last for one play. Some endings want the same kind of answer many times
 * running, which an even choice would hardly ever give.
 */
export function playerWithHabits(random: () => number, isCareless: boolean): (open: Edge[]) => Edge | undefined {
  const likings = new Map<string, number>();
  const weightOf = ({ way }: Edge): number => {
    if (!way) return 1;
    const name = way.role ?? way.id ?? way.field;
    const liking = likings.get(name) ?? PARTIALITY ** (random() - 0.5);
    likings.set(name, liking);
    const isSlip = way.role === 'slips' || way.role === 'pauses' || way.givesUp;
    return isSlip && !isCareless ? liking * RARELY : liking;
  };
  return (open) => {
    if (open.length < 2) return open[0];
    const weights = open.map(weightOf);
    let left = random() * weights.reduce((sum, weight) => sum + weight);
    return open.find((_, index) => {
      left -= weights[index] ?? 0;
      return left <= 0;
    });
  };
}
