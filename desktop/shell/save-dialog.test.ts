import { join } from 'node:path';
import { expect, test } from 'vitest';
import { saveDialogFor } from './save-dialog.ts';

test.each([
  ['saves.2.json', [{ name: 'JSON file', extensions: ['json'] }]],
  ['tower.png', [{ name: 'PNG file', extensions: ['png'] }]],
  ['notes', []],
])('%s is offered under its own name and type', (name, filters) => {
  expect(saveDialogFor(name, 'Downloads')).toMatchObject({ defaultPath: join('Downloads', name), filters });
});
