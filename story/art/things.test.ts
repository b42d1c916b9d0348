import { expect, it } from 'vitest';
import { FONTS } from '#art/fonts.ts';
import { magicFor } from '#art/magic.ts';
import { loadStory } from '../../src/compiler/story/load.ts';
import { writingOn } from '../../src/engine/staging.ts';
import { sourcesOf } from '../../tools/art/sources.ts';
import { changedPixels, inkBounds, pairsOf, pixelsOf } from '../../tools/art/testing/pixels.ts';

const { story } = loadStory();
const art = sourcesOf(story);
const listed = await Promise.all(
  Object.keys({ ...story.evidence, ...story.items }).map(async (id) => [id, await art.thing(id)]),
);
const THINGS = new Map(listed.filter(([, paint]) => paint));
const IDS = [...THINGS.keys()];
const picture = (id, side, scale, power = 'fire') =>
  FONTS.painted(() =>
    pixelsOf({ width: side, height: side, x: side / 2, y: side / 2, scale }, (ctx) =>
      THINGS.get(id)(ctx, magicFor(power), writingOn(story, id) ?? {}),
    ),
  );

it.each(IDS)('paints %s inside its box, and fills it', async (id) => {
  const pixels = await picture(id, 260, 1);
  const faint = inkBounds(pixels, 260);
  expect(Math.min(faint.left, faint.top)).toBeGreaterThanOrEqual(30);
  expect(Math.max(faint.right, faint.bottom)).toBeLessThan(230);
  const { left, right, top, bottom } = inkBounds(pixels, 260, 200);
  expect(Math.max(right - left, bottom - top)).toBeGreaterThan(140);
});

it('paints no two alike, even at 56 pixels', async () => {
  const pictures = await Promise.all(IDS.map(async (id) => ({ id, pixels: await picture(id, 56, 0.28) })));
  for (const [one, other] of pairsOf(pictures))
    expect.soft(changedPixels(one.pixels, other.pixels), `${one.id} and ${other.id}`).toBeGreaterThan(900);
});

it('lifts the egg with the player’s own power', async () => {
  const [fire, water] = await Promise.all(['fire', 'water'].map((power) => picture('firstRule', 56, 0.28, power)));
  expect(changedPixels(fire, water)).toBeGreaterThan(100);
});
