import { at, haze } from '#art/brush.ts';
import { write } from '#art/lettering.ts';
import { CREAM } from '#art/palette.ts';
import type { Ctx, Magic, Writing } from '#art/types.ts';
import { HANDS } from '../../../art/hands.ts';
import { deckle, RED_INK, sheet, signature, stain } from '../../../art/things/parts/papers.ts';
import { piece, WOOD, wire } from '../../../art/things/parts/solids.ts';

/** The incident's folder, and a signature rubbed down to its tail. */
export default function paint(ctx: Ctx, _magic: Magic, writing: Writing): void {
  at(ctx, 0, 2, { angle: -0.07 }, () => {
    piece(ctx, 'M-80-66q0-12 10-12h36l10 10H74q6 0 6 6V76H-80z', '#c8884c', 3);
    at(ctx, 6, -6, { angle: 0.12 }, () => sheet(ctx, deckle(124, 130), '#e0d0c0'));
    at(ctx, 2, -10, { angle: 0.02 }, () =>
      sheet(ctx, deckle(124, 136), CREAM, () => {
        write(ctx, writing.report, HANDS.print, { x: -54, y: -62, width: 108, height: 60 });
        haze(ctx, 10, 8, 46, 15, '#6a8078', 0.6);
        signature(ctx, 16, 14, 1.2, true);
      }),
    );
    piece(ctx, 'M-86 22H-56Q-48 22-46 32T-34 40H84L79 80H-80z', '#dca05c', 3, () => stain(ctx, -62, 68, 14, WOOD));
    wire(ctx, 'M-82 58Q0 62 81 58M30 60C0 34 2 72 30 60C58 36 62 70 30 60L16 84M30 60L48 83', RED_INK, 3.4);
  });
}
