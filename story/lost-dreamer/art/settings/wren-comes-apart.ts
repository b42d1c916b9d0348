import { at, glow, repeat, vignette } from '#art/brush.ts';
import { CREAM } from '#art/palette.ts';
import type { Ctx, Frame, Light, Setting } from '#art/types.ts';
import { type CloseFigure, paintArm, paintBody, paintPerson } from '../../../art/props/close-figures.ts';
import { MOTH_GOLD, moths, paintMoth, SEA_BLACK } from '../../../art/props/dream.ts';
import { litBy, onSheet, paintBackdrop, rubOut, tearAway } from '../../../art/props/moment.ts';
import { along } from '../../../art/props/roots.ts';
import dreamCollapse from './dream-collapse.ts';

const LIGHT: Light = { color: MOTH_GOLD, from: 'right' };
const OCTAVIO: CloseFigure = {
  look: 'octavio',
  x: 10,
  y: 285,
  size: 2.4,
  facing: 'right',
  light: LIGHT,
  emotion: 'afraid',
  tilt: 0.12,
  face: { gaze: [4, 4] },
};
const WREN: CloseFigure = {
  look: 'wren',
  x: -205,
  y: 475,
  size: 2.2,
  facing: 'right',
  light: LIGHT,
  emotion: 'afraid',
  tilt: -0.5,
  lean: -1.25,
  face: { gaze: [5, 2], iris: 0.95, accent: undefined },
};

function paintCollapse(ctx: Ctx, frame: Frame): void {
  paintBackdrop(ctx, frame, dreamCollapse, { on: [0, 480], zoom: 1.15, tint: '#04182020' });
  glow(ctx, 260, 520, 520, MOTH_GOLD, 0.4);
}

function paintPair(ctx: Ctx, { random }: Frame): void {
  const key = { x: 160, y: 520, reach: 900, color: MOTH_GOLD, shade: SEA_BLACK };
  litBy(ctx, key, (sheet) =>
    paintBody(sheet, OCTAVIO, () =>
      paintArm(sheet, OCTAVIO, { from: 'trailing', elbow: [-150, 600], wrist: [-165, 690], shape: 'fist' }),
    ),
  );
  onSheet(ctx, (sheet) => {
    paintPerson(sheet, WREN, { from: 'trailing', elbow: [-90, 670], wrist: [-30, 620], shape: 'spread' });
    tearAway(sheet, random, [-40, 610, 60, 640, 160, 670, 300, 720], 110, 210);
    rubOut(sheet, [40, 640], [300, 720]);
  });
  litBy(ctx, key, (sheet) => {
    paintArm(sheet, OCTAVIO, {
      from: [-140, 720],
      elbow: [-190, 715],
      wrist: [-180, 665],
      angle: -1.1,
      shape: 'clutch',
    });
    paintArm(sheet, OCTAVIO, {
      from: 'leading',
      elbow: [130, 570],
      wrist: [140, 680],
      angle: 1.9,
      shape: 'clutch',
      flip: true,
    });
  });
  repeat(90, (index) => {
    const share = random() ** 1.7;
    const { x, y } = along([60, 670, 420, 760, 220, 240, 820, 120], share);
    const spread = 70 + share * 150;
    at(
      ctx,
      x + random.between(-0.6, 0.6) * spread,
      y + random.between(-1, 1) * spread,
      { angle: random.between(-0.4, 1.3), scale: random.between(0.6, 1.6) },
      () => paintMoth(ctx, index % 3 ? MOTH_GOLD : CREAM),
    );
  });
}

export default {
  light: LIGHT,
  back: [paintCollapse, paintPair],
  front: [vignette],
  motion: () => [moths({ x: 180, y: 160, width: 320, height: 560 }, 10)],
} satisfies Setting;
