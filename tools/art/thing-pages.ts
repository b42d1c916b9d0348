import type { Canvas } from '@napi-rs/canvas';
import { at } from '../../src/art/brush.ts';
import type { OwnArt } from '../../src/art/own/pictures.ts';
import { THING_REACH } from '../../src/art/thing.ts';
import type { Magic, Writing } from '../../src/art/types.ts';
import { type Cell, grid } from './grid.ts';

const SMALL = 56;
const COLUMNS = 5;
const PER_PAGE = 20;

/** The things `pixels` tall, twenty to a page, and all of them at their smallest. One with no painting is a gap. */
export async function thingPages(
  ids: string[],
  pixels: number,
  magic: Magic,
  art: OwnArt,
  writingOf: (id: string) => Writing,
): Promise<Record<string, Canvas>> {
  const things = await Promise.all(ids.map(async (id) => ({ id, paint: await art.thing(id) })));
  const cells = (width: number, height: number): Cell[] =>
    things.map(({ id, paint }) => ({
      label: paint ? id : `${id}: no painting`,
      paint: (ctx) =>
        at(ctx, width / 2, height / 2, { scale: height / 2 / THING_REACH }, () => paint?.(ctx, magic, writingOf(id))),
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
