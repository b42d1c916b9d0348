import { at, fill, glow, haze, linear, oval, path, repeat, slab, stroke, vignette, wash, within } from '#art/brush.ts';
import { piece } from '#art/figures/pen.ts';
import { AMBER, fade, INK, SILVER } from '#art/palette.ts';
import type { Ctx, Frame, Light, Motion, Setting } from '#art/types.ts';
import { candle, flicker } from '../../../art/props/candle.ts';
import { type CloseFigure, paintArm, paintBody, penFor } from '../../../art/props/close-figures.ts';
import { paintHills } from '../../../art/props/hills.ts';
import { litBy } from '../../../art/props/moment.ts';
import { page } from '../../../art/props/pages.ts';
import { paintStar } from '../../../art/props/sky.ts';
import { teacup } from '../../../art/props/tableware.ts';
import { lightShaft } from '../../../art/props/window.ts';

const LIGHT: Light = { color: '#fff0dc', from: 'right' };
const SKYLIGHT = oval(110, 300, 265);
const STAR = { x: 255, y: 175 };
const FATHER: CloseFigure = {
  look: 'father',
  x: -265,
  y: 370,
  size: 1.9,
  facing: 'right',
  light: LIGHT,
  emotion: 'tender',
  tilt: -0.36,
  lean: 0.12,
  face: { open: 17, gaze: [4, -4] },
};

function paintAttic(ctx: Ctx, frame: Frame): void {
  const { random, magic } = frame;
  const pen = penFor(ctx, LIGHT);
  wash(ctx, frame, 0, 1000, '#1c1444', '#3c2460', '#241438');
  for (let x = -1200; x < 1200; x += 86) stroke(ctx, `M${x} 0V1000`, fade(INK, 0.3), 3);
  for (const side of [-1, 1])
    for (const x of [380, 680])
      piece(pen, path(`M${side * x} -20l${side * 780} 1040h${side * -60}l${side * -780}-1040z`), '#40203c');
  stroke(ctx, 'M-1000 200Q-640 360-190 170', '#b8a0b8', 2);
  repeat(5, (index) =>
    at(ctx, index * 130 - 830, 325 - (index - 1.5) ** 2 * 11, { angle: random.between(-0.15, 0.15), scale: 1.5 }, () =>
      page(ctx, random, '#a898c4'),
    ),
  );
  stroke(ctx, SKYLIGHT, '#2c1430', 56);
  within(ctx, SKYLIGHT, () => {
    fill(ctx, SKYLIGHT, linear(ctx, 0, 40, 0, 560, '#080830', '#201c74', '#6850b8'));
    repeat(70, () =>
      fill(ctx, oval(random.between(-160, 380), random.between(30, 480), random.between(0.8, 2.4)), SILVER),
    );
    paintHills(ctx, frame, 530, 50, '#1c1454', '#4c3898');
    stroke(ctx, 'M10 0V600M-200 420H420', '#3c2040', 13);
    glow(ctx, STAR.x, STAR.y, 240, magic.color, 0.25);
    paintStar(ctx, STAR.x, STAR.y, 62, magic.color);
  });
  stroke(ctx, SKYLIGHT, '#8c5450', 24);
  stroke(ctx, oval(110, 300, 253), fade(SILVER, 0.5), 3);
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
