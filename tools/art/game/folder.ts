import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';

const { dir } = parseArgs({ strict: false, options: { dir: { type: 'string' } } }).values;

/** The game that the art tools draw: `--dir`, or else `story`. */
export const GAME_FOLDER = typeof dir === 'string' ? dir : 'story';

export async function importDefault<Export>(path: string): Promise<Export> {
  return (await import(/* @vite-ignore */ pathToFileURL(resolve(path)).href)).default;
}
