import { at, fill, haze, oval, stroke } from '../brush.ts';
import { CREAM, fade } from '../palette.ts';
import { DARK_INK, handwriting, openBook, stain } from '../things/parts/papers.ts';
import { bead, piece, wire } from '../things/parts/solids.ts';
import type { Ctx } from '../types.ts';
import { numeral } from './numerals.ts';

const COPPER = '#dc7c48';
export const CRAYON = '#2060f0';

/** A flat sign 24 tall, standing on (x, y). A shaky one is the same sign, made with the wrong hand. */
export function flatSign(ctx: Ctx, x: number, y: number, scale: number, isShaky = false): void {
  const shaky = 'M-3-24l-2 4 2.5 3-2.5 4 2 4-2 4 1.5 5 4-2 1-3 4-2-1-3 1-3-4-1-2 2-4 1';
  at(ctx, x, y, { scale }, () => stroke(ctx, isShaky ? shaky : 'M-4-24V0C10-8 6-17-4-10', CRAYON, isShaky ? 2.2 : 1.9));
}

/** The kettle, undented, its lid tied down and its spout split: within 100 of the origin. */
export function splitKettle(ctx: Ctx): void {
  piece(ctx, 'M-26-18C-36-100 72-100 62-18h-8C60-84-24-84-18-18z', '#a85838', 2);
  for (const felt of ['M-78-22q-4-22 6-34l7 4q-9 12-6 30z', 'M-80-20q-14 10-10 40l7-1q-2-22 8-34z'])
    piece(ctx, felt, '#d82040');
  piece(ctx, 'M-40 52C-72 46-62 8-79-14l10-6C-50 0-58 22-36 22z', COPPER, 4);
  at(ctx, -75, -18, { angle: -0.5 }, () => {
    for (const angle of [-1.25, -0.45, 0.45, 1.25])
      at(ctx, 0, 2, { angle }, () => piece(ctx, 'M-4 0Q-7-10 0-19Q7-10 4 0z', '#f8a870'));
    fill(ctx, oval(0, 0, 5, 3), '#481820');
  });
  piece(ctx, 'M-16-22C-64-4-60 62-26 74Q18 82 62 74C96 62 100-4 52-22z', COPPER, 14, () => {
    haze(ctx, -14, 14, 22, 30, CREAM, 0.8);
    stroke(ctx, 'M-50 58Q18 76 88 58', fade('#602030', 0.5), 1.5);
  });
  piece(ctx, 'M-22-20Q18-52 58-20Q18-8-22-20z', '#ec9458', 4);
  bead(ctx, 18, -42, 7, '#583040');
  wire(ctx, 'M18-36Q-22-22-24 20T-8 77M18-36Q58-22 60 20T44 77M-22-26L18-36 58-26', '#f4e4bc', 2.4);
  wire(ctx, 'M18-36c-20-22-28 0 0 0c24-24 30 0 0 0l-8 20m8-20l10 17', '#f4e4bc', 2.2);
}

const FIGURES = [12, 36, 48, 90];

/** Number Eighty-eight, open: a kettle pointing at an X, and sums with one neat flat beside them. */
export function eightyEight(ctx: Ctx): void {
  openBook(ctx, '#7c4830', () => {
    stain(ctx, -48, 24, 22, '#c8904c');
    numeral(ctx, 88, -48, -38, 10, DARK_INK);
    handwriting(ctx, -42, -40, 34, 1, DARK_INK, 8);
    stroke(
      ctx,
      'M-64-10C-76 0-70 14-64 14h20C-36 12-36 8-30-6l-3-1-6 8Q-40-6-44-10zM-64-10q10-8 20 0M-66-8c-2-22 26-22 24 0M-26-8h2m3-1h2M-16-14l8 9m0-9l-8 9',
      DARK_INK,
      1,
    );
    handwriting(ctx, -70, 28, 58, 2, DARK_INK, 8);
    for (const [row, figure] of FIGURES.entries()) {
      handwriting(ctx, 10, row * 18 - 30, 22, 1, DARK_INK, 8);
      numeral(ctx, figure, 52, row * 18 - 30, 10, DARK_INK);
    }
    stroke(ctx, 'M33 10H55', DARK_INK, 0.8);
    flatSign(ctx, 64, 7, 0.62);
  });
}
