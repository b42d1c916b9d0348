import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadStory } from '../../src/compiler/story/load.ts';

const { story, game } = loadStory();

/** Names that are also ordinary words, such as "Father" or "the moth", would match what is not about this game. */
const PEOPLE = ['Octavio', 'Luna', 'Mira', 'Cassian', 'Ilyra', 'Wren', 'Lucan', 'Elara', 'Noll', 'Garrow', 'Quarrie'];

test('no source or interface text of the engine names this game, its books or its people', () => {
  const books = Object.values(story.books).flatMap(({ id, title }) => (id === 'main' ? title : [id, title]));
  const names = new RegExp(`${game.shortId}|\\b(${[...PEOPLE, ...books].join('|')})\\b`, 'i');
  const files = ['src', 'messages/en'].flatMap((folder) =>
    readdirSync(folder, { recursive: true })
      .filter((name) => /\.(ts|js|css|json)$/.test(name) && !name.endsWith('.test.ts'))
      .map((name) => join(folder, name)),
  );
  expect(files.length).toBeGreaterThan(200);
  const found = ['index.html', ...files].flatMap((file) => {
    const name = names.exec(readFileSync(file, 'utf8'))?.[0];
    return name ? `${file}: ${name}` : [];
  });
  expect(found).toEqual([]);
});

test('what players have stored is still found under the released names', () => {
  expect([game.id, game.storage]).toEqual(['starwood-academy', 'starwood-academy-octavio-chronicles']);
});
