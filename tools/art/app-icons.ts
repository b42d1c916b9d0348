/** npm run art:icons: writes the app icon, in each size and shape that a browser or a phone asks for. */
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { type AppIcon, PLAIN_ICON } from '../../src/art/app-icon.ts';
import { NAVY } from '../../src/art/palette.ts';
import { findShared } from '../../src/compiler/media/painters.ts';
import { GAME_FOLDER, importDefault } from './game/folder.ts';

const drawing = findShared(GAME_FOLDER, 'icon.ts');
const icon = drawing ? await importDefault<AppIcon>(drawing) : PLAIN_ICON;
const FOLDER = `${GAME_FOLDER}/public/icons`;
/** 256 colors take a third of the bytes. */
const PALETTE = 'split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=none';

function svg(reach: number, body: string, pixels?: number): string {
  const size = pixels ? ` width="${pixels}" height="${pixels}"` : '';
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${-reach} ${-reach} ${2 * reach} ${2 * reach}"${size}>${body}</svg>\n`;
}

const TILE = `<path d="M-70-70H70V70H-70" fill="${NAVY}"/>${icon.round}`;

async function writePng(name: string, pixels: number, reach: number, body: string): Promise<void> {
  const canvas = createCanvas(pixels, pixels);
  canvas.getContext('2d').drawImage(await loadImage(Buffer.from(svg(reach, body, pixels))), 0, 0);
  const output = ['-vf', PALETTE, '-compression_level', '9', '-bitexact', `${FOLDER}/${name}.png`];
  execFileSync('ffmpeg', ['-y', '-v', 'error', '-i', '-', ...output], { input: canvas.toBuffer('image/png') });
}

mkdirSync(FOLDER, { recursive: true });
await writePng('icon-192', 192, 51, icon.round);
await writePng('icon-512', 512, 51, icon.round);
// A launcher may crop away everything outside the middle 80%.
await writePng('maskable-512', 512, 64, TILE);
await writePng('apple-touch-icon', 180, 58, TILE);
writeFileSync(`${FOLDER}/favicon.svg`, svg(8, icon.tiny));
