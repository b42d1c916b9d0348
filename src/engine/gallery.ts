/** What hangs in the gallery, and which of it the player has recovered. */
import type { Found } from './achievements.ts';
import { lookUp, type SceneOutline, type StoryOutline } from './story.ts';

/** A scene's own picture, or a gallery `setting` that the scene is the first to show. */
export interface GalleryFrame {
  id: string;
  scene: string;
  setting?: string;
}

/** Each scene's frame with those of its pictures. An ending's frame shows its last moment, so it comes after them. */
export function framesOf(scenes: readonly SceneOutline[]): GalleryFrame[] {
  const hung = new Set<string>();
  return scenes.flatMap(({ id: scene, pictures = {}, ending }) => {
    const settings = Object.keys(pictures).filter((setting) => !hung.has(setting));
    for (const setting of settings) hung.add(setting);
    const frames = settings.map((setting) => ({ id: `picture-${setting}`, scene, setting }));
    return ending ? [...frames, { id: scene, scene }] : [{ id: scene, scene }, ...frames];
  });
}

/** An ending must have been read through, and a setting needs one of the lines that show it. */
export function isRecovered(story: StoryOutline, { scene, setting }: GalleryFrame, found: Found): boolean {
  if (!setting)
    return found.scenes.includes(scene) && (!lookUp(story.scenes, scene)?.ending || found.endings.includes(scene));
  return Object.values(story.scenes).some(
    ({ id, pictures }) =>
      pictures && lookUp(pictures, setting)?.some((line) => lookUp(found.read ?? {}, id)?.includes(line)),
  );
}
