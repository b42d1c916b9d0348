import { expect, it } from 'vitest';
import { magicFor } from '../../src/art/magic.ts';
import { loadStory } from '../../src/compiler/story/load.ts';
import { sourcesOf } from './sources.ts';
import { stillOf } from './still.ts';
import { changedPixels, pairsOf } from './testing/pixels.ts';

const { story } = loadStory();
const ids = Object.keys(story.backgrounds);
const WIDE = { width: 96, height: 54 };
const TALL = { width: 48, height: 60 };

async function still(id, size) {
  const canvas = await stillOf(id, size, [], magicFor('moonlight'), [], sourcesOf(story));
  return canvas.getContext('2d').getImageData(0, 0, size.width, size.height).data;
}

it.each(ids)(
  'paints %s opaque, varied and the same each time',
  async (id) => {
    const [wide, tall] = [await still(id, WIDE), await still(id, TALL)];
    for (const pixels of [wide, tall]) {
      // Two washes that meet inside a pixel leave it three-quarters covered; anything less is a hole.
      expect(Math.min(...pixels.filter((_, index) => index % 4 === 3))).toBeGreaterThanOrEqual(190);
      expect(new Set(new Uint32Array(pixels.buffer)).size).toBeGreaterThan(500);
    }
    expect(await still(id, TALL)).toEqual(tall);
  },
  30_000,
);

it('paints no two settings alike', async () => {
  // Those that quote their line are blank paper here, and differ by their words.
  const worded = ids.filter((id) => !story.backgrounds[id].quotes);
  const stills = await Promise.all(worded.map(async (id) => ({ id, pixels: await still(id, TALL) })));
  for (const [one, other] of pairsOf(stills))
    expect.soft(changedPixels(one.pixels, other.pixels), `${one.id} and ${other.id}`).toBeGreaterThan(300);
}, 120_000);
