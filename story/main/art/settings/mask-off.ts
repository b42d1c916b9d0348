import { additive, at, glow, repeat, stroke, vignette } from '#art/brush.ts';
import { lookFor } from '#art/figures/looks.ts';
import { paintRays } from '#art/lighting.ts';
import { CREAM, fade } from '#art/palette.ts';
import type { Ctx, Frame, Light, Motion, Setting } from '#art/types.ts';
import { type CloseFigure, paintArm, paintBody, paintPerson, penFor } from '../../../art/props/close-figures.ts';
import { litBy, paintBackdrop } from '../../../art/props/moment.ts';
import battle from './battle.ts';

const LIGHT: Light = { color: CREAM, from: 'left' };
const LUCAN: CloseFigure = {
  look: 'lucan',
  x: 130,
  y: 270,
  size: 2.9,
  facing: 'left',
  light: LIGHT,
  emotion: 'sad',
  tilt: 0.1,
  face: { gaze: [3, 2], accent: undefined, blush: 0 },
};
const CASSIAN: CloseFigure = {
  look: 'cassian',
  x: -262,
  y: 500,
  size: 1.9,
  facing: 'right',
  light: { ...LIGHT, from: 'right' },
  emotion: 'afraid',
  tilt: -0.2,
  lean: -0.06,
  face: { gaze: [4, -3], iris: 0.85, accent: undefined },
};

export function paintDome(ctx: Ctx, frame: Frame): void {
  const { color } = frame.magic;
  paintBackdrop(ctx, frame, battle, { on: [0, 700], zoom: 1.7, tint: '#140a3860' });
  glow(ctx, 100, 220, 620, color, 0.5);
  additive(ctx, () => {
    paintRays(ctx, 100, -80, 1100, CREAM, 0.45);
    repeat(4, (ring) => stroke(ctx, 'M-1100 760Q0-700 1100 760', fade(color, 0.2), 5 + ring * 22));
  });
}

function paintBrothers(ctx: Ctx): void {
  litBy(ctx, { x: 20, y: 340, reach: 780, color: CREAM }, (sheet) => {
    paintBody(sheet, LUCAN);
    at(sheet, 75, 545, { scale: 2.7, angle: -0.3, flip: true }, () => {
      lookFor('lucan').disguise?.mask(penFor(sheet, LIGHT));
      stroke(sheet, 'M18-40L12-22L17-10L7 4L13 22L8 38L12 57', '#54406c', 1.1);
    });
    paintArm(sheet, LUCAN, { from: [60, 760], elbow: [5, 830], wrist: [-28, 735], angle: -1.25, shape: 'clutch' });
    paintArm(sheet, LUCAN, {
      from: 'trailing',
      elbow: [315, 760],
      wrist: [205, 712],
      angle: -2.4,
      shape: 'clutch',
      flip: true,
    });
    paintPerson(
      sheet,
      CASSIAN,
      { from: 'leading', elbow: [-195, 730], wrist: [-185, 810], shape: 'flat' },
      { from: 'trailing', elbow: [-320, 740], wrist: [-270, 690], shape: 'clutch' },
    );
  });
}

export default {
  light: LIGHT,
  back: [paintDome, paintBrothers],
  front: [vignette],
  motion: ({ left, width }: Frame): Motion[] => [
    {
      sprite: { shape: 'sparkle', color: CREAM },
      size: 20,
      area: { x: left, y: 0, width, height: 600 },
      count: 20,
      life: 6,
      velocity: [-6, 34],
      wander: 14,
      additive: true,
    },
  ],
} satisfies Setting;
