import { expect, it } from 'vitest';
import { changedPixels, inkBounds, pairsOf, pixelsOf } from '../../tools/art/testing/pixels.ts';
import { paintSprite } from './sprites.ts';

const SHAPES =
  'glow sparkle mote rain mist ember drop flake bolt crescent leaf petal feather note paw heart shard wisp page moth'.split(
    ' ',
  );
const sprite = (shape) =>
  pixelsOf({ width: 120, height: 120, x: 60, y: 60 }, (ctx) => paintSprite(ctx, { shape, color: '#45b4ff' }, 80));

it.each(SHAPES)('keeps %s within its size', (shape) => {
  const { left, right, top, bottom } = inkBounds(sprite(shape), 120);
  expect(Math.min(left, top)).toBeGreaterThanOrEqual(20);
  expect(Math.max(right, bottom)).toBeLessThan(100);
  expect(Math.max(right - left, bottom - top)).toBeGreaterThan(60);
});

it('gives each shape a picture of its own', () => {
  for (const [one, other] of pairsOf(SHAPES.map(sprite))) expect(changedPixels(one, other)).toBeGreaterThan(100);
});
