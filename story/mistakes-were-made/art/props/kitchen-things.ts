import { at, fill, glow, oval, repeat, slab, stroke, TURN } from '#art/brush.ts';
import { AMBER, CREAM, fade, GOLD, INK, mix } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { flame } from '../../../art/props/candle.ts';
import { cup } from '../../../art/things/parts/crockery.ts';
import { DARK_INK, deckle, RED_INK, sheet } from '../../../art/things/parts/papers.ts';
import { BRASS, bead, CHINA, piece, plank, WOOD, wire } from '../../../art/things/parts/solids.ts';
import { flatSign } from './kettle-clues.ts';
import { numeral } from './numerals.ts';

const IRON = '#3c3858';
const BLUE = '#4878d8';

export function hexagon(x: number, y: number, radius: number, squash = 1): string {
  const corners = [0, 1, 2, 3, 4, 5].map(
    (corner) => `${x + Math.cos((corner * TURN) / 6) * radius} ${y + Math.sin((corner * TURN) / 6) * radius * squash}`,
  );
  return `M${corners.join('L')}z`;
}

/** A ruled page of Octavio's notebook, 140 by 168. */
export function notebookPage(ctx: Ctx, angle: number, paper: string, draw: () => void): void {
  at(ctx, 0, 2, { angle }, () => {
    sheet(ctx, deckle(140, 168, 0.8), paper, () => {
      repeat(14, (line) => stroke(ctx, `M-70 ${line * 11 - 68}h140`, fade('#5a8cd8', 0.25), 0.5));
      draw();
    });
    repeat(9, (ring) => wire(ctx, `M${ring * 14 - 56} -77q-5-9 2-11`, BRASS, 2));
  });
}

/** The doctor's b, 26 tall: looped and round, where a flat sign is straight and pointed. */
export function doctorsInitial(ctx: Ctx, x: number, y: number, scale: number): void {
  at(ctx, x, y, { scale }, () => {
    stroke(ctx, 'M-11-6Q4-20-1-26Q-7-26-5-6a6 6 0 1 0 0-.2', '#2848c8', 1.5);
    fill(ctx, oval(11, 0, 1.7), '#2848c8');
  });
}

export function penny(ctx: Ctx, x: number, y: number, radius: number): void {
  piece(ctx, oval(x, y, radius), '#c87840', 2, () => {
    stroke(ctx, oval(x, y, radius * 0.82), fade(DARK_INK, 0.4), radius / 16);
    numeral(ctx, 1, x + radius * 0.2, y + radius * 0.45, radius * 0.9, '#683018');
  });
}

/** A left hand with its palm toward the viewer, 110 by 150. */
export function leftHand(): string {
  return 'M-24 72L-28 40Q-44 26-60 0Q-58-14-46-8L-30 8-36-50Q-30-64-21-52L-14-14-13-64Q-4-76 3-64L4-14 15-56Q25-66 29-52L22-8 37-36Q48-40 48-28L32 26Q30 44 26 48V72z';
}

/** Five hammers, three of them marked: 184 by 160. */
export function hammers(ctx: Ctx, wood: string, isShaky: boolean): void {
  piece(ctx, slab(-92, -80, 184, 160, 6), wood, 3, () =>
    repeat(30, (string) => stroke(ctx, `M${string * 6 - 87}-80V80`, fade(GOLD, 0.45), 0.7)),
  );
  repeat(5, (hammer) => {
    const x = hammer * 35 - 70;
    wire(ctx, `M${x} 10V76`, '#d8a870', 5);
    piece(ctx, slab(x - 11, 6, 22, 14), '#c02848');
    piece(ctx, `M${x - 15} 10V-42a15 18 0 0 1 30 0V10z`, '#fcf0dc', 4);
  });
  for (const x of [-70, 0, 35]) flatSign(ctx, x, isShaky ? 10 : -12, isShaky ? 2.9 : 0.85, isShaky);
  wire(ctx, 'M-88 44H88', '#a02038', 8);
}

export function blueMug(ctx: Ctx, drink: string): void {
  wire(ctx, 'M30-14C58-18 58 22 30 20', BLUE, 7);
  piece(ctx, 'M-34-26V28L-17 44H17L34 28V-26z', BLUE, 3, () => {
    fill(ctx, slab(-34, -30, 17, 80, 0), fade(CREAM, 0.25));
    fill(ctx, slab(17, -30, 17, 80, 0), fade(INK, 0.3));
  });
  piece(ctx, hexagon(0, -26, 34, 0.56), mix(BLUE, CREAM, 0.5));
  fill(ctx, hexagon(0, -26, 28, 0.54), drink);
}

