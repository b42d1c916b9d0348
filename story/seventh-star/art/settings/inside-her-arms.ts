import { fill, glow, vignette } from '#art/brush.ts';
import { dust } from '#art/lighting.ts';
import { CREAM, GOLD } from '#art/palette.ts';
import type { Ctx, Frame, Light, Setting } from '#art/types.ts';
import { type CloseFigure, paintArm, paintBody, paintPerson } from '../../../art/props/close-figures.ts';
import { EVERYWHERE, litBy, paintThread } from '../../../art/props/moment.ts';
import { paintCurtains, paintHollow } from '../props/hollow.ts';

const LIGHT: Light = { color: CREAM, from: 'left' };
const ELARA: CloseFigure = {
  look: 'elara',
  x: 150,
  y: 275,
  size: 2.6,
  facing: 'left',
  light: LIGHT,
  emotion: 'sad',
  tilt: 0.24,
  lean: -0.05,
  face: { open: 17, gaze: [4, 3], iris: 1.1, blush: 0.8, mouth: 'M-5 2C-5-3 5-3 5 2C4 7-4 7-5 2z' },
};
const LUNA: CloseFigure = {
  look: 'luna',
  x: -110,
  y: 420,
  size: 2.35,
  facing: 'right',
  light: LIGHT,
  emotion: 'tender',
  tilt: -0.3,
  lean: 0.04,
  face: { open: 17, lower: 12, gaze: [4, -3], accent: 'tear', mouth: 'M-7 0Q0 4 7 0' },
};

function paintRibbons(ctx: Ctx, frame: Frame): void {
  paintHollow(ctx, frame, 0, 400, '#ffffff', '#4838a8');
  paintCurtains(ctx, frame, 0, '#d0c4f8', '#4838a8');
  fill(ctx, EVERYWHERE, '#30187050');
  glow(ctx, 0, 360, 520, GOLD, 0.45);
}

function paintPair(ctx: Ctx): void {
  litBy(ctx, { x: 0, y: 380, reach: 820, color: GOLD }, (sheet) => {
    paintArm(sheet, ELARA, { from: 'leading', elbow: [-80, 590], wrist: [-280, 600], shape: 'fist', flip: true });
    paintBody(sheet, ELARA);
    paintPerson(sheet, LUNA, { from: 'leading', elbow: [20, 640], wrist: [70, 580], shape: 'flat' });
    paintArm(sheet, ELARA, { from: 'trailing', elbow: [110, 690], wrist: [-150, 735], shape: 'fist', flip: true });
  });
  paintThread(ctx, 'M-345 605C-400 760-520 900-1100 820M-345 605C-380 820-560 940-1100 900', 2.6);
  paintThread(ctx, 'M-215 745C-270 900-520 960-1100 940M-215 745C-240 860-460 900-1100 860', 2.6);
}

export default {
  light: LIGHT,
  back: [paintRibbons, paintPair],
  front: [vignette],
  motion: ({ left, width }: Frame) => [dust({ x: left, y: 0, width, height: 800 }, CREAM)],
} satisfies Setting;
