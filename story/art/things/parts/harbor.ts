import { arch, at, fill, linear, oval, repeat, slab, stroke, TURN, within } from '#art/brush.ts';
import { CREAM, fade, GOLD } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { DARK_INK, deckle, RED_INK, sheet, stain } from './papers.ts';
import { glint, piece } from './solids.ts';

function boat(ctx: Ctx, x: number, y: number, scale: number): void {
  at(ctx, x, y, { scale }, () => {
    piece(ctx, 'M1-3V-38Q16-20 19-3zM-2-3V-31L-16-3z', CREAM, 2);
    piece(ctx, 'M-19 0H21Q17 9 10 9H-11z', RED_INK, 2);
  });
}

/** One of Lucan's postcards, 150 by 104. On the last, the sun is low and the boat is leaving. */
export function harborCard(ctx: Ctx, isLast = false): void {
  const sky = isLast ? ['#e2709a', '#ffa860', GOLD] : ['#48a8ec', '#a8e0f4', CREAM];
  sheet(ctx, deckle(150, 104, 0.9), CREAM, () => {
    within(ctx, deckle(136, 90, 0), () => {
      fill(ctx, slab(-72, -50, 144, 66), linear(ctx, 0, -48, 0, 14, ...sky));
      at(ctx, isLast ? 14 : 42, isLast ? 2 : -24, {}, () => {
        repeat(12, (ray) =>
          at(ctx, 0, 0, { angle: (ray * TURN) / 12 }, () => fill(ctx, 'M0 0L-9-90H9z', fade(CREAM, 0.22))),
        );
        piece(ctx, oval(0, 0, isLast ? 19 : 12), '#ffdc58');
      });
      piece(ctx, 'M-80 10H80V60H-80z', isLast ? '#6a5cb8' : '#2492c4');
      repeat(16, (wave) =>
        stroke(ctx, `M${((wave * 37) % 110) - 40} ${15 + wave * 1.9}q3 2 6 0q3 2 6 0`, fade(CREAM, 0.65), 0.7),
      );
      piece(ctx, 'M-80-22Q-44-24-24 12L-8 17V23H-80z', isLast ? '#584080' : '#58a868', 3);
      const houses = isLast
        ? []
        : [
            [-66, -20],
            [-51, -11],
            [-68, 3],
            [-53, 6],
            [-37, 4],
          ];
      for (const [x = 0, y = 0] of houses) {
        piece(ctx, slab(x, y, 13, 13, 0), x % 2 ? '#ffd0a8' : CREAM, 2);
        piece(ctx, `M${x - 2} ${y}l8.5-7 8.5 7z`, '#e0604a');
        fill(ctx, arch(x + 6, y + 10, 4, 7), DARK_INK);
      }
      if (isLast) {
        piece(ctx, 'M-46 16l3-42h10l3 42z', CREAM, 3, () => stroke(ctx, 'M-50-10l24-6M-50 6l24-6', RED_INK, 6));
        piece(ctx, 'M-44-26v-8l6-6 6 6v8z', DARK_INK);
        glint(ctx, -38, -31, 5);
      }
      boat(ctx, isLast ? 50 : 18, isLast ? 13 : 26, isLast ? 0.5 : 1);
      stroke(ctx, 'M-16-30q4-4 7 1q3-5 7-2M0-21q3-3 5 1q2-4 5-2', DARK_INK, 0.8);
    });
    stain(ctx, 66, 48, 30, '#3c7c78');
  });
}
