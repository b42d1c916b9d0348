import { at, haze, repeat, stroke, vignette } from '#art/brush.ts';
import { fade, GOLD, SILVER } from '#art/palette.ts';
import type { Ctx, Frame, Light, Setting } from '#art/types.ts';
import { type CloseFigure, paintPerson } from '../../../art/props/close-figures.ts';
import { litBy, paintBackdrop, paintThread } from '../../../art/props/moment.ts';
import { absence } from '../props/absence.ts';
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

/** Where a small boy in a bobble hat would be. */
const CHILD =
  'M-18-520a25 25 0 1 1 36 0Q80-505 82-430q30-6 22 26q-6 16-26 12Q66-335 24-322Q74-312 88-260L112-160q-16 22-34 2L66-215L88-60H44V-16q30 0 26 16H12V-60H-12V0H-70q-4-16 26-16V-60H-88L-66-215L-78-158q-18 20-34-2L-88-260Q-74-312-24-322Q-66-335-78-392q-20 4-26-12q-8-32 22-26Q-80-505-18-520z';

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
  at(ctx, -175, 850, {}, () => {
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
