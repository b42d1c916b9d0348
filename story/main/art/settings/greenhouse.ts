import { across, arch, at, fill, haze, linear, oval, repeat, rimmed, stroke, TURN, vignette } from '#art/brush.ts';
import { CREAM, fade, INK, mix } from '#art/palette.ts';
import type { Spots } from '#art/positions.ts';
import type { Ctx, Frame, Motion, Setting } from '#art/types.ts';
import { flicker } from '../../../art/props/candle.ts';
import { flagFloor } from '../../../art/props/floor.ts';
import { fireflies, paintFrond, paintLeaves } from '../../../art/props/foliage.ts';
import { paintMist } from '../../../art/props/hills.ts';
import { paintMoon } from '../../../art/props/moon.ts';
import { BLOOM, paintMoonflower, paintShutFlower, paintVine } from '../../../art/props/moonflowers.ts';
import { paintForest } from '../../../art/props/pine.ts';
import type { Curve } from '../../../art/props/roots.ts';
import { paintSky } from '../../../art/props/sky.ts';

const SPOTS = {
  label: { x: -74, y: 722, size: 70 },
  moon: { x: 0, y: 330, size: 260 },
  flowers: { x: 0, y: 610, size: 200 },
  wateringCan: { x: 116, y: 790, size: 130 },
};

function paintGlass(ctx: Ctx, frame: Frame): void {
  const { random } = frame;
  paintSky(ctx, frame, 680, ['#0a1238', '#14286c', '#1e4c8c', '#3884a0', '#7cc4bc']);
  paintMoon(ctx, SPOTS.moon.x, SPOTS.moon.y, 74);
  // The bat, a third of the way across.
  for (const flip of [false, true])
    at(ctx, SPOTS.moon.x - 26, SPOTS.moon.y - 14, { flip, angle: 0.15 }, () =>
      fill(ctx, 'M0-5l4-6 1 8Q14-18 32-10q-7 3-6 10q-8-4-11 5q-8-4-11 3L0 12z', '#140c30'),
    );
  paintForest(ctx, frame, 640, 150, '#1e4a78', '#58a0ac');
  const iron = '#11254a';
  across(frame, 70, (x) => {
    const rib = `M${x} 690V430Q${x} ${250 - Math.abs(x) * 0.1} ${x * 0.2} -60`;
    if (Math.abs(x) > 170) stroke(ctx, rib, iron, 4);
    else stroke(ctx, `M${x} 690V450`, iron, 4);
    stroke(ctx, arch(x + 35, 690, 70, 236), iron, 2);
    fill(ctx, `M${x} ${random.between(480, 600)}l70-50v40l-70 50z`, fade(BLOOM, 0.07));
  });
  stroke(
    ctx,
    'M-1300 450H1300M-1300 560H1300M-1300 180Q-500 330-190 340M1300 180Q500 330 190 340M-1300-120Q-400 200-150 220M1300-120Q400 200 150 220',
    iron,
    4,
  );
  for (const radius of [104, 118, 190]) stroke(ctx, oval(SPOTS.moon.x, SPOTS.moon.y, radius), iron, 4);
  repeat(12, (index) =>
    at(ctx, SPOTS.moon.x, SPOTS.moon.y, { angle: (index * TURN) / 12 }, () =>
      stroke(ctx, arch(0, -118, 58, 70), iron, 2.5),
    ),
  );
  flagFloor(ctx, frame, 690, '#3a7890', '#0b1230');
  across(frame, 60, (x) => {
    paintFrond(ctx, x, 690, random.between(90, 190), random.between(-0.5, 0.5), '#1a4a64');
    paintLeaves(ctx, random, x, 680, 40, ['#143c58', '#1e5870']);
  });
  paintMist(ctx, frame, 690, 70, '#7cd4cc', 0.3);
  haze(ctx, 0, 790, 260, 60, BLOOM, 0.35);
}

function flowerIn({ scenery }: Frame): typeof paintMoonflower {
  return scenery.includes('flowersShut') ? paintShutFlower : paintMoonflower;
}

