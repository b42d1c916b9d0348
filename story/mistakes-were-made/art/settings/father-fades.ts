import { at, fill, glow, haze, oval, radial, repeat, slab, stroke, vignette } from '#art/brush.ts';
import { piece } from '#art/figures/pen.ts';
import { CREAM, fade, GOLD } from '#art/palette.ts';
import type { Ctx, Frame, Light, Motion, Setting } from '#art/types.ts';
import { type CloseFigure, paintArm, paintBody, paintPerson, penFor } from '../../../art/props/close-figures.ts';
import { COLD } from '../../../art/props/hollow-door.ts';
import { blended, EVERYWHERE, litBy, onSheet, paintBackdrop, paintDraft, rubOut } from '../../../art/props/moment.ts';
import { teacup } from '../../../art/props/tableware.ts';
import hall from './hall.ts';

const LIGHT: Light = { color: '#fff0d0', from: 'left' };
const FATHER: CloseFigure = {
  look: 'father',
  x: 215,
  y: 210,
  size: 2.15,
  facing: 'left',
  light: LIGHT,
  emotion: 'puzzled',
  tilt: 0.2,
  face: { gaze: [4, 4], open: 18, brow: [-7, -9, -2], farBrow: [-7, -9, -2], mouth: 'M-4 5C-5-1 5-1 4 5C3 9-3 9-4 5z' },
};
const OCTAVIO: CloseFigure = {
  look: 'octavio',
  x: -270,
  y: 470,
  size: 1.95,
  facing: 'right',
  light: LIGHT,
  emotion: 'afraid',
  tilt: -0.08,
  lean: 0.05,
  face: { gaze: [4, -1], mouth: 'M-9 6C-9-7 9-7 9 6C8 16-8 16-9 6z' },
};

function paintStair(ctx: Ctx, frame: Frame): void {
  const pen = penFor(ctx, LIGHT);
  paintBackdrop(ctx, frame, hall, { on: [0, 470], zoom: 1.3, tint: '#140a3830' });
  repeat(17, (step) => {
    const [y, half] = [step * 52 - 46, 110 + step * 13];
    piece(pen, slab(-20 - half, y, half * 2, 56), '#4c3868');
    piece(pen, slab(-20 - half * 0.7, y, half * 1.4, 56), '#a02c4c', 4, () => {
      fill(ctx, slab(-300, y, 600, 16), '#d85870');
      fill(ctx, slab(-300, y + 16, 600, 9), '#40082870');
      repeat(5, (index) => fill(ctx, `M${index * 48 - 116} ${y + 28}l8 9-8 9-8-9z`, '#e8a858'));
    });
    stroke(ctx, `M${-26 - half * 0.7} ${y + 52}h${half * 1.4 + 12}`, '#d8a050', 4);
  });
  for (const side of [-1, 1]) {
    repeat(17, (step) => stroke(ctx, `M${side * (104 + step * 13) - 20} ${step * 52}v-130`, '#2c1838', 9));
    stroke(ctx, `M${side * 104 - 20} -130L${side * 312 - 20} 702`, '#6a3c44', 18);
  }
  fill(ctx, EVERYWHERE, radial(ctx, -20, 450, 520, '#140a3820', '#140a3860', '#140a3880'));
  piece(pen, slab(-1300, 760, 2600, 280), '#2c2050');
}

function paintPlate(ctx: Ctx): void {
  const pen = penFor(ctx, LIGHT);
  for (const x of [-96, -50, 0, 40]) stroke(ctx, `M${x} ${520 + x * 0.3}v${170}`, fade(CREAM, 0.45), 3);
  for (const side of [-1, 1])
    at(ctx, side * 26 - 30, 760, { angle: side * -0.3, flip: side < 0 }, () =>
      piece(pen, 'M6-42C130-42 130 42-4 42L12 20L-8 2L12-16z', '#f4f0ff', 6, () =>
        stroke(ctx, oval(0, 0, 86, 32), '#5c78d0', 5),
      ),
    );
  for (const [x, y] of [
    [-150, 700],
    [-40, 690],
    [84, 690],
    [-20, 812],
  ] as const)
    at(ctx, x, y, { angle: x }, () => piece(pen, 'M-14-8L16-4L0 14z', '#f4f0ff', 2));
  at(ctx, 30, 660, { angle: 0.8 }, () => piece(pen, 'M-32 12Q-34-24 0-24T32 12Q0 22-32 12z', '#dc9c50'));
}

function paintPair(ctx: Ctx, { random }: Frame): void {
  litBy(ctx, { x: -20, y: 420, reach: 800, color: GOLD }, (sheet) => {
    paintBody(sheet, FATHER, () =>
      paintArm(sheet, FATHER, { from: 'trailing', elbow: [350, 530], wrist: [280, 590], shape: 'fist', flip: true }),
    );
    teacup(sheet, 200, 625, 2);
    paintPerson(
      sheet,
      OCTAVIO,
      { from: 'leading', elbow: [-205, 700], wrist: [-170, 640], shape: 'spread' },
      { from: 'trailing', elbow: [-335, 700], wrist: [-310, 780], shape: 'spread' },
    );
  });
  glow(ctx, -30, 440, 220, COLD, 0.12);
  onSheet(ctx, (sheet) => {
    sheet.shadowColor = COLD;
    sheet.shadowBlur = 14 * sheet.getTransform().d;
    onSheet(sheet, (arm) => {
      paintArm(arm, FATHER, {
        from: 'leading',
        elbow: [150, 490],
        wrist: [45, 470],
        angle: 3.35,
        shape: 'spread',
        flip: true,
        palm: true,
        scale: 2,
      });
      blended(arm, 'source-atop', () => haze(arm, -40, 450, 260, 260, COLD, 0.7));
    });
    sheet.shadowBlur = 0;
    rubOut(sheet, [170, 380], [40, 470], 0.4);
  });
  paintDraft(ctx, random, [-110, 330, -140, 220, -300, 170, -800, 130], 44, ['#f6c8a4', '#efe2c8']);
  paintPlate(ctx);
}

export default {
  light: LIGHT,
  back: [paintStair, paintPair],
  front: [vignette],
  motion: (): Motion[] => [
    {
      sprite: { shape: 'shard', color: '#f6dcc4' },
      size: 14,
      area: { x: -130, y: 380, width: 220, height: 110 },
      count: 10,
      life: 3,
      velocity: [-60, -60],
      tumble: 2,
    },
  ],
} satisfies Setting;
