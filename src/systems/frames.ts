import { WIDE } from '../engine/direction/types.ts';
import { frameOf, stagingsOf } from '../engine/staging.ts';
import type { Scene } from '../engine/story.ts';
import type { Uses } from './game.ts';
import { pictureOf, picturesFrom } from './pictures.ts';
import type { Picture } from './stage-feed.ts';

/** A scene, or one of its settings, as the player last met it: with their power, and when its stage is fullest. */
export function framePicture({ story, saves }: Uses<'story' | 'saves'>, scene: Scene, bg = frameOf(scene)): Picture {
  const record = saves.checkpoint(scene.id);
  const entry = record && saves.open(record)?.run.entry;
  const met = entry?.scene === scene.id ? picturesFrom(story, entry).filter(({ setting }) => setting === bg) : [];
  const [opening] = stagingsOf(story, { ...scene, bg }, { beats: [], question: null });
  const { setting, cast, scenery, writing, power } =
    met.sort((a, b) => a.cast.length - b.cast.length).at(-1) ?? pictureOf(story, scene.book, opening, entry);
  return { setting, scenery, writing, power, shot: WIDE, cast: cast.map((figure) => ({ ...figure, lit: true })) };
}
