import { expect, test } from 'vitest';
import { percentile, rowOf } from './figure.ts';

test('a percentile is one of the values, and nothing measured is no number', () => {
  const values = Array.from({ length: 100 }, (_, index) => 100 - index);
  expect([percentile(values, 0.95), percentile([3, 1, 2], 0.5), percentile([], 0.5)]).toEqual([95, 2, Number.NaN]);
});

test('a figure past its target, or not measured, is a miss', () => {
  const row = (value, target) => rowOf({ name: 'Speed', value, unit: 'fps', target });
  expect(row(55, { atLeast: 55 })).toBe('| Speed | ≥ 55 fps | 55 fps | met |');
  expect(row(54.9, { atLeast: 55 })).toContain('missed');
  expect(row(3.1, { atMost: 3 })).toContain('missed');
  expect(row(20)).toBe('| Speed | Counted | 20 fps | met |');
  expect(row(Number.NaN)).toContain('missed');
  expect(row(Number.NaN, { atMost: 3 })).toContain('missed');
});
