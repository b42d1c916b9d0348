import { fill, glow, oval, stroke, vignette } from '#art/brush.ts';
import { GOLD, INK } from '#art/palette.ts';
import type { Ctx, Frame, Light, Setting } from '#art/types.ts';
import {
  type CloseArm,
  type CloseFigure,
  onHand,
  paintArm,
  paintBody,
  paintFace,
  paintHand,
  paintPerson,
} from '../../../art/props/close-figures.ts';
import { COLD } from '../../../art/props/hollow-door.ts';
import { litBy, onSheet, paintBackdrop, paintDraft, rubOut, tearAway } from '../../../art/props/moment.ts';
import hall from './hall.ts';

const LIGHT: Light = { color: '#fff0d0', from: 'right' };
const OCTAVIO: CloseFigure = {
  look: 'octavio',
  x: -240,
  y: 285,
  size: 2.3,
  facing: 'right',
  light: LIGHT,
  emotion: 'neutral',
  tilt: -0.06,
  face: { gaze: [-5, -1] },
};
const HELD_OUT: CloseArm = {
  from: 'leading',
  elbow: [-200, 585],
  wrist: [-125, 615],
  angle: 0.1,
  shape: 'flat',
  scale: 2.1,
};
const NOLL: CloseFigure = {
  look: 'noll',
  x: 135,
  y: 375,
  size: 2.3,
  facing: 'left',
  light: LIGHT,
  emotion: 'happy',
  tilt: 0.16,
  lean: 0.08,
  face: { gaze: [3, 4], lower: 11 },
};

function paintHall(ctx: Ctx, frame: Frame): void {
  paintBackdrop(ctx, frame, hall, { on: [0, 470], zoom: 1.4, tint: '#140a3840' });
  glow(ctx, 230, 420, 480, COLD, 0.25);
}

function paintPair(ctx: Ctx, { random }: Frame): void {
  litBy(ctx, { x: -30, y: 480, reach: 800, color: GOLD }, (sheet) => {
    paintPerson(sheet, OCTAVIO, { from: 'trailing', elbow: [-325, 560], wrist: [-320, 660], shape: 'flat' }, HELD_OUT);
    onHand(sheet, OCTAVIO, HELD_OUT, () => {
      for (const x of [20, 36]) fill(sheet, oval(x, -2, 3.1), '#1c1460');
    });
  });
  onSheet(ctx, (sheet) => {
    paintBody(sheet, NOLL);
    stroke(sheet, 'M-56 600L30 500', INK, 13);
    stroke(sheet, 'M-42 583L30 500', '#d84c5c', 10);
    paintArm(sheet, NOLL, {
      from: 'leading',
      elbow: [140, 580],
      wrist: [85, 545],
      angle: 3.3,
      shape: 'fist',
      flip: true,
      scale: 1.1,
    });
    paintHand(sheet, NOLL, { wrist: [50, 535], angle: 3.1, shape: 'fist', flip: true });
    paintFace(sheet, NOLL);
    rubOut(sheet, [130, 400], [300, 500], 0.95);
    tearAway(sheet, random, [150, 250, 200, 250, 230, 250, 280, 250], 150, 90);
    tearAway(sheet, random, [90, 720, 150, 700, 200, 680, 280, 660], 230, 230);
  });
  paintDraft(ctx, random, [200, 240, 330, 230, 420, 90, 900, 160], 80, ['#ffc22e', '#ffd870', '#dcc088']);
  paintDraft(ctx, random, [210, 440, 360, 460, 480, 260, 940, 330], 80, ['#fcd0b0', '#fff6e0', '#7ca0cc']);
  for (const y of [620, 780])
    paintDraft(ctx, random, [170, y, 340, y + 20, 520, y - 220, 960, y - 200], 90, ['#4c7cb8', '#7ca0cc', '#dce8f4']);
}

export default {
  light: LIGHT,
  back: [paintHall, paintPair],
  front: [vignette],
  motion: () => [
    {
      sprite: { shape: 'shard', color: '#ffc22e' },
      size: 18,
      area: { x: 200, y: 180, width: 120, height: 480 },
      count: 14,
      life: 3,
      velocity: [120, -30],
      tumble: 2,
    },
  ],
} satisfies Setting;
