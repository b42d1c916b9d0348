/** States that offer too much, offer nothing, or never end. */

import { Backtrace } from '../../engine/analysis/backtrace.ts';
import { type Edge, isLeaving, type SceneFlow, type Site } from '../../engine/analysis/flow.ts';
import { ALL, type StateSet, TooManySets } from '../../engine/analysis/sets.ts';
import type { Way } from '../../engine/interactions/question.ts';
import { MAX_CHOICES } from '../../engine/vocabulary.ts';
import type { Finding, Prover } from './prover.ts';
import { traps } from './traps.ts';

type Asked = SceneFlow['questions'][number];

interface FaultSite extends Site {
  field: string;
  message: string;
  /** The reader can go no further. */
  stops?: boolean;
}

/** For showing that one sentence or testimony can be won. */
export const PUZZLE_SET_LIMIT = 300_000;

export class PuzzleTooLarge extends Error {
  readonly finding: Finding;

  constructor(scene: string, field: string) {
    super(
      `This book is not proven: this puzzle can be won in too many ways to check (over ${PUZZLE_SET_LIMIT} sets of states). Accept fewer words in each blank, or split it in two.`,
    );
    this.finding = { scene, field, message: this.message };
  }
}

/** The states at a puzzle from which no looking, searching or pressing leads to a way that wins it. */
function unwinnable({ flow }: Prover, { question, start, point }: Asked, scene: SceneFlow): StateSet | undefined {
  const goals = scene.ways.filter((site) => site.question === question && site.way.role === 'wins');
  if (goals.length === 0) return undefined;
  // Points are numbered in reading order, and a scene's asides after its questions.
  const isAtHand = (edge: Edge): boolean => edge.from.scene === point.scene && edge.from.order >= start.order;
  const before = flow.sets.size;
  try {
    return flow.sets.within(PUZZLE_SET_LIMIT, () =>
      flow.sets.not(new Backtrace(flow, goals).finish(isAtHand).at(point)),
    );
  } catch (error) {
    const isThisPuzzle = error instanceof TooManySets && flow.sets.size >= before + PUZZLE_SET_LIMIT;
    throw isThisPuzzle ? new PuzzleTooLarge(scene.scene.id, question.field) : error;
  }
}

function questionFaults(prover: Prover, asked: Asked, scene: SceneFlow): FaultSite[] {
  const { sets, variables } = prover.flow;
  const { question, point } = asked;
  const { field, ways, timeout, whenStuck } = question;
  const openTo = (some: Way[]): StateSet =>
    sets.or(...some.map((way) => sets.and(variables.where(way.if), variables.where(way.needs))));
  const lost = unwinnable(prover, asked, scene);
  if (lost) return [{ point, states: lost, field, message: whenStuck, stops: true }];
  const open = openTo(ways);
  const stuck = { point, states: sets.not(open), field, message: whenStuck, stops: true };
  if (!question.isListed) return [stuck];
  const crowded = sets
    .inAtLeast(ways.map((way) => variables.where(way.if)))
    .map((states, count) => {
      const shown = `${count} choices are shown${timeout ? ' with timers off' : ''}; ${MAX_CHOICES} is the most.`;
      return { point, states, field, message: shown };
    })
    .slice(MAX_CHOICES + 1)
    .reverse();
  if (!timeout) return [...crowded, stuck];
  const lacking = (isTimeout: boolean): StateSet =>
    sets.and(open, sets.not(openTo(ways.filter((way) => (way.id === timeout.way) === isTimeout))));
  const runsOut = 'Time can run out while this choice is hidden or closed.';
  return [
    ...crowded,
    stuck,
    { point, states: lacking(true), field: 'timeoutChoiceId', message: runsOut },
    { point, states: lacking(false), field, message: 'No choice is open with timers on.' },
  ];
}

function faultsIn(prover: Prover, scene: SceneFlow): FaultSite[] {
  const { questions, lost } = scene;
  const unbranched = lost.flatMap(({ way, point, states }) =>
    point.into.filter(isLeaving).map((edge) => ({
      point: edge.from,
      states: prover.flow.sets.and(edge.guard, edge.undo(states)),
      field: 'nextScene',
      message: `No branch holds${way.id ? ` after "${way.id}"` : ''}. End the list with one that has no "if".`,
      stops: true,
    })),
  );
  return [...unbranched, ...questions.flatMap((asked) => questionFaults(prover, asked, scene))];
}

export function deadEnds(prover: Prover): Finding[] {
  const { flow } = prover;
  const scenes = [...flow.scenes.values()].map((scene) => ({ ...scene, faults: faultsIn(prover, scene) }));
  // A scene with no way on has a fault of its own, which need not be repeated for all that lead to it.
  const ends = scenes.flatMap(({ scene, end, faults }): Site[] => [
    ...faults.filter((fault) => fault.stops),
    ...(scene.ending ? [{ point: end, states: ALL }] : []),
  ]);
  const stuck = scenes.flatMap(({ faults }) => {
    const found: Finding[] = [];
    for (const { field, message, ...site } of faults) {
      if (!found.some((it) => it.field === field)) found.push(...prover.fault(site, { field, message }));
    }
    return found;
  });
  return [...stuck, ...traps(prover, ends)];
}
