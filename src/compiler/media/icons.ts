/** A game's `public/` is copied into its build as it is. One that has none gets the engine's plain icons. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Problem } from '../story/problem.ts';

const ICONS = ['favicon.svg', 'apple-touch-icon.png', 'icon-192.png', 'icon-512.png', 'maskable-512.png'];

export function ownPublicFolder(folder: string): string | undefined {
  return existsSync(join(folder, 'public')) ? join(folder, 'public') : undefined;
}

export function missingIcons(folder: string): Problem[] {
  return (ownPublicFolder(folder) ? ICONS : [])
    .map((name) => `public/icons/${name}`)
    .filter((file) => !existsSync(join(folder, file)))
    .map((file) => ({ file, message: 'This icon is missing. "npm run art:icons" writes all five.' }));
}
