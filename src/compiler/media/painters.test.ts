import { join } from 'node:path';
import { expect, it } from 'vitest';
import { findPainter, painterPath } from './painters.ts';

it('names a painter’s file by its id, in the folder of its book', () => {
  expect(painterPath('game', 'things', 'oldKey', 'tale')).toBe(join('game/tale/art/things/old-key.ts'));
  expect(painterPath('game', 'settings', 'abShed', 'tale')).toBe(join('game/tale/art/settings/shed.ts'));
  expect(painterPath('game', 'settings', 'menu')).toBe(join('game/art/settings/menu.ts'));
});

it('finds nothing for an id with no file', () => {
  for (const id of ['unheardOf', 'constructor', '']) expect(findPainter('story', 'things', id)).toBeUndefined();
});
