import { at, glow, haze, vignette } from '#art/brush.ts';
import { dust } from '#art/lighting.ts';
import { AMBER, CREAM, GOLD, INK } from '#art/palette.ts';
import type { Ctx, Frame, Light, Setting } from '#art/types.ts';
import { type CloseArm, type CloseFigure, onHand, paintArm, paintBody } from '../../../art/props/close-figures.ts';
import { litBy, paintBackdrop } from '../../../art/props/moment.ts';
import { paintKey } from '../props/key.ts';
import wrenMemory from './wren-memory.ts';

const LIGHT: Light = { color: '#ffe8c0', from: 'left' };
const RUST = '#d8641c';
const WREN: CloseFigure = {
  look: 'wren',
  x: 95,
  y: 290,
  size: 3.3,
  facing: 'left',
  light: LIGHT,
  emotion: 'awed',
  tilt: 0.2,
  face: { gaze: [3, 5], open: 17, brow: [-9, -5, 3], accent: 'tear', mouth: 'M-4 3C-5-3 5-3 4 3C3 7-3 7-4 3z' },
};
/** Her left arm comes toward the viewer, so it is drawn larger. */
const NEAR: CloseFigure = { ...WREN, size: 6.2 };
const OPENED: CloseArm = {
  from: [215, 530],
  elbow: [250, 730],
  wrist: [70, 680],
  angle: 3.5,
  shape: 'clutch',
  flip: true,
  palm: true,
  scale: 1.6,
};

function paintChalk(ctx: Ctx, frame: Frame): void {
  paintBackdrop(ctx, frame, wrenMemory, { on: [0, 480], zoom: 1.2, tint: '#08101c30' });
  glow(ctx, -60, 600, 480, AMBER, 0.5);
}

function paintWren(ctx: Ctx): void {
  litBy(ctx, { x: -30, y: 540, reach: 800, color: GOLD, shade: '#0c1830' }, (sheet) => {
    paintBody(sheet, WREN, () =>
      paintArm(sheet, WREN, {
        from: 'leading',
        elbow: [-230, 560],
        wrist: [-265, 420],
        angle: -0.6,
        shape: 'fist',
        flip: true,
      }),
    );
    paintArm(sheet, NEAR, OPENED);
    onHand(sheet, NEAR, OPENED, () => {
      haze(sheet, 28, 1, 30, 23, RUST, 0.5);
      at(sheet, 7, 0, { angle: -1.62, scale: 0.52, alpha: 0.6 }, () => paintKey(sheet, 0, '#d83c30'));
    });
  });
  // She tips the key up by its bow, off its own print.
  at(ctx, -215, 385, { angle: -0.42, scale: 2.1 }, () => {
    ctx.shadowColor = INK;
    ctx.shadowBlur = 4 * ctx.getTransform().d;
    paintKey(ctx, 0, '#8c8898');
  });
  glow(ctx, -40, 620, 110, CREAM, 0.12);
}

export default {
  light: LIGHT,
  back: [paintChalk, paintWren],
  front: [vignette],
  motion: ({ left, width }: Frame) => [dust({ x: left, y: 0, width, height: 800 }, CREAM)],
} satisfies Setting;