export function crockery(ctx: Ctx): void {
  for (const y of [-14, 78]) plank(ctx, slab(-92, y, 184, 12));
  wire(ctx, 'M-62-40q-14-4-20-22', CHINA, 8);
  wire(ctx, 'M14-60c24-6 24 34 2 32', CHINA, 5);
  piece(ctx, 'M-64-14Q-68-80-22-80T20-14z', '#e07858', 7, () =>
    repeat(6, (row) => stroke(ctx, `M-70 ${row * 11 - 72}${'l5 4 5-4'.repeat(10)}`, row % 2 ? CREAM : GOLD, 2.4)),
  );
  bead(ctx, -22, -83, 7, GOLD);
  wire(ctx, 'M66-88V-44', '#b08458', 6);
  piece(ctx, oval(66, -34, 16, 14), '#b08458', 5);
  at(ctx, -72, 56, { scale: 0.5 }, () =>
    cup(ctx, '#ffffff', '#d8d0e8', () => fill(ctx, oval(0, 5, 22, 8), fade(DARK_INK, 0.15)), 15),
  );
  wire(ctx, 'M-12 46c14 0 14 22 0 22', '#48a868', 4);
  piece(ctx, 'M-44 38h30v40h-30z', '#48a868', 3);
  piece(ctx, 'M-44 38l5-16h30l-5 16z', '#78d098', 1, () => fill(ctx, 'M-40 35l3-10h24l-3 10z', '#184830'));
  wire(ctx, 'M34 46c13 0 13 22 0 22', '#f0c030', 4);
  piece(ctx, 'M3 32V72q16 12 32 0V32z', '#f0c030', 4);
  piece(ctx, oval(19, 32, 16, 10), '#ffe070', 1, () => fill(ctx, oval(19, 32, 12, 7), '#785010'));
  at(ctx, 67, 53, { scale: 0.56 }, () => blueMug(ctx, '#203878'));
}

/** Floor tiles from (-100, top) to (100, 100). */
export function checkers(ctx: Ctx, top: number, size: number): void {
  fill(ctx, slab(-100, top, 200, 100 - top, 0), '#784058');
  for (let row = 0; top + row * size * 0.6 < 100; row++)
    for (let x = -100 + (row % 2) * size; x < 100; x += size * 2)
      fill(ctx, slab(x, top + row * size * 0.6, size, size * 0.6, 0), '#3c2c58');
}

export function chalkCross(ctx: Ctx, x: number, y: number, size: number): void {
  stroke(
    ctx,
    `M${x - size} ${y - size * 0.55}l${size * 2} ${size * 1.1}m0 ${-size * 1.1}l${-size * 2} ${size * 1.1}`,
    '#ffffff',
    size / 3.4,
  );
}

/** The stove, 100 wide, standing on (0, 70), with the kettle pointing left. */
export function stove(ctx: Ctx): void {
  wire(ctx, 'M38-10V-86', IRON, 14);
  wire(ctx, 'M-38 54q-8 8-6 16M38 54q8 8 6 16', IRON, 8);
  piece(ctx, slab(-46, -6, 92, 64, 5), IRON, 6);
  piece(ctx, slab(-22, 6, 44, 42), '#544c74', 3, () => stroke(ctx, 'M-10 18v18M0 18v18M10 18v18', AMBER, 4));
  piece(ctx, slab(-52, -12, 104, 9), '#585078', 2);
  for (const x of [-34, -22, -10, 2, 14]) at(ctx, x, -12, { scale: 0.5 }, () => flame(ctx, AMBER));
  wire(ctx, 'M-28-32q-12-14-24-4', '#784838', 6);
  wire(ctx, 'M-24-46c-2-26 30-26 28 0', '#583838', 3);
  piece(ctx, 'M-22-50Q-36-42-34-20H14Q16-42 2-50z', '#784838', 6);
  wire(ctx, 'M-24-50L-10-54 4-50', CREAM, 2);
}

export function shavingMirror(ctx: Ctx): void {
  plank(ctx, slab(78, -40, 14, 80));
  wire(ctx, 'M78-22L62 14 48-14M78 22L62-14 48 14', BRASS, 4);
  piece(ctx, oval(-20, 0, 68), '#d8b8a8', 1, () => {
    fill(ctx, slab(-90, 30, 140, 40, 0), '#886058');
    piece(ctx, slab(-52, -54, 50, 84), '#38986c', 3, () =>
      stroke(ctx, 'M-44-46h34v28h-34zM-44-8h34v30h-34z', fade(INK, 0.35), 1.5),
    );
    bead(ctx, -8, -12, 3);
    repeat(7, (stripe) => fill(ctx, slab(stripe * 9 - 58, 35, 9, 16, 0), stripe % 2 ? CREAM : RED_INK));
    wire(ctx, 'M20-8v-20q6-10 11 0', WOOD, 3);
    piece(ctx, 'M10-10H30L20 36z', '#383068', 2);
    stroke(ctx, 'M-76 0L-36-56', fade(CREAM, 0.3), 9);
  });
  wire(ctx, oval(-20, 0, 68), BRASS, 7);
}

export function kitchenClock(ctx: Ctx): void {
  piece(ctx, oval(0, 0, 86), WOOD, 8);
  piece(ctx, oval(0, 0, 70), '#e8dcc8', 2, () => {
    repeat(12, (hour) =>
      at(ctx, 0, 0, { angle: (hour * TURN) / 12 }, () => stroke(ctx, 'M0-64v8', DARK_INK, hour % 3 ? 2 : 4)),
    );
    fill(ctx, 'M14-26Q34-32 36-28Q36 10 32 40Q20 42 12 38zM38-28Q50-24 56-16Q60 8 52 28L36 38z', fade(RED_INK, 0.7));
    stroke(ctx, 'M22-24v58M46-20v48M-30-60v22', fade(DARK_INK, 0.4), 1.5);
    glow(ctx, -30, -20, 24, AMBER, 0.4);
    fill(ctx, 'M-48-22Q-44-40-30-40T-12-22z', fade('#38986c', 0.8));
    fill(ctx, oval(-30, -19, 6), GOLD);
    stroke(ctx, 'M0-52V0L-18 31', INK, 4);
    stroke(ctx, 'M-58 14A60 60 0 0 1-46-40', fade('#ffffff', 0.8), 4);
  });
  bead(ctx, 0, 0, 5);
  wire(ctx, oval(0, 0, 71), BRASS, 4);
}
