import fc from 'fast-check';
import { expect, it } from 'vitest';
import { layOut } from './text-layout.ts';

const options = { measure: (text) => text.length / 2, leading: 1, maxSize: Infinity };
const textsOf = ({ lines }) => lines.map(({ words }) => words.map(({ text }) => text).join(' '));

it('keeps every word inside the box, however long a translation is', () => {
  const side = fc.integer({ min: 10, max: 400 });
  fc.assert(
    fc.property(fc.lorem({ maxCount: 40 }), side, side, (text, width, height) => {
      const layout = layOut(text, { width, height }, options);
      expect(textsOf(layout).join(' ')).toBe(text);
      expect(layout.size).toBeGreaterThan(0);
      expect(layout.lines.length * layout.size).toBeLessThanOrEqual(height);
      for (const line of layout.lines) expect(line.width * layout.size).toBeLessThanOrEqual(width);
    }),
  );
});

it('wraps where that makes the letters larger, up to a given size', () => {
  expect(textsOf(layOut('keep door shut', { width: 60, height: 90 }, options))).toEqual(['keep', 'door', 'shut']);
  expect(layOut('keep door shut', { width: 60, height: 90 }, { ...options, maxSize: 5 }).size).toBe(5);
});

it('breaks at a new line, and crosses out marked words', () => {
  const layout = layOut('a ~~b c d~~ e\n~~f~~, g', { width: 900, height: 20 }, options);
  expect(textsOf(layout)).toEqual(['a b c d e', 'f, g']);
  const struck = layout.lines.flatMap(({ words }) => words.filter(({ isStruck }) => isStruck));
  expect(struck.map(({ text }) => text)).toEqual(['b', 'c', 'd', 'f,']);
});
