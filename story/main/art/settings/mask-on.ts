import { at, glow, vignette } from '#art/brush.ts';
import { dust } from '#art/lighting.ts';
import type { Ctx, Frame, Light, Setting } from '#art/types.ts';
import { type CloseFigure, paintArm, paintBody } from '../../../art/props/close-figures.ts';
import { paintMask } from '../../../art/props/hooded.ts';
import { litBy, paintBackdrop } from '../../../art/props/moment.ts';
import umbral from './umbral.ts';

const FLAME = '#c05cff';
const LIGHT: Light = { color: '#e0b8ff', from: 'right' };
const OCTAVIO: CloseFigure = {
  look: 'octavio',
  x: -40,
  y: 400,
  size: 3.1,
  facing: 'right',
  light: LIGHT,
  emotion: 'sad',
  tilt: 0.04,
  face: { accent: undefined, gaze: [2, 1] },
};

function paintBoy(ctx: Ctx, frame: Frame): void {
  paintBackdrop(ctx, frame, umbral, { on: [0, 470], zoom: 1.6, tint: '#14042850' });
  glow(ctx, 0, 380, 520, FLAME, 0.55);
  litBy(ctx, { x: 80, y: 400, reach: 700, color: FLAME }, (sheet) => {
    paintBody(sheet, OCTAVIO);
    at(sheet, 96, 432, { scale: 4.3, angle: 0.12 }, () => paintMask(sheet));
    paintArm(sheet, OCTAVIO, {
      from: 'leading',
      elbow: [200, 780],
      wrist: [160, 630],
      angle: -1.7,
      shape: 'clutch',
      flip: true,
    });
    paintArm(sheet, OCTAVIO, { from: 'trailing', elbow: [-120, 800], wrist: [-10, 680], shape: 'clutch' });
  });
}

export default {
  light: LIGHT,
  back: [paintBoy],
  front: [vignette],
  motion: () => [dust({ x: -500, y: 60, width: 1000, height: 700 }, FLAME, 20)],
} satisfies Setting;
