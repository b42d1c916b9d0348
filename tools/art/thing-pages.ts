import { existsSync } from 'node:fs';
import type { Canvas } from '@napi-rs/canvas';
import { at } from '../../src/art/brush.ts';
import { fileNameOf } from '../../src/art/file-name.ts';
import { THING_REACH, type Thing } from '../../src/art/things/parts/thing.ts';
import type { Magic } from '../../src/art/types.ts';
import { type Cell, grid } from './grid.ts';

const SMALL = 56;
const COLUMNS = 5;
const PER_PAGE = 20;

/** The things `pixels` tall, twenty to a page, and all of them at their smallest. One with no painting is a gap. */
export async function thingPages(ids: string[], pixels: number, magic: Magic): Promise<Record<string, Canvas>> {
  const things = await Promise.all(
    ids.map(async (id): Promise<{ id: string; paint?: Thing }> => {
      const file = new URL(`../../src/art/things/${fileNameOf(id)}`, import.meta.url);
      return existsSync(file) ? { id, paint: (await import(file.href)).default } : { id };
    }),
  );
  const cells = (width: number, height: number): Cell[] =>
    things.map(({ id, paint }) => ({
      label: paint ? id : `${id}: no painting`,
      paint: (ctx) => at(ctx, width / 2, height / 2, { scale: height / 2 / THING_REACH }, () => paint?.(ctx, magic)),
    }));
  const pages: Record<string, Canvas> = {
    'things-small': grid(cells(SMALL * 2, SMALL), COLUMNS * 2, { width: SMALL * 2, height: SMALL }),
  };
  for (let page = 0; page * PER_PAGE < ids.length; page++) {
    const some = cells(pixels, pixels).slice(page * PER_PAGE, (page + 1) * PER_PAGE);
    pages[`things-${page + 1}`] = grid(some, Math.min(COLUMNS, some.length), { width: pixels, height: pixels });
  }
  return pages;
}
