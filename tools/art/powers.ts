/** `npm run art:powers -- <list.txt>`: prints each power's emblem, and draws them all. */
import './canvas.ts';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import type { Canvas } from '@napi-rs/canvas';
import { at } from '../../src/art/brush.ts';
import { findEmblem, magicWithEmblem } from '../../src/art/emblem/emblem-magic.ts';
import { emblemId } from '../../src/art/emblem/types.ts';
import { FONTS } from '../../src/art/fonts.ts';
import { NAVY } from '../../src/art/palette.ts';
import { filmStrips } from './emblem-film.ts';
import { type Cell, grid } from './grid.ts';

const USAGE = 'Usage: npm run art:powers -- <list.txt> [--film] [--out <folder>]. The list has one power a line.';
const CELL = { width: 160, height: 150 };
const COLUMNS = 12;
const PER_SHEET = 8 * COLUMNS;
const FILMS_PER_SHEET = 4;

function readArguments(): { powers: string[]; out: string; film: boolean } {
  try {
    const { values, positionals } = parseArgs({
      allowPositionals: true,
      options: { out: { type: 'string', default: 'sheets' }, film: { type: 'boolean', default: false } },
    });
    const [list] = positionals;
    if (!list || positionals.length > 1) throw new Error('Name one list.');
    const lines = readFileSync(list, 'utf8').split(/\r?\n/);
    return { ...values, powers: lines.map((line) => line.trim()).filter(Boolean) };
  } catch (error) {
    console.error(`${(error as Error).message}\n${USAGE}`);
    process.exit(1);
  }
}

async function contactSheet(powers: string[]): Promise<Canvas> {
  const cells = powers.map(async (power): Promise<Cell> => {
    const { emblem } = await magicWithEmblem(power);
    const middle = [CELL.width / 2, CELL.height / 2] as const;
    return { label: power.slice(0, 24), paint: (ctx) => at(ctx, ...middle, {}, () => emblem?.paint(ctx, 120)) };
  });
  return grid(await Promise.all(cells), COLUMNS, CELL, NAVY);
}

const { powers, out, film } = readArguments();
const ids = await Promise.all(powers.map(async (power) => emblemId(await findEmblem(power))));
for (const [index, power] of powers.entries()) console.log(`${power}\t${ids[index]}`);

const perSheet = film ? FILMS_PER_SHEET : PER_SHEET;
mkdirSync(out, { recursive: true });
for (let page = 0; page * perSheet < powers.length; page++) {
  const some = powers.slice(page * perSheet, (page + 1) * perSheet);
  const sheet = await FONTS.painted(() => (film ? filmStrips : contactSheet)(some));
  const file = join(out, page === 0 ? 'powers.png' : `powers-${page + 1}.png`);
  writeFileSync(file, await sheet.encode('png'));
  console.error(`Wrote ${file}`);
}
console.error(`${ids.filter((id) => id !== 'letters').length} of ${powers.length} have a shape.`);
