import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { readMessages } from './catalogue.ts';

const sources = (ending) =>
  readdirSync('src', { recursive: true })
    .filter((name) => name.endsWith(ending) && !name.includes('.test.'))
    .map((name) => [name, readFileSync(join('src', name), 'utf8')]);

function folderWith(text) {
  const folder = mkdtempSync(join(tmpdir(), 'messages-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, 'en'));
  writeFileSync(join(folder, 'en/menu.json'), text);
  return folder;
}

test('a file saved with a byte order mark is read', () => {
  expect(readMessages('en', folderWith('\uFEFF{ "go": "Go" }'))).toEqual({ 'menu.go': 'Go' });
});

test.each([
  ['{ "go": "Go {on" }', /menu\.json, "go"/],
  ['{ "go": "{n, plural, few {#} other {#}}" }', /menu\.json, "go".*few/],
  ['{ "go": "Go", }', /menu\.json: /],
])('the fault in %s is named', (text, message) => {
  expect(() => readMessages('en', folderWith(text))).toThrow(message);
});

test('a message that takes values is never asked for without them', () => {
  const messages = readMessages();
  const bare = sources('.ts').flatMap(([, code]) => [...code.matchAll(/\bt\('([\w.]+)'\)/g)].map(([, key]) => key));
  expect(bare.length).toBeGreaterThan(100);
  expect(bare.filter((key) => !key.startsWith('game.') && messages[key].includes('{'))).toEqual([]);
});

test('no template or style sheet holds words of its own', () => {
  const words = (ending, pattern) =>
    sources(ending).flatMap(([name, code]) => (code.match(pattern) ?? []).map((found) => `${name}: ${found}`));
  expect(words('.ts', /(?<!=)>[A-Z][a-z]+[^<>\n]*<\/|\b(aria-label|title|placeholder)="[A-Z][^"]*"/g)).toEqual([]);
  expect(words('.css', /content: *"[^"]*\p{L}{2}/gu)).toEqual([]);
});
