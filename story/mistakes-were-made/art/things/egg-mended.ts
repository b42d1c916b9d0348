import { at, fill, linear } from '#art/brush.ts';
import { INK } from '#art/palette.ts';
import type { Ctx, Magic } from '#art/types.ts';
import { EGG_CUP, smile } from '../props/eggs.ts';
import { dusk, lightForm } from '../props/power-light.ts';

/** The egg that belongs in Noll's cup. */
export default function paint(ctx: Ctx, magic: Magic): void {
  dusk(ctx, magic);
  lightForm(ctx, magic, 'M0 30C-62 30-42-78 0-78S62 30 0 30z');
  smile(ctx, 0, -32, 26, INK);
  at(ctx, 0, 84, { scale: 2.7 }, () => {
    fill(ctx, EGG_CUP, linear(ctx, -16, 0, 16, 0, '#2848a8', '#4888e8', '#88c0ff'));
    smile(ctx, 0, -18, 7);
  });
}
