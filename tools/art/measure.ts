/** npm run art:measure: finds the edges of each look's own parts, for the game to bake them by. */
import { writeFileSync } from 'node:fs';
import { LOOKS } from '../../src/art/figures/looks.ts';
import { edgesOf } from './part-edges.ts';

const rows = [...LOOKS.keys()].map((look) => `  "${look}": ${JSON.stringify(edgesOf(look))}`);
writeFileSync('src/art/figures/measures.json', `{\n${rows.join(',\n')}\n}\n`);
