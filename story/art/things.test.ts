import { expect, it } from 'vitest';
import { magicFor } from '#art/magic.ts';
import { changedPixels, inkBounds, pairsOf, pixelsOf } from '../../tools/art/testing/pixels.ts';

const THINGS = import.meta.glob(['./things/*.ts', '../*/art/things/*.ts'], { eager: true, import: 'default' });
const FILES = Object.keys(THINGS);
const picture = (file, side, scale, power = 'fire') =>
  pixelsOf({ width: side, height: side, x: side / 2, y: side / 2, scale }, (ctx) =>
    THINGS[file](ctx, magicFor(power), {}),
  );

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
  const [fire, water] = ['fire', 'water'].map((power) => picture('../main/art/things/first-rule.ts', 56, 0.28, power));
  expect(changedPixels(fire, water)).toBeGreaterThan(100);
});
