import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';

function textOf(pattern) {
  const files = readdirSync('story', { recursive: true }).filter((file) => pattern.test(file));
  return files.map((file) => readFileSync(`story/${file}`, 'utf8')).join('\n');
}

it('writes no fact of scenery that every painter ignores', () => {
  const painters = textOf(/(settings|props).[\w-]+\.ts$/);
  const facts = [...textOf(/\.json$/).matchAll(/"scenery": (\[.*?\])/gs)].flatMap(([, list]) => JSON.parse(list));
  expect(facts).toContain('doorShut');
  expect(facts.filter((fact) => !painters.includes(`'${fact}'`))).toEqual([]);
});
