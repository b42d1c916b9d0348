/** A run that stands at any scene, for its author to look at. */
import { variablesSetIn } from '../interactions/questions.ts';
import { SAMPLE_TEXT } from '../play.ts';
import { type Run, readUpTo, startRun } from '../run.ts';
import { grant, NO_MEMORY, type State } from '../state.ts';
import { stateBefore } from '../step.ts';
import { bookOf, lookUp, type Scene, type Story, scenesOf } from '../story.ts';
import { deriveText } from '../text.ts';
import { memoriesFor } from './memories.ts';
import { routeTo } from './route.ts';

export interface Preview {
  run: Run;
  /** Some play reaches it, and the run has come that way. */
  isLinked: boolean;
  /** What was asked for and is not in the book. */
  strays: string[];
}

/** Each variable that the book or its lenders set, with the text that it is made from. */
function variablesOf(story: Story, book: string): [name: string, template: string][] {
  const scenes = [...(bookOf(story, book).inherits ?? []), book].flatMap((id) => scenesOf(story, id));
  return scenes.flatMap((scene) => variablesSetIn(story, scene));
}

/** `given` sets counters and typed variables by name, and adds `flags`, `knows`, `evidence`, `items` and `words`. */
export function previewRun(story: Story, scene: Scene, given: Record<string, string>): Preview {
  const book = bookOf(story, scene.book);
  const route = routeTo(story, scene.id);
  const [memory = NO_MEMORY] = memoriesFor(story, book, []);
  const run = route?.run ?? startRun(story, '', { ...stateBefore(book, memory), scene: scene.id });
  const variables = variablesOf(story, book.id);
  const strays: string[] = [];
  const set = (state: State, [name, value]: [string, string]): State => {
    const ids = value.split(',').flatMap((id) => id.trim() || []);
    if (name === 'flags' || name === 'knows') return grant(state, { [name === 'knows' ? 'introduces' : name]: ids });
    if (name === 'evidence' || name === 'items' || name === 'words') {
      strays.push(...ids.filter((id) => !Object.hasOwn(story[name], id)));
      return grant(state, { [name]: ids.filter((id) => Object.hasOwn(story[name], id)) });
    }
    if (lookUp(book.counters, name) && /^\s*-?\d+$/.test(value))
      return { ...state, counters: { ...state.counters, [name]: Number(value) } };
    if (!variables.some(([variable]) => variable === name)) strays.push(`${name}=${value}`);
    return state;
  };
  const entry = Object.entries(given).reduce(set, run.entry);
  const typed: Record<string, string> = { ...entry.variables };
  for (const [name, template] of variables) {
    if (route && !(name in typed || name in given)) continue;
    typed[name] = lookUp(given, name) ?? (template ? deriveText(template, typed) : (typed[name] ?? SAMPLE_TEXT));
  }
  return {
    run: readUpTo(story, { ...run, entry: { ...entry, variables: typed } }, 1),
    isLinked: route !== null,
    strays,
  };
}
