import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { editorSchemas, SCHEMA_FOLDER } from './editor-schemas.ts';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

test('the schemas on disk are current ("npm run story:schema" rewrites them)', () => {
  const onDisk = readdirSync(SCHEMA_FOLDER).map((name) => [name, readJson(`${SCHEMA_FOLDER}/${name}`)]);
  const current = Object.entries(editorSchemas()).map(([name, text]) => [name, JSON.parse(text)]);
  expect(Object.fromEntries(onDisk)).toEqual(Object.fromEntries(current));
});

test('the editor is told of each', () => {
  const urls = readJson('.vscode/settings.json')['json.schemas'].map(({ url }) => url);
  expect(urls.sort()).toEqual(
    Object.keys(editorSchemas())
      .map((name) => `./${SCHEMA_FOLDER}/${name}`)
      .sort(),
  );
});
