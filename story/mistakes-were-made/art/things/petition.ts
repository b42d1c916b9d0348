import { at } from '#art/brush.ts';
import type { Ctx, Magic, Writing } from '#art/types.ts';
import { deckle, handwriting, sheet } from '../../../art/things/parts/papers.ts';
import { notepaper } from '../props/governors-paper.ts';

/** Lady Pym's petition, in the right ink on the wrong paper. */
export default function paint(ctx: Ctx, _magic: Magic, writing: Writing): void {
  at(ctx, 0, 48, { angle: 0.04 }, () => sheet(ctx, deckle(136, 80), '#ffffff', () => handwriting(ctx, -54, 6, 108, 3)));
  at(ctx, 0, -24, { angle: -0.04, scale: 1.1 }, () =>
    notepaper(ctx, '#ffffff', 'roses', writing.words, writing.signed),
  );
}
