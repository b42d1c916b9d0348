import * as z from 'zod';
import { allThings, placesInView, type SearchPlace, type SearchThing } from '../../../engine/interactions/search.ts';
import { lookUp, type Story } from '../../../engine/story.ts';
import { type Fault, nearMiss } from '../../story/problem.ts';
import { condition } from '../condition.ts';
import { id, ownId, prose, ref } from '../fields.ts';
import { grants } from '../outcome.ts';
import type { KindRules } from './kind.ts';

const { words, flags, introduces } = grants;
const shared = { id: ownId, evidence: ref('piece of evidence'), words, flags, introduces, if: condition.optional() };
const unit = z.number().min(-100).max(100);

const innerThing: z.ZodType<SearchThing> = z.lazy(() =>
  z.strictObject({
    ...shared,
    action: prose.describe('Its button, such as "Turn it over".'),
    at: z
      .tuple([unit, unit, z.number().positive()])
      .optional()
      .describe('Its x, y and width in its holder’s painting.'),
    inside: z.array(innerThing).optional(),
  }),
);

const thing = z.strictObject({
  ...shared,
  spot: id.describe('Where it lies in the setting.'),
  inside: z.array(innerThing).optional(),
});

export const places: z.ZodType<SearchPlace[]> = z
  .array(z.strictObject({ bg: ref('setting'), label: prose, if: condition.optional(), things: z.array(thing).min(1) }))
  .min(1);

/** Each thing has an id of its own, and lies on a spot that its setting has. */
export function placeFaults(story: Story, written: SearchPlace[] = []): Fault[] {
  const ids = written.flatMap(({ things }) => allThings(things).map((it) => it.id));
  const twice = ids.filter((it, index) => ids.indexOf(it) < index);
  const astray = written.flatMap(({ bg, things }, index) => {
    const setting = lookUp(story.backgrounds, bg);
    const spots = Object.keys(setting?.spots ?? {});
    return things.flatMap(({ id: own, spot = '' }) => {
      const message = `"${spot}" is not a spot of "${bg}".${nearMiss(spot, spots)}`;
      return !setting || spots.includes(spot) ? [] : { field: `places[${index}].things[${own}].spot`, message };
    });
  });
  return [
    ...twice.map((it) => ({ field: 'places', message: `The id "${it}" is used twice in this case.` })),
    ...astray,
  ];
}

export const search: KindRules<string> = {
  schema: () => ref('case').describe('The case whose places are searched.'),
  faults(caseId, story) {
    const found = lookUp(story.cases, caseId);
    return found && !found.places ? [{ field: '', message: `The case "${caseId}" has no "places" to search.` }] : [];
  },
  describe: (caseId, story, state) =>
    placesInView(story, caseId, state).map(
      ({ place, things }) => `  Search: ${place.label} [${things.map((it) => it.thing.id).join(', ')}]`,
    ),
};
