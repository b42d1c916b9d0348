import { at, glow, repeat, vignette } from '#art/brush.ts';
import { paintFigure } from '#art/figures/figure.ts';
import { CREAM } from '#art/palette.ts';
import type { Ctx, Frame, Light, Setting } from '#art/types.ts';
import { type CloseFigure, paintPerson } from '../../../art/props/close-figures.ts';
import { MOTH_GOLD, moths, SEA_BLACK } from '../../../art/props/dream.ts';
import { litBy, paintBackdrop } from '../../../art/props/moment.ts';
import { page } from '../../../art/props/pages.ts';
import dreamCollapse from './dream-collapse.ts';

const LIGHT: Light = { color: CREAM, from: 'right' };
const WREN: CloseFigure = {
  look: 'wren',
  x: 70,
  y: 440,
  size: 5.6,
  facing: 'left',
  light: LIGHT,
  emotion: 'neutral',
  face: { open: 19, lower: 14, iris: 1.12, gaze: [-1.5, 0], brow: [-7, -4, 2], mouth: 'M-6 2Q0 0 6 2' },
};

function paintLanding(ctx: Ctx, frame: Frame): void {
  const { random, left, right } = frame;
  paintBackdrop(ctx, frame, dreamCollapse, { on: [0, 480], zoom: 1.15, tint: '#04182020' });
  glow(ctx, 470, 300, 620, MOTH_GOLD, 0.45);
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
    at(sheet, -370, 760, { scale: 1.15 }, () =>
      paintFigure(sheet, {
        look: 'octavio',
        emotion: 'puzzled',
        pose: 'stand',
        facing: 'left',
        light: LIGHT,
        wand: false,
        isFromBehind: true,
      }),
    );
    paintPerson(
      sheet,
      WREN,
      { from: 'trailing', elbow: [250, 1010], wrist: [260, 1160], shape: 'flat' },
      { from: 'leading', elbow: [-100, 1010], wrist: [-110, 1160], shape: 'flat' },
    );
  });
}

export default {
  light: LIGHT,
  back: [paintLanding, paintPair],
  front: [vignette],
  motion: () => [moths({ x: 320, y: 100, width: 300, height: 600 }, 5)],
} satisfies Setting;
