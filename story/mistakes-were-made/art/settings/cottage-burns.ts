import {
  arch,
  at,
  fill,
  glow,
  haze,
  linear,
  oval,
  radial,
  repeat,
  rimmed,
  slab,
  stroke,
  vignette,
} from '#art/brush.ts';
import { dust } from '#art/lighting.ts';
import { AMBER, GOLD, INK } from '#art/palette.ts';
import type { Ctx, Frame, Light, Setting } from '#art/types.ts';
import { flame, flicker } from '../../../art/props/candle.ts';
import { type CloseFigure, paintPerson } from '../../../art/props/close-figures.ts';
import { litBy, paintBackdrop } from '../../../art/props/moment.ts';
import { cottage } from '../props/seaside.ts';
import pellRoom from './pell-room.ts';

const LIGHT: Light = { color: AMBER, from: 'left' };
const PELL: CloseFigure = {
  look: 'pell',
  x: 235,
  y: 360,
  size: 2.5,
  facing: 'left',
  light: LIGHT,
  emotion: 'determined',
  tilt: 0.22,
  lean: 0.2,
  face: { gaze: [4, 4], mouth: 'M-8 0Q0-3 8 0C8 12-8 12-8 0z' },
};
const OCTAVIO: CloseFigure = {
  look: 'octavio',
  x: -330,
  y: 520,
  size: 1.8,
  facing: 'right',
  light: { color: AMBER, from: 'right' },
  emotion: 'sad',
  face: { gaze: [4, 3], accent: undefined },
};

function paintGrate(ctx: Ctx, { random }: Frame): void {
  // The door stands open on a lit corridor.
  fill(ctx, slab(-520, 90, 200, 700), linear(ctx, 0, 90, 0, 790, '#f8dca0', '#c88858'));
  rimmed(ctx, 'M-520 90L-640 40V850L-520 790z', '#583030', '#c89060', 4, 0);
  fill(ctx, oval(-618, 470, 9), GOLD);
  stroke(ctx, 'M-520 790V90h200V790', '#482428', 16);
  rimmed(ctx, slab(-290, 380, 480, 420), '#684048', AMBER, 0, 4);
  rimmed(ctx, slab(-320, 350, 540, 40, 8), '#583030', '#c89060', 0, 5);
  fill(ctx, arch(-50, 780, 390, 360), radial(ctx, -50, 700, 330, '#783020', '#301018', INK));
  at(ctx, -50, 730, { scale: 2.4, angle: -0.05 }, () => cottage(ctx));
  haze(ctx, -52, 670, 80, 90, INK, 0.95);
  repeat(7, (index, share) =>
    at(ctx, -92 + share * 80, 728 - (index % 2) * 34, { scale: random.between(2.4, 3.6) }, () =>
      flame(ctx, index % 2 ? AMBER : '#f86830'),
    ),
  );
  stroke(ctx, `M-230 742H130M-220 776H120${'m-42-44v58m0-14'.repeat(8)}`, '#1c1020', 9);
  glow(ctx, -50, 680, 300, AMBER, 0.3);
}

function paintBurning(ctx: Ctx, frame: Frame): void {
  paintBackdrop(ctx, { ...frame, scenery: ['mmNoCottage'] }, pellRoom, { on: [0, 420], zoom: 1.3, tint: '#20081070' });
  paintGrate(ctx, frame);
  litBy(ctx, { x: -30, y: 520, reach: 800, color: AMBER }, (sheet) => {
    paintPerson(sheet, OCTAVIO, { from: 'trailing', elbow: [-390, 730], wrist: [-330, 710], shape: 'fist' });
    paintPerson(
      sheet,
      PELL,
      { from: 'leading', elbow: [225, 650], wrist: [135, 670], shape: 'fist', flip: true },
      { from: 'trailing', elbow: [400, 660], wrist: [330, 680], shape: 'flat', flip: true },
    );
  });
  stroke(ctx, 'M84 672L14 690', '#f0d098', 8);
  fill(ctx, oval(12, 690, 9, 7), '#c82828');
  at(ctx, 12, 688, { scale: 1.6 }, () => flame(ctx));
}

export default {
  light: LIGHT,
  back: [paintBurning],
  front: [vignette],
  motion: () => [flicker(-50, 680, 380), dust({ x: -140, y: 440, width: 180, height: 220 }, AMBER, 24)],
} satisfies Setting;
