import { at, fill, oval, path, radial, repeat, type Shape, slab, stroke } from '#art/brush.ts';
import { write } from '#art/lettering.ts';
import { CREAM, fade, INK } from '#art/palette.ts';
import { seeded } from '#art/random.ts';
import type { Ctx, Writing } from '#art/types.ts';
import { HANDS } from '../../../art/hands.ts';
import { DARK_INK, deckle, PAPER, sheet } from '../../../art/things/parts/papers.ts';
import { BRASS, bead, CHINA, PEWTER, piece, WOOD, wire } from '../../../art/things/parts/solids.ts';
import { numeral } from './numerals.ts';

export const WOOL = '#d83848';
const PINK = '#f878b8';

/** Three people own pink ribbon, and only the pattern tells whose is whose. */
type Pattern = 'stripe' | 'dots' | 'checks';

export function ribbon(ctx: Ctx, line: Shape, pattern: Pattern, width: number): void {
  at(ctx, 0.8, 1.4, {}, () => stroke(ctx, line, fade(INK, 0.35), width + 1));
  stroke(ctx, line, '#b84080', width + 1.2);
  stroke(ctx, line, PINK, width);
  ctx.save();
  ctx.strokeStyle = '#ffffff';
  ctx.lineCap = pattern === 'checks' ? 'butt' : 'round';
  ctx.lineWidth = width * { stripe: 0.28, dots: 0.5, checks: 0.9 }[pattern];
  ctx.setLineDash({ stripe: [], dots: [0.01, width * 1.05], checks: [width * 0.7, width * 0.7] }[pattern]);
  ctx.stroke(path(line));
  ctx.restore();
}

/** A bow 100 wide at scale 1. */
export function ribbonBow(ctx: Ctx, x: number, y: number, pattern: Pattern, scale: number): void {
  for (const flip of [false, true])
    at(ctx, x, y, { flip, scale }, () => {
      ribbon(ctx, 'M0 0Q8 28 30 48', pattern, 11);
      ribbon(ctx, 'M0 0C22-30 52-22 46 0S16 12 0 0', pattern, 11);
    });
  bead(ctx, x, y, 7 * scale, PINK);
}

/** The clapper, as the bell maker drew it: a pear on a stalk, 60 by 170. */
export const CLAPPER = 'M-5-85h10V0C8 22 30 28 30 54C30 94-30 94-30 54C-30 28-8 22-5 0z';

/** The hour candle, standing on the origin and burned down to its 3: 36 by 140. */
export function hourCandle(ctx: Ctx): void {
  piece(ctx, 'M-19 0V-102q8-6 19-2t19-2V0q-19 7-38 0z', CREAM, 5, () => {
    fill(ctx, slab(-20, -68, 40, 34, 0), '#f0b878');
    repeat(3, (band) => numeral(ctx, band + 4, 8, band * 34 - 74, 21, DARK_INK));
  });
  stroke(ctx, 'M0-104q-1-7 4-11', INK, 2.6);
}

/** The bell maker's chart, 190 by 176. */
export function bellChart(ctx: Ctx, writing: Writing = {}): void {
  sheet(ctx, deckle(188, 174, 1), PAPER, () => {
    const outline = 'M-44 44Q-28 26-27-12Q-26-46 0-46T27-12Q28 26 44 44';
    fill(ctx, `${outline}z`, fade(BRASS, 0.25));
    stroke(ctx, outline, '#986028', 4);
    stroke(ctx, oval(0, -57, 9), '#986028', 5);
    piece(ctx, slab(-48, 38, 96, 10, 3), BRASS, 2);
    at(ctx, 0, -4, { scale: 0.45 }, () => piece(ctx, CLAPPER, '#587070', 6));
    stroke(ctx, 'M58 4L72-30', WOOD, 4);
    at(ctx, 55, 10, { angle: 0.35 }, () => piece(ctx, slab(-12, -11, 24, 22, 1), '#587070', 3));
    stroke(ctx, 'M-34-66L-12-60M62-44L62-18M-58 58L-44 48M30 58L11 28', DARK_INK, 1.2);
    for (const [label, x, y] of [
      [writing.crown, -90, -80],
      [writing.hammer, 30, -68],
      [writing.rim, -92, 58],
      [writing.clapper, 18, 58],
    ] as const)
      write(ctx, label, HANDS.print, { x, y, width: 60, height: 22 }, { size: 17 });
  });
  bead(ctx, 0, -80, 4, PEWTER);
}

