/** Ways through a scene, for checks of its pictures. Between them they read every line. */
import { type Aside, isWithdrawnBy } from '../../engine/interactions/aside.ts';
import { questionIn, questionOf } from '../../engine/interactions/questions.ts';
import type { Line, Part, Passage } from '../../engine/schema.ts';
import type { Scene, Story } from '../../engine/story.ts';

export interface Step {
  line: Line;
  /** Those whose labels show on this line. */
  asides: Aside[];
}

function branchesOf(story: Story, part: Part): Passage[] {
  if ('text' in part) return [];
  if ('lines' in part) return [part.lines, ('else' in part && part.else) || []];
  return questionIn(story, part)?.ways.map((way) => way.lines ?? []) ?? [];
}

/** One that enters no branch, and one more for each branch. A line with a condition is taken to be read. */
function pathsThrough(story: Story, passage: Passage): Passage[] {
  const plain = (parts: Passage): Passage => parts.filter((part) => 'text' in part || 'aside' in part);
  const branching = passage.flatMap((part, index) =>
    branchesOf(story, part)
      .filter((branch) => branch.length > 0)
      .flatMap((branch) => pathsThrough(story, branch))
      .map((path) => [
        ...plain(passage.slice(0, index)),
        ...path,
        ...('aside' in part ? [] : plain(passage.slice(index + 1))),
      ]),
  );
  return [plain(passage), ...branching];
}

function stepsOf(path: Passage): Step[] {
  const steps: Step[] = [];
  for (const part of path) {
    const last = steps.at(-1);
    if ('aside' in part) last?.asides.push(part);
    else if ('text' in part)
      steps.push({ line: part, asides: last?.asides.filter((it) => !isWithdrawnBy(it, part)) ?? [] });
  }
  return steps;
}

export function pathsOf(story: Story, scene: Scene): Step[][] {
  const [trunk = [], ...others] = pathsThrough(story, scene.lines);
  const answers =
    questionOf(story, scene)?.ways.flatMap(({ lines }) => (lines ? pathsThrough(story, lines) : [])) ?? [];
  return [trunk, ...others, ...answers.map((path) => [...trunk, ...path])].map(stepsOf);
}
