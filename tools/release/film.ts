/** Films a page by stepping its clock, so that a slow machine gives the same picture as a fast one. */
import { execFileSync } from 'node:child_process';
import { setTimeout as pause } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { isPainting } from './paint-watch.ts';

const FRAME = 80;

/** The page's clock must have been installed before it loaded. */
export async function stopClock(page: Page): Promise<void> {
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 5000));
}

/** Lets this much of the page's time go by, and gives a PNG of each frame. Painting takes none of it. */
export async function film(page: Page, milliseconds: number, style: string): Promise<Buffer[]> {
  const frames: Buffer[] = [];
  for (let time = 0; time < milliseconds; time += FRAME) {
    while (await isPainting(page)) await pause(20);
    await page.clock.fastForward(FRAME);
    frames.push(await page.screenshot({ style, animations: 'disabled' }));
  }
  return frames;
}

export function saveFilm(frames: Buffer[], path: string): void {
  const reading = `-y -loglevel error -f image2pipe -framerate ${1000 / FRAME} -i -`;
  const writing = '-c:v libwebp_anim -quality 60 -compression_level 5 -loop 0';
  execFileSync('ffmpeg', [...`${reading} ${writing}`.split(' '), path], { input: Buffer.concat(frames) });
}
