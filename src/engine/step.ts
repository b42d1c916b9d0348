/** The rules. The player, the story check, the flowchart and the hints all move through these functions. */
import { holds } from './conditions.ts';
import type { Choice, Line, Outcome, Passage, Target } from './schema.ts';
import { counterOf, grant, type Memory, type State, union } from './state.ts';
import { type Book, type Scene, type Story, sceneOf } from './story.ts';
import { cleanTyped, fillText, type TypedRefusal, type Variables } from './text.ts';

/** A line as it comes up in play, with the state once it has been read. */
export interface Beat {
  line: Line;
  state: State;
}

export interface Offer {
  choice: Choice;
  open: boolean;
}

export type Move =
  | { type: 'choose'; choice: string }
  | { type: 'submit'; text: string }
  | { type: 'present'; evidence: string }
  | { type: 'continue' };

export type Refusal = TypedRefusal | 'notOffered' | 'closed' | 'noTarget';
export type StepResult = { state: State } | { refusal: Refusal };

export const NO_MEMORY: Memory = { seenEndings: [], lastEndings: [] };

function arrive(target: Target, state: State): StepResult {
  const scene = typeof target === 'string' ? target : target.find((branch) => holds(branch.if, state))?.scene;
  return scene ? { state: { ...state, scene } } : { refusal: 'noTarget' };
}

export function beginBook(book: Book, memory: Memory = NO_MEMORY, variables: Variables = {}): StepResult {
  return arrive(book.start, {
    scene: '',
    from: null,
    via: null,
    counters: Object.fromEntries(Object.keys(book.counters).map((name) => [name, 0])),
    variables,
    known: book.knows ?? [],
    flags: [],
    items: [],
    evidence: [],
    visited: [],
    memory,
  });
}

/** Adds a passage's lines to `beats`, and returns the state after them. */
function readPassage(passage: Passage, before: State, beats: Beat[]): State {
  let state = before;
  for (const part of passage) {
    const met = holds(part.if, state);
    if ('lines' in part) state = readPassage(met ? part.lines : (part.else ?? []), state, beats);
    else if (met) {
      state = grant(state, part);
      beats.push({ line: part, state });
    }
  }
  return state;
}

/** The lines that a reader who enters in this state gets, in order. */
export function readScene(story: Story, entry: State): Beat[] {
  const beats: Beat[] = [];
  readPassage(sceneOf(story, entry.scene).lines, entry, beats);
  return beats;
}

/** The choices shown after the last line. With timers on, the clock makes the timeout choice. */
export function offers(scene: Scene, read: State, timersOn: boolean): Offer[] {
  return (scene.choices ?? [])
    .filter((choice) => holds(choice.if, read) && !(timersOn && choice.id === scene.timeoutChoiceId))
    .map((choice) => ({ choice, open: holds(choice.needs, read) }));
}

function leave(read: State, outcome: Outcome, via: string | null): StepResult {
  const counters = { ...read.counters };
  for (const [name, change] of Object.entries(outcome.effects ?? {})) counters[name] = counterOf(read, name) + change;
  const visited = union(read.visited, [read.scene]);
  return arrive(outcome.nextScene, { ...grant(read, outcome), counters, visited, from: read.scene, via });
}

/** From the state after a scene's last line to the state on entering the next. */
export function step(story: Story, read: State, move: Move): StepResult {
  const { choices, input, present, nextScene } = sceneOf(story, read.scene);
  if (move.type === 'choose') {
    const choice = choices?.find(({ id, if: shown }) => id === move.choice && holds(shown, read));
    if (choice) return holds(choice.needs, read) ? leave(read, choice, choice.id) : { refusal: 'closed' };
  }
  if (move.type === 'submit' && input) {
    const typed = cleanTyped(move.text, input.maxLength);
    if ('refusal' in typed) return typed;
    const variables = { ...read.variables, [input.variable]: typed.value };
    for (const [name, template] of Object.entries(input.derive ?? {})) variables[name] = fillText(template, variables);
    return leave({ ...read, variables }, { nextScene: input.nextScene }, null);
  }
  if (move.type === 'present' && present && read.evidence.includes(move.evidence)) {
    const answer = present.answers.find(({ accepts }) => accepts.includes(move.evidence));
    return leave(read, answer ?? present.otherwise, move.evidence);
  }
  if (move.type === 'continue' && nextScene) return leave(read, { nextScene }, null);
  return { refusal: 'notOffered' };
}

/** Every move that a player, or the clock, can make after a scene's last line. */
export function legalMoves(scene: Scene, read: State, typed: string): Move[] {
  if (scene.input) return [{ type: 'submit', text: typed }];
  if (scene.present) return read.evidence.map((evidence) => ({ type: 'present', evidence }));
  if (scene.nextScene) return [{ type: 'continue' }];
  return offers(scene, read, false)
    .filter((offer) => offer.open)
    .map(({ choice }) => ({ type: 'choose', choice: choice.id }));
}
