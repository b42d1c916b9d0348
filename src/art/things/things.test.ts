import { expect, it } from 'vitest';
import { changedPixels, inkBounds, pairsOf, pixelsOf } from '../../../tools/art/testing/pixels.ts';
import { magicFor } from '../magic.ts';
import { loadThing } from './load.ts';
import { THINGS } from './parts/all.ts';

const FILES = Object.keys(THINGS);
const picture = (file, side, scale, power = 'fire') =>
  pixelsOf({ width: side, height: side, x: side / 2, y: side / 2, scale }, (ctx) => THINGS[file](ctx, magicFor(power)));

it.each(FILES)('paints %s inside its box, and fills it', (file) => {
  const pixels = picture(file, 260, 1);
  const faint = inkBounds(pixels, 260);
  expect(Math.min(faint.left, faint.top)).toBeGreaterThanOrEqual(30);
  expect(Math.max(faint.right, faint.bottom)).toBeLessThan(230);
  const { left, right, top, bottom } = inkBounds(pixels, 260, 200);
  expect(Math.max(right - left, bottom - top)).toBeGreaterThan(140);
});

it('paints no two alike, even at 56 pixels', () => {
  const pictures = FILES.map((file) => ({ file, pixels: picture(file, 56, 0.28) }));
  for (const [one, other] of pairsOf(pictures))
    expect(changedPixels(one.pixels, other.pixels), `${one.file} and ${other.file}`).toBeGreaterThan(900);
});

it('lifts the egg with the player’s own power', () => {
  const [fire, water] = ['fire', 'water'].map((power) => picture('../first-rule.ts', 56, 0.28, power));
  expect(changedPixels(fire, water)).toBeGreaterThan(100);
});

it('finds a painter by its id, and nothing for any other', async () => {
  expect(await loadThing('ldEmptyHook')).toBeTypeOf('function');
  for (const id of ['unheardOf', 'load', 'constructor', '']) expect(await loadThing(id)).toBeUndefined();
});
