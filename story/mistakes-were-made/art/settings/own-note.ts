import { at, slab } from '#art/brush.ts';
import { HANDS } from '../../../art/hands.ts';
import { closeUp, writtenSheet } from '../../../art/props/close-up.ts';
import { deckle, handwriting, RED_INK, sheet } from '../../../art/things/parts/papers.ts';
import { bead, piece } from '../../../art/things/parts/solids.ts';

export default closeUp('stone', '#383070', (ctx, { writing }) => {
  piece(ctx, slab(-112, -96, 224, 192, 4), '#20785c', 2);
  for (const [x, y, color] of [
    [-78, -62, '#f8b8d0'],
    [82, -56, '#b8e8f8'],
    [-80, 62, '#c8f0b0'],
    [78, 64, '#f8c890'],
  ] as const)
    at(ctx, x, y, { angle: (x * y) / 24000 }, () =>
      sheet(ctx, deckle(56, 56), color, () => handwriting(ctx, -22, -10, 44, 3)),
    );
  at(ctx, 0, 0, { angle: -0.04 }, () => writtenSheet(ctx, writing.quoted, HANDS.octavio, [160, 132], '#fff0b0'));
  bead(ctx, -2, -60, 4, RED_INK);
});
