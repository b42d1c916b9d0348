import { at, fill } from '#art/brush.ts';
import { write } from '#art/lettering.ts';
import { CREAM } from '#art/palette.ts';
import type { Ctx, Magic, Writing } from '#art/types.ts';
import { HANDS } from '../../../art/hands.ts';
import { envelope, seal, sheet } from '../../../art/things/parts/papers.ts';

/** Octavio's envelope, with Wren's question on it. */
export default function paint(ctx: Ctx, _magic: Magic, writing: Writing): void {
  at(ctx, 0, 14, { angle: -0.1 }, () => {
    sheet(ctx, 'M-80-52L0-98L80-52z', '#e8d0a4');
    envelope(ctx, CREAM, () => {
      fill(ctx, 'M-80-54H80L0-8z', '#c8a888');
      write(ctx, writing.question, HANDS.wren, { x: -70, y: 8, width: 140, height: 36 });
    });
    seal(ctx, 0, -78, 14);
  });
}
