import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

function filesIn(folder, ending) {
  return readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith(ending) && !name.endsWith('.test.ts'))
    .map((name) => [name, readFileSync(`${folder}/${name}`, 'utf8')]);
}

const stylesheets = filesIn('src/ui', '.css').filter(([name]) => !name.endsWith('setup.css'));
const found = (files, pattern) =>
  files.flatMap(([name, code]) => (code.match(pattern) ?? []).map((text) => `${name}: ${text}`));

test('every stylesheet imports the order of the layers, and keeps its rules in one', () => {
  expect(stylesheets.length).toBeGreaterThan(20);
  expect(stylesheets.filter(([, code]) => !/@import ".*setup\.css"/.test(code)).map(([name]) => name)).toEqual([]);
  expect(found(stylesheets, /^(?!@layer )\S.*\{$/gm)).toEqual([]);
});

test('colors and breakpoints go by name', () => {
  const others = stylesheets.filter(([name]) => !name.endsWith('colors.css'));
  expect(found(others, /#[0-9a-f]{3,8}\b(?![-\w])|\b(rgb|hsl)a?\(/g)).toEqual([]);
  expect(found(stylesheets, /@media .*\d.*/g)).toEqual([]);
});

test('no stylesheet relies on what the oldest browsers lack', () => {
  expect(found(stylesheets, /: safe |float: inline-|@scope|light-dark\(/g)).toEqual([]);
});

test('keys and presses find nothing by a styling class', () => {
  expect(
    found(
      filesIn('src/ui/input', '.ts'),
      /(closest|matches|isWithin|querySelector\w*)(<\w+>)?\(['`][^'`]*\.[a-z][^'`]*/g,
    ),
  ).toEqual([]);
});
