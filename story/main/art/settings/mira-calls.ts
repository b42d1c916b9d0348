import { additive, at, glow, repeat, stroke, vignette } from '#art/brush.ts';
import { paintRays } from '#art/lighting.ts';
import { fade, GOLD } from '#art/palette.ts';
import type { Ctx, Frame, Light, Motion, Setting } from '#art/types.ts';
import { type CloseFigure, paintPerson } from '../../../art/props/close-figures.ts';
import { crowd } from '../../../art/props/crowd.ts';
import { litBy, paintBackdrop, paintSparks, paintWand } from '../../../art/props/moment.ts';
import { paintStar } from '../../../art/props/sky.ts';
import wandHall from './wand-hall.ts';

const LIGHT: Light = { color: '#fff0d8', from: 'left' };
const EMBLEM = { x: -70, y: 235 };
const MIRA: CloseFigure = {
  look: 'mira',
  x: 175,
  y: 480,
  size: 2.5,
  facing: 'left',
  light: LIGHT,
  emotion: 'happy',
  tilt: -0.2,
  face: { gaze: [3, -4], open: 20, lower: 11 },
};
const OCTAVIO: CloseFigure = {
  look: 'octavio',
  x: -255,
  y: 610,
  size: 1.7,
  facing: 'right',
  light: { ...LIGHT, from: 'right' },
  emotion: 'awed',
  tilt: -0.25,
  face: { gaze: [2, -4] },
};

function paintHall(ctx: Ctx, frame: Frame): void {
  const { random, left, right, magic } = frame;
  paintBackdrop(ctx, frame, wandHall, { on: [0, 380], zoom: 1.4, tint: '#140a3870' });
  for (let x = left; x < right; x += 58) {
    const y = random.between(10, 150) + Math.abs(x) * 0.2;
    stroke(ctx, `M${x} 0V${y}`, fade(GOLD, 0.3), 1.5);
    at(ctx, x, y, { angle: random.between(-0.2, 0.2), scale: 0.6 }, () => paintWand(ctx, [0, 0], [0, 140], '#a8703c'));
  }
  crowd(ctx, random, left, right, 1060, 1.7, '#241454', magic.color);
  additive(ctx, () => paintRays(ctx, EMBLEM.x, EMBLEM.y, 800, magic.color, 0.5));
}

function paintLap(ctx: Ctx, { random, magic }: Frame): void {
  paintSparks(ctx, random, [330, -20, 150, 150, -120, 380, 160, 400], magic.color, 40);
  paintSparks(ctx, random, [160, 400, 480, 420, 420, 190, 40, 250], magic.color, 60);
  litBy(ctx, { ...EMBLEM, reach: 900, color: magic.color }, (sheet) => {
    paintPerson(
      sheet,
      MIRA,
      { from: 'leading', elbow: [30, 610], wrist: [-25, 505], shape: 'spread', palm: true, flip: true, scale: 1.15 },
      { from: 'trailing', elbow: [280, 770], wrist: [200, 730], shape: 'flat', flip: true },
    );
    paintWand(sheet, [-150, 770], [-120, 610], '#9a6034');
    paintPerson(
      sheet,
      OCTAVIO,
      { from: 'leading', elbow: [-195, 790], wrist: [-165, 752], angle: -0.3, shape: 'fist' },
      { from: 'trailing', elbow: [-315, 810], wrist: [-300, 880], shape: 'flat' },
    );
  });
  repeat(2, () => glow(ctx, EMBLEM.x, EMBLEM.y, 240, magic.color, 0.22));
  at(ctx, EMBLEM.x, EMBLEM.y, {}, () =>
    magic.emblem ? magic.emblem.paint(ctx, 290) : paintStar(ctx, 0, 0, 80, magic.color),
  );
}

export default {
  light: LIGHT,
  back: [paintHall, paintLap],
  front: [vignette],
  motion: ({ magic }: Frame): Motion[] => [
    {
      sprite: { shape: magic.particle, color: magic.color },
      size: 24,
      area: { x: -240, y: 120, width: 560, height: 240 },
      count: 12,
      life: 4,
      wander: 20,
    },
  ],
} satisfies Setting;
