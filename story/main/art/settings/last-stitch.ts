import { additive, fill, linear, radial, repeat, slab, stroke, vignette } from '#art/brush.ts';
import { paintRays } from '#art/lighting.ts';
import { fade, INK } from '#art/palette.ts';
import type { Ctx, Frame, Light, Setting } from '#art/types.ts';
import { flicker } from '../../../art/props/candle.ts';
import { type CloseFigure, EYES_SHUT, GRITTED, paintPerson } from '../../../art/props/close-figures.ts';
import { COLD } from '../../../art/props/hollow-door.ts';
import { blended, EVERYWHERE, litBy, onSheet, paintThread, rubOut } from '../../../art/props/moment.ts';
import { paintRoot } from '../../../art/props/roots.ts';
import { paintWriting } from '../../../art/props/scribble.ts';
import { paintStar } from '../../../art/props/sky.ts';

const LIGHT: Light = { color: COLD, from: 'left' };
const LUNA: CloseFigure = {
  look: 'luna',
  x: 78,
  y: 350,
  size: 3,
  facing: 'left',
  light: LIGHT,
  emotion: 'sad',
  tilt: 0.3,
  lean: 0.1,
  face: { ...EYES_SHUT, accent: 'tear' },
};
const BEYOND: CloseFigure = {
  look: 'elara',
  x: -430,
  y: 330,
  size: 2.6,
  facing: 'right',
  light: LIGHT,
  emotion: 'determined',
  tilt: -0.1,
  lean: -0.34,
  face: { ...EYES_SHUT, ...GRITTED },
};
const EDGE = -90;

function paintCave(ctx: Ctx, frame: Frame): void {
  fill(ctx, EVERYWHERE, radial(ctx, EDGE, 420, 1000, '#7088d0', '#283070', '#0c0c2c', INK));
  for (const x of [420, 600, 820])
    paintRoot(ctx, frame.random, [x, -40, x + 160, 300, x - 90, 560, x + 120, 1100], x / 9, {
      color: '#10102c',
      rim: '#4a68a8',
      toward: -1,
    });
  additive(ctx, () => paintRays(ctx, EDGE, 560, 800, COLD, 0.3));
}

/** The Door is seen from its edge, so that she can lean on it. */
function paintDoor(ctx: Ctx, { random }: Frame): void {
  fill(ctx, slab(-1400, -10, 1400 + EDGE, 1020, 0), linear(ctx, EDGE, 0, -700, 0, '#1c2048', '#08061a'));
  paintWriting(ctx, random, { x: -1100, y: 20, width: 900, height: 960 }, 40, fade(COLD, 0.14));
  stroke(ctx, `M${EDGE} 0V1000`, fade(COLD, 0.7), 3);
  onSheet(ctx, (sheet) => {
    paintPerson(sheet, BEYOND, {
      from: 'leading',
      elbow: [-400, 600],
      wrist: [-320, 570],
      angle: -0.1,
      shape: 'fist',
      scale: 1.5,
    });
    blended(sheet, 'source-atop', () => fill(sheet, EVERYWHERE, fade('#90b0f0', 0.7)));
    rubOut(sheet, [-220, 600], [-520, 330], 0.7);
    rubOut(sheet, [0, 680], [0, 900], 1);
  });
  repeat(12, (stitch) => {
    if (stitch !== 6) paintThread(ctx, `M${EDGE - 44} ${stitch * 84 + 10}l44 70m0-70l-44 70`, 2.4);
  });
  paintStar(ctx, EDGE - 22, 578, 18, COLD, '#ffffff');
}

function paintLuna(ctx: Ctx): void {
  litBy(ctx, { x: -100, y: 440, reach: 760, color: COLD, shade: '#101040' }, (sheet) =>
    paintPerson(
      sheet,
      LUNA,
      { from: 'leading', elbow: [70, 760], wrist: [30, 665], angle: -2.2, shape: 'fist', flip: true },
      { from: 'trailing', elbow: [250, 720], wrist: [130, 650], shape: 'fist', flip: true },
    ),
  );
  paintThread(ctx, 'M-240 552L80 618Q90 800 200 940', 4.5);
  repeat(4, (turn) => paintThread(ctx, `M${turn * 15 - 290} 528q14 36 6 72`, 3));
  // It is so taut that it trembles.
  stroke(ctx, 'M-220 538l70 10M-220 576l70 18M-80 566l56 10M-84 604l50 14', fade(COLD, 0.8), 3);
}

export default {
  light: LIGHT,
  back: [paintCave, paintDoor, paintLuna],
  front: [vignette],
  motion: () => [{ ...flicker(EDGE - 22, 562, 300, COLD), period: 4 }],
} satisfies Setting;
