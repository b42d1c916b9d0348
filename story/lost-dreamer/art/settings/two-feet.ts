import { at, haze, linear, rimmed, slab, stroke, vignette, within } from '#art/brush.ts';
import { paintFigure } from '#art/figures/figure.ts';
import { dust } from '#art/lighting.ts';
import { CREAM, INK } from '#art/palette.ts';
import type { Ctx, Frame, Light, Setting } from '#art/types.ts';
import { flagFloor } from '../../../art/props/floor.ts';
import { stoneWall } from '../../../art/props/masonry.ts';
import { paintBackdrop } from '../../../art/props/moment.ts';
import { lightShaft } from '../../../art/props/window.ts';
import keyLodge from './key-lodge.ts';

const LIGHT: Light = { color: CREAM, from: 'left' };
const HATCH = slab(-340, 50, 680, 650, 24);

function paintBench(ctx: Ctx): void {
  const wood = linear(ctx, 0, 120, 0, 640, '#a06848', '#583038');
  haze(ctx, 0, 664, 330, 26, INK, 0.6);
  for (const x of [-270, 230]) rimmed(ctx, slab(x, 230, 34, 430, 6), wood, '#e8b888', -3, 0);
  for (const y of [250, 330]) rimmed(ctx, slab(-300, y, 600, 54, 10), wood, '#e8b888', 0, -4);
  rimmed(ctx, 'M-290 400H290l26 40v26H-316v-26z', '#6c3c38', '#c89060', 0, -40);
}

/** Wren on the morning after, as far as the hatch shows her. */
function paintHatch(ctx: Ctx, frame: Frame): void {
  paintBackdrop(ctx, frame, keyLodge, { on: [0, 560], zoom: 1.7, tint: '#04101870' });
  within(ctx, HATCH, () => {
    stoneWall(ctx, frame, 620, '#506888', '#90a0a8', '#687088');
    flagFloor(ctx, frame, 610, '#888898', '#404860');
    paintBench(ctx);
    at(ctx, -20, 540, { scale: 2 }, () =>
      paintFigure(ctx, { look: 'wren', emotion: 'sad', pose: 'seated', facing: 'right', light: LIGHT, wand: false }),
    );
    lightShaft(ctx, -260, 100, 200, 60, 760, 420, '#fff0c0', 0.1);
  });
  stroke(ctx, HATCH, '#281820', 44);
  stroke(ctx, HATCH, '#7c5040', 24);
  rimmed(ctx, slab(-390, 686, 780, 46, 8), '#583038', '#b07850', 0, -10);
}

export default {
  light: LIGHT,
  back: [paintHatch],
  front: [vignette],
  motion: () => [dust({ x: -300, y: 160, width: 600, height: 480 }, CREAM, 14)],
} satisfies Setting;
