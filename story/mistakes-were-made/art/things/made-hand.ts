import { at, glow } from '#art/brush.ts';
import { GOLD } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { deckle, PAPER, sheet } from '../../../art/things/parts/papers.ts';
import { glint, piece } from '../../../art/things/parts/solids.ts';
import { CRAYON, flatSign } from '../props/kettle-clues.ts';
import { leftHand } from '../props/kitchen-things.ts';

/** A making power gives the crayon back its hand. */
export default function paint(ctx: Ctx): void {
  at(ctx, -44, 58, { angle: -0.1 }, () => sheet(ctx, deckle(84, 56), PAPER, () => flatSign(ctx, -18, 12, 0.9)));
  glow(ctx, 14, -16, 80, GOLD, 0.45);
  at(ctx, 20, -16, { angle: 0.35, scale: 0.95 }, () => piece(ctx, leftHand(), '#ffe0a0', 6));
  at(ctx, -52, 60, { angle: 0.3 }, () => piece(ctx, 'M0 0L-6-14V-98H6V-14z', CRAYON, 3));
  for (const [x, y] of [
    [70, -66],
    [66, 34],
    [-58, -56],
  ] as const)
    glint(ctx, x, y, 7);
}
