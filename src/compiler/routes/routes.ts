/** Ways to pick one route through a book. */

import { Backtrace } from '../../engine/analysis/backtrace.ts';
import { type Flow, flowOf, type Site } from '../../engine/analysis/flow.ts';
import { ALL, contains, TooManySets } from '../../engine/analysis/sets.ts';
import { type Move, moveId } from '../../engine/interactions/question.ts';
import { exploringMoves, onwardMoves, playMove, SAMPLE_TEXT } from '../../engine/play.ts';
import { readingOf } from '../../engine/reading.ts';
import { type Run, startRun } from '../../engine/run.ts';
import { type State, union } from '../../engine/state.ts';
import { readScene } from '../../engine/step.ts';
import { bookOf, endingsOf, type Story, sceneOf } from '../../engine/story.ts';
import { countWords } from '../proof/prove.ts';
import { rulesOf } from '../schema/interactions/kinds.ts';
import { nearMiss } from '../story/problem.ts';

const MAX_MOVES = 2000;
/** How many routes the backtrace for the longest keeps going at once. */
const BEAM = 6;

function isOver(story: Story, entry: State): boolean {
  return readingOf(story, entry).question === null;
}

function follow(story: Story, start: State, pick: (entry: State) => Move | undefined): Move[] {
  const moves: Move[] = [];
  for (let run: Run | null = startRun(story, '', start); run && moves.length < MAX_MOVES; ) {
    const move = pick(run.entry);
    if (!move) break;
    moves.push(move);
    run = playMove(story, run, move);
  }
  return moves;
}

/** The move that an id stands for just now: an answer, an aside, "hint", or the ids of a move joined by "+". */
export function moveNamed(story: Story, entry: State, id: string): Move | undefined {
  const { question, state } = readingOf(story, entry);
  const moves = [
    question?.ways.find((way) => way.id === id)?.move(state, SAMPLE_TEXT),
    id === 'hint' ? ({ type: 'hint' } as const) : question && rulesOf(question).moveFor?.(question.spec, id.split('+')),
  ];
  const answer = moves.find((move) => move && question && !('refusal' in question.take(state, move)));
  return answer ?? exploringMoves(story, entry).find((move) => moveId(move) === id);
}

/** Gives these answers in turn. A step with only one way on may be left out. `curious` opens every aside. */
export function routeByIds(story: Story, start: State, ids: string[], curious = false): Move[] {
  const waiting = [...ids];
  return follow(story, start, (entry) => {
    const [wanted] = waiting;
    const [look] = curious ? exploringMoves(story, entry) : [];
    if (look && moveId(look) !== wanted) return look;
    const named = wanted && moveNamed(story, entry, wanted);
    if (named) waiting.shift();
    const onward = onwardMoves(story, entry);
    if (named || onward.length === 1) return named || onward[0];
    // A puzzle on offer that the route does not name is passed by, unless the reader is curious.
    const readingOn = onward.find(({ type }) => type === 'continue');
    if (readingOn) return (curious && onward.find(({ type }) => type === 'open')) || readingOn;
    if (!wanted) return undefined;
    const open = onward.flatMap((move) => moveId(move) ?? []);
    throw new Error(
      `"${wanted}" is not open in "${entry.scene}", which offers ${open.join(', ') || 'nothing'}.${nearMiss(wanted, open)}`,
    );
  });
}

/** It opens asides when it is `curious`, or has no other way on. */
export function randomRoute(story: Story, start: State, random: () => number, curious = false): Move[] {
  return follow(story, start, (entry) => {
    const onward = onwardMoves(story, entry);
    const [look] = curious || (onward.length === 0 && !isOver(story, entry)) ? exploringMoves(story, entry) : [];
    return look ?? onward[Math.floor(random() * onward.length)];
  });
}

