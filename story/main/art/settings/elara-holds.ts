import { additive, at, fill, glow, radial, repeat, vignette } from '#art/brush.ts';
import { paintRays } from '#art/lighting.ts';
import { fade, INK } from '#art/palette.ts';
import type { Ctx, Frame, Light, Motion, Setting } from '#art/types.ts';
import { COLD } from '../../../art/props/hollow-door.ts';
import { EVERYWHERE, paintDraft } from '../../../art/props/moment.ts';
import { loosePages } from '../../../art/props/pages.ts';
import { paintWriting } from '../../../art/props/scribble.ts';
import { paintHauling } from '../props/hauling.ts';

const LIGHT: Light = { color: COLD, from: 'left' };

function paintInside(ctx: Ctx, { random }: Frame): void {
  fill(ctx, EVERYWHERE, radial(ctx, 160, 380, 900, '#d8ecff', '#6c84d0', '#262c70', '#0c0c30'));
  additive(ctx, () => paintRays(ctx, 180, 360, 900, COLD, 0.3));
  loosePages(ctx, random, { x: -300, y: 40, width: 1000, height: 820 }, 40, '#a8b8ec', 1);
  paintDraft(ctx, random, [-360, 620, -100, 800, 300, 760, 700, 420], 110, ['#e8f0ff']);
}

/** The Door's leaves, from the side: thousands of inked pages. */
function paintLeaves(ctx: Ctx, { random }: Frame): void {
  for (const [edge, flip] of [
    [-318, false],
    [560, true],
  ] as const)
    repeat(6, (layer) =>
      at(ctx, edge + (flip ? 15 : -15) * layer, 0, { flip }, () => {
        const torn = Array.from({ length: 21 }, (_, index) => `${random.between(-12, 8)} ${index * 50}`);
        fill(
          ctx,
          `M-1200 0L${torn}H-1200z`,
          ['#46508c', '#303868', '#202448', '#14162e', '#0c0c20', INK][layer] ?? INK,
        );
        if (layer === 5) paintWriting(ctx, random, { x: -700, y: 20, width: 680, height: 960 }, 38, fade(COLD, 0.16));
      }),
    );
  glow(ctx, -310, 480, 200, COLD, 0.25);
}

export default {
  light: LIGHT,
  back: [paintInside, (ctx, frame) => paintHauling(ctx, frame, LIGHT, -400, 'arms'), paintLeaves],
  front: [vignette],
  motion: (): Motion[] => [
    {
      sprite: { shape: 'page', color: '#dce8ff' },
      size: 34,
      area: { x: -280, y: 620, width: 300, height: 220 },
      count: 6,
      life: 4,
      velocity: [110, -20],
      tumble: 1,
    },
  ],
} satisfies Setting;
