/** npm run art:sheet [-- <setting ids> --height 600 --cast octavio,luna --power fire --out sheets] */
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { magicFor } from '../../src/art/magic.ts';
import { loadStory } from '../story/load.ts';
import { newCanvas } from './canvas.ts';
import { paintStill } from './still.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    height: { type: 'string', default: '600' },
    cast: { type: 'string', default: 'octavio,luna' },
    power: { type: 'string', default: 'moonlight' },
    out: { type: 'string', default: 'sheets' },
  },
});
const { backgrounds } = loadStory().story;
const ids = positionals.length > 0 ? positionals : Object.keys(backgrounds);
const height = Number(values.height);
const [tall, wide] = [Math.round((height * 4) / 5), Math.round((height * 16) / 9)];
const sheet = newCanvas(tall + wide + 8, ids.length * (height + 8)).canvas;
const ctx = sheet.getContext('2d');
for (const [row, id] of ids.entries()) {
  const looks = backgrounds[id]?.composed ? [] : values.cast.split(',').filter(Boolean);
  const magic = magicFor(values.power);
  ctx.drawImage(await paintStill(id, { width: tall, height }, looks, magic), 0, row * (height + 8));
  ctx.drawImage(await paintStill(id, { width: wide, height }, looks, magic), tall + 8, row * (height + 8));
}
mkdirSync(values.out, { recursive: true });
writeFileSync(join(values.out, 'settings.png'), sheet.toBuffer('image/png'));
console.log(join(values.out, 'settings.png'));