/** What finishes the ending that these moves lead to, taking the first option of each of its replies. */
export function toTheLastLine(story: Story, start: State, moves: Move[], curious = false): Move[] {
  const run = moves.reduce<Run | null>(
    (before, move) => before && playMove(story, before, move),
    startRun(story, '', start),
  );
  return run && sceneOf(story, run.entry.scene).ending ? randomRoute(story, run.entry, () => 0, curious) : [];
}

interface Trail {
  run: Run;
  moves: Move[];
  /** In the scenes left. */
  words: number;
  /** What it held at each of them. */
  seen: string[];
}

/** Past this, a backtrace only asks which scenes lead to which. */
const SETS_FOR_AN_EXACT_BACKTRACE = 300_000;

function backtraceFrom(flow: Flow, goals: Site[]): Backtrace {
  try {
    return flow.sets.within(SETS_FOR_AN_EXACT_BACKTRACE, () => new Backtrace(flow, goals).finish());
  } catch (error) {
    if (!(error instanceof TooManySets)) throw error;
    return new Backtrace(flow, goals, new Set()).finish();
  }
}

/** A route of many words, with every aside, that never comes back to where it was with nothing gained. */
export function longestRoute(story: Story, start: State, ending?: string): Move[] | undefined {
  const flow = flowOf(story, bookOf(story, sceneOf(story, start.scene).book));
  const goals = ending ? [ending] : endingsOf(story, flow.book.id);
  const sites = goals.flatMap((id) => flow.scenes.get(id) ?? []).map(({ entry }) => ({ point: entry, states: ALL }));
  const backtrace = backtraceFrom(flow, sites);
  const canArrive = (state: State): boolean => {
    const entry = flow.scenes.get(state.scene)?.entry;
    return !!entry && contains(backtrace.at(entry), flow.variables.valuesOf(state));
  };
  const wordsIn = (entry: State): number =>
    countWords(readScene(story, entry).flatMap((beat) => (beat.returns ? [] : [beat.line])));
  const holdingsOf = ({ scene, known, flags, items, evidence, words, visited }: State): string =>
    [
      scene,
      known.length,
      flags.length,
      items.length,
      evidence.length,
      words.length,
      union(visited, [scene]).length,
    ].join();
  const extend = (trail: Trail): Trail[] => {
    const { entry } = trail.run;
    const [look] = exploringMoves(story, entry);
    const all = look ? [look] : onwardMoves(story, entry);
    const steps = all.flatMap((move) => {
      const run = playMove(story, trail.run, move);
      return run ? [{ run, move }] : [];
    });
    // Among the lines only one answer is followed, or a scene with many questions would branch without end.
    const worth = ({ run, move }: (typeof steps)[number]): number => (move.type === 'open' ? 1e9 : wordsIn(run.entry));
    const staying = steps.filter(({ run }) => run.past.length === 0);
    const [wordiest] = staying.length > 1 ? staying.sort((a, b) => worth(b) - worth(a)) : staying;
    return steps.flatMap((step) => {
      const { run, move } = step;
      const moves = [...trail.moves, move];
      if (run.past.length === 0) return step === wordiest ? extend({ ...trail, run, moves }) : [];
      const holdings = holdingsOf(run.entry);
      if (trail.seen.includes(holdings) || !canArrive(run.entry)) return [];
      return [
        { run: { ...run, past: [] }, moves, words: trail.words + wordsIn(entry), seen: [...trail.seen, holdings] },
      ];
    });
  };
  let best: Trail | undefined;
  const total = (trail?: Trail): number => (trail ? trail.words + wordsIn(trail.run.entry) : -1);
  let trails: Trail[] = [{ run: startRun(story, '', start), moves: [], words: 0, seen: [holdingsOf(start)] }];
  while (trails.length > 0) {
    const arrived = trails.filter(({ run }) => goals.includes(run.entry.scene));
    for (const trail of arrived) if (total(trail) > total(best)) best = trail;
    trails = trails
      .filter((trail) => !arrived.includes(trail))
      .flatMap(extend)
      .sort((a, b) => b.words - a.words)
      .slice(0, BEAM);
  }
  return best?.moves;
}
