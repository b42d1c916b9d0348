/** The book that docs/writing.md walks through, written out as its reader would, with plain pictures for its files. */
import { copyFileSync, cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createCanvas } from '@napi-rs/canvas';
import { parseJson } from '../../../src/compiler/story/json.ts';
import { stampLines } from '../../../src/compiler/story/line-ids.ts';

export const COLORS = {
  roof: [0, 90, 0],
  chimney: [200, 0, 0],
  neutral: [0, 0, 220],
  wry: [220, 0, 220],
  envelope: [0, 200, 200],
};

export function picture(type, width, height, color, patch) {
  const canvas = createCanvas(width, height);
  const ctx = canvas.getContext('2d');
  ctx.fillStyle = `rgb(${color})`;
  ctx.fillRect(0, 0, width, height);
  if (patch) {
    ctx.fillStyle = `rgb(${patch})`;
    ctx.fillRect(0.35 * width, 0.15 * height, 0.2 * width, 0.3 * height);
  }
  return canvas.toBuffer(`image/${type}`);
}

/** It is the only book in `folder`, beside the game's shared catalogues. */
export function writeExampleBook(folder) {
  const write = (path, content) => {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  };
  const blocks = readFileSync('docs/writing.md', 'utf8').matchAll(/`story\/(\S+\.json)`:\s+```json\n(.*?)```/gs);
  for (const [, path, json] of blocks) write(path, stampLines(json, parseJson(json).tree, Math.random).text);
  for (const name of ['game', 'characters', 'tracks', 'sounds'])
    copyFileSync(`story/${name}.json`, join(folder, `${name}.json`));
  const { courtyard } = JSON.parse(readFileSync('story/main/backgrounds.json', 'utf8'));
  write(
    'backgrounds.json',
    JSON.stringify({ ...JSON.parse(readFileSync('story/backgrounds.json', 'utf8')), courtyard }),
  );
  for (const art of ['art', 'main/art']) cpSync(join('story', art), join(folder, art), { recursive: true });
  write('art/settings/courtyard.ts', "export { default } from '../../main/art/settings/courtyard.ts';");
  write('night-post/My Roof.png', picture('png', 1600, 900, COLORS.roof, COLORS.chimney));
  write('night-post/people/post.webp', picture('webp', 300, 900, COLORS.neutral));
  write('night-post/people/post wry.webp', picture('webp', 300, 900, COLORS.wry));
  write('night-post/envelope.jpg', picture('jpeg', 400, 300, COLORS.envelope));
  copyFileSync('assets/sounds/bell.mp3', join(folder, 'night-post/Night Post.mp3'));
  return write;
}
