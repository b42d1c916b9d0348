// Vite's own command, with one more option: --dir <folder> names the game. Vite refuses options that it does not know.
import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';

const { tokens } = parseArgs({ strict: false, tokens: true, options: { dir: { type: 'string' } } });
for (const token of tokens.toReversed()) {
  if (token.kind !== 'option' || token.name !== 'dir') continue;
  if (!token.value) {
    console.error('Name the game’s folder after --dir.');
    process.exit(1);
  }
  process.env.GAME_FOLDER = token.value;
  process.argv.splice(2 + token.index, token.inlineValue ? 1 : 2);
}

const manifest = createRequire(import.meta.url).resolve('vite/package.json');
await import(new URL('bin/vite.js', pathToFileURL(manifest)).href);
