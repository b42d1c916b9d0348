import { arch, at, fill, haze, linear, oval, repeat, type Shape, slab, stroke } from '#art/brush.ts';
import { write } from '#art/lettering.ts';
import { CREAM, fade, INK, mix, SILVER } from '#art/palette.ts';
import type { Ctx, Random, Writing } from '#art/types.ts';
import { HANDS } from '../../../art/hands.ts';
import { bystander, crowd } from '../../../art/props/crowd.ts';
import { DARK_INK, deckle, GREEN_INK, RED_INK, sheet } from '../../../art/things/parts/papers.ts';
import { piece, wire } from '../../../art/things/parts/solids.ts';
import { absence } from './absence.ts';
import { smile } from './eggs.ts';
import { numeral } from './numerals.ts';

const MARKS = [98, 94, 64, 47, 52];

/** The list of marks, 140 by 184. The fourth name goes with its owner. */
export function markList(ctx: Ctx, writing: Writing): void {
  const names = [writing.first, writing.second, writing.third, writing.fourth, writing.fifth];
  sheet(ctx, deckle(140, 184, 0.3), CREAM, () => {
    for (const [row, mark] of MARKS.entries()) {
      const y = row * 27 - 58;
      stroke(ctx, `M-62 ${y + 5}H62`, fade('#5a8cd8', 0.45), 0.6);
      write(ctx, names[row], HANDS.ilyra, { x: -60, y: y - 20, width: 78, height: 26 }, { align: 'left', size: 19 });
      numeral(ctx, mark, 56, y, 18, GREEN_INK);
    }
    splitLine(ctx, 'M-4 59H62', RED_INK, CREAM, 4.5);
    numeral(ctx, 325, 56, 83, 19, RED_INK);
  });
}

/** The line that the ruling pen makes: broad, with a split down the middle. */
export function splitLine(ctx: Ctx, line: Shape, ink: string, paper: string, width: number): void {
  stroke(ctx, line, ink, width);
  stroke(ctx, line, paper, width * 0.22);
}

/** The wave that a pen is tried with, 130 long. */
export const TRIAL = 'M-46 0q16-16 32 0t32 0t32 0t32 0';

/** A place at the marking table: a bottle, and a paper on which two pens lie, each over its own trial line. */
export function markingPlace(ctx: Ctx, ink: string, first: () => void, second: () => void): void {
  sheet(ctx, deckle(188, 150, 0.6), CREAM);
  at(ctx, 0, -24, {}, first);
  at(ctx, 0, 50, {}, second);
  inkBottle(ctx, -72, -44, 1.3, ink);
}

/** A pen's point, dipped in `ink`, above the start of its trial line. */
export function nib(ctx: Ctx, metal: string, ink: string): void {
  piece(ctx, 'M-46-26l22-7 14 2v10l-14 2z', metal, 1, () => fill(ctx, slab(-48, -36, 22, 20), ink));
}

/** The class photograph, 220 by 140. */
export function classPhotograph(ctx: Ctx, random: Random, isNollGone: boolean): void {
  fill(ctx, slab(-110, -70, 220, 140), linear(ctx, 0, -70, 0, 70, '#e8d4b0', '#b09480'));
  fill(ctx, arch(0, 10, 60, 70), '#98786c');
  stroke(ctx, 'M-110 22h220M-110 40h220M-110 56h220', '#806460', 1.5);
  crowd(ctx, random, -88, 88, 24, 0.33, '#584450', '#e8d4b0');
  for (const x of [-84, -58, 36, 62, 86]) bystander(ctx, random, x, 58, 0.35, '#302438', '#e8d4b0');
  at(ctx, -32, 58, { angle: 0.2 }, () => {
    bystander(ctx, random, 0, 0, 0.35, '#302438', '#e8d4b0');
    stroke(ctx, 'M5-41l17-2-8-8', '#302438', 4.5);
  });
  at(ctx, 6, 58, {}, () => {
    const boy = 'M-11 0l4-26q-5-4-3-10q0-9 7-11a4 4 0 1 1 6 0q7 2 7 11q2 6-3 10l4 26z';
    if (isNollGone) return absence(ctx, boy, 0.6, 0.35);
    fill(ctx, boy, '#302438');
    stroke(ctx, 'M6-22l10-12', '#302438', 4);
    for (const skin of [oval(0, -32, 8, 7), oval(17, -37, 2.8)]) fill(ctx, skin, '#f8dcb8');
    fill(ctx, 'M-10-35q0-10 7-12a4 4 0 1 1 6 0q7 2 7 12z', '#ffd020');
    smile(ctx, 0, -31, 4.5);
  });
}

/** A blotter, 176 by 128, that has taken two strokes of a 4, backward. */
export function blotter(ctx: Ctx): void {
  piece(ctx, slab(-88, -64, 176, 128, 6), '#7c3044', 3);
  piece(ctx, deckle(160, 112, 0.4), '#fcf8f4', 1, () => {
    stroke(ctx, 'M-16-32L26 22H-30', fade(GREEN_INK, 0.15), 17);
    splitLine(ctx, 'M-16-32L26 22H-30', GREEN_INK, '#fcf8f4', 12);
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
  stroke(ctx, 'M0-1L-7-18-4-56h8L7-18z', '#8880a0', 2.4);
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
