/** A run told back: for the log, the run history and the casebook. */
import { questionOf } from './interactions/questions.ts';
import { type Beat, type Exchange, readingOf } from './reading.ts';
import { type Page, pageOf, type Run } from './run.ts';
import { counterOf, type State } from './state.ts';
import { type Scene, type Story, sceneOf } from './story.ts';
import { fillText } from './text.ts';

export type Changes = [counter: string, change: number][];

/** What the player did, in words, and the counters that it moved. */
export interface Told {
  answer: string | null;
  changes: Changes;
}

/** An answer within a scene, which came after so many of its beats. */
export interface Turn extends Told {
  answer: string;
  beats: number;
  exchange: Exchange;
}

/** Its own answer is what the player chose, typed, presented or said to leave it. */
export interface Episode extends Told {
  scene: Scene;
  beats: Beat[];
  turns: Turn[];
}

export function counterChanges(before: State, after: State): Changes {
  return Object.keys(after.counters)
    .map((name): [string, number] => [name, counterOf(after, name) - counterOf(before, name)])
    .filter(([, change]) => change !== 0);
}

/** The answers that stayed within a scene. */
export function turnsOf({ beats, exchanges }: Pick<Page, 'beats' | 'exchanges'>): Turn[] {
  return exchanges.flatMap((exchange) => {
    const { move, question, way, before, after } = exchange;
    const label = beats[exchange.beats]?.aside?.label;
    const answer = question ? question.tell(after, move) : label && fillText(label, after.variables);
    return answer && !way?.nextScene
      ? [{ answer, changes: counterChanges(before, after), beats: exchange.beats, exchange }]
      : [];
  });
}

/** What the latest decision did to the counters, in this scene or on the way into it. */
export function latestChanges(story: Story, { run, exchanges }: Page): Changes {
  const decided = exchanges.findLast(({ question }) => question?.inline);
  if (decided) return counterChanges(decided.before, decided.after);
  const left = run.past.at(-1);
  return left ? counterChanges(readingOf(story, left).state, run.entry) : [];
}

function episodeOf(story: Story, entry: State, next: State): Episode {
  const scene = sceneOf(story, entry.scene);
  const reading = readingOf(story, entry);
  const question = questionOf(story, scene);
  const kept = reading.exchanges.find(({ way }) => way?.nextScene)?.move;
  // If the scene that this one led to has left the story, so has the record of which way was taken.
  const isKnown = next.from === scene.id || question?.sets;
  const answer = (isKnown && question?.tell(next, kept)) || null;
  return { scene, beats: reading.beats, turns: turnsOf(reading), answer, changes: counterChanges(reading.state, next) };
}

export function chronicleOf(story: Story, run: Run): Episode[] {
  const earlier = run.past.map((entry, index) => episodeOf(story, entry, run.past[index + 1] ?? run.entry));
  const page = pageOf(story, run);
  return [...earlier, { scene: page.scene, beats: page.beats, turns: turnsOf(page), answer: null, changes: [] }];
}
