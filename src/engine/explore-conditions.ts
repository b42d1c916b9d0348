/** What a book's conditions can see: the ground for deciding which states are the same. */
import type { Condition, Line, Passage, Target } from './schema.ts';
import { allLines, allOutcomes, type Scene, type Story } from './story.ts';

/** The tests that look for an id in one of a state's lists. */
export const HELD_TESTS = ['knows', 'flag', 'item', 'evidence', 'visited'] as const;

export function scenesOf(story: Story, book: string): Scene[] {
  return Object.values(story.scenes).filter((scene) => scene.book === book);
}

/** A condition and all those nested in it. */
export function partsOf(condition: Condition | undefined): Condition[] {
  if (!condition) return [];
  return [condition, ...[condition.not, ...(condition.any ?? []), ...(condition.all ?? [])].flatMap(partsOf)];
}

export function targetConditions(target: Target): Condition[] {
  return typeof target === 'string' ? [] : target.flatMap((branch) => partsOf(branch.if));
}

export function choiceConditions(scene: Scene): Condition[] {
  return (scene.choices ?? []).flatMap((choice) => [choice.if, choice.needs].flatMap(partsOf));
}

export function exitConditions(scene: Scene): Condition[] {
  return allOutcomes(scene).flatMap(({ nextScene }) => targetConditions(nextScene));
}

/** The conditions that decide whether a line that matters is read. */
export function lineConditions(passage: Passage, matters: (line: Line) => boolean): Condition[] {
  return passage.flatMap((part) => {
    if (!allLines([part]).some(matters)) return [];
    const inner = 'lines' in part ? lineConditions([...part.lines, ...(part.else ?? [])], matters) : [];
    return [...partsOf(part.if), ...inner];
  });
}

/** Names such as "flag:lampLit" for the ids that conditions look for. */
export function heldNames(conditions: Condition[]): string[] {
  return conditions.flatMap((part) => HELD_TESTS.flatMap((test) => (part[test] ?? []).map((id) => `${test}:${id}`)));
}

/** For each scene, its conditions without those that only change what is said. */
export function steeringConditions(scenes: Scene[]): (scene: Scene) => Condition[] {
  const hasPresent = scenes.some((scene) => scene.present);
  const tested = new Set<string>();
  const steers = ({ introduces, flags, items = [], spends = [], evidence }: Line): boolean =>
    (hasPresent && !!evidence) ||
    heldNames([{ knows: introduces, flag: flags, item: [...items, ...spends], evidence }]).some((name) =>
      tested.has(name),
    );
  const within = (scene: Scene): Condition[] => [...choiceConditions(scene), ...lineConditions(scene.lines, steers)];
  for (let size = -1; size < tested.size; ) {
    size = tested.size;
    for (const name of heldNames(scenes.flatMap((scene) => [...within(scene), ...exitConditions(scene)])))
      tested.add(name);
  }
  return within;
}
