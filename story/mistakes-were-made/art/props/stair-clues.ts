import { at, fill, oval, radial, repeat, slab, stroke } from '#art/brush.ts';
import { write } from '#art/lettering.ts';
import { fade, INK } from '#art/palette.ts';
import { seeded } from '#art/random.ts';
import type { Ctx, Writing } from '#art/types.ts';
import { HANDS } from '../../../art/hands.ts';
import { DARK_INK, deckle, handwriting, print, RED_INK, seal, sheet } from '../../../art/things/parts/papers.ts';
import { BRASS, bead, PEWTER, piece, wire, wisp } from '../../../art/things/parts/solids.ts';

const SOUP = '#7cd038';

export const WAX = '#f4c868';

/** A chalk arrow 170 long that points left. */
export function chalkArrow(ctx: Ctx): void {
  const random = seeded('chalk');
  repeat(7, () =>
    at(ctx, random.between(-3.5, 3.5), random.between(-3.5, 3.5), {}, () =>
      stroke(ctx, 'M82 2Q0-3-76 0M-22-42L-78 0-22 42', fade('#ffffff', 0.42), random.between(2, 6)),
    ),
  );
}

/** A piece of the stair's wallpaper, to fill a thing's picture. */
export function wallPatch(ctx: Ctx): void {
  piece(ctx, deckle(186, 184, 2.5), '#385078', 3, () => {
    for (const x of [-70, -10, 50]) fill(ctx, slab(x, -100, 24, 200, 0), fade(INK, 0.12));
  });
}

/** A run of candle wax that has set, from `top` down to a drop at `bottom`. */
export function waxRun(ctx: Ctx, x: number, top: number, bottom: number, width: number): void {
  const half = width / 2;
  const middle = (top + bottom) / 2;
  piece(
    ctx,
    `M${x - width} ${top}Q${x - half * 0.6} ${top + 14} ${x - half} ${middle}T${x - half * 1.2} ${bottom - width * 0.6}a${half * 1.2} ${half * 1.3} 0 1 0 ${width * 1.2} 0Q${x + half * 0.6} ${middle + 20} ${x + half} ${middle}T${x + width} ${top}z`,
    WAX,
    width / 5,
  );
}

/** Cassian's card, 150 by 84, under its red seal. */
export function warningCard(ctx: Ctx, text?: string): void {
  sheet(ctx, deckle(150, 84, 0.2), '#fffcf4', () => {
    if (text) write(ctx, text, HANDS.script, { x: -68, y: -20, width: 136, height: 58 });
    else handwriting(ctx, -58, -2, 116, 2, DARK_INK, 24);
  });
  seal(ctx, -34, -38, 16, RED_INK);
}

/** Garrow's notice, 130 by 96. */
export function keepOutNotice(ctx: Ctx, text?: string): void {
  sheet(ctx, deckle(130, 96, 0.2), '#dcdce4', () => {
    if (text) write(ctx, text, HANDS.garrow, { x: -58, y: -32, width: 116, height: 74 });
    else print(ctx, -48, -16, 96, 3, DARK_INK, 20);
  });
  bead(ctx, 0, -41, 5);
}

/** Dunstan's rope, knotted to a hook at the right and running off to the left. */
export function ropeOnHook(ctx: Ctx): void {
  piece(ctx, slab(52, -44, 24, 56, 8), '#585878', 3);
  wire(ctx, 'M64-20V8q0 18-16 12', PEWTER, 7);
  const rope = 'M-92 26Q-20 30 34 8C60-8 76 18 52 22S22-6 36-4S44 40 50 66';
  wire(ctx, rope, '#c89868', 17);
  ctx.save();
  ctx.setLineDash([0.1, 10]);
  stroke(ctx, rope, fade('#684028', 0.55), 7);
  ctx.restore();
}

/** The dead candle, and the four things that were put on the wall under it: within 100 of the origin. */
export function candleWall(ctx: Ctx, writing: Writing = {}): void {
  for (const [x, bottom] of [
    [-44, 32],
    [48, 30],
    [34, 90],
  ] as const)
    waxRun(ctx, x, -64, bottom, 6);
  at(ctx, -42, 58, { scale: 0.46 }, () => chalkArrow(ctx));
  waxRun(ctx, -14, -64, 86, 6);
  at(ctx, -54, -8, { scale: 0.44, angle: -0.04 }, () => warningCard(ctx, writing.card));
  at(ctx, 66, -8, { scale: 0.4 }, () => keepOutNotice(ctx, writing.notice));
  at(ctx, 48, 56, { scale: 0.42 }, () => ropeOnHook(ctx));
  piece(ctx, 'M-58-68H60Q46-52 0-52T-58-68z', BRASS, 4);
  piece(ctx, 'M-50-66Q-30-74-14-74q0-12 14-10t14 10Q34-74 52-66z', WAX, 3);
  stroke(ctx, 'M0-84q-1-6 4-9', INK, 2.4);
}

export function pillow(ctx: Ctx, x: number, y: number, angle: number, scale = 1): void {
  at(ctx, x, y, { angle, scale }, () => {
    fill(
      ctx,
      'M-48-24Q0-32 48-24Q40 0 48 24Q0 32-48 24Q-40 0-48-24z',
      radial(ctx, -8, -14, 66, '#fff8f4', '#d0c8e8', '#7870a8'),
    );
    stroke(ctx, 'M-34-24q-4 24 0 48M-28-25q-4 24 0 50M42-19l-14 8M42 19l-12-6', '#6878c888', 1.5);
  });
}

/** A square hatch 76 wide: a slide, or a lift with a rope and pulley. */
export function hatch(ctx: Ctx, kind: 'chute' | 'lift'): void {
  fill(ctx, slab(-36, -36, 72, 72), '#100820');
  if (kind === 'chute') {
    piece(ctx, 'M-33-36H33V24Q16 32 0 26T-33 28z', '#c8b898', 4);
    stroke(ctx, 'M-14-32Q-18 0-12 24M14-32Q10 0 16 24', '#907858', 1.6);
  } else {
    wire(ctx, oval(20, -22, 8), BRASS, 3);
    wire(ctx, 'M12-22V36M28-22V36', '#e0c890', 2.4);
  }
  wire(ctx, slab(-37, -37, 74, 74), '#b07858', 6);
}

/** Four brass screws on their points, 170 wide, with soup running from their slots. */
export function drippingScrews(ctx: Ctx): void {
  repeat(4, (index) =>
    at(ctx, index * 44 - 66, 0, {}, () => {
      piece(ctx, oval(0, 46, 21, 6), SOUP, 2);
      piece(ctx, 'M-7-34V30L0 46 7 30V-34z', BRASS, 4);
      repeat(7, (turn) => wire(ctx, `M-8 ${turn * 7 - 12}l16-4`, BRASS, 2.4));
      piece(ctx, 'M-18-42L-7-30H7L18-42z', '#c08038', 2);
      piece(ctx, oval(0, -44, 18, 8), BRASS, 2);
      stroke(ctx, 'M-14-47L15-41', '#30401c', 4);
      for (const [x, y] of [
        [-12, 46],
        [11, 48],
        [-5, -49],
      ] as const)
        bead(ctx, x, y, 4.4, '#58b028');
      wisp(ctx, 0, -54, 20);
      wire(ctx, `M-10-46L14-41q4 4 3 ${16 + (index % 2) * 14}`, SOUP, 3.4);
      bead(ctx, 17, -22 + (index % 2) * 14, 3.8, SOUP);
      bead(ctx, 16, 14 + (index % 3) * 8, 3, SOUP);
    }),
  );
}
