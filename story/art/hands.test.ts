import { expect, it } from 'vitest';
import { FONTS } from '#art/fonts.ts';
import { write, writeOver } from '#art/lettering.ts';
import { changedPixels, inkBounds, pairsOf, pixelsOf } from '../../tools/art/testing/pixels.ts';
import { HANDS } from './hands.ts';

const BOX = { x: 40, y: 40, width: 220, height: 120 };
const TEXT = '¿Quién soñó anoche con el pingüino y el ñu?';
const painted = (draw) => FONTS.painted(() => pixelsOf({ width: 300, height: 200, x: 0, y: 0, scale: 1 }, draw));
const inkIn = (pixels) => pixels.reduce((sum, value, index) => sum + (index % 4 === 3 ? value : 0), 0);

it('writes in a font of its own for each hand, about as large as the box', async () => {
  const samples = [];
  for (const [name, hand] of Object.entries(HANDS)) {
    const pixels = await painted((ctx) => write(ctx, TEXT, { font: hand.font, color: '#000000' }, BOX));
    const { left, right, top, bottom } = inkBounds(pixels, 300);
    expect([left > 30, right < 270, top > 30, bottom < 172, right - left > 150], name).not.toContain(false);
    samples.push({ name, pixels, font: hand.font });
  }
  for (const [one, other] of pairsOf(samples))
    expect(changedPixels(one.pixels, other.pixels) > 500, one.name + other.name).toBe(one.font !== other.font);
});

it('fades a notice to a trace, and writes the truth over it', async () => {
  const notice = (faded, truth) =>
    painted((ctx) => writeOver(ctx, [TEXT, HANDS.garrow], [truth, HANDS.octavio], BOX, { faded }));
  const [whole, going, gone] = [await notice(0), await notice(0.3), await notice(1)].map(inkIn);
  expect(going).toBeLessThan(0.8 * whole);
  expect(gone).toBeLessThan(0.5 * going);
  expect(gone).toBeGreaterThan(0);
  expect(inkIn(await notice(0, 'I did.'))).toBeGreaterThan(2 * gone);
});
