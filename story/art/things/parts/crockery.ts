import { at, fill, glow, linear, oval, sparkle, stroke, within } from '#art/brush.ts';
import { AMBER, CREAM, fade, GOLD, mix, VIOLET } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { flame } from '../../props/candle.ts';
import { DARK_INK } from './papers.ts';
import { BRASS, CHINA, piece, wire } from './solids.ts';

/** A cup 60 wide with its brim around (0, 0). `inside` paints what it holds. */
export function cup(ctx: Ctx, color: string, band: string, inside: () => void, brim = 9): void {
  wire(ctx, 'M28 8C50 0 50 30 21 32', color, 5);
  piece(ctx, oval(0, 43, 16, 4.5), color, 2);
  piece(ctx, 'M-30 0C-30 28-22 43 0 43S30 28 30 0z', color, 8, () => {
    stroke(ctx, oval(0, 6, 31, brim), band, 3.5);
    for (const x of [-18, 0, 18]) fill(ctx, sparkle(x, brim + 17 - Math.abs(x) / 4, 4.5), band);
  });
  const mouth = oval(0, 0, 30, brim);
  fill(ctx, mouth, linear(ctx, -30, 0, 30, 0, mix(color, VIOLET, 0.4), mix(color, CREAM, 0.6)));
  within(ctx, mouth, inside);
  wire(ctx, mouth, GOLD, 1.5);
}

export function milk(ctx: Ctx): void {
  cup(ctx, '#7fa4ec', CREAM, () => fill(ctx, oval(0, 2.5, 27, 7.5), '#fffdf6'));
}

export function saucer(ctx: Ctx, x: number, y: number, width: number, height: number, color = CHINA): void {
  piece(ctx, oval(x, y + 2.5, width * 0.97, height), mix(color, VIOLET, 0.45));
  piece(ctx, oval(x, y, width, height), color, 2);
  stroke(ctx, oval(x, y, width * 0.92, height * 0.88), BRASS, 1);
  fill(
    ctx,
    oval(x, y, width * 0.62, height * 0.6),
    linear(ctx, x - width, y - height, x + width, y + height, fade(VIOLET, 0.35), fade(VIOLET, 0)),
  );
}

/** A lit stub of candle 36 wide, standing on the origin. */
export function stub(ctx: Ctx, height: number): void {
  piece(ctx, `M-17 ${-height}V0q17 9 34 0V${-height}z`, '#f4cfa4', 6);
  at(ctx, 0, -height, {}, () => {
    piece(ctx, 'M-19 0Q0-8 19-2V10q-3 5-6 0q-2-4-4 0v7q-3 5-6 0V9q-5-4-9 0q-3 4-6-1v12q-4 5-7 0z', CREAM, 2);
    fill(ctx, oval(0, -0.5, 13, 3), GOLD);
    glow(ctx, 0, -18, 35, AMBER, 0.75);
    at(ctx, 0, -5, { scale: 1.3 }, () => flame(ctx, AMBER));
    at(ctx, 0, -5, {}, () => flame(ctx));
    stroke(ctx, 'M0 0q-1-5 1-9', DARK_INK, 1.3);
  });
}
