import { stroke, vignette } from '#art/brush.ts';
import { CREAM, fade, GOLD, INK } from '#art/palette.ts';
import type { Ctx, Light, Setting } from '#art/types.ts';
import { flicker } from '../../../art/props/candle.ts';
import { type CloseFigure, onHead, paintPerson } from '../../../art/props/close-figures.ts';
import { litBy } from '../../../art/props/moment.ts';
import { paintStar } from '../../../art/props/sky.ts';
import { paintDome } from './mask-off.ts';

const LIGHT: Light = { color: CREAM, from: 'left' };
const MASKED: CloseFigure = {
  look: 'masked',
  x: 20,
  y: 410,
  size: 4.4,
  facing: 'left',
  light: LIGHT,
  emotion: 'afraid',
  tilt: -0.08,
  face: { gaze: [0, -4] },
};
const CRACK = 'M12-42L7-30L14-19L6-5L13 9L7 23L14 37L9 47L12 58';

function paintCrack(ctx: Ctx): void {
  litBy(ctx, { x: -20, y: 300, reach: 900, color: CREAM }, (sheet) =>
    paintPerson(
      sheet,
      MASKED,
      { from: 'leading', elbow: [-270, 900], wrist: [-250, 740], angle: -1.3, shape: 'clutch' },
      { from: 'trailing', elbow: [300, 900], wrist: [250, 750], angle: -1.9, shape: 'clutch', flip: true },
    ),
  );
  onHead(ctx, MASKED, () => {
    stroke(ctx, CRACK, INK, 4.2);
    stroke(ctx, 'M14-19l10-3M7 23l-9 4M14 37l8-2', INK, 1.2);
    stroke(ctx, CRACK, GOLD, 1);
    stroke(ctx, 'M40-100Q2-84 26-70T12-46', fade(CREAM, 0.5), 1);
    paintStar(ctx, 12, -44, 15, CREAM, '#ffffff');
  });
}

export default {
  light: LIGHT,
  back: [paintDome, paintCrack],
  front: [vignette],
  motion: () => [flicker(-33, 216, 160, CREAM)],
} satisfies Setting;
