/** A run told back: for the log, the run history and the casebook. */
import { type Move, type Reaction, repeats } from './interactions/question.ts';
import { questionOf } from './interactions/questions.ts';
import { type Beat, type Exchange, type Reading, readingOf } from './reading.ts';
import { type Page, pageOf, type Run } from './run.ts';
import { counterOf, type State } from './state.ts';
import { lookUp, type Scene, type Story, sceneOf } from './story.ts';
import { fillText } from './text.ts';

export type Changes = [counter: string, change: number][];

/** What the player did, in words, and the counters that it moved. */
export interface LoggedAnswer {
  answer: string | null;
  changes: Changes;
  move?: Move;
  reaction?: Reaction;
}

/** An answer within a scene, which came after so many of its beats. */
export interface InlineAnswer extends LoggedAnswer {
  answer: string;
  move: Move;
  beats: number;
  exchange: Exchange;
}

/** Its own answer is what the player chose, typed, presented or said to leave it. */
export interface LoggedScene extends LoggedAnswer {
  scene: Scene;
  beats: Beat[];
  turns: InlineAnswer[];
}

export function counterChanges(before: State, after: State): Changes {
  return Object.keys(after.counters)
    .map((name): [string, number] => [name, counterOf(after, name) - counterOf(before, name)])
    .filter(([, change]) => change !== 0);
}

/** The answers that stayed within a scene. */
export function inlineAnswersOf({ beats, exchanges }: Pick<Page, 'beats' | 'exchanges'>): InlineAnswer[] {
  return exchanges.flatMap((exchange) => {
    const { move, question, way, reaction, before, after } = exchange;
    const label = beats[exchange.beats]?.aside?.label;
    const answer = question ? question.tell(after, move) : label && fillText(label, after);
    return answer && !way?.nextScene
      ? [{ answer, move, reaction, changes: counterChanges(before, after), beats: exchange.beats, exchange }]
      : [];
  });
}

/** What last moved the counters: a decision or a line in this scene, or else the way into it. */
export function latestChanges(story: Story, { run, exchanges, beats }: Page): Changes {
  const decided = exchanges.findLast(({ question, way }) => question?.inline && way && !repeats(way));
  const since = beats.slice(decided?.beats);
  const [first, last] = [decided?.after ?? run.entry, since.at(-1)?.state];
  const byLines = last ? counterChanges(first, last) : [];
  if (byLines.length > 0) return counterChanges(decided?.before ?? first, last ?? first);
  if (decided) return counterChanges(decided.before, decided.after);
  const left = run.past.at(-1);
  return left ? counterChanges(readingOf(story, left).state, run.entry) : [];
}

/** The move by which a scene was left for `next`, if the scene still has it. */
export function exitMove({ question, exchanges, state }: Reading, next: State): Move | undefined {
  const kept = exchanges.find(({ way }) => way?.nextScene)?.move;
  const [variable = ''] = Object.keys(question?.sets ?? {});
  const way = question?.ways.find(({ id = null, nextScene }) => nextScene && id === next.via);
  return kept ?? way?.move(state, lookUp(next.variables, variable) ?? '');
}

function episodeOf(story: Story, entry: State, next: State): LoggedScene {
  const scene = sceneOf(story, entry.scene);
  const reading = readingOf(story, entry);
  const question = questionOf(story, scene);
  const kept = reading.exchanges.find(({ way }) => way?.nextScene);
  // If the scene that this one led to has left the story, so has the record of which way was taken.
  const isKnown = next.from === scene.id || question?.sets;
  return {
    scene,
    beats: reading.beats,
    turns: inlineAnswersOf(reading),
    answer: (isKnown && question?.tell(next, kept?.move)) || null,
    move: exitMove(reading, next),
    reaction: kept?.reaction,
    changes: counterChanges(reading.state, next),
  };
}

export function logOf(story: Story, run: Run): LoggedScene[] {
  const earlier = run.past.map((entry, index) => episodeOf(story, entry, run.past[index + 1] ?? run.entry));
  const page = pageOf(story, run);
  return [
    ...earlier,
    { scene: page.scene, beats: page.beats, turns: inlineAnswersOf(page), answer: null, changes: [] },
  ];
}
