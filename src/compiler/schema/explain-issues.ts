/** Turns the schema's complaints into ones that an author can act on. */
import * as z from 'zod';
import { nearMiss } from '../story/problem.ts';

type Issue = z.core.$ZodIssue;

/** How badly a union's branch fits at its top level; faults deep inside it show that it is the right one. */
function misfit(issues: Issue[]): number {
  const weigh = (issue: Issue): number => {
    if (issue.code === 'unrecognized_keys') return issue.path.length === 0 ? issue.keys.length : 0;
    if (issue.code !== 'invalid_type') return 0;
    return issue.path.length === 0 ? Infinity : Number(issue.path.length === 1);
  };
  return issues.reduce((sum, issue) => sum + weigh(issue), 0);
}

function leafIssues(issue: Issue): Issue[] {
  if (issue.code !== 'invalid_union' || issue.errors.length === 0) return [issue];
  const [closest = []] = issue.errors.toSorted((a, b) => misfit(a) - misfit(b));
  return closest.flatMap(leafIssues).map((leaf) => ({ ...leaf, path: [...issue.path, ...leaf.path] }));
}

function fieldNames(schema: z.ZodType): string[] {
  const names: string[] = [];
  z.toJSONSchema(schema, {
    io: 'input',
    override: ({ jsonSchema }) => names.push(...Object.keys(jsonSchema.properties ?? {})),
  });
  return names;
}

function child(value: unknown, key: PropertyKey): unknown {
  return typeof value === 'object' && value !== null ? Reflect.get(value, key) : undefined;
}

/** Such as "lines[k3f].emotion": a line or choice goes by its id, which can be searched for. */
function fieldOf(path: PropertyKey[], entry: unknown): string {
  let value = entry;
  const parts = path.map((key) => {
    value = child(value, key);
    return typeof key === 'number'
      ? `[${child(value, 'id') ?? child(value, 'reply') ?? child(value, 'aside') ?? child(value, 'ask') ?? key}]`
      : `.${String(key)}`;
  });
  return parts.join('').slice(1);
}

function explain(issue: Issue, value: unknown, schema: z.ZodType): string {
  const unknownField = (key: string): string => `There is no field "${key}" here.${nearMiss(key, fieldNames(schema))}`;
  if (issue.code === 'unrecognized_keys') return issue.keys.map(unknownField).join(' ');
  if (issue.code === 'too_small' && issue.origin !== 'number') return 'This is empty.';
  if (issue.code === 'invalid_value' && typeof value === 'string') {
    const allowed = issue.values.map(String);
    return `"${value}" is not one of ${allowed.join(', ')}.${nearMiss(value, allowed)}`;
  }
  if (issue.code === 'invalid_type' && issue.path.at(-1) !== 'id') {
    if (value === undefined) return 'This is missing.';
    const isCounterTest =
      issue.expected === 'object' && issue.path.slice(0, -1).some((key) => key === 'if' || key === 'needs');
    const key = String(issue.path.at(-1));
    if (isCounterTest) return `A counter is tested like { "atLeast": 2 }.${nearMiss(key, fieldNames(schema))}`;
  }
  return `${issue.message}.`;
}

export function explainIssues(
  issues: Issue[],
  entry: unknown,
  schema: z.ZodType,
): { field: string; message: string }[] {
  const explained = issues.flatMap(leafIssues).map((issue) => ({
    field: fieldOf(issue.path, entry),
    message: explain(issue, issue.path.reduce(child, entry), schema),
  }));
  // A newly written scene lacks all its line ids; saying so once is enough.
  const isId = ({ field }: { field: string }): boolean => /(lines|else)\[\d+\]\.id$/.test(field);
  return explained.filter((fault) => !isId(fault) || fault === explained.find(isId));
}
