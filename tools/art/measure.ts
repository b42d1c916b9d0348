/** npm run art:measure [looks]: finds the edges of each look's own parts, for the game to bake them by. */
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { measuresPath, paintersOf } from '../../src/compiler/media/painters.ts';
import { GAME_FOLDER } from './game/folder.ts';
import { measuresOf } from './part-edges.ts';

const { positionals } = parseArgs({ allowPositionals: true, options: { dir: { type: 'string' } } });

for (const [look, path] of paintersOf(GAME_FOLDER, 'looks'))
  if (positionals.length === 0 || positionals.includes(look))
    writeFileSync(measuresPath(path), `${JSON.stringify(measuresOf(look))}\n`);
