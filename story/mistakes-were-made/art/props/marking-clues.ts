import { at, fill, haze, linear, oval, repeat, slab, stroke } from '#art/brush.ts';
import { CREAM, fade, INK, mix, SILVER } from '#art/palette.ts';
import { seeded } from '#art/random.ts';
import type { Ctx } from '#art/types.ts';
import { scribble } from '../../../art/props/scribble.ts';
import { DARK_INK, deckle, GREEN_INK, RED_INK, sheet } from '../../../art/things/parts/papers.ts';
import { piece, wire } from '../../../art/things/parts/solids.ts';
import { numeral } from './numerals.ts';

const MARKS = [98, 94, 64, 47, 52];

/** The list of marks, 140 by 184. The fourth name goes with its owner. */
export function markList(ctx: Ctx, isNameGone: boolean): void {
  sheet(ctx, deckle(140, 184, 0.3), CREAM, () => {
    for (const [row, mark] of MARKS.entries()) {
      const y = row * 27 - 58;
      stroke(ctx, `M-62 ${y + 5}H62`, fade('#5a8cd8', 0.45), 0.6);
      if (row !== 3 || !isNameGone)
        stroke(ctx, scribble(seeded(`name ${row}`), -57, y, 66 - (row % 3) * 9, 5), GREEN_INK, 1.2);
      numeral(ctx, mark, 56, y, 18, GREEN_INK);
    }
    stroke(ctx, 'M-4 58H62', RED_INK, 1.8);
    numeral(ctx, 325, 56, 83, 19, RED_INK);
  });
}

/** A blotter, 176 by 128, that has taken two strokes of a 4, backward. */
export function blotter(ctx: Ctx): void {
  piece(ctx, slab(-88, -64, 176, 128, 6), '#7c3044', 3);
  piece(ctx, deckle(160, 112, 0.4), '#fcf8f4', 1, () => {
    for (const [width, alpha] of [
      [10, 0.1],
      [7, 0.2],
      [4, 0.9],
    ] as const)
      stroke(ctx, 'M-10-22L18 16H-21', fade(GREEN_INK, alpha), width);
  });
  for (const x of [-1, 1])
    for (const y of [-1, 1]) piece(ctx, `M${x * 87} ${y * 63}h${-x * 36}l${x * 36} ${-y * 36}z`, '#963c50', 2);
}

/** A gull's feather cut as a pen, 190 long. Its point, at the origin, is green. */
export function gullPen(ctx: Ctx): void {
  piece(ctx, 'M0-54Q-20-66-20-96l8 6-9-16Q-18-160 12-190Q28-150 24-116l-8 8 7-1Q20-72 0-54z', '#f4f4f8', 5, () => {
    fill(
      ctx,
      slab(-30, -200, 70, 110),
      linear(ctx, 0, -190, 0, -96, '#30344c', '#8890a8', '#a8b0c4', fade('#a8b0c4', 0)),
    );
    repeat(22, (barb) => stroke(ctx, `M-24 ${-74 - barb * 5}l${24 + barb * 0.3} 16l26-16`, fade(DARK_INK, 0.2), 0.5));
  });
  wire(ctx, 'M0-30Q-2-120 11-184', CREAM, 3);
  piece(ctx, 'M0 0L-7-18-4-56h8L7-18z', CREAM, 1, () => fill(ctx, 'M-8 2V-36q4-6 8-1t8-3V2z', '#10b868'));
}

export function inkBottle(ctx: Ctx, x: number, bottom: number, scale: number, ink: string): void {
  at(ctx, x, bottom, { scale }, () => {
    haze(ctx, 0, 0, 26, 6, INK, 0.6);
    const glass = 'M-7-34v7Q-18-25-18-16V-3q0 3 3 3h30q3 0 3-3v-13Q18-25 7-27v-7z';
    fill(ctx, glass, fade(SILVER, 0.45));
    fill(ctx, slab(-16, -21, 32, 19, 3), linear(ctx, 0, -21, 0, 0, ink, mix(ink, INK, 0.3)));
    stroke(ctx, glass, fade(SILVER, 0.7), 1);
    fill(ctx, oval(0, -34, 9, 2.6), ink);
    stroke(ctx, 'M-12-19v12', fade(CREAM, 0.7), 1.8);
  });
}

export function seashell(ctx: Ctx, x: number, bottom: number, scale: number): void {
  at(ctx, x, bottom, { scale }, () =>
    piece(
      ctx,
      'M-12 0l2-7Q-32-16-30-30q2-10 10-10q2-9 12-8q8-6 16 0q10-1 12 8q8 0 10 10Q32-16 10-7l2 7z',
      '#ffc8b8',
      4,
      () => stroke(ctx, 'M0-3L-28-28M0-3L-20-40M0-3L-8-48M0-3L8-48M0-3L20-40M0-3L28-28', '#d07880', 1.2),
    ),
  );
}
