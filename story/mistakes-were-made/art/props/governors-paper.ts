import { at, fill, oval, repeat, slab, stroke } from '#art/brush.ts';
import { write } from '#art/lettering.ts';
import { CREAM, GOLD } from '#art/palette.ts';
import type { Ctx, Writing } from '#art/types.ts';
import { HANDS } from '../../../art/hands.ts';
import { deckle, sheet } from '../../../art/things/parts/papers.ts';
import { BRASS, piece, plank, wire } from '../../../art/things/parts/solids.ts';

export const VIOLET_INK = '#7a1cc0';
const CHAIRMAN = { ...HANDS.script, color: VIOLET_INK, weight: 0.02 };

/** Each tear runs from (0, -36) to (0, 36), and is shared by the two halves of one strip of the note. */
const TEARS = {
  bites: 'l-2 6a11 11 0 0 1 0 24l2 10a11 11 0 0 1 0 24L0 36',
  teeth: 'l7 6-13 6 13 6-13 6 13 6-13 6 13 6-13 6 13 6-13 6 13 6L0 36',
  point: 'l2 20-17 16 17 16L0 36',
};
type Tear = keyof typeof TEARS;

/** A column of ornaments, from y = `top` down. */
export function border(ctx: Ctx, kind: 'acorns' | 'roses', x: number, top: number, count: number, size = 1): void {
  repeat(count, (row) =>
    at(ctx, x, top + row * 22 * size, { scale: size }, () => {
      if (kind === 'roses') {
        fill(ctx, 'M0 3l-9 6 3-8zM0 3l9 6-3-8z', '#3f9a60');
        repeat(5, (petal) =>
          fill(ctx, oval(Math.cos(petal * 1.26) * 3.6, Math.sin(petal * 1.26) * 3.6, 3.6), '#f0589c'),
        );
        stroke(ctx, 'M0 0q3-2 1-3q-5 0-3 4q4 3 6-2', '#a01858', 0.9);
        return;
      }
      fill(ctx, 'M-5-1q0 8 5 10q5-2 5-10z', '#e0a020');
      fill(ctx, 'M-6.5 0q0-7 6.5-7t6.5 7z', '#94600c');
      stroke(ctx, 'M0-7l1-3', '#94600c', 1.6);
    }),
  );
}

/** Half of a strip, 156 by 72, with its torn edge at x = 0. `side` is -1 for the left half and 1 for the right. */
function half(ctx: Ctx, tear: Tear, side: number, upper?: string, lower?: string): void {
  sheet(
    ctx,
    `M0-36${TEARS[tear]}l${side * 50} 2 ${side * 50}-3 ${side * 56} 2v-73l${side * -60} 2 ${side * -44}-3z`,
    CREAM,
    () => {
      border(ctx, 'acorns', side * 145, -22, 3);
      const align = side < 0 ? 'right' : 'left';
      const x = side < 0 ? -135 : 13;
      write(ctx, upper, CHAIRMAN, { x, y: -32, width: 121, height: 31 }, { align, size: 21 });
      write(ctx, lower, CHAIRMAN, { x, y: 1, width: 121, height: 31 }, { align, size: 21 });
    },
  );
}

/** One scrap of the chairman's note, on a ground in the color of the place where it was found. */
export function scrap(ctx: Ctx, tear: Tear, side: number, ground: string, { upper, lower }: Writing): void {
  plank(ctx, slab(-94, -84, 188, 168, 18), ground);
  at(ctx, side * -77, 0, { scale: 1.04, scaleY: 1.12 }, () => half(ctx, tear, side, upper, lower));
}

const STRIPS = [
  ['bites', 'marks', 'bell'],
  ['teeth', 'glass', 'step'],
  ['point', 'kettle', 'egg'],
] as const;

/** The first `count` strips of the note, pieced together. */
export function joinedScraps(ctx: Ctx, count: number, writing: Writing): void {
  for (const [row, [tear, left, right]] of STRIPS.slice(0, count).entries())
    at(ctx, 0, (row - (count - 1) / 2) * 54, { scale: 0.6, scaleY: 0.72 }, () => {
      half(ctx, tear, -1, writing[`${left}Upper`], writing[`${left}Lower`]);
      at(ctx, 2, 0, {}, () => half(ctx, tear, 1, writing[`${right}Upper`], writing[`${right}Lower`]));
    });
}

/** A whole sheet, 140 by 120, with violet words and a signature. */
export function notepaper(ctx: Ctx, color: string, kind: 'acorns' | 'roses', words?: string, signed?: string): void {
  // Only Lady Pym writes on the paper with roses.
  const hand = kind === 'roses' ? { ...HANDS.plain, color: VIOLET_INK } : CHAIRMAN;
  sheet(ctx, deckle(140, 120, 0.3), color, () => {
    for (const x of [-58, 58]) border(ctx, kind, x, -44, 5);
    write(ctx, words, hand, { x: -48, y: -50, width: 96, height: 72 });
    write(ctx, signed, hand, { x: -46, y: 26, width: 92, height: 26 }, { align: 'right', size: 18 });
  });
}

export function governorsPlace(
  ctx: Ctx,
  blotter: string,
  ink: string,
  paper: string,
  kind: 'acorns' | 'roses',
  name?: string,
): void {
  piece(ctx, slab(-92, -84, 184, 172, 10), blotter, 4, () => stroke(ctx, 'M-92 78H92', GOLD, 2));
  at(ctx, -24, 24, { angle: -0.08, scale: 0.84 }, () => notepaper(ctx, paper, kind));
  at(ctx, 0, -58, {}, () =>
    sheet(ctx, 'M-58-18H58l5 36H-63z', '#ffffff', () =>
      write(ctx, name, HANDS.print, { x: -52, y: -14, width: 104, height: 28 }),
    ),
  );
  piece(ctx, 'M52 6V18q-12 4-12 14v24q22 8 44 0V32q0-10-12-14V6z', '#c8dcf4', 4, () =>
    fill(ctx, slab(43, 28, 38, 28, 5), ink),
  );
  piece(ctx, oval(62, 6, 13, 4), BRASS);
  wire(ctx, 'M-2 40L44-22', '#483040', 5);
  fill(ctx, 'M-9 50l4-13 6 5z', ink);
  for (const [x, y, radius] of [
    [-18, 52, 7],
    [-31, 58, 3],
    [-8, 62, 2],
  ] as const)
    fill(ctx, oval(x, y, radius, radius * 0.8), ink);
}