function paintRibs(ctx: Ctx, frame: Frame): void {
  const { random } = frame;
  for (const flip of [false, true]) {
    at(ctx, 0, 0, { flip }, () => {
      for (const [x, foot, top, scale] of [
        [230, 720, 96, 0.6],
        [360, 780, 10, 1],
        [640, 840, -170, 1.3],
        [960, 880, -300, 1.5],
      ] as const) {
        const curve: Curve = [x, foot, x + 10, 260, x * 0.8, top + 110, 0, top];
        const rib = `M${x} ${foot}C${curve.slice(2)}`;
        stroke(ctx, rib, '#6ab4c0', 15 * scale);
        at(ctx, 2, -1, {}, () => stroke(ctx, rib, '#0c1636', 14 * scale));
        paintVine(ctx, random, curve, scale, mix('#1e6a74', '#0e3444', scale / 1.5), 5, flowerIn(frame));
      }
      rimmed(ctx, 'M390 700H1300v16H440v110h-14V716h-36z', '#14183c', '#5a9cac', 0, -3);
      repeat(7, (index) => {
        const x = 450 + index * 92;
        repeat(3, (stem) =>
          paintFrond(ctx, x, 660, random.between(60, 120), stem * 0.6 - 0.6, index % 2 ? '#0e3048' : '#6a58b0'),
        );
        rimmed(ctx, `M${x - 27} 652h54v11h-5l-6 37h-32l-6-37h-5z`, '#54305c', '#c890a0', -3, -1);
      });
    });
  }
}

function paintUrn(ctx: Ctx, frame: Frame): void {
  const { random } = frame;
  haze(ctx, 0, 792, 110, 16, INK, 0.7);
  repeat(7, (_, share) => paintFrond(ctx, 0, 700, 150, share * 2.4 - 1.2, '#12404e'));
  rimmed(
    ctx,
    'M-66 690H66q0 14-10 16q-4 40-44 50q0 20 28 26v10h-80v-10q28-6 28-26q-40-10-44-50q-10-2-10-16z',
    linear(ctx, -60, 0, 60, 0, '#4a6c9c', '#161c48'),
    BLOOM,
    0,
    -2,
  );
  paintLeaves(ctx, random, SPOTS.flowers.x, SPOTS.flowers.y + 60, 62, ['#12404e', '#1e6a6c', '#38948c']);
  for (const [x, y, radius] of [
    [-50, 654, 28],
    [52, 646, 32],
    [-4, 590, 52],
  ] as const)
    flowerIn(frame)(ctx, x, y, radius, x);
  const can = 'M96 800l3-40h34l2 22 26-26 5 5-30 39zM98 766c-26-4-24 30-1 26v-4c-17 2-17-20 1-18z';
  rimmed(ctx, can, '#2a3868', BLOOM, -1, -1.5);
  // The pots that she reached are still dark with water.
  for (const [x, y, isWet] of [
    [50, 834, true],
    [84, 834, true],
    [118, 834, true],
    [152, 846, false],
    [184, 846, false],
    [216, 846, false],
  ] as const) {
    if (isWet) fill(ctx, oval(x, y, 22, 4), fade(BLOOM, 0.3));
    paintFrond(ctx, x, y - 22, 30, 0.2, isWet ? '#38b48c' : '#8c8458');
    rimmed(ctx, `M${x - 14} ${y - 24}h28l-4 24h-20z`, isWet ? '#482040' : '#b07880', BLOOM, -1, -1);
  }
  rimmed(ctx, 'M-144 806v-11h5l7-41h34l7 41h5v11z', '#7a4468', '#e8b8c0', 0, -2);
  at(ctx, SPOTS.label.x + 10, SPOTS.label.y - 32, { angle: 0.3 }, () => {
    fill(ctx, 'M-1 0v14l-10 8v36h24V22L1 14V0z', '#e8e0d0');
    stroke(ctx, 'M-6 28q3-4 5 0t5 0t4 0M-6 37q3-4 5 0t5 0t4 0M-6 46q3-4 5 0t5 0', '#7a84b8', 1.2);
  });
}

function paintNearLeaves(ctx: Ctx, frame: Frame): void {
  for (const x of [frame.left, frame.right]) {
    repeat(4, (index) =>
      paintFrond(ctx, x, 1010, Math.min(330, frame.right * 0.6) - index * 30, -Math.sign(x) * (index * 0.36 - 0.2)),
    );
    paintLeaves(ctx, frame.random, x, 10, 130, [INK, '#081424']);
  }
}

export default {
  light: { color: '#d0fff4', from: 'right' },
  back: [paintGlass, paintRibs, paintUrn],
  front: [paintNearLeaves, vignette],
  motion: (frame: Frame): Motion[] => [
    fireflies(frame, BLOOM),
    { ...flicker(-4, 590, 300, '#58d8d0', 0.12), period: 5 },
    ...[
      [0, 520],
      [-290, 260],
      [290, 300],
    ].map(
      ([x = 0, y = 0]): Motion => ({
        sprite: { shape: 'moth', color: CREAM },
        size: 36,
        area: { x: x - 70, y: y - 60, width: 140, height: 120 },
        count: 3,
        life: 9,
        wander: 44,
      }),
    ),
  ],
  spots: (): Spots => SPOTS,
} satisfies Setting;
