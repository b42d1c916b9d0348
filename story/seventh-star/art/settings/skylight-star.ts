import { at, fill, glow, haze, linear, oval, repeat, slab, stroke, vignette, wash, within } from '#art/brush.ts';
import { piece } from '#art/figures/pen.ts';
import { AMBER, fade, INK, SILVER } from '#art/palette.ts';
import type { Ctx, Frame, Light, Motion, Setting } from '#art/types.ts';
import { candle, flicker } from '../../../art/props/candle.ts';
import { type CloseFigure, paintArm, paintBody, penFor } from '../../../art/props/close-figures.ts';
import { litBy } from '../../../art/props/moment.ts';
import { page } from '../../../art/props/pages.ts';
import { paintStar } from '../../../art/props/sky.ts';
import { teacup } from '../../../art/props/tableware.ts';
import { lightShaft } from '../../../art/props/window.ts';

const LIGHT: Light = { color: '#fff0dc', from: 'right' };
const SLOPE = 0.5;
const SKYLIGHT = oval(150, 250, 290, 165, SLOPE);
const STAR = { x: 320, y: 325 };
const FATHER: CloseFigure = {
  look: 'father',
  x: -265,
  y: 375,
  size: 1.9,
  facing: 'right',
  light: LIGHT,
  emotion: 'tender',
  tilt: -0.36,
  lean: 0.12,
  face: { open: 17, gaze: [4, -3] },
};

function paintAttic(ctx: Ctx, frame: Frame): void {
  const { random, magic } = frame;
  const pen = penFor(ctx, LIGHT);
  wash(ctx, frame, 0, 1000, '#1c1444', '#3c2460', '#241438');
  for (let x = -1200; x < 1200; x += 86) stroke(ctx, `M${x} 0V1000`, fade(INK, 0.3), 3);
  // The roof comes down to the right, with the skylight lying in it.
  at(ctx, 150, 250, { angle: SLOPE }, () => {
    fill(ctx, slab(-1400, -900, 2800, 1150), linear(ctx, 0, -500, 0, 250, '#20102c', '#54304c'));
    repeat(16, (board) => stroke(ctx, `M-1400 ${250 - board * 70}h2800`, fade(INK, 0.4), 3));
    for (const x of [-700, -370, 370, 700]) piece(pen, slab(x - 22, -900, 44, 1150), '#6c3c44');
    piece(pen, slab(-1400, 225, 2800, 46), '#6c3c44');
  });
  stroke(ctx, 'M-1000 200Q-640 360-300 220', '#b8a0b8', 2);
  repeat(5, (index) =>
    at(ctx, index * 130 - 830, 325 - (index - 1.5) ** 2 * 11, { angle: random.between(-0.15, 0.15), scale: 1.5 }, () =>
      page(ctx, random, '#a898c4'),
    ),
  );
  stroke(ctx, SKYLIGHT, '#2c1430', 56);
  within(ctx, SKYLIGHT, () => {
    fill(ctx, SKYLIGHT, linear(ctx, 0, 40, 0, 560, '#080830', '#201c74', '#6850b8'));
    repeat(70, () =>
      fill(ctx, oval(random.between(-160, 440), random.between(30, 480), random.between(0.8, 2.4)), SILVER),
    );
    stroke(ctx, 'M190 30L-10 400M300 100L100 460', '#3c2040', 13);
    glow(ctx, STAR.x, STAR.y, 240, magic.color, 0.25);
    paintStar(ctx, STAR.x, STAR.y, 54, magic.color);
  });
  stroke(ctx, SKYLIGHT, '#8c5450', 24);
  stroke(ctx, oval(150, 250, 278, 153, SLOPE), fade(SILVER, 0.5), 3);
  lightShaft(ctx, 130, 330, 300, -240, 940, 520, magic.color, 0.16);
  piece(pen, slab(250, 770, 420, 26, 8), '#7c4440');
  for (const x of [290, 610]) piece(pen, slab(x, 796, 24, 220), '#48243c');
  haze(ctx, 540, 700, 300, 300, AMBER, 0.25);
  candle(ctx, 540, 770, 1.6);
  teacup(ctx, 325, 770, 1.8);
}

function paintTuner(ctx: Ctx, { magic }: Frame): void {
  litBy(ctx, { x: -20, y: 440, reach: 800, color: magic.color }, (sheet) => {
    const pen = penFor(sheet, LIGHT);
    paintBody(sheet, FATHER);
    // He has tipped the chair onto its front legs, to push it.
    at(sheet, 130, 950, { angle: 0.06, scale: 1.15 }, () => {
      for (const x of [-190, -14]) piece(pen, slab(x, -110, 22, 110), '#48243c');
      piece(pen, slab(-210, -345, 70, 260, 30), '#8c3450', 12);
      piece(pen, slab(-200, -165, 225, 84, 24), '#8c3450', 12);
      piece(pen, slab(-190, -220, 190, 44, 22), '#a84460', 8);
    });
    stroke(sheet, 'M-190 905h110M-150 925h150', fade(SILVER, 0.4), 4);
    paintArm(sheet, FATHER, { from: 'leading', elbow: [-190, 560], wrist: [-140, 560], angle: 0.5, shape: 'clutch' });
    paintArm(sheet, FATHER, { from: 'trailing', elbow: [-250, 620], wrist: [-175, 620], shape: 'clutch' });
  });
}

export default {
  light: LIGHT,
  back: [paintAttic, paintTuner],
  front: [vignette],
  motion: ({ magic }: Frame): Motion[] => [flicker(540, 680, 200), flicker(STAR.x, STAR.y, 160, magic.color)],
} satisfies Setting;
