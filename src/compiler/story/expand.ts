/** Writes out the story format's shorthands in terms that the rules know: `holds`, `once` and `hub`. */
import { partsOf } from '../../engine/conditions.ts';
import { allParts, contentsOf, isLine } from '../../engine/interactions/questions.ts';
import type { Condition, Grants, Once, Target } from '../../engine/schema.ts';
import { findScene, loadedScenes, lookUp, type Scene, type Story } from '../../engine/story.ts';
import { rulesOf } from '../schema/interactions/kinds.ts';
import type { Path } from '../schema/walk.ts';
import { bookOfFile, type Compiled } from './compile.ts';
import type { Problem } from './problem.ts';

/** What was written keeps its place, since translations find it by its path. */
function alsoRequire(condition: Condition, more: Condition[]): void {
  condition.all = [...(condition.all ?? []), ...more];
}

/** Hides something once its flag is set, and returns the flag. */
function hideAfterOnce(scene: Scene, id: string, written: { once?: Once; if?: Condition }): string | undefined {
  if (!written.once) return undefined;
  const flag = written.once === true ? `${scene.id}/${id}` : written.once;
  written.if ??= {};
  alsoRequire(written.if, [{ not: { flag: [flag] } }]);
  return flag;
}

function addFlag(granting: Grants, flag: string | undefined): void {
  if (flag && !granting.flags?.includes(flag)) granting.flags = [...(granting.flags ?? []), flag];
}

function expandOnce(story: Story, scene: Scene): void {
  const { parts, questions } = contentsOf(story, scene);
  for (const question of questions) rulesOf(question).complete?.(question.spec);
  for (const part of parts) {
    if (isLine(part)) addFlag(part, hideAfterOnce(scene, part.id, part));
    else if ('reply' in part) for (const it of part.options) addFlag(it, hideAfterOnce(scene, it.id, it));
    else if ('aside' in part) {
      const flag = hideAfterOnce(scene, part.aside, part);
      for (const line of allParts(story, part.lines).filter(isLine)) addFlag(line, flag);
    }
  }
  const { hub } = scene;
  for (const choice of scene.choices ?? []) {
    if (hub) choice.once ??= true;
    const flag = hideAfterOnce(scene, choice.id, choice);
    addFlag(choice, flag);
    if (hub && flag) hub.alsoTaken = [...(hub.alsoTaken ?? []), { flag: [flag] }];
  }
}

function pastHubs(story: Story, target: Target): Target {
  return (typeof target === 'string' ? [{ scene: target }] : target).map((branch) => {
    const hub = findScene(story, branch.scene)?.hub;
    if (!hub) return branch;
    return { ...branch, past: { if: { howMany: { of: hub.alsoTaken ?? [], atLeast: hub.pick } }, scene: hub.then } };
  });
}

/** The object that has the field `name`, on a path within the entry with this key. */
function holderOf<Holder>(story: Story, key: string, path: Path, name: string): Holder {
  const steps = [...key.split('/'), ...path.slice(0, path.lastIndexOf(name))];
  return steps.reduce<object>((value, step) => Reflect.get(value, step), story) as Holder;
}

function expandHubs({ story, fields }: Compiled, scene: Scene): void {
  const key = `scenes/${scene.id}`;
  for (const { value, path } of fields[key] ?? []) {
    if (!path.includes('nextScene') || !findScene(story, value)?.hub) continue;
    const holder = holderOf<{ nextScene: Target }>(story, key, path, 'nextScene');
    holder.nextScene = pastHubs(story, holder.nextScene);
  }
}

/** An entry's own book, or for an achievement that of the scene where it is earned. */
function bookOfEntry({ story, files, fields }: Compiled, key: string): string {
  const scene = fields[key]?.find(({ path }) => path.at(-1) === 'at')?.value;
  return findScene(story, scene ?? '')?.book ?? bookOfFile(files[key] ?? '') ?? '';
}

/** Every use shares the one object, so a word added to it by a translation reaches them all. */
function expandNames(compiled: Compiled): Problem[] {
  const { story, files, fields } = compiled;
  const problems: Problem[] = [];
  for (const [key, own] of Object.entries(fields)) {
    for (const { role, path, value, field } of own) {
      if (role.refersTo !== 'named condition in this book') continue;
      const named = lookUp(lookUp(story.books, bookOfEntry(compiled, key))?.conditions ?? {}, value);
      const user = holderOf<Condition>(story, key, path, 'holds');
      if (named && !partsOf(named).includes(user)) alsoRequire(user, [named]);
      else if (named) problems.push({ file: files[key] ?? '', field, message: `"${value}" depends on itself.` });
      else if (!bookOfEntry(compiled, key))
        problems.push({ file: files[key] ?? '', field, message: 'Outside a book there are no named conditions.' });
    }
  }
  return problems;
}

export function expand(compiled: Compiled): Problem[] {
  const { story } = compiled;
  const scenes = loadedScenes(story);
  for (const scene of scenes) expandOnce(story, scene);
  for (const scene of scenes) expandHubs(compiled, scene);
  return expandNames(compiled);
}
