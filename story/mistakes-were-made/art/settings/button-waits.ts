import { repeat, stroke, vignette } from '#art/brush.ts';
import { fade, GOLD, SILVER } from '#art/palette.ts';
import type { Ctx, Frame, Light, Setting } from '#art/types.ts';
import { type CloseFigure, paintPerson } from '../../../art/props/close-figures.ts';
import { litBy, paintBackdrop } from '../../../art/props/moment.ts';
import { yellowButton } from '../props/button.ts';
import { weather } from '../props/grounds.ts';
import cloister from './cloister.ts';

const LIGHT: Light = { color: GOLD, from: 'left' };
const LUNA: CloseFigure = {
  look: 'luna',
  x: 160,
  y: 290,
  size: 2.7,
  facing: 'left',
  light: LIGHT,
  emotion: 'sad',
  tilt: 0.2,
  face: { gaze: [4, 5] },
};

function paintWaiting(ctx: Ctx, frame: Frame): void {
  paintBackdrop(ctx, { ...frame, scenery: ['mmRain'] }, cloister, { on: [0, 520], zoom: 1.3, tint: '#18184060' });
  litBy(ctx, { x: -100, y: 500, reach: 900, color: GOLD }, (sheet) =>
    paintPerson(
      sheet,
      LUNA,
      { from: 'leading', elbow: [70, 600], wrist: [-20, 610], shape: 'flat', flip: true, palm: true },
      { from: 'trailing', elbow: [260, 610], wrist: [190, 560], shape: 'flat', flip: true },
    ),
  );
  repeat(frame.width / 10, () =>
    stroke(
      ctx,
      `M${frame.random.between(frame.left, frame.right)} ${frame.random() * 900}l-5 40`,
      fade(SILVER, 0.22),
      1.6,
    ),
  );
  yellowButton(ctx, -170, 540, 34);
}

export default {
  light: LIGHT,
  back: [paintWaiting],
  front: [vignette],
  motion: (frame) => weather({ ...frame, scenery: ['mmRain'] }),
} satisfies Setting;
