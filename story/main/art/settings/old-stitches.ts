import { additive, at, fill, glow, haze, linear, oval, repeat, stroke, vignette, wash } from '#art/brush.ts';
import { dust } from '#art/lighting.ts';
import { AMBER, GOLD, INK, SILVER } from '#art/palette.ts';
import type { Ctx, Frame, Light, Setting } from '#art/types.ts';
import { lantern } from '../../../art/props/candle.ts';
import { type CloseFigure, paintPerson } from '../../../art/props/close-figures.ts';
import { COLD } from '../../../art/props/hollow-door.ts';
import { litBy, paintThread } from '../../../art/props/moment.ts';
import { loosePages } from '../../../art/props/pages.ts';
import { paintNearDoor } from '../props/near-door.ts';

const LIGHT: Light = { color: GOLD, from: 'right' };
const OCTAVIO: CloseFigure = {
  look: 'octavio',
  x: -275,
  y: 530,
  size: 1.95,
  facing: 'right',
  light: LIGHT,
  emotion: 'puzzled',
  tilt: -0.15,
  face: { gaze: [4, -3], open: 18, lower: 14, farBrow: [-6, -9, -2], brow: [-6, -8, -2] },
};
const LUNA: CloseFigure = {
  look: 'luna',
  x: 255,
  y: 500,
  size: 2.05,
  facing: 'left',
  light: { color: COLD, from: 'left' },
  emotion: 'afraid',
  tilt: -0.12,
  face: { gaze: [4, -2], iris: 1, mouth: 'M-4 3C-5-3 5-3 4 3C3 7-3 7-4 3z', accent: undefined },
};

function paintSeam(ctx: Ctx, frame: Frame): void {
  const { random } = frame;
  paintNearDoor(ctx, frame);
  additive(ctx, () => haze(ctx, 0, 420, 190, 800, COLD, 0.45));
  fill(
    ctx,
    'M-16 0H14L20 300L15 560L22 1000H-20L-14 640L-21 330z',
    linear(ctx, -22, 0, 22, 0, '#3c5cb0', '#8cb8f0', '#3c5cb0'),
  );
  repeat(9, (index) => {
    const y = index * 112 - 30;
    for (const side of [-1, 1]) {
      const [x, sag] = [side * random.between(74, 86), random.between(2, 14)];
      fill(ctx, oval(x, y, 9), INK);
      stroke(ctx, oval(x, y, 9), '#5a6ca8', 2);
      stroke(ctx, `M${x} ${y + 4}Q0 ${y + 60 + sag} ${-side * 80} ${y + 116}`, INK, 8);
      paintThread(ctx, `M${x} ${y}Q0 ${y + 56 + sag} ${-side * 80} ${y + 112}`, random.between(2.6, 5));
      // Fibers have parted where it is worn.
      stroke(
        ctx,
        `M${x / 3} ${y + 40}q${side * 4} -18 ${side * 16} -20m${-side * 22} 26q-3 14 ${side * 8} 22`,
        SILVER,
        1.1,
      );
    }
  });
  loosePages(ctx, random, { x: -170, y: 800, width: 340, height: 130 }, 7, '#8c9cd0', 0.7);
  wash(ctx, frame, 760, 1000, '#09051600', '#090516c0');
}

function paintPair(ctx: Ctx): void {
  glow(ctx, -130, 420, 400, AMBER, 0.35);
  litBy(ctx, { x: -30, y: 430, reach: 640, color: GOLD, shade: '#080828' }, (sheet) => {
    paintPerson(
      sheet,
      OCTAVIO,
      { from: 'leading', elbow: [-165, 610], wrist: [-140, 505], shape: 'fist' },
      { from: 'trailing', elbow: [-345, 750], wrist: [-330, 830], shape: 'flat' },
    );
    paintPerson(
      sheet,
      LUNA,
      { from: 'leading', elbow: [165, 720], wrist: [135, 640], shape: 'flat', flip: true },
      { from: 'trailing', elbow: [320, 740], wrist: [270, 700], shape: 'fist', flip: true },
    );
  });
  stroke(ctx, 'M-130 462V420', '#3a2430', 12);
  at(ctx, -130, 385, {}, () => lantern(ctx, 0, 0, 1.5));
}

export default {
  light: LIGHT,
  back: [paintSeam, paintPair],
  front: [vignette],
  motion: () => [dust({ x: -120, y: 40, width: 240, height: 760 }, COLD)],
} satisfies Setting;
