import { additive, at, fill, glow, haze, linear, oval, repeat, stroke, vignette, wash } from '#art/brush.ts';
import { dust } from '#art/lighting.ts';
import { AMBER, fade, GOLD, INK, SILVER } from '#art/palette.ts';
import type { Ctx, Frame, Light, Setting } from '#art/types.ts';
import { lantern } from '../../../art/props/candle.ts';
import { type CloseFigure, paintPerson } from '../../../art/props/close-figures.ts';
import { COLD } from '../../../art/props/hollow-door.ts';
import { litBy } from '../../../art/props/moment.ts';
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
  additive(ctx, () => haze(ctx, 0, 420, 190, 800, COLD, 0.2));
  fill(
    ctx,
    'M-16 0H14L20 300L15 560L22 1000H-20L-14 640L-21 330z',
    linear(ctx, -22, 0, 22, 0, '#1c2c68', '#3c5ca0', '#1c2c68'),
  );
  repeat(9, (index) => {
    const y = index * 112 - 30;
    for (const side of [-1, 1]) {
      const [x, sag] = [side * random.between(74, 86), random.between(2, 14)];
      fill(ctx, oval(x, y, 9), INK);
      stroke(ctx, oval(x, y, 9), '#5a6ca8', 2);
      // Each stitch is whole only near its holes, and down to one fiber between them.
      const stitch = `M${x} ${y}Q0 ${y + 66 + sag} ${-side * 80} ${y + 112}`;
      stroke(ctx, stitch, SILVER, 1.9);
      ctx.save();
      ctx.setLineDash([random.between(24, 50), random.between(100, 130)]);
      stroke(ctx, stitch, '#b8bcd8', 4);
      ctx.restore();
      repeat(5, () =>
        at(ctx, x * 0.55, y + 30, { angle: random.between(0, 6) }, () =>
          stroke(ctx, `M0 0q10-8 ${random.between(14, 30)} 2`, fade(SILVER, 0.8), 1),
        ),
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
