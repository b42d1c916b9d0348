import { expect, test } from 'vitest';
import { EFFECT_SECONDS, effectFrame } from './effect-curves.ts';

const lightOf = ({ darkness, glow, sparks }) => glow - darkness + (sparks[0]?.alpha ?? 0);

test.each(Object.entries(EFFECT_SECONDS))(
  '%s, played over and over, flashes under three times a second',
  (effect, seconds) => {
    const light = Array.from({ length: 400 }, (_, step) => lightOf(effectFrame(effect, step / 400)));
    const peaks = light.filter((now, step) => now > light.at(step - 1) && now >= light[(step + 1) % light.length]);
    expect(peaks.length / seconds).toBeLessThan(3);
  },
);

test.each(Object.keys(EFFECT_SECONDS))('%s is seen, and leaves nothing behind', (effect) => {
  const strength = (frame) => Math.abs(lightOf(frame)) + Math.abs(frame.shift);
  expect(strength(effectFrame(effect, 0.3))).toBeGreaterThan(0.1);
  expect(strength(effectFrame(effect, 1))).toBeCloseTo(0);
});
