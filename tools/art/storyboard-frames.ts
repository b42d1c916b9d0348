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
  /** The picture before it in the same scene. */
  before?: CuedPicture;
  text: string;
  /** It begins a shot. */
  isNew: boolean;
}

/** A frame for each line of the scene entered in this state, after the scene entered in `previous`. */
export function framesOf(story: Story, entry: State, previous?: State): StoryboardFrame[] {
  const pictures = picturesFrom(story, entry, previous);
  return readingOf(story, entry).beats.flatMap(({ line, state, returns }, index) => {
    const [before, picture] = [pictures[index - 1], pictures[index]];
    if (!picture || returns) return [];
    const isNew = before?.setting !== picture.setting || !isSameSubject(before.shot, picture.shot);
    const text = (line.speaker ? `${line.speaker}: ` : '') + fillText(line.text, state);
    return { scene: entry.scene, id: line.id, picture, text, isNew, before };
  });
}

export function shotCounts(frames: StoryboardFrame[]): string {
  const shots = frames.filter(({ isNew }) => isNew).length;
  const shares = SHOTS.map((kind) => `${kind} ${frames.filter(({ picture }) => picture.shot.kind === kind).length}`);
  return `${frames.length} lines in ${shots} shots, ${(frames.length / shots).toFixed(1)} lines a shot. Lines: ${shares.join(', ')}.`;
}
