import { at, fill, glow, haze, oval, repeat, slab, stroke, vignette } from '#art/brush.ts';
import { piece } from '#art/figures/pen.ts';
import { write } from '#art/lettering.ts';
import { CREAM, fade, GOLD, INK } from '#art/palette.ts';
import type { Ctx, Frame, Light, Motion, Setting } from '#art/types.ts';
import { HANDS } from '../../../art/hands.ts';
import { type CloseFigure, paintPerson, penFor } from '../../../art/props/close-figures.ts';
import { flagFloor } from '../../../art/props/floor.ts';
import { paintGateLeaf } from '../../../art/props/gate.ts';
import { paintHills } from '../../../art/props/hills.ts';
import { COLD } from '../../../art/props/hollow-door.ts';
import { litBy, onSheet, paintDraft, rubOut, tearAway } from '../../../art/props/moment.ts';
import { paintForest } from '../../../art/props/pine.ts';
import { paintSchool } from '../../../art/props/school.ts';
import { paintSky, twinkles } from '../../../art/props/sky.ts';

const LIGHT: Light = { color: COLD, from: 'right' };
const TRUNK = 'M-170 0v-130q0-76 62-76h216q62 0 62 76V0z';
const OCTAVIO: CloseFigure = {
  look: 'octavio',
  x: -290,
  y: 345,
  size: 1.75,
  facing: 'right',
  light: LIGHT,
  emotion: 'shocked',
  tilt: 0.05,
  lean: -0.12,
  face: { gaze: [3, 3], iris: 0.75, accent: undefined },
};
const LUNA: CloseFigure = {
  look: 'luna/coat',
  x: 250,
  y: 300,
  size: 1.85,
  facing: 'left',
  light: { ...LIGHT, from: 'left' },
  emotion: 'afraid',
  tilt: 0.2,
  lean: 0.3,
  face: { gaze: [3, 4], accent: undefined },
};

function paintGate(ctx: Ctx, frame: Frame): void {
  paintSky(ctx, frame, 640);
  paintHills(ctx, frame, 600, 90, '#4a3494', '#b583dc');
  paintSchool(ctx, 520, 560, 0.8, { distance: 0.2 });
  paintForest(ctx, frame, 640, 170, '#2a1c68', '#7a58b8');
  flagFloor(ctx, frame, 630, '#54408c', '#1c1040');
  for (const x of [-1180, -860, -540, -220]) at(ctx, x, 650, { scale: 3.2, scaleY: 1.6 }, () => paintGateLeaf(ctx));
  at(ctx, -40, 150, { angle: -0.06 }, () => {
    glow(ctx, 0, 0, 240, COLD, 0.3);
    piece(penFor(ctx, LIGHT), 'M-125-90H125V62Q120 92 86 96H-125z', CREAM, 4);
    fill(ctx, oval(0, -76, 7), '#c4344e');
    write(ctx, frame.writing.notice, HANDS.print, { x: -108, y: -60, width: 216, height: 136 });
  });
}

function paintGoing(ctx: Ctx, { random }: Frame): void {
  haze(ctx, 0, 770, 330, 80, INK, 0.9);
  repeat(6, (ring) => {
    const swirl = new Path2D();
    swirl.ellipse(0, 790 - ring * 5, 50 + ring * 48, 10 + ring * 11, 0, ring * 1.9, ring * 1.9 + 4.4);
    stroke(ctx, swirl, fade(COLD, 0.8 - ring * 0.11), 4);
  });
  glow(ctx, 0, 700, 300, COLD, 0.4);
  onSheet(ctx, (sheet) => {
    at(sheet, -10, 725, { angle: -0.04 }, () => {
      piece(penFor(sheet, LIGHT), TRUNK, '#8a3c84', 12, () =>
        stroke(sheet, 'M-170-122H170M-112 0v-206M112 0v-206', '#24102c', 15),
      );
      for (const x of [-112, 112]) stroke(sheet, slab(x - 14, -100, 28, 30), GOLD, 4);
      piece(penFor(sheet, LIGHT), slab(-20, -140, 40, 46, 8), GOLD);
    });
    rubOut(sheet, [0, -1200], [0, 700], 1);
    tearAway(sheet, random, [-170, 660, -60, 660, 60, 660, 170, 660], 50, 50);
  });
  at(ctx, -10, 725, { angle: -0.04 }, () => {
    ctx.setLineDash([12, 15]);
    stroke(ctx, TRUNK, CREAM, 4);
  });
  for (const x of [-130, -10, 110])
    paintDraft(ctx, random, [x, 690, x * 1.2, 740, x * 0.4, 770, 0, 810], 24, ['#a84c9c', '#6a2c6c', GOLD]);
  for (const x of [-150, -60, 30, 120])
    stroke(ctx, `M${x * 0.7} 330Q${x * 1.3} 470 ${x * 0.5} 680`, fade(COLD, 0.3), 3);
}

function paintPair(ctx: Ctx): void {
  litBy(ctx, { x: 0, y: 500, reach: 620, color: COLD }, (sheet) => {
    paintPerson(
      sheet,
      OCTAVIO,
      { from: 'leading', elbow: [-225, 510], wrist: [-190, 455], angle: -1.2, shape: 'spread', palm: true },
      { from: 'trailing', elbow: [-370, 530], wrist: [-385, 600], shape: 'spread' },
    );
    paintPerson(
      sheet,
      LUNA,
      { from: 'leading', elbow: [160, 435], wrist: [90, 450], shape: 'spread', flip: true, scale: 1.2 },
      { from: 'trailing', elbow: [290, 510], wrist: [215, 560], shape: 'spread', flip: true, scale: 1.2 },
    );
  });
}

export default {
  light: LIGHT,
  back: [paintGate, paintPair, paintGoing],
  front: [vignette],
  motion: (frame: Frame): Motion[] => [
    twinkles(frame, 80),
    {
      sprite: { shape: 'shard', color: '#d890d0' },
      size: 18,
      area: { x: -150, y: 560, width: 280, height: 120 },
      count: 14,
      life: 2,
      velocity: [0, 70],
      tumble: 2,
    },
  ],
} satisfies Setting;
