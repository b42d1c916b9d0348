import { describe, expect, it } from 'vitest';
import { bodyPins, groundPins, patchesFor } from '#art/figures/assembly.ts';
import { boundsOf } from '#art/figures/bounds.ts';
import { stepsOf } from '#art/figures/gestures.ts';
import { blend } from '#art/figures/posture.ts';
import { striding } from '#art/figures/walk.ts';
import { GESTURES, POSES } from '../../src/engine/vocabulary.ts';
import { restFor } from '../../src/scenes/figure/acting.ts';
import { speechAt } from '../../src/scenes/figure/idle.ts';
import { detailFor, nameOf, ordersFor, resolutionFor } from '../../src/scenes/figure/orders.ts';

const light = { color: '#ffd27a', from: 'right' };
const rest = (change) =>
  restFor({ look: 'octavio', emotion: 'happy', pose: 'stand', facing: 'right', light, wand: true, ...change }, null);
const WIDE = { resolution: 2, top: -550, bottom: 40 };

const bytesOf = (orders) =>
  orders.reduce((sum, { part, scale }) => sum + boundsOf(part).width * boundsOf(part).height * scale ** 2 * 4, 0);

function expectCovered(postures) {
  const ordered = new Set(ordersFor(postures, light, WIDE).map(({ part }) => nameOf(part)));
  const moments = postures
    .slice(1)
    .flatMap((to, at) => [0.2, 0.5, 0.8].map((share) => blend(postures[at], to, share)))
    .flatMap((posture) => [posture, striding(posture, 0.3)]);
  const pins = moments.flatMap((posture, at) => [
    ...groundPins(posture),
    ...bodyPins(posture, patchesFor(posture, true, speechAt(at / 10))),
  ]);
  expect(pins.map(({ part }) => nameOf(part)).filter((name) => !ordered.has(name))).toEqual([]);
}

describe('the parts that a figure orders', () => {
  it.each(POSES)('cover every figure of the way from %s to any other pose', (from) => {
    for (const pose of POSES) expectCovered([rest({ pose: from }), rest({ pose, emotion: 'sad', facing: 'left' })]);
  });

  it.each(GESTURES)('cover every figure of the gesture %s', (gesture) => {
    for (const from of [rest(), rest({ look: 'father' }), rest({ look: 'masked', pose: 'seated', unmasked: true })])
      expectCovered([from, ...stepsOf(gesture, from).map(({ to }) => to)]);
  });

  it('are never smaller than they are shown', () => {
    for (let shown = 0.2; shown < 12; shown *= 1.03) expect(resolutionFor(shown)).toBeGreaterThanOrEqual(shown);
  });

  it('are fine only where a close-up sees them', () => {
    const orders = ordersFor([rest()], light, { resolution: 7, top: -400, bottom: -160 });
    const scaleOf = (kind) => orders.find(({ part }) => part.kind === kind).scale;
    expect([scaleOf('head'), scaleOf('mouth'), scaleOf('nearFoot')]).toEqual([7, 7, 1]);
    expect(bytesOf(orders)).toBeLessThan(24e6);
  });

  it('keep only the hand in focus in a shot of it', () => {
    const orders = ordersFor([rest({ look: 'father', showsPalm: true })], light, detailFor(15, -270, 72));
    const scalesOf = (kind) => orders.filter(({ part }) => part.kind === kind).map(({ scale }) => scale);
    expect(Math.max(...scalesOf('hand'))).toBeGreaterThanOrEqual(15);
    expect(scalesOf('bodice')).toEqual([3]);
    expect(bytesOf(orders)).toBeLessThan(16e6);
  });
});
