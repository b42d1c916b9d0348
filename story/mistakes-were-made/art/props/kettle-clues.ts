import { at, fill, linear, oval, slab, stroke } from '#art/brush.ts';
import { fade } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { DARK_INK, handwriting, openBook } from '../../../art/things/parts/papers.ts';
import { bead, piece, wire } from '../../../art/things/parts/solids.ts';
import { numeral } from './numerals.ts';

const COPPER = '#c86c48';
export const CRAYON = '#2060f0';

/** A flat sign 24 tall, standing on (x, y). A shaky one is the same sign, made with the wrong hand. */
export function flatSign(ctx: Ctx, x: number, y: number, scale: number, isShaky = false): void {
  const shaky =
    'M-4-25l-1 4 1.2 3-1.2 4 1.2 4-1.2 4 1 6 3-2.4 2-.4 1.4-3 2.2-1.4-.4-2.6.8-2.2-2.4-1.2-2.4.8-2-.2-2.2 2';
  at(ctx, x, y, { scale }, () => stroke(ctx, isShaky ? shaky : 'M-4-24V0C10-8 6-17-4-10', CRAYON, isShaky ? 1.7 : 1.9));
}

/** The kettle, undented, its lid tied down and its spout cracked: within 100 of the origin. */
export function splitKettle(ctx: Ctx): void {
  piece(ctx, 'M-26-18C-36-100 72-100 62-18h-8C60-84-24-84-18-18z', '#a85838', 2);
  piece(ctx, 'M-40 52C-72 46-62 8-79-14l10-6C-50 0-58 22-36 22z', COPPER, 4);
  stroke(ctx, 'M-71-8l5 7-3 5 5 8', '#481820', 2);
  piece(ctx, oval(-76, -20, 13), '#f8a870', 2);
  fill(ctx, oval(-76, -20, 8.5), '#381420');
  piece(ctx, 'M-16-22C-50-12-52 40-50 70Q18 86 86 70C88 40 86-12 52-22z', COPPER, 14, () => {
    fill(
      ctx,
      slab(-60, -30, 160, 120),
      linear(
        ctx,
        -54,
        0,
        90,
        0,
        '#884038',
        '#f8b890',
        '#fff0d8',
        '#d07850',
        '#683030',
        '#a85840',
        '#f0a878',
        '#884038',
      ),
    );
    stroke(ctx, 'M-50 58Q18 76 88 58', fade('#602030', 0.5), 1.5);
  });
  for (const felt of ['M-12-22q-22 2-26 34l9 1q2-24 20-29z', 'M50-22q22 4 24 30l-9 1q-2-18-18-25z'])
    piece(ctx, felt, '#d82040');
  piece(ctx, 'M-22-20Q18-52 58-20Q18-8-22-20z', '#ec9458', 4);
  bead(ctx, 18, -42, 7, '#583040');
  wire(ctx, 'M-24-28L18-36 60-28M-22-20L18-35 58-20M-27-31l8 2-8 4 8 2M63-31l-8 2 8 4-8 2', '#f4e4bc', 2.4);
  wire(ctx, 'M52-62Q74-62 80-44', '#c8c8d8', 1.6);
  piece(ctx, slab(70, -44, 21, 21, 1), '#b8b8d0', 3, () => fill(ctx, slab(74, -36, 13, 4, 0), '#383050'));
  wire(ctx, 'M18-36c-20-22-28 0 0 0c24-24 30 0 0 0l-8 20m8-20l10 17', '#f4e4bc', 2.2);
}

const FIGURES = [12, 36, 48, 90];

/** Number Eighty-eight, open: a kettle pointing at an X, and sums with one neat flat beside them. */
export function eightyEight(ctx: Ctx): void {
  openBook(ctx, '#7c4830', () => {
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
      numeral(ctx, figure, 30, row * 18 - 30, 10, DARK_INK);
    }
    stroke(ctx, 'M12 10H35', DARK_INK, 0.8);
    flatSign(ctx, 46, 9, 0.8);
    stroke(ctx, 'M74-22L65-4H40L31-22 40-40H65z', '#8c5428', 2.8);
  });
}
