import { at, fill, haze, oval, repeat, stroke, vignette } from '#art/brush.ts';
import { fade, GOLD, SILVER } from '#art/palette.ts';
import type { Ctx, Frame, Light, Setting } from '#art/types.ts';
import { type CloseFigure, paintPerson } from '../../../art/props/close-figures.ts';
import { litBy, paintBackdrop, paintThread } from '../../../art/props/moment.ts';
import { absence } from '../props/absence.ts';
import { CHILD, yellowButton } from '../props/button.ts';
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
      { from: 'leading', elbow: [60, 590], wrist: [70, 700], shape: 'flat', flip: true },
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
  // Its steps have splashed across the court.
  repeat(7, (step) =>
    at(ctx, -290 - step * 68, 815 - step * 22 + (step % 2) * 26, { scale: 1 - step * 0.08 }, () => {
      fill(ctx, oval(0, 0, 24, 8), fade(SILVER, 0.8));
      stroke(ctx, oval(0, 0, 44, 14), fade(SILVER, 0.5), 3);
    }),
  );
  at(ctx, -213, 850, { angle: 0.14 }, () => {
    haze(ctx, 0, -250, 190, 360, '#181840', 0.7);
    absence(ctx, CHILD, 4, 0.16);
  });
  if (frame.scenery.includes('mmThreadTied')) paintThread(ctx, 'M-175 580C-150 820 40 830 50 705l42-6', 3);
  yellowButton(ctx, -175, 580, 24);
}

export default {
  light: LIGHT,
  back: [paintWaiting],
  front: [vignette],
  motion: (frame) => weather({ ...frame, scenery: ['mmRain'] }),
} satisfies Setting;
