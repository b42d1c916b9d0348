import { posix } from 'node:path';

export interface Problem {
  /** Within the story folder. */
  file: string;
  /** The scene, or the catalogue entry. */
  scene?: string;
  field?: string;
  message: string;
  /** A shortest play that shows it. */
  route?: string;
}

export type Fault = Pick<Problem, 'field' | 'message'>;

export function describeProblemIn(folder: string, { file, scene, field, message, route }: Problem): string {
  const place = [posix.join(folder, file), scene, field].filter(Boolean).join(' › ');
  return `${place}: ${message}${route ? `\n    route: ${route}` : ''}`;
}

export function describeProblem(problem: Problem): string {
  return describeProblemIn('story', problem);
}

function editDistance(a: string, b: string): number {
  let row = Array.from({ length: b.length + 1 }, (_, index) => index);
  for (let i = 0; i < a.length; i++) {
    const above = row;
    row = [i + 1];
    for (let j = 0; j < b.length; j++) {
      row.push(Math.min((above[j] ?? 0) + (a[i] === b[j] ? 0 : 1), (above[j + 1] ?? 0) + 1, (row[j] ?? 0) + 1));
    }
  }
  return row.at(-1) ?? 0;
}

/** A sentence that offers the likeliest meaning of a mistyped id, or nothing if none is close. */
export function nearMiss(typed: string, known: Iterable<string>): string {
  const [closest] = Array.from(known, (id) => ({ id, distance: editDistance(typed.toLowerCase(), id.toLowerCase()) }))
    .filter(({ id, distance }) => id !== typed && distance <= Math.max(2, typed.length / 3) && distance < typed.length)
    .sort((a, b) => a.distance - b.distance);
  return closest ? ` Did you mean "${closest.id}"?` : '';
}
