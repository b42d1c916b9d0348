import { at, haze, repeat, stroke, within } from '#art/brush.ts';
import { VIOLET } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { pencil, RED_INK } from '../../../art/things/parts/papers.ts';
import { piece } from '../../../art/things/parts/solids.ts';
import { deskTop } from '../props/casting-clues.ts';
import { EGG, egg, smile } from '../props/eggs.ts';

/** Cassian's desk, with an egg and no cup. */
export default function paint(ctx: Ctx): void {
  deskTop(ctx);
  for (const drop of [4, 0]) piece(ctx, `M-74 ${60 + drop}l12-28H26l10 28z`, drop ? '#b8b0d8' : '#e8e8fc');
  stroke(ctx, 'M-65 56l8-20H22l7 20z', RED_INK, 1.4);
  haze(ctx, -14, 46, 36, 9, VIOLET, 0.8);
  at(ctx, -18, 48, { scale: 2.7, angle: -0.1 }, () => {
    egg(ctx, 0, 0);
    within(ctx, EGG, () => smile(ctx, 17.5, -20, 10));
  });
  repeat(3, (index) => pencil(ctx, 52 + index * 11, 62, -1.72, 0.3));
}
