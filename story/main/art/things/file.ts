import { arch, at, fill, haze, oval, stroke } from '#art/brush.ts';
import { CREAM, fade } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { DARK_INK, deckle, print, RED_INK, sheet, signature, stain } from '../../../art/things/parts/papers.ts';
import { piece, WOOD, wire } from '../../../art/things/parts/solids.ts';

/** The incident's folder, and a signature rubbed down to its tail. */
export default function paint(ctx: Ctx): void {
  at(ctx, 0, 2, { angle: -0.07 }, () => {
    piece(ctx, 'M-80-66q0-12 10-12h36l10 10H74q6 0 6 6V76H-80z', '#c8884c', 3);
    at(ctx, 6, -6, { angle: 0.12 }, () => sheet(ctx, deckle(124, 130), '#e0d0c0'));
    at(ctx, 2, -10, { angle: 0.02 }, () =>
      sheet(ctx, deckle(124, 136), CREAM, () => {
        print(ctx, -48, -52, 58, 1, DARK_INK, 15);
        print(ctx, -48, -38, 60, 5);
        for (const radius of [17, 14]) stroke(ctx, oval(36, -38, radius), fade(RED_INK, 0.8), radius - 14 ? 2 : 0.7);
        fill(ctx, `${arch(36, -29, 13, 20)}`, fade(RED_INK, 0.8));
        haze(ctx, 10, 8, 46, 15, '#6a8078', 0.6);
        signature(ctx, 16, 14, 1.2, true);
      }),
    );
    piece(ctx, 'M-86 22H-56Q-48 22-46 32T-34 40H84L79 80H-80z', '#dca05c', 3, () => stain(ctx, -62, 68, 14, WOOD));
    wire(ctx, 'M-82 58Q0 62 81 58M30 60C0 34 2 72 30 60C58 36 62 70 30 60L16 84M30 60L48 83', RED_INK, 3.4);
  });
}
