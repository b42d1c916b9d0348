import { isSameSubject } from '../../src/engine/direction/shots.ts';
import { readingOf } from '../../src/engine/reading.ts';
import type { State } from '../../src/engine/state.ts';
import type { Story } from '../../src/engine/story.ts';
import { fillText } from '../../src/engine/text.ts';
import { SHOTS } from '../../src/engine/vocabulary.ts';
import { picturesFrom } from '../../src/systems/pictures.ts';
import type { CuedPicture } from '../../src/systems/stage-feed.ts';

export interface StoryboardFrame {
  scene: string;
  id: string;
  picture: CuedPicture;
  /** The shot, and what happens in it, in a few words. */
  direction: string;
  text: string;
  /** It begins a shot. */
  isNew: boolean;
}

function describe({ shot, cue, cast }: CuedPicture, before: CuedPicture | undefined, isNew: boolean): string {
  const absentFrom = (some: CuedPicture['cast'], others: CuedPicture['cast']): string[] =>
    some.filter(({ id }) => !others.some((it) => it.id === id)).map(({ id }) => id);
  const subject = shot.spot ?? shot.thing ?? shot.people.join('+');
  return [
    isNew ? `${shot.kind} ${subject}`.trim() : '·',
    isNew && cue?.transition !== 'cut' && `(${cue?.transition})`,
    ...absentFrom(cast, before?.cast ?? cast).map((id) => `+${id}`),
    ...absentFrom(before?.cast ?? [], cast).map((id) => `−${id}`),
    ...Object.values(cue?.gestures ?? {}),
    cue?.effect && `*${cue.effect}`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** A frame for each line of the scene entered in this state. */
export function framesOf(story: Story, entry: State): StoryboardFrame[] {
  const pictures = picturesFrom(story, entry);
  return readingOf(story, entry).beats.flatMap(({ line, state, returns }, index) => {
    const [before, picture] = [pictures[index - 1], pictures[index]];
    if (!picture || returns) return [];
    const isNew = before?.setting !== picture.setting || !isSameSubject(before.shot, picture.shot);
    const text = (line.speaker ? `${line.speaker}: ` : '') + fillText(line.text, state);
    return { scene: entry.scene, id: line.id, picture, text, isNew, direction: describe(picture, before, isNew) };
  });
}

export function shotCounts(frames: StoryboardFrame[]): string {
  const shots = frames.filter(({ isNew }) => isNew).length;
  const shares = SHOTS.map((kind) => `${kind} ${frames.filter(({ picture }) => picture.shot.kind === kind).length}`);
  return `${frames.length} lines in ${shots} shots, ${(frames.length / shots).toFixed(1)} lines a shot. Lines: ${shares.join(', ')}.`;
}
