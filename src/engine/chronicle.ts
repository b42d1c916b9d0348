/** A run told back: for the log, the run history and the casebook. */
import { pageOf, type Run } from './run.ts';
import { counterOf, type State } from './state.ts';
import { type Beat, readScene } from './step.ts';
import { lookUp, type Scene, type Story, sceneOf } from './story.ts';
import { fillText } from './text.ts';

export interface Episode {
  scene: Scene;
  beats: Beat[];
  /** What the player chose, typed or presented to leave it. */
  answer: string | null;
  /** The counters that this answer moved, and by how much. */
  changes: [counter: string, change: number][];
}

function answerIn(story: Story, scene: Scene, next: State): string | null {
  if (scene.input) return lookUp(next.variables, scene.input.variable) ?? null;
  // The scene that this one led to has left the story, and the record of the answer with it.
  if (next.from !== scene.id) return null;
  if (scene.present) return lookUp(story.evidence, next.via ?? '')?.name ?? null;
  const choice = scene.choices?.find(({ id }) => id === next.via);
  return choice ? fillText(choice.label, next.variables) : null;
}

export function counterChanges(before: State, after: State): Episode['changes'] {
  return Object.keys(after.counters)
    .map((name): [string, number] => [name, counterOf(after, name) - counterOf(before, name)])
    .filter(([, change]) => change !== 0);
}

export function chronicleOf(story: Story, run: Run): Episode[] {
  const earlier = run.past.map((entry, index): Episode => {
    const scene = sceneOf(story, entry.scene);
    const next = run.past[index + 1] ?? run.entry;
    const changes = counterChanges(entry, next);
    return { scene, beats: readScene(story, entry), answer: answerIn(story, scene, next), changes };
  });
  const { scene, beats } = pageOf(story, run);
  return [...earlier, { scene, beats, answer: null, changes: [] }];
}
