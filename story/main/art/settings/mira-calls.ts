import { at, glow, rimmed, slab, stroke, vignette } from '#art/brush.ts';
import { fade, GOLD } from '#art/palette.ts';
import type { Ctx, Frame, Light, Motion, Setting } from '#art/types.ts';
import { type CloseFigure, paintArm, paintPerson } from '../../../art/props/close-figures.ts';
import { crowd } from '../../../art/props/crowd.ts';
import { litBy, paintBackdrop, paintWand } from '../../../art/props/moment.ts';
import { paintStar } from '../../../art/props/sky.ts';
import wandHall from './wand-hall.ts';

const LIGHT: Light = { color: '#fff0d8', from: 'left' };
const EMBLEM = { x: -215, y: 105 };
const MIRA: CloseFigure = {
  look: 'mira',
  x: 215,
  y: 530,
  size: 2.5,
  facing: 'left',
  light: LIGHT,
  emotion: 'afraid',
  tilt: -0.36,
  face: { gaze: [4, -4], open: 18, iris: 1, accent: undefined, mouth: 'M-9 6C-9-9 9-9 9 6C8 18-8 18-9 6z' },
};
const OCTAVIO: CloseFigure = {
  look: 'octavio',
  x: -255,
  y: 640,
  size: 1.6,
  facing: 'right',
  light: { ...LIGHT, from: 'right' },
  emotion: 'afraid',
  tilt: -0.25,
  face: { gaze: [2, -4] },
};

function paintHall(ctx: Ctx, frame: Frame): void {
  const { random, left, right, magic } = frame;
  paintBackdrop(ctx, frame, wandHall, { on: [0, 380], zoom: 1.4, tint: '#140a3870' });
  for (let x = left; x < right; x += 58) {
    const y = random.between(10, 130);
    stroke(ctx, `M${x} 0V${y}`, fade(GOLD, 0.3), 1.5);
    at(ctx, x, y, { angle: random.between(-0.2, 0.2), scale: 0.6 }, () => paintWand(ctx, [0, 0], [0, 140], '#a8703c'));
  }
  crowd(ctx, random, left, right, 1060, 1.7, '#241454', magic.color);
  rimmed(ctx, slab(left, 232, right - left, 44), '#48283c', '#b07850', 0, 4);
}

function paintLap(ctx: Ctx, { magic }: Frame): void {
  ctx.save();
  ctx.setLineDash([3, 16]);
  stroke(ctx, 'M330 200L230 50L150 170L60 40L-10 180L-80 50L-150 130', fade(magic.color, 0.8), 6);
  ctx.restore();
  litBy(ctx, { x: 60, y: 480, reach: 900, color: magic.color }, (sheet) => {
    paintPerson(sheet, MIRA, {
      from: 'leading',
      elbow: [70, 610],
      wrist: [-5, 505],
      angle: -2.1,
      shape: 'point',
      flip: true,
      scale: 1.15,
    });
    paintArm(sheet, MIRA, {
      from: 'trailing',
      elbow: [330, 780],
      wrist: [250, 690],
      angle: -2,
      shape: 'clutch',
      flip: true,
    });
    paintWand(sheet, [-150, 770], [-120, 610], '#9a6034');
    paintPerson(
      sheet,
      OCTAVIO,
      { from: 'leading', elbow: [-195, 790], wrist: [-165, 752], angle: -0.3, shape: 'fist' },
      { from: 'trailing', elbow: [-315, 810], wrist: [-300, 880], shape: 'flat' },
    );
  });
  glow(ctx, EMBLEM.x, EMBLEM.y, 130, magic.color, 0.2);
  at(ctx, EMBLEM.x, EMBLEM.y, { angle: -0.5, alpha: 0.7 }, () =>
    magic.emblem ? magic.emblem.paint(ctx, 140) : paintStar(ctx, 0, 0, 40, magic.color),
  );
  // The way that she is calling it: down, and under the beam.
  stroke(ctx, 'M-262 180Q-350 330-200 372M-236 336l38 37-50 14', fade(LIGHT.color, 0.85), 8);
  // Her shout.
  stroke(ctx, 'M60 470q10-34 46-42M26 450q14-54 72-66M-10 428q20-74 100-88', fade(LIGHT.color, 0.8), 6);
}

export default {
  light: LIGHT,
  back: [paintHall, paintLap],
  front: [vignette],
  motion: ({ magic }: Frame): Motion[] => [
    {
      sprite: { shape: magic.particle, color: magic.color },
      size: 24,
      area: { x: -280, y: 60, width: 140, height: 110 },
      count: 4,
      life: 4,
      wander: 20,
    },
  ],
} satisfies Setting;
