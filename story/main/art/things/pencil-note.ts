import { at } from '#art/brush.ts';
import { write } from '#art/lettering.ts';
import type { Ctx, Magic, Writing } from '#art/types.ts';
import { HANDS } from '../../../art/hands.ts';
import { envelope, PAPER, pencil, seal, sheet } from '../../../art/things/parts/papers.ts';
import { glint } from '../../../art/things/parts/solids.ts';

/** The back of the envelope, with one round, pressed line of pencil under the seal. */
export default function paint(ctx: Ctx, _magic: Magic, writing: Writing): void {
  at(ctx, 0, -10, { angle: -0.13 }, () => {
    envelope(ctx, PAPER, () => {
      write(ctx, writing.question, HANDS.wren, { x: -70, y: 16, width: 140, height: 30 }, { angle: 0.02 });
    });
    sheet(ctx, 'M-81-54Q0-51 79-54Q40-20 6-2Q0 1-6-2Q-44-22-81-54z');
    seal(ctx, 0, -10, 19);
  });
  pencil(ctx, -22, 56, 0.12);
  glint(ctx, -13, -33, 7);
}
