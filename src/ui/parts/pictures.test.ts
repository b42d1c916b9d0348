import { expect, it } from 'vitest';
import { describeSetting } from './pictures.ts';

it('describes a setting as its scenery has it', () => {
  const story = { backgrounds: { tower: { description: 'A bell.', without: { noBell: 'An empty beam.' } } } };
  const described = (...scenery) => describeSetting(story, { setting: 'tower', scenery });
  expect([described(), described('noDoor'), described('noDoor', 'noBell')]).toEqual([
    'A bell.',
    'A bell.',
    'An empty beam.',
  ]);
});
