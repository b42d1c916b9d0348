import type { Condition, Range, Variants } from './schema.ts';
import { counterOf, type State, trackedNumber } from './state.ts';
import { lookUp } from './story.ts';
import { holdsWord } from './text.ts';

function hasAll(held: readonly string[], wanted: readonly string[] | undefined): boolean {
  return !wanted || wanted.every((id) => held.includes(id));
}

function isAmong(id: string | null, allowed: readonly string[] | undefined): boolean {
  return !allowed || (id !== null && allowed.includes(id));
}

function inRange(value: number, { atLeast = -Infinity, atMost = Infinity }: Range): boolean {
  return value >= atLeast && value <= atMost;
}

/** Every part of a condition must hold. No condition at all always does. */
export function holds(condition: Condition | undefined, state: State): boolean {
  if (!condition) return true;
  const { counters, typed, lastEnding, progress, howMany, not, any, all } = condition;
  return (
    isAmong(state.via, condition.via) &&
    isAmong(state.from, condition.from) &&
    hasAll(state.known, condition.knows) &&
    hasAll(state.flags, condition.flag) &&
    hasAll(state.items, condition.item) &&
    hasAll(state.evidence, condition.evidence) &&
    hasAll(state.words, condition.word) &&
    hasAll(state.visited, condition.visited) &&
    hasAll(state.memory.seenEndings, condition.seenEnding) &&
    (!lastEnding || state.memory.lastEndings.some((ending) => lastEnding.includes(ending))) &&
    (!counters || Object.entries(counters).every(([name, range]) => inRange(counterOf(state, name), range))) &&
    (!typed || Object.entries(typed).every(([name, words]) => holdsWord(lookUp(state.variables, name) ?? '', words))) &&
    (!progress || Object.entries(progress).every(([name, range]) => inRange(trackedNumber(state, name), range))) &&
    (!howMany || inRange(howMany.of.filter((part) => holds(part, state)).length, howMany)) &&
    (!not || !holds(not, state)) &&
    (!any || any.some((part) => holds(part, state))) &&
    (!all || all.every((part) => holds(part, state)))
  );
}

/** A condition and all those nested in it. */
export function partsOf(condition: Condition | undefined): Condition[] {
  if (!condition) return [];
  const { not, any = [], all = [], howMany } = condition;
  return [condition, ...[not, ...any, ...all, ...(howMany?.of ?? [])].flatMap(partsOf)];
}

/** The texts whose conditions hold, in order. */
export function textsFor(variants: Variants | string, state: State): string[] {
  return typeof variants === 'string' ? [variants] : variants.filter((it) => holds(it.if, state)).map((it) => it.text);
}
