import { at, glow, repeat, vignette } from '#art/brush.ts';
import { CREAM } from '#art/palette.ts';
import type { Ctx, Frame, Light, Setting } from '#art/types.ts';
import { type CloseFigure, paintPerson } from '../../../art/props/close-figures.ts';
import { MOTH_GOLD, moths, SEA_BLACK } from '../../../art/props/dream.ts';
import { litBy, paintBackdrop } from '../../../art/props/moment.ts';
import { page } from '../../../art/props/pages.ts';
import { archedWindow } from '../../../art/props/window.ts';
import dreamCollapse from './dream-collapse.ts';

const LIGHT: Light = { color: CREAM, from: 'right' };
const WREN: CloseFigure = {
  look: 'wren',
  x: 80,
  y: 430,
  size: 4.3,
  facing: 'left',
  light: LIGHT,
  emotion: 'neutral',
  face: { open: 19, lower: 14, iris: 1.12, gaze: [-1.5, 0], brow: [-7, -4, 2], mouth: 'M-6 2Q0 0 6 2' },
};
const OCTAVIO: CloseFigure = {
  look: 'octavio',
  x: -295,
  y: 470,
  size: 1.45,
  facing: 'left',
  light: LIGHT,
  emotion: 'puzzled',
  tilt: -0.2,
};

function paintLanding(ctx: Ctx, frame: Frame): void {
  const { random, left, right } = frame;
  paintBackdrop(ctx, frame, dreamCollapse, { on: [0, 480], zoom: 1.15, tint: '#04182020' });
  glow(ctx, 470, 300, 620, MOTH_GOLD, 0.45);
  archedWindow(ctx, 560, 500, 210, 380, '#2c6c70', ['#a8dcf8', '#fff6e0', '#ffd27a']);
  repeat(26, () =>
    at(
      ctx,
      random.between(left, right),
      random.between(40, 900),
      { angle: random() * 6, scale: random.between(0.6, 1.7), alpha: 0.6 },
      () => page(ctx, random, '#b8e4d4'),
    ),
  );
}

function paintPair(ctx: Ctx): void {
  litBy(ctx, { x: 200, y: 420, reach: 820, color: MOTH_GOLD, shade: SEA_BLACK }, (sheet) => {
    paintPerson(
      sheet,
      OCTAVIO,
      { from: 'leading', elbow: [-340, 620], wrist: [-385, 600], shape: 'spread', flip: true },
      { from: 'trailing', elbow: [-235, 630], wrist: [-235, 690], shape: 'flat' },
    );
    paintPerson(
      sheet,
      WREN,
      { from: 'trailing', elbow: [215, 890], wrist: [150, 850], angle: -2.4, shape: 'clutch', flip: true },
      { from: 'leading', elbow: [-80, 900], wrist: [-10, 850], angle: -0.6, shape: 'fist' },
    );
  });
}

export default {
  light: LIGHT,
  back: [paintLanding, paintPair],
  front: [vignette],
  motion: () => [moths({ x: 320, y: 100, width: 300, height: 600 }, 5)],
} satisfies Setting;
