/** A run as it is stored: each step keeps only what changed, so that long runs and many slots stay small. */
import * as z from 'zod/mini';
import type { Run } from '../../engine/run.ts';
import { type Answer, EMPTY_STATE, type State } from '../../engine/state.ts';

const LISTS = ['known', 'flags', 'items', 'evidence', 'words', 'visited'] as const;

const ids = z.array(z.string());
/** How many of the previous step's entries stay, then the entries that follow them. */
const listChange = z.optional(z.tuple([z.int().check(z.gte(0))], z.string()));

const field = z.union([z.string(), z.record(z.string(), z.string())]);
/** What a move or a draft may hold, whatever kind of question it is for. */
export type Fields = Record<string, z.infer<typeof field>>;

/** Fields whose contents the rules read. A move that lacks one is damaged; a wrong id is merely refused in play. */
const REQUIRED = new Map<string, z.ZodMiniType>([
  ['submit', z.object({ text: z.string() })],
  ['say', z.object({ words: z.record(z.string(), z.string()) })],
]);

/** Any `type` is accepted, so that a new way to answer needs no new format. */
const move = z
  .catchall(z.object({ type: z.string() }), field)
  .check(z.refine((it) => REQUIRED.get(it.type)?.safeParse(it).success ?? true));

const draft = z.object({
  /** The index of its step, which tells two visits to one scene apart. */
  visit: z.int().check(z.gte(0)),
  scene: z.string(),
  question: z.string(),
  fields: z.record(z.string(), field),
});
export type StoredDraft = z.infer<typeof draft>;

const packedStep = z.object({
  scene: z.string(),
  /** Left out when it is the previous step's scene. */
  from: z.optional(z.nullable(z.string())),
  via: z.optional(z.string()),
  counters: z.optional(z.record(z.string(), z.number())),
  variables: z.optional(z.record(z.string(), z.string())),
  known: listChange,
  flags: listChange,
  items: listChange,
  evidence: listChange,
  words: listChange,
  visited: listChange,
  /** Those given within the scene. */
  answers: z.optional(z.array(z.object({ at: z.string(), move }))),
});
type PackedStep = z.infer<typeof packedStep>;

export const packedRunSchema = z.object({
  id: z.string(),
  book: z.string(),
  seenEndings: ids,
  lastEndings: ids,
  steps: z.array(packedStep).check(z.minLength(1)),
  lines: ids,
  drafts: z.optional(z.array(draft)),
});
export type PackedRun = z.infer<typeof packedRunSchema>;

function changedEntries<Value>(
  before: Record<string, Value>,
  after: Record<string, Value>,
): Record<string, Value> | null {
  const changed = Object.entries(after).filter(([name, value]) => before[name] !== value);
  return changed.length > 0 ? Object.fromEntries(changed) : null;
}

function packStep(before: State, state: State): PackedStep {
  const counters = changedEntries(before.counters, state.counters);
  const variables = changedEntries(before.variables, state.variables);
  const step: PackedStep = {
    scene: state.scene,
    ...(state.from !== (before.scene || null) && { from: state.from }),
    ...(state.via !== null && { via: state.via }),
    ...(counters && { counters }),
    ...(variables && { variables }),
    ...(state.answers.length > 0 && { answers: [...state.answers] }),
  };
  for (const name of LISTS) {
    const [was, is] = [before[name], state[name]];
    const differsAt = was.findIndex((id, index) => id !== is[index]);
    const kept = differsAt < 0 ? was.length : differsAt;
    if (kept < was.length || kept < is.length) step[name] = [kept, ...is.slice(kept)];
  }
  return step;
}

function unpackStep(before: State, step: PackedStep): State {
  const list = (name: (typeof LISTS)[number]): readonly string[] => {
    const change = step[name];
    if (!change) return before[name];
    const [kept, ...added] = change;
    return before[name].slice(0, kept).concat(added);
  };
  return {
    scene: step.scene,
    from: step.from === undefined ? before.scene || null : step.from,
    via: step.via ?? null,
    counters: { ...before.counters, ...step.counters },
    variables: { ...before.variables, ...step.variables },
    known: list('known'),
    flags: list('flags'),
    items: list('items'),
    evidence: list('evidence'),
    words: list('words'),
    visited: list('visited'),
    memory: before.memory,
    // A move of a type that the rules do not know is refused by every question, and dropped as the run opens.
    answers: (step.answers ?? []) as Answer[],
  };
}

export function packRun({ id, book, past, entry, lines }: Run): PackedRun {
  const steps = [...past, entry].map((state, index) => packStep(past[index - 1] ?? EMPTY_STATE, state));
  const { seenEndings, lastEndings } = entry.memory;
  return { id, book, seenEndings: [...seenEndings], lastEndings: [...lastEndings], steps, lines: [...lines] };
}

export function unpackRun({ id, book, seenEndings, lastEndings, steps, lines }: PackedRun): Run {
  let entry: State = { ...EMPTY_STATE, memory: { seenEndings, lastEndings } };
  const states = steps.map((step) => {
    entry = unpackStep(entry, step);
    return entry;
  });
  return { id, book, past: states.slice(0, -1), entry, lines };
}
