import { at, cutout, fill, linear, vignette } from '#art/brush.ts';
import { write } from '#art/lettering.ts';
import { dust } from '#art/lighting.ts';
import { CREAM, LAVENDER } from '#art/palette.ts';
import type { Ctx, Frame, Setting } from '#art/types.ts';
import { HANDS } from '../../../art/hands.ts';
import { EVERYWHERE } from '../../../art/props/moment.ts';
import { paintCurtains, paintHollow } from '../props/hollow.ts';

const TINTS = ['#fff0f8', '#e4f0ff', '#fff4dc'];

/** Each sentence that the line quotes has a ribbon to itself. One alone is Octavio's. */
function paintRibbons(ctx: Ctx, frame: Frame): void {
  paintHollow(ctx, frame, 0, 400, '#ffffff', '#4838a8');
  paintCurtains(ctx, frame, 0, '#d0c4f8', '#4838a8');
  fill(ctx, EVERYWHERE, '#24146890');
  const sentences = frame.writing.quoted?.split(/(?<=\.)\s+/) ?? [];
  const half = sentences.length > 1 ? 72 : 120;
  for (const [row, words] of sentences.entries())
    at(ctx, 0, 400 + (row - (sentences.length - 1) / 2) * 200, { angle: row % 2 ? 0.05 : -0.05 }, () => {
      const band = `M-1100-560C-600-500-640 ${-half}-380 ${-half}H380Q460 ${-half} 540 ${20 - half}L470 10L520 ${half + 24}Q440 ${half} 380 ${half}H-380C-760 ${half}-720-360-1100-440z`;
      cutout(ctx, band, linear(ctx, -900, 0, 0, 0, LAVENDER, TINTS[row % 3] ?? CREAM));
      const hand =
        sentences.length > 1 ? ([HANDS.script, HANDS.plain, HANDS.garrow][row % 3] ?? HANDS.plain) : HANDS.octavio;
      write(ctx, words, hand, { x: -360, y: 12 - half, width: 720, height: half * 2 - 24 }, { size: 84 });
    });
}

export default {
  light: { color: CREAM, from: 'left' },
  back: [paintRibbons],
  front: [vignette],
  motion: ({ left, width }) => [dust({ x: left, y: 0, width, height: 800 }, CREAM)],
} satisfies Setting;
