import { at, fill, haze, linear, repeat, rimmed, slab, stroke, vignette, within } from '#art/brush.ts';
import { paintHeadFromBehind } from '#art/figures/back.ts';
import { paintFoot } from '#art/figures/limbs.ts';
import { lookFor } from '#art/figures/looks.ts';
import { flesh, limb, piece } from '#art/figures/pen.ts';
import { dust } from '#art/lighting.ts';
import { CREAM, GOLD, INK } from '#art/palette.ts';
import type { Ctx, Frame, Light, Setting } from '#art/types.ts';
import { penFor } from '../../../art/props/close-figures.ts';
import { paintCloseHand } from '../../../art/props/close-hands.ts';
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
  for (const x of [-280, 240]) rimmed(ctx, slab(x, 230, 44, 430, 6), wood, '#e8b888', -3, 0);
  rimmed(ctx, 'M-290 270H290l26 50v36H-316v-36z', '#6c3c38', '#c89060', 0, -50);
}

/** From the lap down: a nightgown, two shins, and one slipper. */
function paintLegs(ctx: Ctx): void {
  const pen = penFor(ctx, LIGHT);
  const look = lookFor('wren');
  haze(ctx, 20, 668, 130, 14, INK, 0.7);
  for (const x of [-52, 48]) {
    flesh(pen, limb(new Path2D(), [x, 370], [x, 490], 30, 21), look.skin, 6);
    at(ctx, x, 495, { scale: 3.7, angle: 0.3 }, () => paintFoot(pen, look, x > 0));
  }
  piece(
    pen,
    'M-80 180H80Q90 260 120 300Q130 340 116 392Q0 420-116 392Q-130 340-120 300Q-90 260-80 180z',
    look.outfit.cloth,
    12,
    () => {
      fill(ctx, slab(-140, 318, 280, 110), '#8878a030');
      stroke(ctx, 'M-126 386Q0 414 126 386', look.outfit.trim, 16);
      stroke(ctx, 'M-60 326l-6 60M0 326v70M60 326l6 60', '#c8b8b8', 3);
    },
  );
  // She holds on to the edge of the seat.
  for (const flip of [false, true])
    at(ctx, 0, 0, { flip }, () => {
      at(ctx, 168, 280, { angle: 1.4, scale: 0.8 }, () => paintCloseHand(pen, look.skin, 'flat'));
      piece(pen, 'M96 190h66l36 88-62 14z', look.outfit.cloth);
    });
}

/** Wren on the morning after, as far as the half-shut hatch shows her. */
function paintHatch(ctx: Ctx, frame: Frame): void {
  paintBackdrop(ctx, frame, keyLodge, { on: [0, 560], zoom: 1.7, tint: '#04101870' });
  within(ctx, HATCH, () => {
    stoneWall(ctx, frame, 620, '#506888', '#90a0a8', '#687088');
    flagFloor(ctx, frame, 610, '#888898', '#404860');
    paintBench(ctx);
    paintLegs(ctx);
    lightShaft(ctx, -260, 100, 200, 60, 760, 420, '#fff0c0', 0.1);
    repeat(4, (slat) => rimmed(ctx, slab(-340, 50 + slat * 46, 680, 48), '#583038', '#96603c', 0, -5));
    stroke(ctx, 'M-30 216h60', GOLD, 9);
  });
  stroke(ctx, HATCH, '#281820', 44);
  stroke(ctx, HATCH, '#7c5040', 24);
  rimmed(ctx, slab(-390, 686, 780, 46, 8), '#583038', '#b07850', 0, -10);
  at(ctx, -330, 720, { scale: 2.1, angle: 0.1 }, () => paintHeadFromBehind(penFor(ctx, LIGHT), lookFor('octavio')));
  piece(penFor(ctx, LIGHT), slab(-450, 820, 220, 240, 60), lookFor('octavio').outfit.cloth);
}

export default {
  light: LIGHT,
  back: [paintHatch],
  front: [vignette],
  motion: () => [dust({ x: -300, y: 160, width: 600, height: 480 }, CREAM, 14)],
} satisfies Setting;
