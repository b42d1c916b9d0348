import { frameOf, momentsOf, stagingOf } from '../engine/staging.ts';
import { readScene } from '../engine/step.ts';
import type { Scene } from '../engine/story.ts';
import type { Uses } from './game.ts';
import { pictureOf, powerIn } from './pictures.ts';
import type { Picture } from './stage-feed.ts';

/** A scene as the player last met it: with their power, and at the moment when its stage is fullest. */
export function framePicture({ story, saves }: Uses<'story' | 'saves'>, scene: Scene): Picture {
  const record = saves.checkpoint(scene.id);
  const entry = record && saves.open(record)?.run.entry;
  const lines = entry?.scene === scene.id ? readScene(story, entry).map(({ line }) => line) : [];
  const bg = frameOf(scene);
  const moments = momentsOf(story, scene, lines)
    .slice(1)
    .filter((it) => it.bg === bg);
  const fullest =
    moments.sort((a, b) => a.cast.length - b.cast.length).at(-1) ?? stagingOf(story, { ...scene, bg }, []);
  const cast = fullest.cast.map((actor) => ({ ...actor, lit: true }));
  return pictureOf(story, { ...fullest, cast }, powerIn(story, scene.book, entry?.variables ?? {}));
}
