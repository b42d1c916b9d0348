/** How two stored runs stand to each other. None of this needs their book to have come. */
import type { PackedRun } from './packed-run.ts';

/** A run that branched from another has that one's id, a dot, and an id of its own. */
export function originOf(id: string): string {
  return id.replace(/\..*/, '');
}

/** A run that went further the same way begins with the same text. */
function scenesOf({ steps }: PackedRun): string {
  return steps.map(({ scene, via, variables }) => JSON.stringify([scene, via, variables])).join('');
}

function pathOf({ steps }: PackedRun): string {
  return steps
    .flatMap(({ scene, via, variables, answers = [] }) => [
      [scene, via, variables],
      ...answers.map(({ at, move }) => [at, Object.entries(move).sort()]),
    ])
    .map((step) => JSON.stringify(step))
    .join('');
}

export function hasBegun({ steps, drafts }: PackedRun): boolean {
  return steps.length > 1 || steps[0]?.answers !== undefined || drafts !== undefined;
}

/** It has every scene, answer and line that the other has. */
export function covers(run: PackedRun, other: PackedRun): boolean {
  const [path, otherPath] = [pathOf(run), pathOf(other)];
  return path === otherPath ? run.lines.length >= other.lines.length : path.startsWith(otherPath);
}

export function hasDraftsOf(run: PackedRun, other: PackedRun): boolean {
  return !other.drafts || JSON.stringify(run.drafts) === JSON.stringify(other.drafts);
}

export function isSamePlace(run: PackedRun, other: PackedRun): boolean {
  return run.lines.length === other.lines.length && pathOf(run) === pathOf(other);
}

/** The same run, read further through the same scenes. A reply or an aside more or less does not make it another. */
export function isAhead(run: PackedRun, other: PackedRun): boolean {
  if (run.id !== other.id || !scenesOf(run).startsWith(scenesOf(other))) return false;
  return run.steps.length > other.steps.length || run.lines.length > other.lines.length;
}

/** The same run, with nothing of the other left out. */
export function goesOnFrom(run: PackedRun, other: PackedRun): boolean {
  return isAhead(run, other) || (run.id === other.id && covers(run, other));
}

/** Tells one save from another, whatever its key or name. */
export function fingerprintOf({ savedAt, run }: { savedAt: number; run: PackedRun }): string {
  return [savedAt, run.id, run.steps.length, run.lines.at(-1)].join();
}
