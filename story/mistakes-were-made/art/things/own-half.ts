import { stroke } from '#art/brush.ts';
import { write } from '#art/lettering.ts';
import { fade } from '#art/palette.ts';
import type { Ctx, Magic, Writing } from '#art/types.ts';
import { HANDS } from '../../../art/hands.ts';
import { DARK_INK } from '../../../art/things/parts/papers.ts';
import { notebookPage } from '../props/kitchen-things.ts';

/** Octavio's half of the sentence, with room left for the other. */
export default function paint(ctx: Ctx, _magic: Magic, writing: Writing): void {
  notebookPage(ctx, -0.03, '#ffffff', () => {
    write(ctx, writing.half, HANDS.octavio, { x: -58, y: -64, width: 116, height: 54 });
    stroke(ctx, 'M-54 24H54M-54 52H54', fade(DARK_INK, 0.5), 1);
  });
}
