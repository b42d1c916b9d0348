import { at, fill, oval, repeat, slab, sparkle, stroke, TURN } from '#art/brush.ts';
import { write } from '#art/lettering.ts';
import { CREAM, GOLD, INK } from '#art/palette.ts';
import type { Ctx, Writing } from '#art/types.ts';
import { HANDS } from '../../../art/hands.ts';
import { DARK_INK, handwriting, PAPER, print, RED_INK, sheet } from '../../../art/things/parts/papers.ts';
import { BRASS, bead, CHINA, PEWTER, piece, plank, wire } from '../../../art/things/parts/solids.ts';

/** Each of the four who use the staff room has a pattern. In this order, their cups were stacked on Monday. */
export const PATTERNS = ['waves', 'dots', 'stripes', 'diamonds'] as const;
export type ChinaPattern = (typeof PATTERNS)[number];

/** One repeat of a pattern, 18 wide, around the origin. */
function motif(ctx: Ctx, pattern: ChinaPattern): void {
  if (pattern === 'waves') stroke(ctx, 'M-9-2q4.5-8 9 0t9 0M-9 6q4.5-8 9 0t9 0', '#2868d8', 2.6);
  if (pattern === 'dots') fill(ctx, oval(0, 0, 5.6), '#d82840');
  if (pattern === 'stripes') fill(ctx, slab(-4.5, -14, 9, 28, 0), '#f0b010');
  if (pattern === 'diamonds') fill(ctx, 'M0-10l7 10-7 10-7-10z', '#181428');
}

/** A cup 100 wide and 56 deep, with its brim at the origin. */
export function patternedCup(ctx: Ctx, pattern: ChinaPattern, isFlipped = false): void {
  at(ctx, 0, 0, { flip: isFlipped }, () => wire(ctx, 'M48 7C74 0 72 32 44 30', CHINA, 6));
  piece(ctx, 'M-50 0H50Q50 56 22 56H-22Q-50 56-50 0z', '#fcf8fc', 5, () =>
    repeat(7, (index) => at(ctx, index * 18 - 54, 18, {}, () => motif(ctx, pattern))),
  );
  wire(ctx, 'M-50 0H50', GOLD, 3);
}

/** A saucer 100 wide, standing on its edge. */
export function patternedSaucer(ctx: Ctx, pattern: ChinaPattern): void {
  piece(ctx, oval(0, 0, 50), '#fcf8fc', 4, () =>
    repeat(10, (index) =>
      at(ctx, 0, 0, { angle: (index * TURN) / 10 }, () => at(ctx, 0, -35, { scale: 1.15 }, () => motif(ctx, pattern))),
    ),
  );
  wire(ctx, oval(0, 0, 18), CHINA, 2.5);
  wire(ctx, oval(0, 0, 50), GOLD, 2.5);
}

/** The three teachers' pigeonholes, 196 by 130. */
export function pigeonholes(ctx: Ctx, writing: Writing = {}): void {
  plank(ctx, 'M-98 64V-52q60 0 98-22q38 22 98 22V64z', '#985c48');
  for (const [x, pattern, name, tucked] of [
    [-63, 'diamonds', writing.first, '#ffd838'],
    [0, 'stripes', writing.second, '#c8e0f4'],
    [63, 'dots', writing.third, PAPER],
  ] as const) {
    fill(ctx, slab(x - 29, -44, 58, 76), '#281428');
    at(ctx, x + 10, -22, { angle: 0.25 }, () => piece(ctx, slab(-11, -16, 22, 34, 5), tucked, 2));
    at(ctx, x, 4, { scale: 0.55 }, () => patternedSaucer(ctx, pattern));
    sheet(ctx, slab(x - 29, 37, 58, 22), CREAM, () => {
      if (name) write(ctx, name, HANDS.print, { x: x - 27, y: 38, width: 54, height: 20 }, { size: 16 });
      else print(ctx, x - 20, 48, 40, 1, DARK_INK, 10);
    });
  }
}

/** The brass face on the staff room door, 130 by 190. */
export function knocker(ctx: Ctx, plate?: string): void {
  piece(ctx, sparkle(0, -30, 68), '#b87830', 3);
  for (const x of [-46, 46]) piece(ctx, oval(x, -30, 9, 14), BRASS, 3);
  piece(ctx, 'M-44-40C-44-92 44-92 44-40C46 4 24 30 0 30S-46 4-44-40z', BRASS, 10);
  stroke(ctx, 'M-32-44q11 9 22 0M10-44q11 9 22 0M-34-58q10-10 22-6M34-60q-10-12-22-8M-16 10q16-12 32 0', '#583018', 3);
  piece(ctx, 'M0-48C6-34 20-24 12-14H-12C-20-24-6-34 0-48z', '#f0c060', 3);
  for (const x of [-6, 6]) fill(ctx, oval(x, -19, 3, 4), '#583018');
  piece(ctx, slab(-68, 46, 136, 46, 6), '#f0cc80', 2, () => {
    if (plate) write(ctx, plate, HANDS.print, { x: -58, y: 49, width: 116, height: 40 });
    else print(ctx, -48, 62, 96, 2, DARK_INK, 14);
  });
  for (const x of [-62, 62]) bead(ctx, x, 69, 2.6);
}

/** The staff room's coal, chained up: within 100 of the origin. */
export function scuttle(ctx: Ctx, writing: Writing = {}): void {
  wire(ctx, 'M-58-10C-60-104 40-104 44-14', BRASS, 6);
  repeat(9, (lump) =>
    at(ctx, (lump % 5) * 22 - 56 + Math.floor(lump / 5) * 10, -14 - Math.floor(lump / 5) * 14, { angle: lump }, () =>
      piece(ctx, 'M-14-6l10-9 16 5 3 14-13 9-14-6z', '#383450', 4),
    ),
  );
  piece(ctx, 'M-40 72H26l12 18H-52z', '#b87830', 3);
  piece(ctx, 'M-90-32Q-30 2 54-16Q66 76-8 76Q-66 76-68 14z', BRASS, 12);
  repeat(9, (link) => wire(ctx, oval(link * 14 - 60, -2 + Math.sin(link / 2.6) * 8, 8, 4.5), PEWTER, 2.4));
  piece(ctx, slab(44, -4, 22, 20, 4), PEWTER, 3, () => stroke(ctx, 'M55 3v6', INK, 3));
  sheet(ctx, slab(-52, 18, 90, 44), CREAM, () => {
    if (writing.label) write(ctx, writing.label, HANDS.plain, { x: -49, y: 20, width: 84, height: 40 });
    else handwriting(ctx, -44, 36, 76, 2, DARK_INK, 17);
  });
  at(ctx, 58, -62, { angle: 0.1 }, () =>
    sheet(ctx, slab(-34, -28, 70, 54, 5), '#d8ecfc', () => {
      fill(ctx, 'M-30 18l3-32h7l3 32z', RED_INK);
      stroke(ctx, 'M-27-4h7M-28 8h9', CREAM, 4);
      bead(ctx, -23.5, -18, 4, GOLD);
      stroke(ctx, `M-34 22${'q4-6 8 0'.repeat(9)}`, '#2868d8', 2);
      write(ctx, writing.tag, HANDS.plain, { x: -16, y: -26, width: 50, height: 43 });
    }),
  );
}
