/** Hints toward an ending: where to play from, and the answers there that decide it. */
import type { Way } from '../interactions/question.ts';
import type { State } from '../state.ts';
import { bookOf, lookUp, type Story, sceneOf } from '../story.ts';
import { type Edge, type Flow, flowOf, type Site } from './flow.ts';
import { mayLead, Plays, type Start, type Witness } from './plays.ts';
import { after, BackwardSearch, type EdgeTest } from './search.ts';
import { ALL, contains } from './sets.ts';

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

export interface Hint {
  /** The visited scene to play from. */
  scene: string;
  /** The first scene from there in which the ending can be lost, and what to do in it. */
  decision?: { scene: string; advice: Advice[] };
}

/** How far a search is taken to learn which other answers would do as well. */
const SETS_FOR_ALTERNATIVES = 20_000;
/** Past either of these, a hint is given from the furthest checkpoint that has not been ruled out. */
const SETS_FOR_A_HINT = 120_000;
const ROUNDS_FOR_A_HINT = 24;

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

interface Plan {
  arrival: Witness;
  /** What it rules out is ruled out for every play. */
  search: BackwardSearch;
}

/** The first scene on a trail in which some answer would lose the ending, and the trail's own answers there. */
function decisionOn({ arrival, search }: Plan, timersOn?: boolean): Hint['decision'] {
  const values = arrival.start.values.slice();
  let decision: Hint['decision'];
  let mustLook = false;
  for (const edge of arrival.trail()) {
    const { from, way, question } = edge;
    const scene = from.scene?.id ?? '';
    if (decision && decision.scene !== scene) break;
    const others = from.onward.filter((other) => other !== edge && contains(other.guard, values));
    const losing = others.filter((other) => !mayLead(search, other, values));
    if (way && (question ? losing.some((other) => other.way) : mustLook)) {
      decision ??= { scene, advice: [] };
      decision.advice.push(adviceFor(edge, way, losing, timersOn));
    }
    // The step before an aside is the one at which the reader could have read on instead.
    mustLook = losing.length > 0 && losing.length === others.length;
    after(edge, values);
  }
  return decision;
}

/** Ways back to an earlier chapter make a search many times longer, and an ending seldom needs one. */
function staysInOrder({ from, to }: Edge): boolean {
  return (to.scene?.chapterNumber ?? 0) >= (from.scene?.chapterNumber ?? 0);
}

/** As PathFinder does, but from the latest start, and within a budget. It adds what it learns to `tracked`. */
function planFrom(flow: Flow, starts: Start[], goal: Site, tracked: Set<number>, takes?: EdgeTest): Plan | undefined {
  const limit = flow.sets.size + SETS_FOR_A_HINT;
  const plays = new Plays(flow, starts, [], 0);
  for (let round = 1; ; round++) {
    const search = new BackwardSearch(flow, [goal], new Set(tracked), takes);
    let from: Witness | undefined;
    for (const point of search.spread()) {
      from = plays.witnessesAt(point, search).find(({ start }) => start.point === point);
      if (from) break;
    }
    if (!from) return undefined;
    const { arrival, failures } = plays.follow(search, goal, from, tracked);
    for (const variable of failures.at(-1) ?? []) tracked.add(variable);
    if (failures.length === 0 || flow.sets.size > limit || round === ROUNDS_FOR_A_HINT)
      return { arrival, search: search.spreadWithin(SETS_FOR_ALTERNATIVES) };
  }
}

/**
 * The function returned gives the furthest checkpoint that can still lead to the ending, or else the earliest. In a
 * large book that is a best guess, which improves each time that it is asked.
 */
export function hintsToward(story: Story, endingId: string): (explored: Explored) => Hint | null {
  const flow = flowOf(story, bookOf(story, sceneOf(story, endingId).book));
  const point = flow.scenes.get(endingId)?.entry;
  const tracked = new Set<number>();
  return ({ checkpoints, timersOn }) => {
    const starts = [...flow.scenes].flatMap(([id, { entry }]) => {
      const state = lookUp(checkpoints, id);
      return state ? { point: entry, memory: state.memory, values: flow.variables.valuesOf(state) } : [];
    });
    const goal = point && { point, states: ALL };
    const plan =
      goal && (planFrom(flow, starts, goal, tracked, staysInOrder) ?? planFrom(flow, starts, goal, new Set()));
    const scene = (plan ? plan.arrival.start : starts[0])?.point.scene?.id;
    return scene ? { scene, decision: plan && decisionOn(plan, timersOn) } : null;
  };
}
