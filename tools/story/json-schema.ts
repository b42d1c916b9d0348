import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { editorSchemas, SCHEMA_FOLDER } from '../../src/compiler/schema/editor-schemas.ts';

mkdirSync(SCHEMA_FOLDER, { recursive: true });
for (const [name, text] of Object.entries(editorSchemas())) {
  writeFileSync(join(SCHEMA_FOLDER, name), text);
  console.log(`${SCHEMA_FOLDER}/${name}`);
}
