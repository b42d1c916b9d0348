/** Checks that a scene's directions name people who have a figure, and spots that its setting has. */
import { touchesBegun } from '../../engine/direction/touching.ts';
import { contentsOf } from '../../engine/interactions/questions.ts';
import type { Line } from '../../engine/schema.ts';
import { lookUp, type Scene, type Story } from '../../engine/story.ts';
import { DEPTHS, MARKS, NONE, SIDES } from '../../engine/vocabulary.ts';
import { type Fault, nearMiss } from '../story/problem.ts';

const STAGE_MARKS = MARKS.flatMap((mark) => [mark, ...DEPTHS.map((depth) => `${mark} ${depth}`)]);

function oneOf(field: string, name: string | undefined, kind: string, allowed: readonly string[]): Fault[] {
  if (name === undefined || allowed.includes(name)) return [];
  return [{ field, message: `"${name}" is not ${kind}.${nearMiss(name, allowed)}` }];
}

export function directionFaults(story: Story, scene: Scene): Fault[] {
  const figures = Object.keys(story.characters).filter(
    (id) => story.characters[id]?.figure || story.characters[id]?.images,
  );
  const things = [...Object.keys(story.evidence), ...Object.keys(story.items), ...figures.map((id) => `${id}.hand`)];
  /** Those that can be showing: a change of setting may be conditional. */
  let settings = [scene.bg];
  const spots = (): string[] => settings.flatMap((id) => Object.keys(lookUp(story.backgrounds, id)?.spots ?? {}));
  const aSpot = (): string => `a spot of "${settings.at(-1)}"`;
  const inMarks = (field: string, marks: Line['marks'] = {}): Fault[] =>
    Object.values(marks).flatMap((mark) =>
      oneOf(field, mark, `a mark, a person or ${aSpot()}`, [...STAGE_MARKS, ...figures, ...spots()]),
    );
  const inSubject = (field: string, { shot, subject }: Line): Fault[] => {
    const named = [subject ?? []].flat();
    if (shot === 'detail' && typeof subject !== 'string')
      return [{ field, message: 'A detail shot needs one subject.' }];
    const isDetail = shot === 'detail' || (!shot && typeof subject === 'string' && !figures.includes(subject));
    return named.flatMap((name) =>
      isDetail
        ? oneOf(field, name, `a piece of evidence, an item, a hand or ${aSpot()}`, [...things, ...spots()])
        : oneOf(field, name, 'a person with a figure', figures),
    );
  };
  const inDress = (field: string, dress: Line['dress'] = {}): Fault[] =>
    Object.entries(dress).flatMap(([id, outfit]) =>
      oneOf(field, outfit, `one of the "outfits" of "${id}"`, [NONE, ...(lookUp(story.characters, id)?.outfits ?? [])]),
    );
  const inLine = (line: Line): Fault[] => {
    const field = `lines[${line.id}]`;
    if (line.bg) settings = [...settings, line.bg];
    return [
      ...inSubject(`${field}.subject`, line),
      ...inMarks(`${field}.marks`, line.marks),
      ...inDress(`${field}.dress`, line.dress),
      ...touchesBegun(line).flatMap(([id, { kind, other }]) =>
        oneOf(
          `${field}.${kind === 'give' ? 'gives' : 'touch'}`,
          other,
          'another person with a figure',
          figures.filter((it) => it !== id),
        ),
      ),
      ...(['enter', 'exit'] as const).flatMap((name) =>
        Object.values(line[name] ?? {}).flatMap((way) =>
          oneOf(`${field}.${name}`, way, `"left", "right" or ${aSpot()}`, [...SIDES, ...spots()]),
        ),
      ),
    ];
  };
  return [
    ...inMarks('marks', scene.marks),
    ...inDress('dress', scene.dress),
    ...contentsOf(story, scene).parts.flatMap((part) => {
      if ('text' in part) return inLine(part);
      return 'aside' in part ? oneOf(`lines[${part.aside}].spot`, part.spot, aSpot(), spots()) : [];
    }),
  ];
}
