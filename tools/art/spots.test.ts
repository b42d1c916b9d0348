import { describe, expect, it } from 'vitest';
import { frameFor } from '../../src/art/frame.ts';
import { magicFor } from '../../src/art/magic.ts';
import { HEIGHT } from '../../src/art/types.ts';
import { loadStory } from '../../src/compiler/story/load.ts';
import { sourcesOf } from './sources.ts';
import { importSetting } from './still.ts';

/** Room for the aside's button, which sits on the spot's middle. */
const MARGIN = 40;
const SHAPES = { '4:5': 4 / 5, '16:9': 16 / 9, '21:9': 21 / 9 };

const { story } = loadStory();

describe.each(Object.entries(story.backgrounds))('%s', (id, background) => {
  it.each(Object.entries(SHAPES))('has every declared spot inside the frame at %s', async (_, shape) => {
    const frame = frameFor({ width: HEIGHT * shape, height: HEIGHT }, magicFor('moonlight'), id);
    const spots = (await importSetting(id, sourcesOf(story))).spots?.(frame) ?? {};
    for (const name of Object.keys(background.spots ?? {})) {
      expect(Object.keys(spots)).toContain(name);
      const { x, y, size } = spots[name];
      expect(size, name).toBeGreaterThan(0);
      expect(Math.abs(x), name).toBeLessThan(frame.right - MARGIN);
      expect(y, name).toBeGreaterThan(MARGIN);
      expect(y, name).toBeLessThan(HEIGHT - MARGIN);
    }
  });
});