/** Mrs. Ketch's basket, with a jar of bacon rinds: within 100 of the origin. */
export function rindBasket(ctx: Ctx, writing: Writing = {}): void {
  wire(ctx, 'M-78 36C-92-124 92-124 78 36', '#b88050', 8);
  piece(ctx, slab(-46, -44, 92, 110, 16), '#a8c0d0', 6, () =>
    repeat(9, (rind) =>
      wire(ctx, `M${(rind % 3) * 26 - 40} ${Math.floor(rind / 3) * 26 - 20}q8-14 14 0t14-2`, '#d87868', 6),
    ),
  );
  piece(ctx, 'M-44-58Q0-74 44-58l12 32-20-4-16 7-20-6-20 6-16-7-20 4z', CHINA, 3);
  ribbon(ctx, 'M-46-46Q0-38 46-46', 'checks', 11);
  ribbonBow(ctx, 34, -46, 'checks', 0.66);
  sheet(ctx, slab(-38, -10, 68, 40), CREAM, () =>
    write(ctx, writing.label, HANDS.plain, { x: -35, y: -8, width: 62, height: 36 }),
  );
  wicker(ctx, 'M-86 34H86Q80 90 58 90H-58Q-80 90-86 34z');
  wire(ctx, 'M-86 35H86', '#d8a068', 8);
}

export function wicker(ctx: Ctx, shape: Shape): void {
  piece(ctx, shape, '#b88050', 7, () =>
    repeat(20, (row) =>
      stroke(ctx, `M${-104 + (row % 2) * 10} ${row * 10 - 96}${'q10 7 20 0'.repeat(11)}`, fade('#583020', 0.55), 1.8),
    ),
  );
}

/** Dunstan's scarf, wound round a pear-shaped hollow and tied with ribbon: within 100 of the origin. */
export function woundScarf(ctx: Ctx): void {
  piece(ctx, 'M20 50Q60 46 84 62L74 84Q44 70 6 76z', '#b82840', 3);
  repeat(6, (strand) => wire(ctx, `M${83 - strand * 2} ${64 + strand * 4}l11 ${4 + strand * 0.4}`, WOOL, 2.2));
  piece(ctx, 'M-34-58C-40-24-76-14-74 28C-72 94 72 94 74 28C76-14 40-24 34-58z', WOOL, 12, () => {
    repeat(13, (row) =>
      repeat(19, (stitch) =>
        stroke(
          ctx,
          `M${stitch * 8 - 76} ${row * 11 - 58 + Math.sin(stitch / 5.7) * 9}l3 6 3-6`,
          fade('#701430', 0.4),
          1,
        ),
      ),
    );
    for (const turn of ['M-70-12Q0 34 76 8', 'M-76 20Q-10 66 70 48', 'M60-20Q30 50-50 66']) {
      stroke(ctx, turn, fade('#500c28', 0.6), 3.5);
      at(ctx, 0, 3, {}, () => stroke(ctx, turn, fade('#ff9088', 0.6), 1.6));
    }
  });
  fill(ctx, oval(0, -58, 36, 21), radial(ctx, 0, -50, 40, '#082420', '#1c7860', '#70d8a8'));
  wire(ctx, oval(0, -58, 37, 22), WOOL, 8);
  ribbon(ctx, 'M-46-24Q0-2 46-24', 'stripe', 12);
  ribbonBow(ctx, 0, -12, 'stripe', 1);
}

function owlet(ctx: Ctx, x: number, y: number, angle: number): void {
  at(ctx, x, y, { angle }, () => {
    piece(ctx, 'M-26 34Q-36 0-27-22l-3-13 11 4Q0-42 19-31l11-4-3 13Q36 0 26 34z', '#a8a4bc', 6, () =>
      repeat(12, (tuft) =>
        stroke(ctx, `M${(tuft % 4) * 12 - 22 + (tuft % 3)} ${6 + Math.floor(tuft / 4) * 8}l3 4 3-4`, '#686080', 1.2),
      ),
    );
    for (const side of [-1, 1]) {
      fill(ctx, oval(side * 12, -13, 13), '#e8e4f0');
      fill(ctx, oval(side * 12, -13, 8), '#ffb838');
      fill(ctx, oval(side * 11, -12, 5), INK);
      fill(ctx, oval(side * 11 - 2, -13, 1.5), CREAM);
      stroke(ctx, `M${side * 3}-17L${side * 21}-23`, '#686080', 3.4);
    }
    fill(ctx, 'M-4-7h8L0 3z', '#d88830');
  });
}

/** Three cold owlets in bare twigs, with wisps of red wool: within 100 of the origin. */
export function owlNest(ctx: Ctx): void {
  const random = seeded('nest');
  fill(ctx, oval(0, 18, 78, 20), '#301c24');
  owlet(ctx, -44, -8, 0.16);
  owlet(ctx, 44, -6, -0.18);
  owlet(ctx, 0, -16, 0);
  fill(ctx, 'M-80 18Q0 34 80 18Q66 68 0 68T-80 18z', '#482830');
  repeat(46, () => {
    const y = random.between(20, 60);
    const x = random.between(-1, 1) * (76 - y * 0.7);
    const twig = `M${x - 28} ${y + random.between(-10, 6)}q28 11 56 ${random.between(-12, 10)}`;
    wire(ctx, twig, random.pick(['#9c6844', '#784838', '#b88858']), 2.8);
  });
  for (const wisp of [
    'M-62 20c-18 4-2 20-16 28s4 18-4 26',
    'M-14 26c14-8 20 10 8 12s0 18 8 22',
    'M52 22c18-6 22 12 14 20s14 16 8 30',
  ])
    wire(ctx, wisp, '#ff3848', 3);
}
