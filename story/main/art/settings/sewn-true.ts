import { fill, glow, haze, oval, repeat, slab, vignette } from '#art/brush.ts';
import { write } from '#art/lettering.ts';
import { fade, INK, SILVER } from '#art/palette.ts';
import type { Ctx, Frame, Light, Motion, Setting } from '#art/types.ts';
import { HANDS } from '../../../art/hands.ts';
import { type CloseFigure, paintPerson } from '../../../art/props/close-figures.ts';
import { litBy, paintThread, paintWand } from '../../../art/props/moment.ts';
import { paintNearDoor } from '../props/near-door.ts';

const LIGHT: Light = { color: SILVER, from: 'left' };
const STITCHED = { ...HANDS.plain, color: '#ffffff', weight: 0.015, grain: 0.12 };
const LUNA: CloseFigure = {
  look: 'luna',
  x: 215,
  y: 585,
  size: 2.1,
  facing: 'left',
  light: LIGHT,
  emotion: 'determined',
  tilt: -0.24,
  face: { gaze: [3, -4], open: 17, brow: [0, 0, 0], mouth: 'M-6 2C-6-3 6-3 6 2C5 8-5 8-6 2z' },
};
const OCTAVIO: CloseFigure = {
  look: 'octavio',
  x: -275,
  y: 660,
  size: 1.7,
  facing: 'right',
  light: { ...LIGHT, from: 'right' },
  emotion: 'determined',
  tilt: -0.2,
  face: { gaze: [4, -3], open: 17 },
};

function paintWords(ctx: Ctx, frame: Frame): void {
  paintNearDoor(ctx, frame);
  fill(ctx, slab(-12, 0, 24, 1000), fade(INK, 0.85));
  haze(ctx, 0, 220, 520, 300, INK, 0.8);
  glow(ctx, 0, 240, 520, frame.magic.color, 0.22);
  repeat(10, (index) => paintThread(ctx, `M-26 ${index * 52 + 470}l52 44m0-44l-52 44`, 2.6));
  ctx.save();
  ctx.shadowColor = frame.magic.color;
  ctx.shadowBlur = 22 * ctx.getTransform().d;
  write(ctx, frame.writing.story, STITCHED, { x: -380, y: 40, width: 760, height: 300 });
  ctx.restore();
}

function paintPair(ctx: Ctx, { magic }: Frame): void {
  litBy(ctx, { x: 0, y: 480, reach: 680, color: SILVER, shade: '#080828' }, (sheet) => {
    paintWand(sheet, [62, 610], [40, 450], '#d8d4f0');
    paintWand(sheet, [-165, 770], [-90, 660], '#9a6034');
    paintPerson(
      sheet,
      LUNA,
      { from: 'leading', elbow: [115, 715], wrist: [80, 625], shape: 'fist', flip: true },
      { from: 'trailing', elbow: [270, 830], wrist: [190, 800], shape: 'clutch', flip: true },
    );
    paintPerson(
      sheet,
      OCTAVIO,
      { from: 'leading', elbow: [-220, 810], wrist: [-175, 770], shape: 'fist' },
      { from: 'trailing', elbow: [-335, 860], wrist: [-320, 930], shape: 'flat' },
    );
  });
  paintThread(ctx, 'M40 450C90 380 170 460 210 410S200 350 170 350', 3.5, magic.core);
  glow(ctx, -50, 480, 150, magic.color, 0.7);
  fill(ctx, oval(-50, 480, 24), magic.core);
}

export default {
  light: LIGHT,
  back: [paintWords, paintPair],
  front: [vignette],
  motion: ({ magic }: Frame): Motion[] => [
    {
      sprite: { shape: 'sparkle', color: magic.color },
      size: 20,
      area: { x: -340, y: 60, width: 680, height: 340 },
      count: 10,
      life: 3,
    },
  ],
} satisfies Setting;
