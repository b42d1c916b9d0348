import { Backtrace, type EdgeTest } from './backtrace.ts';
import type { Flow, FlowPoint, Site } from './flow.ts';
import type { Plays, Sample } from './plays.ts';

/** A backtrace from a site, and how a real play fared along what it found. */
export interface Plan {
  /** What it rules out is ruled out for every play. */
  backtrace: Backtrace;
  arrival: Sample;
  /** Empty if the play arrived by the rules. */
  failures: number[][];
}

interface Planning {
  /** The variables to track. Each plan that fails adds to them. */
  tracked: Set<number>;
  /** Whether the first failure or the last gives the variables to add. */
  failure: 0 | -1;
  takes?: EdgeTest;
  plays(): Plays;
  /** Which of the plays' states at a point to go on from, if any. */
  startAt(plays: Plays, point: FlowPoint, backtrace: Backtrace): Sample | undefined;
}

/** Each plan tracks more variables than the last. They run out only when a backtrace rules the site out, which is returned. */
export function* plansToward(flow: Flow, site: Site, planning: Planning): Generator<Plan, Backtrace> {
  const { tracked, failure, takes, startAt } = planning;
  for (;;) {
    const plays = planning.plays();
    const backtrace = new Backtrace(flow, [site], new Set(tracked), takes);
    let from: Sample | undefined;
    for (const point of backtrace.spread()) {
      from = startAt(plays, point, backtrace);
      if (from) break;
    }
    if (!from) return backtrace;
    const plan = { backtrace, ...plays.follow(backtrace, site, from, tracked) };
    yield plan;
    for (const variable of plan.failures.at(failure) ?? []) tracked.add(variable);
  }
}
