/** Who touches whom after a line, and what each holds. */
import type { Line } from '../schema.ts';
import { lookUp } from '../story.ts';
import { NONE } from '../vocabulary.ts';
import { LOW_POSES } from './cast.ts';
import { isSameMark } from './marks.ts';
import type { FigureState, Touching } from './types.ts';

/** What the line begins, by who does it. Handing over lasts for that line alone. */
export function touchesBegun({ touch = {}, gives = {} }: Line): [id: string, Omit<Touching, 'leads'>][] {
  return [
    ...Object.entries(gives).map(([id, other]): [string, Omit<Touching, 'leads'>] => [id, { kind: 'give', other }]),
    ...Object.entries(touch).flatMap(([id, it]): [string, Omit<Touching, 'leads'>][] =>
      it === NONE ? [] : [[id, { kind: it[0], other: it[1] }]],
    ),
  ];
}

/** The line's marks, and those that bring two together. Someone sitting or lying stays put, and the other goes to them. */
export function marksWithTouches(line: Line, ids: string[], before: FigureState[]): Record<string, string> {
  const was = (id: string): FigureState | undefined => before.find((it) => it.id === id);
  const isDown = (id: string): boolean => LOW_POSES.includes(was(id)?.pose ?? 'stand');
  const marks = { ...line.marks };
  for (const [id, { other }] of touchesBegun(line)) {
    if (!ids.includes(id) || !ids.includes(other) || marks[other] === id) continue;
    const [a, b] = [was(id)?.mark, was(other)?.mark];
    const areSideBySide = a && b && Math.abs(a.paces - b.paces) === 1 && isSameMark({ ...a, paces: b.paces }, b);
    if (areSideBySide && !lookUp(marks, id) && !lookUp(marks, other)) continue;
    const staysPut = (lookUp(marks, id) && !lookUp(marks, other)) || (isDown(id) && !isDown(other));
    const [comer, host] = staysPut && marks[id] !== other ? [other, id] : [id, other];
    marks[comer] = host;
  }
  return marks;
}

/** A touch lasts until it is ended, or until either of the two leaves, is given a mark, or touches somebody else. */
export function withTouches(cast: FigureState[], line: Line): FigureState[] {
  const isHere = (id: string): boolean => cast.some((it) => it.id === id);
  const touches = new Map<string, Touching>();
  const join = (id: string, { kind, other }: Omit<Touching, 'leads'>): void => {
    if (id === other || !isHere(id) || !isHere(other)) return;
    for (const one of [id, other]) touches.delete(touches.get(one)?.other ?? '');
    touches.set(id, { kind, other, leads: true }).set(other, { kind, other: id, leads: false });
  };
  const letsGo = (id: string): boolean => Boolean(lookUp(line.touch ?? {}, id) ?? lookUp(line.marks ?? {}, id));
  for (const { id, touching } of cast)
    if (touching?.leads && touching.kind !== 'give' && !letsGo(id) && !letsGo(touching.other)) join(id, touching);
  for (const [id, touching] of touchesBegun(line)) join(id, touching);
  return cast.map((it) => {
    const touching = touches.get(it.id);
    return touching ? { ...it, touching, turnedAway: false, isFromBehind: false } : { ...it, touching };
  });
}

/** What a line puts in someone's hand is what they hand over on it. */
export function withThings(cast: FigureState[], { holds = {}, gives = {} }: Line): FigureState[] {
  const held = new Map(cast.map((it) => [it.id, lookUp(holds, it.id) ?? it.holds]));
  for (const [giver, taker] of Object.entries(gives))
    if (held.has(giver) && held.has(taker)) held.set(taker, held.get(giver)).set(giver, undefined);
  return cast.map((it) => ({ ...it, holds: held.get(it.id) === NONE ? undefined : held.get(it.id) }));
}
