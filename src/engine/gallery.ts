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

type Pictured = Map<string, [scene: string, line: string][]>;

/** The frames are counted at every line. */
const PICTURED = new WeakMap<StoryOutline, Pictured>();

/** The lines that show each setting. */
function picturedIn(story: StoryOutline): Pictured {
  const pictured: Pictured = new Map();
  for (const { id, pictures = {} } of Object.values(story.scenes))
    for (const [setting, lines] of Object.entries(pictures))
      pictured.set(setting, [...(pictured.get(setting) ?? []), ...lines.map((line): [string, string] => [id, line])]);
  return pictured;
}

/** An ending must have been read through, and a setting needs one of the lines that show it. */
export function isRecovered(story: StoryOutline, { scene, setting }: GalleryFrame, found: Found): boolean {
  if (!setting)
    return found.scenes.includes(scene) && (!lookUp(story.scenes, scene)?.ending || found.endings.includes(scene));
  const pictured = PICTURED.get(story) ?? picturedIn(story);
  PICTURED.set(story, pictured);
  return (pictured.get(setting) ?? []).some(([id, line]) => lookUp(found.read ?? {}, id)?.includes(line));
}
