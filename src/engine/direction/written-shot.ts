import { lookUp, type Story } from '../story.ts';
import { closeOn, type LineContext, twoOf } from './shots.ts';
import { type FigureState, type Shot, WIDE } from './types.ts';

const HAND = '.hand';

function detailOf(story: Story, bg: string, subject: string): Shot {
  const detail: Shot = { kind: 'detail', people: [] };
  if (subject.endsWith(HAND)) return { ...detail, people: [subject.slice(0, -HAND.length)] };
  const isSpot = lookUp(lookUp(story.backgrounds, bg)?.spots ?? {}, subject) !== undefined;
  const isThing = lookUp(story.evidence, subject) ?? lookUp(story.items, subject);
  return isThing && !isSpot ? { ...detail, thing: subject } : { ...detail, spot: subject };
}

/** The shot that a line asks for, if it does, with whoever it leaves unnamed filled in. */
export function writtenShot(
  story: Story,
  bg: string,
  { lineInScene, speech, last, hero, cast }: LineContext,
): Shot | undefined {
  const { subject = [], speaker } = lineInScene.line;
  const [first, second] = typeof subject === 'string' ? [subject] : subject;
  const implied = second ? 'two' : lookUp(story.characters, first ?? '')?.figure ? 'close' : first && 'detail';
  const shot = lineInScene.line.shot ?? implied;
  if (shot === 'wide') return WIDE;
  if (shot === 'detail') return first ? detailOf(story, bg, first) : WIDE;
  if (shot === 'close') return closeOn(first ?? speaker ?? hero ?? cast[0]?.id);
  if (shot !== 'two') return undefined;
  const talk = speech ?? last;
  const likely = [talk?.speaker, talk?.listener, hero, ...cast.map(({ id }) => id)];
  const present = likely.filter((id) => cast.some((it) => it.id === id));
  const one = first ?? present[0];
  return twoOf(one, second ?? present.find((id) => id !== one));
}

/** The nearest shot that can be taken. In a picture with its people painted in, a spot may bear a person's id. */
export function possibleShot(story: Story, bg: string, shot: Shot, { cast }: LineContext): Shot {
  const present = shot.people.filter((id) => cast.some((it) => it.id === id));
  // Two who touch cannot be parted to make a two-shot with a third.
  const parts = ({ id, touching }: FigureState): boolean =>
    touching !== undefined && present.includes(id) && !present.includes(touching.other);
  if (shot.kind === 'two' && present.length === 2 && cast.some(parts)) return WIDE;
  if (present.length === shot.people.length) return shot;
  const [person = ''] = shot.people;
  if (shot.kind === 'close' && lookUp(lookUp(story.backgrounds, bg)?.spots ?? {}, person))
    return { kind: 'detail', people: [], spot: person };
  return closeOn(present[0]);
}
