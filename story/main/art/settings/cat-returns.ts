import { glow, vignette } from '#art/brush.ts';
import { dust } from '#art/lighting.ts';
import { GOLD } from '#art/palette.ts';
import type { Ctx, Setting } from '#art/types.ts';
import { EYES_SHUT } from '../../../art/props/close-figures.ts';
import { stain } from '../../../art/things/parts/papers.ts';
import { CAT_LIGHT, paintCat, paintCourt, paintLunaWithTowel } from '../props/cat.ts';

function paintReunion(ctx: Ctx): void {
  glow(ctx, 0, 420, 520, GOLD, 0.5);
  paintLunaWithTowel(ctx, { emotion: 'tender', tilt: 0.42, face: { ...EYES_SHUT, accent: 'tear' } }, paintCat);
  for (const [x, y, size] of [
    [26, 364, 34],
    [66, 398, 28],
    [44, 300, 20],
    [112, 392, 22],
  ] as const)
    stain(ctx, x, y, size, '#3c5ce0');
}

export default {
  light: CAT_LIGHT,
  back: [paintCourt, paintReunion],
  front: [vignette],
  motion: () => [dust({ x: -400, y: 100, width: 800, height: 600 }, GOLD, 18)],
} satisfies Setting;
