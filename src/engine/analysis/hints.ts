/** Hints toward an ending: where to play from, and the answers there that decide it. */
import type { Way } from '../interactions/question.ts';
import { scenesAfter } from '../interactions/questions.ts';
import type { State } from '../state.ts';
import { bookOf, lookUp, type Scene, type Story, sceneOf, scenesOf } from '../story.ts';
import { type Edge, flowOf } from './flow.ts';
import { after, BackwardSearch } from './search.ts';
import { ALL, contains, type Values } from './sets.ts';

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
  manner: 'choose' | 'win' | 'lose' | 'leave' | 'pass' | 'wait';
  label: string;
}

export interface Hint {
  /** The visited scene to play from. */
  scene: string;
  /** The first scene from there in which the ending can be lost, and what to do in it. */
  decision?: { scene: string; advice: Advice[] };
}

/** The scenes that can lead to this one, nearest first. */
function scenesBefore(story: Story, goal: Scene): string[] {
  const links = scenesOf(story, goal.book).map((scene) => ({ id: scene.id, next: scenesAfter(story, scene) }));
  const found = new Set([goal.id]);
  for (const later of found) for (const { id, next } of links) if (next.includes(later)) found.add(id);
  return [...found];
}

function adviceFor({ question }: Edge, way: Way, losing: Edge[], timersOn = false): Advice {
  const advise = (manner: Advice['manner'], label = ''): Advice => ({ field: way.field, manner, label });
  if (timersOn && question?.timeout && way.id === question.timeout.way) return advise('wait');
  if (way.label) return advise('choose', way.label);
  if (way.role === 'slips') return advise('lose');
  if (!way.role || way.role === 'pauses') return advise(way.id ? 'leave' : 'pass');
  // A puzzle's answer is given away only where another right answer would lose the ending.
  const summary = losing.some((other) => other.way?.role === way.role) && way.summary?.();
  return summary ? advise('choose', summary) : advise('win');
}

/**
 * Works out, which can take seconds, every state that leads to an ending. The function returned gives the furthest
 * checkpoint that still can, or else the earliest; and null before the book is begun.
 */
export function hintsToward(story: Story, endingId: string): (explored: Explored) => Hint | null {
  const ending = sceneOf(story, endingId);
  const flow = flowOf(story, bookOf(story, ending.book));
  const point = flow.scenes.get(endingId)?.entry;
  const search = new BackwardSearch(flow, point ? [{ point, states: ALL }] : []).finish();
  const nearestFirst = scenesBefore(story, ending);

  const decisionOn = (trail: Edge[], values: Values, timersOn?: boolean): Hint['decision'] => {
    let decision: Hint['decision'];
    for (const edge of trail) {
      const { from, way, question } = edge;
      const scene = from.scene?.id ?? '';
      if (decision && decision.scene !== scene) break;
      const losing = from.onward.filter(
        (other) => other.way && contains(other.guard, values) && !contains(search.through(other), values),
      );
      // An aside is on the trail only where the ending needs what it gives.
      if (way && (losing.length > 0 || !question)) {
        decision ??= { scene, advice: [] };
        decision.advice.push(adviceFor(edge, way, losing, timersOn));
      }
      after(edge, values);
    }
    return decision;
  };

  return ({ checkpoints, timersOn }) => {
    const visited = nearestFirst.flatMap((id) => lookUp(checkpoints, id) ?? []);
    for (const state of visited.toSorted((a, b) => b.visited.length - a.visited.length)) {
      const entry = flow.scenes.get(state.scene)?.entry;
      const values = flow.variables.valuesOf(state);
      if (entry && contains(search.at(entry), values))
        return { scene: state.scene, decision: decisionOn(search.trailFrom(entry, values), values, timersOn) };
    }
    const [earliest] = visited.sort((a, b) => a.visited.length - b.visited.length);
    return earliest ? { scene: earliest.scene } : null;
  };
}
