import { expect, test } from 'vitest';
import { seeded } from '../../art/random.ts';
import { parseJson } from './json.ts';
import { stampLines } from './line-ids.ts';

const stamp = (text, random = seeded('ids')) => stampLines(text, parseJson(text).tree, random);

const DRAFT = [
  '\uFEFF{ "hall": { "lines": [',
  '  { "text": "“Odd”  \\u00e9 { \\"text\\": 1 }" },',
  '  { "id": "kept", "text": "Old." },',
  '  { "if": { "via": "x" }, "lines": [{ "text": "In." }], "else": [{',
  '    "speaker": "ada",',
  '    "text": "Out."',
  '  }] }',
  '], "choices": [{ "text": "Not a line." }] } }',
].join('\r\n');

test('adds an id to each line that lacks one, in the layout of the line, and changes nothing else', () => {
  const { text, added } = stamp(DRAFT);
  expect(added).toBe(3);
  expect(text).toMatch(/\{\r\n {4}"id": "\w{4}",\r\n {4}"speaker"/);
  expect(text.replace(/"id": "(?!kept)\w+",\s+/g, '')).toBe(DRAFT);
  expect(stamp(text)).toEqual({ text, added: 0 });
});

test('never repeats an id of the file', () => {
  const draws = [0, 0, 0, 0, 0, 0, 0, 0.05];
  const { text } = stamp('{ "lines": [{ "id": "bbbb", "text": "A" }, { "text": "B" }] }', () => draws.shift());
  expect(JSON.parse(text).lines.map((line) => line.id)).toEqual(['bbbb', 'bbbc']);
});
