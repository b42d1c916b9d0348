import { vignette } from '#art/brush.ts';
import { dust } from '#art/lighting.ts';
import { GOLD } from '#art/palette.ts';
import type { Ctx, Frame, Setting } from '#art/types.ts';
import { type CloseFigure, paintPerson } from '../../../art/props/close-figures.ts';
import { litBy, paintBackdrop } from '../../../art/props/moment.ts';
import { MOTHER } from './mother-comes.ts';
import wrenWakes from './wren-wakes.ts';

const { light } = MOTHER;
const MRS_TALLOW: CloseFigure = {
  ...MOTHER,
  x: 220,
  y: 250,
  size: 2.2,
  emotion: 'sad',
  tilt: 0.2,
  face: { gaze: [4, 4] },
};
const WREN: CloseFigure = {
  look: 'wren/slippers',
  x: -220,
  y: 440,
  size: 2.2,
  facing: 'right',
  light,
  emotion: 'wary',
  tilt: -0.15,
  face: { gaze: [4, -3] },
};

function paintPair(ctx: Ctx, frame: Frame): void {
  paintBackdrop(
    ctx,
    frame,
    { ...wrenWakes, back: wrenWakes.back.slice(0, 1) },
    { on: [70, 420], zoom: 1.3, tint: '#40306030' },
  );
  litBy(ctx, { x: 0, y: 400, reach: 1000, color: GOLD, shade: '#48204c' }, (sheet) => {
    paintPerson(
      sheet,
      MRS_TALLOW,
      { from: 'leading', elbow: [140, 550], wrist: [30, 610], shape: 'flat', flip: true },
      { from: 'trailing', elbow: [340, 560], wrist: [270, 520], shape: 'flat', flip: true },
    );
    paintPerson(
      sheet,
      WREN,
      { from: 'leading', elbow: [-120, 650], wrist: [-45, 640], shape: 'clutch' },
      { from: 'trailing', elbow: [-285, 670], wrist: [-280, 750], shape: 'fist' },
    );
  });
}

export default {
  light,
  back: [paintPair],
  front: [vignette],
  motion: () => [dust({ x: -420, y: 60, width: 840, height: 640 }, GOLD)],
} satisfies Setting;
