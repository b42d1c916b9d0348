import { oval, vignette } from '#art/brush.ts';
import { paintHeadFromBehind } from '#art/figures/back.ts';
import { lookFor } from '#art/figures/looks.ts';
import { hair, piece, tuft } from '#art/figures/pen.ts';
import { dust } from '#art/lighting.ts';
import { GOLD } from '#art/palette.ts';
import type { Ctx, Frame, Light, Setting } from '#art/types.ts';
import { travelingCoat } from '../../../art/looks/parts/clothes.ts';
import {
  type CloseFigure,
  EYES_SHUT,
  paintArm,
  paintBody,
  paintFace,
  paintHand,
  paintPerson,
} from '../../../art/props/close-figures.ts';
import { litBy, paintBackdrop } from '../../../art/props/moment.ts';
import wrenWakes from './wren-wakes.ts';

const LIGHT: Light = { color: '#fff0b8', from: 'left' };
const HAIR = ['#b06848', '#f0d0b8'] as const;
/** She has her daughter's face, and hair that has begun to go gray. */
export const MOTHER: CloseFigure = {
  look: 'wren',
  x: 100,
  y: 255,
  size: 2.6,
  facing: 'left',
  light: LIGHT,
  emotion: 'tender',
  tilt: 0.34,
  face: { ...EYES_SHUT, brow: [-8, -1, 6], mouth: 'M-7 2Q0 5 7 2', accent: 'tear' },
  dress: {
    ...travelingCoat('#4c7868', '#e8b040', 0.9),
    build: { legs: 1.3, torso: 1.25, girth: 1.35, head: 0.9 },
    mane: (pen) => {
      hair(pen, oval(-44, -46, 26), ...HAIR, 'M-58-52Q-44-66-30-56');
      hair(pen, oval(-2, -10, 58, 54), ...HAIR, '');
    },
    head: (pen) =>
      hair(
        pen,
        'M-48 20Q-66-30-30-54Q14-74 46-42Q60-18 49 10Q44-22 16-36Q-6-16-38-12Q-40 6-48 20z',
        ...HAIR,
        'M14-40Q-14-44-42-22M20-44Q38-36 46-16',
      ),
  },
};
const WREN: CloseFigure = {
  look: 'wren/slippers',
  x: 50,
  y: 545,
  size: 2.1,
  facing: 'right',
  light: LIGHT,
  emotion: 'tender',
  tilt: 0.14,
  lean: 0.12,
  // From behind, with her face in the coat.
  dress: {
    features: undefined,
    chest: undefined,
    collar: (pen) => piece(pen, tuft(1, 8, 26, 12, 10, 1.3), '#ffffff', 3),
    head: (pen) => paintHeadFromBehind(pen, lookFor('wren')),
  },
};

function paintPair(ctx: Ctx, frame: Frame): void {
  paintBackdrop(
    ctx,
    frame,
    { ...wrenWakes, back: wrenWakes.back.slice(0, 1) },
    { on: [70, 420], zoom: 1.3, tint: '#ffd8a018' },
  );
  litBy(ctx, { x: -40, y: 360, reach: 1000, color: GOLD, shade: '#48204c' }, (sheet) => {
    paintBody(sheet, MOTHER);
    paintArm(sheet, MOTHER, { from: 'leading', elbow: [-90, 640], wrist: [-70, 720], shape: 'fist' });
    paintPerson(
      sheet,
      WREN,
      { from: 'leading', elbow: [165, 690], wrist: [205, 630], shape: 'clutch' },
      { from: 'trailing', elbow: [-50, 680], wrist: [-45, 620], shape: 'clutch' },
    );
    paintFace(sheet, MOTHER);
    paintHand(sheet, MOTHER, { wrist: [-70, 740], angle: 0.2, shape: 'flat' });
    paintArm(sheet, MOTHER, {
      from: 'trailing',
      elbow: [260, 680],
      wrist: [110, 745],
      angle: 3.3,
      shape: 'spread',
      flip: true,
    });
  });
}

export default {
  light: LIGHT,
  back: [paintPair],
  front: [vignette],
  motion: () => [dust({ x: -420, y: 60, width: 840, height: 640 }, GOLD)],
} satisfies Setting;
