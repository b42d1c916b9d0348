/** The checks of `story:check` that need the painters, since only they know where a spot is. */
import { loadedScenes } from '../../src/engine/story.ts';
import './canvas.ts';
import { headAt } from '../../src/art/figures/figure.ts';
import { framingOf } from '../../src/art/framing.ts';
import { magicFor } from '../../src/art/magic.ts';
import { spotsOf } from '../../src/art/planes.ts';
import { type Hider, stagingFaults } from '../../src/compiler/checks/staging.ts';
import type { Compiled } from '../../src/compiler/story/compile.ts';
import type { Problem } from '../../src/compiler/story/problem.ts';
import { sourcesOf } from './sources.ts';

/** The narrowest picture and the commonest wide one. */
const SHAPES = [
  { width: 800, height: 1000 },
  { width: 1778, height: 1000 },
];
/** Half the width of a body, in figure units. */
const BODY = 45;
/** A spot wider than this many bodies shows on both sides of one. */
const WIDEST = 2;

export async function stagingWarnings({ story, files }: Compiled, folder: string, only?: string): Promise<Problem[]> {
  const art = sourcesOf(story, folder);
  const withSpots = Object.keys(story.backgrounds).filter((id) => story.backgrounds[id]?.spots);
  const settings = new Map(await Promise.all(withSpots.map(async (id) => [id, await art.setting(id)] as const)));
  const hiderOf: Hider = (picture, name) => {
    const setting = settings.get(picture.setting);
    if (!setting) return undefined;
    const hiders = SHAPES.flatMap((size) => {
      const spots = spotsOf({ id: picture.setting, size, magic: magicFor(undefined), scenery: [], setting });
      const spot = spots[name];
      return framingOf(picture, { light: setting.light, spots }, size).figures.filter(({ figure, place, spec }) => {
        if (!spot || figure.mark.spot === name || spot.size > WIDEST * 2 * BODY * place.scale) return false;
        const head = headAt(spec);
        const [x, y] = [(spot.x - place.x) / place.scale, (spot.y - place.y) / place.scale];
        return Math.abs(x) < BODY && y < 0 && y > head.y - head.size / 2;
      });
    });
    return hiders[0]?.figure.id;
  };
  return loadedScenes(story)
    .filter(({ book }) => book === (only ?? book))
    .flatMap((scene) =>
      stagingFaults(story, scene, hiderOf).map(({ field, message }) => ({
        file: files[`scenes/${scene.id}`] ?? '',
        scene: scene.id,
        field,
        message: `Warning: ${message}`,
      })),
    );
}
