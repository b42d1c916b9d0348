/** Hints toward an ending: where to play from, and the answers there that decide it. */
import type { Way } from '../interactions/question.ts';
import type { State } from '../state.ts';
import { bookOf, lookUp, type Story, sceneOf } from '../story.ts';
import { after, type EdgeTest } from './backtrace.ts';
import { type Edge, type Flow, flowOf, type Site } from './flow.ts';
import { type Plan, plansToward } from './plans.ts';
import { mayLead, Plays, type Start } from './plays.ts';
import { ALL, contains, TooManySets } from './sets.ts';

export interface Explored {
  /** The latest entry into each scene. */
  checkpoints: Readonly<Record<string, State>>;
  /** The way that only the clock takes is then taken by waiting. */
  timersOn?: boolean;
}

/** An answer that keeps the ending within reach, where another would lose it. */
export interface Advice {
  /** The way, by where it is written. */
  field: string;
  manner: 'choose' | 'look' | 'win' | 'lose' | 'leave' | 'pass' | 'wait';
  label: string;
}

export interface EndingHint {
  /** The visited scene to play from. */
  scene: string;
  /** The first scene from there in which the ending can be lost, and what to do in it. */
  decision?: { scene: string; advice: Advice[] };
}

/** How far a backtrace is taken to learn which other answers would do as well. */
const SETS_FOR_ALTERNATIVES = 20_000;
/** Past this, a hint is given from the furthest checkpoint that has not been ruled out. */
const SETS_FOR_A_HINT = 200_000;

function adviceFor({ question }: Edge, way: Way, losing: Edge[], timersOn = false): Advice {
  const advise = (manner: Advice['manner'], label = ''): Advice => ({ field: way.field, manner, label });
  if (timersOn && question?.timeout && way.id === question.timeout.way) return advise('wait');
  if (way.label) return advise('choose', way.label);
  if (way.role === 'explores') return advise('look');
  if (way.role === 'slips') return advise('lose');
  if (!way.role || way.role === 'pauses') return advise(way.id ? 'leave' : 'pass');
  // A puzzle's answer is given away only where another right answer would lose the ending.
  const summary = losing.some((other) => other.way?.role === way.role) && way.summary?.();
  return summary ? advise('choose', summary) : advise('win');
}

/** The first scene on a trail in which some answer would lose the ending, and the trail's own answers there. */
function decisionOn({ arrival, backtrace }: Plan, timersOn?: boolean): EndingHint['decision'] {
  const values = arrival.start.values.slice();
  let decision: EndingHint['decision'];
  let mustLook = false;
  // No one move loses by going on with a puzzle, but the answer that matters may come only once it is given up.
  let givingUp: Advice[] = [];
  for (const edge of arrival.trail()) {
    const { from, way, question } = edge;
    const scene = from.scene?.id ?? '';
    if (decision && decision.scene !== scene) break;
    const others = from.onward.filter((other) => other !== edge && contains(other.guard, values));
    const losing = others.filter((other) => !mayLead(backtrace, other, values));
    if (edge.to.scene !== from.scene) givingUp = [];
    if (way && (question ? losing.some((other) => other.way) : mustLook)) {
      decision ??= { scene, advice: [] };
      decision.advice.push(...givingUp.splice(0), adviceFor(edge, way, losing, timersOn));
    } else if (way && (way.givesUp || way.role === 'slips')) givingUp.push(adviceFor(edge, way, [], timersOn));
    // The step before an aside is the one at which the reader could have read on instead.
    mustLook = losing.length > 0 && losing.length === others.length;
    after(edge, values);
  }
  return decision;
}

/** Ways back to an earlier chapter make a backtrace many times longer, and an ending seldom needs one. */
function staysInOrder({ from, to }: Edge): boolean {
  return (to.scene?.chapterNumber ?? 0) >= (from.scene?.chapterNumber ?? 0);
}

/** A play toward the goal from the latest start that is not ruled out. Past its budget it gives the last plan made. */
function bestPlan(flow: Flow, starts: Start[], goal: Site, takes?: EdgeTest): Plan | undefined {
  const plans = plansToward(flow, goal, {
    tracked: new Set(),
    failure: -1,
    takes,
    // New each time, or a plan could begin where an earlier play had been, instead of at a checkpoint.
    plays: () => new Plays(flow, starts, [], 0),
    startAt: (plays, point, backtrace) => plays.samplesAt(point, backtrace)[0],
  });
  let plan: Plan | undefined;
  try {
    flow.sets.within(SETS_FOR_A_HINT, () => {
      for (plan of plans) if (plan.failures.length === 0) return;
      plan = undefined;
    });
  } catch (error) {
    if (!(error instanceof TooManySets)) throw error;
  }
  return plan;
}

/**
 * The function returned gives the furthest checkpoint that can still lead to the ending, or else the earliest. In a
 * large book that may be a guess. One that the player has been given, and has played on from, is not given again.
 */
export function hintsToward(story: Story, endingId: string): (explored: Explored) => EndingHint | null {
  const book = bookOf(story, sceneOf(story, endingId).book);
  /** By checkpoint, all the checkpoints that there were when it was guessed at. */
  const guessed = new Map<string, string>();
  return ({ checkpoints, timersOn }) => {
    // A new flow each time, so that the sets of one hint are let go before the next.
    const flow = flowOf(story, book);
    const point = flow.scenes.get(endingId)?.entry;
    const explored = JSON.stringify(checkpoints);
    const keyOf = (start: Start): string => JSON.stringify(checkpoints[start.point.scene?.id ?? '']);
    const all = [...flow.scenes].flatMap(([id, { entry }]) => {
      const state = lookUp(checkpoints, id);
      return state ? { point: entry, memory: state.memory, values: flow.variables.valuesOf(state) } : [];
    });
    const starts = all.filter((start) => (guessed.get(keyOf(start)) ?? explored) === explored);
    const goal = point && { point, states: ALL };
    const plan = goal && (bestPlan(flow, starts, goal, staysInOrder) ?? bestPlan(flow, starts, goal));
    if (plan?.failures.length) guessed.set(keyOf(plan.arrival.start), explored);
    plan?.backtrace.spreadWithin(SETS_FOR_ALTERNATIVES);
    const scene = (plan ? plan.arrival.start : all[0])?.point.scene?.id;
    return scene ? { scene, decision: plan && decisionOn(plan, timersOn) } : null;
  };
}
