import { glow, repeat, vignette } from '#art/brush.ts';
import { dust } from '#art/lighting.ts';
import { AMBER, GOLD } from '#art/palette.ts';
import type { Ctx, Frame, Light, Motion, Setting } from '#art/types.ts';
import {
  type CloseArm,
  type CloseFigure,
  EYES_SHUT,
  paintArm,
  paintBody,
  paintFace,
  paintHand,
} from '../../../art/props/close-figures.ts';
import { litBy, paintBackdrop, paintNote } from '../../../art/props/moment.ts';
import { lightShaft } from '../../../art/props/window.ts';
import musicRoom from './music-room.ts';

const LIGHT: Light = { color: '#ffe0a8', from: 'left' };
const FATHER: CloseFigure = {
  look: 'father',
  x: 105,
  y: 265,
  size: 2.8,
  facing: 'left',
  light: LIGHT,
  emotion: 'tender',
  tilt: 0.36,
  lean: 0.04,
  face: { ...EYES_SHUT, brow: [-8, -1, 6], mouth: 'M-7 2Q0 5 7 2' },
};
const OCTAVIO: CloseFigure = {
  look: 'octavio',
  x: -70,
  y: 490,
  size: 2.6,
  facing: 'right',
  light: LIGHT,
  emotion: 'grieving',
  tilt: 0.26,
  lean: 0.2,
  face: { mouth: 'M-7 2Q-3 0 0 2Q3 4 7 1', blush: 1.2 },
  dress: { cape: undefined },
};
const AROUND_HIM: CloseArm = {
  from: 'trailing',
  elbow: [170, 735],
  wrist: [-55, 745],
  angle: 3.35,
  shape: 'spread',
  flip: true,
  scale: 1.15,
};

function paintRoom(ctx: Ctx, frame: Frame): void {
  paintBackdrop(ctx, { ...frame, scenery: [] }, musicRoom, { on: [-260, 500], zoom: 1.7, tint: '#40182c20' });
  glow(ctx, -60, 330, 680, AMBER, 0.5);
  for (const x of [-700, -440]) lightShaft(ctx, x, -20, 190, x + 620, 1000, 320, GOLD, 0.4);
}

function paintPair(ctx: Ctx): void {
  litBy(ctx, { x: -60, y: 380, reach: 860, color: AMBER, shade: '#341040' }, (sheet) => {
    paintBody(sheet, FATHER);
    paintArm(sheet, FATHER, { from: [-40, 600], elbow: [-240, 660], wrist: [-245, 575], shape: 'fist' });
    paintBody(sheet, OCTAVIO, () =>
      paintArm(sheet, OCTAVIO, { from: 'leading', elbow: [60, 660], wrist: [130, 590], angle: -0.7, shape: 'clutch' }),
    );
    paintFace(sheet, FATHER);
    paintHand(sheet, FATHER, { wrist: [-243, 560], angle: -1.15, shape: 'flat', flip: true, scale: 1.05 });
    paintArm(sheet, FATHER, AROUND_HIM);
  });
  // The hum comes out of his waistcoat.
  repeat(5, (note) => paintNote(ctx, 110 + note * 62, 540 - note * note * 13, 1 + note * 0.14));
}

export default {
  light: LIGHT,
  back: [paintRoom, paintPair],
  front: [vignette],
  motion: (): Motion[] => [
    dust({ x: -520, y: 60, width: 700, height: 640 }, GOLD),
    {
      sprite: { shape: 'note', color: GOLD },
      size: 44,
      area: { x: 110, y: 480, width: 70, height: 70 },
      count: 3,
      life: 5,
      velocity: [44, -30],
      wander: 12,
    },
  ],
} satisfies Setting;
