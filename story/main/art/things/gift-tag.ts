import { at, fill, oval } from '#art/brush.ts';
import { write } from '#art/lettering.ts';
import { CREAM, fade } from '#art/palette.ts';
import type { Ctx, Magic, Writing } from '#art/types.ts';
import { HANDS } from '../../../art/hands.ts';
import { PAPER, sheet } from '../../../art/things/parts/papers.ts';
import { BRASS, piece, wire } from '../../../art/things/parts/solids.ts';
import { BERRY_BLUE } from '../props/case-clues.ts';

export default function paint(ctx: Ctx, _magic: Magic, writing: Writing): void {
  at(ctx, 0, 6, { angle: -0.12 }, () => {
    sheet(ctx, 'M-56-48H86V48H-56L-84 20V-20z', PAPER, () => {
      fill(ctx, oval(76, 50, 34, 14), fade(BERRY_BLUE, 0.7));
      fill(ctx, oval(-50, -50, 24, 12), fade(BERRY_BLUE, 0.5));
      write(ctx, writing.tag, HANDS.script, { x: -52, y: -38, width: 130, height: 74 });
    });
    piece(ctx, oval(-70, 0, 6), BRASS, 1);
    wire(ctx, 'M-70 0C-96-30-60-50-72-80', CREAM, 2.5);
  });
}
