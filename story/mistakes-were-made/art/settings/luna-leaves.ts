import { at, fill, haze, slab, vignette, wash } from '#art/brush.ts';
import { write } from '#art/lettering.ts';
import { INK, SILVER } from '#art/palette.ts';
import type { Ctx, Frame, Light, Setting } from '#art/types.ts';
import { HANDS } from '../../../art/hands.ts';
import { type CloseFigure, paintArm, paintBody, paintPerson } from '../../../art/props/close-figures.ts';
import { paintGrass } from '../../../art/props/foliage.ts';
import { paintGateLeaf } from '../../../art/props/gate.ts';
import { driftingMist, paintHills, paintMist } from '../../../art/props/hills.ts';
import { lunasTrunk } from '../../../art/props/luggage.ts';
import { litBy } from '../../../art/props/moment.ts';
import { paintForest, paintPine } from '../../../art/props/pine.ts';
import { paintSchool } from '../../../art/props/school.ts';
import { paintSky, twinkles } from '../../../art/props/sky.ts';

const LIGHT: Light = { color: '#dcd0f4', from: 'right' };
const LUNA: CloseFigure = {
  look: 'luna/coat',
  x: 130,
  y: 330,
  size: 2.3,
  facing: 'right',
  light: LIGHT,
  emotion: 'sad',
  tilt: 0.1,
  lean: -0.06,
  face: { gaze: [-4, 3], mouth: 'M-6 2Q0 0 6 2' },
};
const OCTAVIO: CloseFigure = {
  look: 'octavio',
  x: -270,
  y: 420,
  size: 1.6,
  facing: 'right',
  light: LIGHT,
  emotion: 'sad',
  tilt: -0.04,
  lean: 0.16,
  face: { open: 17, gaze: [4, -1], accent: undefined },
};

function paintRoad(ctx: Ctx, frame: Frame): void {
  const { random } = frame;
  paintSky(ctx, frame, 660, ['#0c0c30', '#1c2058', '#3c4484', '#7c74ac', '#dcb0b8']);
  paintHills(ctx, frame, 620, 80, '#44488c', '#a898c4');
  paintSchool(ctx, -560, 600, 0.85, { distance: 0.35 });
  paintForest(ctx, frame, 680, 150, '#2c2c68', '#8880b8');
  wash(ctx, frame, 676, 1000, '#4c4884', '#141030');
  haze(ctx, 300, 770, 900, 70, SILVER, 0.3);
  for (const [x, height] of [
    [400, 480],
    [530, 660],
    [700, 560],
    [860, 860],
    [1050, 700],
  ] as const)
    paintPine(ctx, random, x, 700 + height / 8, height);
  paintMist(ctx, frame, 700, 130, '#b0a8d8', 0.4);
  for (const x of [-1000, -760, -520]) at(ctx, x, 800, { scale: 2.3, scaleY: 1.6 }, () => paintGateLeaf(ctx));
}

function paintPair(ctx: Ctx, frame: Frame): void {
  litBy(ctx, { x: 300, y: 460, reach: 1000, color: SILVER, shade: '#101040' }, (sheet) => {
    haze(sheet, -310, 832, 150, 20, INK, 0.7);
    paintPerson(
      sheet,
      OCTAVIO,
      { from: 'leading', elbow: [-225, 585], wrist: [-185, 630], shape: 'spread', scale: 1.15 },
      { from: 'trailing', elbow: [-345, 595], wrist: [-355, 660], shape: 'flat' },
    );
    paintBody(sheet, LUNA, () =>
      paintArm(sheet, LUNA, { from: 'leading', elbow: [310, 520], wrist: [390, 590], angle: 1.1, shape: 'clutch' }),
    );
    at(sheet, 165, 790, { scale: 4.1, scaleY: 2.9, angle: -0.04 }, () => {
      lunasTrunk(sheet);
      fill(sheet, slab(-33, -72, 66, 19), '#341648');
      write(sheet, frame.writing.lid, HANDS.painted, { x: -31, y: -70, width: 62, height: 15 });
    });
    paintArm(sheet, LUNA, { from: 'trailing', elbow: [0, 590], wrist: [10, 690], angle: 1.2, shape: 'clutch' });
  });
  paintGrass(ctx, frame, 960, INK, 110);
}

export default {
  light: LIGHT,
  back: [paintRoad, paintPair],
  front: [vignette],
  motion: (frame: Frame) => [twinkles(frame, 140), driftingMist(0, 840)],
} satisfies Setting;
