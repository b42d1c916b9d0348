import { at, fill, glow, haze, oval, vignette } from '#art/brush.ts';
import { dust } from '#art/lighting.ts';
import type { Ctx, Frame, Light, Setting } from '#art/types.ts';
import { type CloseFigure, onHead, paintArm, paintBody } from '../../../art/props/close-figures.ts';
import { paintMask } from '../../../art/props/hooded.ts';
import { litBy, paintBackdrop } from '../../../art/props/moment.ts';
import umbral from './umbral.ts';

const FLAME = '#c05cff';
const LIGHT: Light = { color: '#e0b8ff', from: 'right' };
const OCTAVIO: CloseFigure = {
  look: 'octavio',
  x: -10,
  y: 400,
  size: 3.5,
  facing: 'right',
  light: LIGHT,
  emotion: 'neutral',
  tilt: 0.04,
  face: { accent: undefined, gaze: [2, 1] },
};

function paintBoy(ctx: Ctx, frame: Frame): void {
  paintBackdrop(ctx, frame, umbral, { on: [0, 470], zoom: 1.6, tint: '#14042850' });
  glow(ctx, 0, 380, 520, FLAME, 0.55);
  litBy(ctx, { x: 80, y: 400, reach: 700, color: FLAME }, (sheet) => {
    paintBody(sheet, OCTAVIO);
    onHead(sheet, OCTAVIO, () =>
      at(sheet, 5, 5, { scale: 1.72, scaleY: 1.36 }, () => {
        paintMask(sheet);
        for (const x of [-13, 13]) {
          haze(sheet, x, -5, 8, 6, FLAME, 0.9);
          fill(sheet, oval(x, -5, 1.8, 2.3), '#fbeaff');
        }
      }),
    );
    paintArm(sheet, OCTAVIO, {
      from: 'leading',
      elbow: [215, 790],
      wrist: [180, 630],
      angle: -1.9,
      shape: 'flat',
      flip: true,
    });
    paintArm(sheet, OCTAVIO, { from: 'trailing', elbow: [-215, 800], wrist: [-175, 640], angle: -1.25, shape: 'flat' });
  });
}

export default {
  light: LIGHT,
  back: [paintBoy],
  front: [vignette],
  motion: () => [dust({ x: -500, y: 60, width: 1000, height: 700 }, FLAME, 20)],
} satisfies Setting;
