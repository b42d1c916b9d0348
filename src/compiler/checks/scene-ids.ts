/** Checks the ids that mean something only within one scene. */
import type { AutomaticWay } from '../../engine/interactions/question.ts';
import { contentsOf, isLine, questionIn, questionOf } from '../../engine/interactions/questions.ts';
import type { Scene, Story } from '../../engine/story.ts';
import { type Fault, nearMiss } from '../story/problem.ts';

function repeated(named: { id?: string; field: string }[]): Fault[] {
  return named
    .filter(({ id }, index) => id && named.findIndex((other) => other.id === id) < index)
    .map(({ id, field }) => ({ field, message: `The id "${id}" is used twice in this scene.` }));
}

/** Any evidence can be presented, so its id is taken though the scene may never mention it. */
function namedLikeEvidence(ways: AutomaticWay[]): Fault[] {
  const evidence = ways.flatMap((way) => (way.isFallback && way.id) || []);
  return ways
    .filter(({ id, isFallback }) => !isFallback && evidence.includes(id ?? ''))
    .map(({ id, field }) => ({
      field,
      message: `"${id}" is also evidence that can be presented here. Use another id.`,
    }));
}

export function sceneIdFaults(story: Story, scene: Scene): Fault[] {
  const { parts, lines, questions, ways } = contentsOf(story, scene);
  const lineIds = lines.map(({ id }) => id);
  const inline = questions.flatMap((question) => question.inline ?? []);
  const timeout = questionOf(story, scene)?.timeout?.way;
  const exits = questionOf(story, scene)?.ways.flatMap((way) => way.id ?? []) ?? [];
  const stray = (field: string, id: string | undefined, kind: string, ids: string[]): Fault[] =>
    id && !ids.includes(id) ? [{ field, message: `"${id}" is not a ${kind} in this scene.${nearMiss(id, ids)}` }] : [];
  const first = parts.find((part) => isLine(part) || 'aside' in part || questionIn(story, part));
  return [
    ...repeated([...lineIds, ...inline].map((id) => ({ id, field: `lines[${id}]` }))),
    ...repeated(ways.filter((way) => !way.isFallback && !way.givesUp)),
    ...namedLikeEvidence(ways),
    ...stray('timeoutChoiceId', timeout, 'choice', exits),
    ...parts.flatMap((part) =>
      'aside' in part ? stray(`lines[${part.aside}].until`, part.until, 'line', lineIds) : [],
    ),
    ...(first === lines[0]
      ? []
      : [{ field: 'lines', message: 'A scene begins with a line, before any reply or aside.' }]),
  ];
}
