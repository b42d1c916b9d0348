/** How the current testimony stands, and which statement the player is at. */
import { specOf } from '../../../engine/interactions/question.ts';
import {
  type Statement,
  type Testimony,
  type TestimonyState,
  testimonyStateOf,
} from '../../../engine/interactions/testimony.ts';
import { exchangesOn } from '../../../engine/run.ts';
import type { Place } from '../../../systems/reading/reader.ts';
import type { Uses } from '../../ui.ts';

export interface Examination extends TestimonyState {
  testimony: Testimony;
  picked: Statement;
}

/** Until the player picks one: a statement that the last move drew out, or else the one that it was made on. */
function likelyStatements(place: Place, { round, statements }: TestimonyState): (string | undefined)[] {
  const last = exchangesOn(place).findLast(({ move }) => 'statement' in move);
  const madeOn = last && 'statement' in last.move ? last.move.statement : undefined;
  if (!last || !round.statements.some(({ id }) => id === madeOn)) return [];
  const drawnOut = place.beats
    .slice(last.beats)
    .find(({ line }) => statements.some(({ statement }) => statement.id === line.id));
  return [drawnOut?.line.id, madeOn];
}

/** Also while a line is read in its course. */
export function examinationAt({ story, scratch }: Uses<'story' | 'scratch'>, place: Place): Examination | undefined {
  const testimony = specOf(place.question ?? place.beats.at(-1)?.during, 'testimony');
  const standing = testimony && testimonyStateOf(story, testimony, place.state);
  if (!standing) return undefined;
  const { picked: byPlayer } = scratch.get(place);
  const wanted = byPlayer?.beats === place.beats.length ? [byPlayer.statement] : likelyStatements(place, standing);
  const all = standing.statements.map(({ statement }) => statement);
  const picked = wanted.flatMap((id) => all.find((it) => it.id === id) ?? [])[0] ?? all[0];
  return picked && { ...standing, testimony, picked };
}
