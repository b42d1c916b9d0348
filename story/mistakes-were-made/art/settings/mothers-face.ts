import { at, fill, glow, oval, repeat, stroke, vignette } from '#art/brush.ts';
import { piece } from '#art/figures/pen.ts';
import { AMBER, GOLD } from '#art/palette.ts';
import type { Ctx, Frame, Light, Setting } from '#art/types.ts';
import { flicker, lantern } from '../../../art/props/candle.ts';
import {
  type CloseFigure,
  GRITTED,
  paintArm,
  paintBody,
  paintPerson,
  penFor,
} from '../../../art/props/close-figures.ts';
import { litBy } from '../../../art/props/moment.ts';
import { paintNightPanes } from '../props/night-panes.ts';

const LIGHT: Light = { color: GOLD, from: 'right' };
const PANE = { x: -10, y: 110, width: 390, height: 600 };
const TIN = '#98a0c0';
const LUNA: CloseFigure = {
  look: 'luna',
  x: -140,
  y: 480,
  size: 2.3,
  facing: 'right',
  light: LIGHT,
  emotion: 'sad',
  tilt: -0.08,
  lean: -0.06,
  face: { ...GRITTED, open: 16, slant: 2, gaze: [4, -1], brow: [3, 2, 1], accent: 'tear' },
};
const ELARA: CloseFigure = {
  look: 'elara',
  x: 190,
  y: 390,
  size: 2.3,
  facing: 'left',
  light: { ...LIGHT, from: 'left' },
  emotion: 'tender',
  tilt: 0.08,
  face: { gaze: [3, 1], open: 14 },
};

function paintReflection(ctx: Ctx, frame: Frame): void {
  paintNightPanes(ctx, frame, LIGHT, PANE, (sheet) => {
    glow(sheet, 190, 400, 300, '#a8ccff', 0.3);
    paintPerson(
      sheet,
      ELARA,
      { from: 'leading', elbow: [105, 680], wrist: [100, 780], shape: 'flat' },
      { from: 'trailing', elbow: [280, 680], wrist: [280, 780], shape: 'flat' },
    );
  });
  glow(ctx, 60, 700, 420, AMBER, 0.3);
  lantern(ctx, 70, 730, 1.4);
}

function paintCan(ctx: Ctx): void {
  const pen = penFor(ctx, LIGHT);
  at(ctx, -275, 328, { angle: -0.95 }, () => {
    stroke(ctx, 'M-60-40C-150-50-150 70-60 56', '#5c648c', 14);
    piece(pen, 'M56 56L160-52L150-62L54 8z', TIN);
    piece(pen, oval(160, -62, 14, 32, -0.75), '#d8b060');
    repeat(4, (hole) => fill(ctx, oval(149 + hole * 8, -75 + hole * 8.4, 2.4), '#54381c'));
    piece(pen, 'M-58-62Q0-78 58-62L68 74Q0 92-68 74z', TIN, 16, () =>
      stroke(ctx, 'M-62-38Q0-24 62-38M-68 52Q0 68 68 52', '#5c648c', 3),
    );
  });
}

function paintLuna(ctx: Ctx): void {
  litBy(ctx, { x: 0, y: 480, reach: 800, color: AMBER }, (sheet) => {
    paintCan(sheet);
    paintBody(sheet, LUNA, () =>
      paintArm(sheet, LUNA, { from: 'leading', elbow: [-65, 740], wrist: [-40, 820], shape: 'fist' }),
    );
    paintArm(sheet, LUNA, { from: 'trailing', elbow: [-345, 600], wrist: [-335, 478], angle: -1.3, shape: 'fist' });
  });
}

export default {
  light: LIGHT,
  back: [paintReflection, paintLuna],
  front: [vignette],
  motion: () => [flicker(70, 730, 260)],
} satisfies Setting;
