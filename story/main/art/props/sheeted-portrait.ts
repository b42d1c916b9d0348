import { fill, haze, linear, oval, repeat, rimmed, slab, sparkle, stroke, within } from '#art/brush.ts';
import { fade, GOLD, INK, mix } from '#art/palette.ts';
import type { Ctx, Random } from '#art/types.ts';
import type { Shade } from '../../../art/props/books.ts';
import { tendril } from '../../../art/props/roots.ts';

/** A headmaster with his hand on a globe, 170 by 320 around the origin, nearly all under a dust sheet. */
export function paintSheetedPortrait(ctx: Ctx, random: Random, shade: Shade): void {
  const tint = (color: string): string => mix(color, ...shade);
  const [cloth, fold] = [tint('#f0f0ff'), tint('#6860b0')];
  fill(ctx, slab(-68, -122, 160, 276, 8), fade(INK, 0.4));
  rimmed(ctx, slab(-80, -136, 160, 276, 6), tint('#a87040'), tint(GOLD), -3, 2);
  repeat(9, (bead) => fill(ctx, oval(bead * 17 - 68, 131, 4), tint(GOLD)));
  fill(ctx, slab(-64, -120, 128, 242), tint('#201028'));
  fill(ctx, 'M-56 122Q-60 30-20 0H20L14 122z', tint('#8c2440'));
  rimmed(ctx, oval(32, 92, 27, 20), tint('#286890'), tint('#90d0d8'), -2, -2);
  stroke(ctx, 'M8 106q24 18 52-8M32 114v7', tint(GOLD), 2.5);
  fill(ctx, 'M4 66q20-6 36 8l-3 4-9-4 6 8-5 2-7-8 2 9h-5L2 76z', tint('#f0c0a0'));
  fill(ctx, sparkle(-72, 132, 16) + sparkle(72, 132, 16), tint(GOLD));
  const hem = random.between(-6, 20);
  const sheet = `M-88-142Q-30-136 0-162Q30-136 88-142Q82-40 94 ${hem}q-16 34-38 22q-12 40-40 30q-20 50-46 44q-24 70-62 66Q-82 0-88-142z`;
  stroke(ctx, sheet, fade(INK, 0.25), 7);
  fill(ctx, sheet, linear(ctx, -70, -130, 90, 170, cloth, mix(cloth, fold, 0.3), fold));
  within(ctx, sheet, () => {
    for (const x of [-78, -52, 54, 80]) {
      fill(ctx, tendril([x * 0.8, 200, x * 0.7, 40, x * 0.8, -40, x, -140], 26), fade(fold, 0.6));
      fill(ctx, tendril([x * 0.8 - 14, 200, x * 0.7 - 10, 40, x * 0.8 - 6, -40, x, -140], 10), fade(cloth, 0.6));
    }
    // Whoever is under the sheet has leaned forward against it, and is breathing in.
    fill(ctx, 'M6-112Q58-96 44-30Q36 10 6 22Q48-40 6-112zM2-70L14-36L0-32Q6-40 2-70z', fade(fold, 0.55));
    for (const x of [-19, 21]) haze(ctx, x, -64, 22, 12, fold, 0.85);
    haze(ctx, 0, -10, 18, 17, mix(fold, INK, 0.5), 0.95);
    for (const x of [-30, -10, 12, 30])
      fill(ctx, tendril([x * 0.3, -4, x * 0.6, 10, x, 30, x * 1.1, 80], 4), fade(fold, 0.55));
  });
}
