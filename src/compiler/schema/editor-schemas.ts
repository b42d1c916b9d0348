import * as z from 'zod';
import { bookSchema } from './book.ts';
import { catalogueSchemas } from './catalogues.ts';
import { fileOf } from './fields.ts';
import { gameSchema } from './game.ts';
import { sceneSchema } from './scene.ts';

export const SCHEMA_FOLDER = 'story/schemas';

function toText(schema: z.ZodType): string {
  const json = z.toJSONSchema(schema, { io: 'input', target: 'draft-7' });
  // A file may name its schema, for editors that do not read .vscode.
  const properties = { $schema: { type: 'string' }, ...json.properties };
  const propertyNames = json.propertyNames && { anyOf: [{ const: '$schema' }, json.propertyNames] };
  return `${JSON.stringify({ ...json, properties, propertyNames }, null, 2)}\n`;
}

/** The JSON Schema of each kind of story file, by its file name. */
export function editorSchemas(): Record<string, string> {
  const tables = Object.entries({ scenes: sceneSchema, ...catalogueSchemas });
  return Object.fromEntries([
    ['game.schema.json', toText(gameSchema)],
    ['book.schema.json', toText(bookSchema)],
    ...tables.map(([name, entry]) => [`${name}.schema.json`, toText(fileOf(entry))]),
  ]);
}
