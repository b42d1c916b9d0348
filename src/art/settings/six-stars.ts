import { at, fill, glow, haze, linear, oval, repeat, slab, stroke, vignette, wash, within } from '../brush.ts';
import { INK, SILVER } from '../palette.ts';
import { flicker, lantern } from '../props/candle.ts';
import { paintCrest, SEVENTH_PLACE } from '../props/crest.ts';
import { paintGrass } from '../props/foliage.ts';
import { lightPool } from '../props/lighting.ts';
import { column, stoneWall } from '../props/masonry.ts';
import { type Actor, paintActors, reachOf } from '../props/people.ts';
import { paintForest, paintPine } from '../props/pine.ts';
import { paintSchool } from '../props/school.ts';
import { paintSky } from '../props/sky.ts';
import type { Ctx, Frame, Light, Motion, Random, Setting } from '../types.ts';

const SNOW = '#dfe8ff';
const CREST = { x: -84, y: 320, scale: 2.05 };
const BARE = { x: CREST.x + SEVENTH_PLACE.x * CREST.scale, y: CREST.y + SEVENTH_PLACE.y * CREST.scale };
const LIGHT: Light = { color: '#ffd9a0', from: 'left' };
const LUNA: Actor = {
  look: 'luna',
  emotion: 'sad',
  pose: 'cast',
  facing: 'left',
  wand: false,
  light: LIGHT,
  x: 180,
  y: 616,
  scale: 1.08,
};
const OCTAVIO: Actor = {
  look: 'octavio',
  emotion: 'sad',
  pose: 'reach',
  facing: 'right',
  wand: false,
  light: { ...LIGHT, from: 'right' },
  x: -216,
  y: 876,
  scale: 1.1,
};

function paintDrift(ctx: Ctx, random: Random, x: number, y: number, width: number): void {
  const drift = new Path2D();
  repeat(Math.round(width / 14), (_, share) =>
    drift.addPath(oval(x + share * width, y + random() * 5, 18, random.between(5, 11))),
  );
  fill(ctx, drift, linear(ctx, 0, y - 10, 0, y + 14, SNOW, '#8a94d0'));
}

function paintWinterWall(ctx: Ctx, frame: Frame): void {
  const { random } = frame;
  paintSky(ctx, frame, 760, ['#141a44', '#28346c', '#4a5894', '#8a90bc']);
  paintSchool(ctx, 600, 730, 0.8, { air: '#5a649c', distance: 0.55 });
  paintForest(ctx, frame, 790, 150, '#2c366c', '#6a74ac');
  for (const x of [-900, -740, -590, 900]) paintPine(ctx, random, x, 810, random.between(420, 640), '#1a2050', SNOW);
  const wall = 'M-480 820V130L-340 0H180L320 130V820z';
  within(ctx, wall, () => stoneWall(ctx, frame, 820, '#161a48', '#2a2e68', '#222458'));
  stroke(ctx, 'M-500 146L-340-4M180-4L340 146', '#141840', 34);
  for (const [x, angle, flip] of [
    [-512, -0.75, false],
    [352, 0.75, true],
  ] as const)
    at(ctx, x, 132, { angle, flip }, () => paintDrift(ctx, random, 0, 0, 240));
  for (const x of [-460, 304]) column(ctx, x, 820, 56, 680, '#2a2e6c', '#a8b4e8', -Math.sign(x));
  paintCrest(ctx, CREST.x, CREST.y, CREST.scale, 'bare');
  at(ctx, CREST.x, CREST.y, { scale: CREST.scale }, () =>
    fill(
      ctx,
      'M-107-117q4-10 16-7Q-44-122 0-146Q44-122 91-124q12-3 16 7q-10 8-22 4q-12 9-26 0q-16 3-28-6Q12-122 0-131Q-14-120-30-119q-14 10-30 6q-14 8-26 0q-12 4-21-4z',
      SNOW,
    ),
  );
  wash(ctx, frame, 0, 820, '#1a245c40', '#1a245c10');
  lightPool(ctx, CREST.x, 230, 260, 220, '#a08058', 0.7);
}

function paintSteps(ctx: Ctx, frame: Frame): void {
  const { random, left, right } = frame;
  repeat(4, (step) => {
    const [x, y] = [100 - step * 44, 618 + step * 56];
    fill(ctx, slab(x, y, 210 + step * 80, 70), linear(ctx, x, 0, x + 260, 0, '#6a5488', '#262860', '#1a1c4c'));
    haze(ctx, x + 150, y + 14, 240, 16, INK, 0.5);
    paintDrift(ctx, random, x + 6, y, 200 + step * 80);
  });
  fill(
    ctx,
    `M${left} 800Q-300 770-60 816T${right} 810V1000H${left}z`,
    linear(ctx, 0, 780, 0, 1000, '#b4bce8', '#343a7c'),
  );
  repeat(9, (index) => fill(ctx, oval(-90 + index * 34, 850 + index ** 1.9 + (index % 2) * 12, 13, 4), '#3a408466'));
  const { x, y } = reachOf(OCTAVIO);
  lightPool(ctx, x, y - 40, 380, 420, '#c88848', 0.75);
  glow(ctx, BARE.x, BARE.y, 110, '#9ab8ff', 0.5);
}

function paintMourners(ctx: Ctx, frame: Frame): void {
  paintActors(ctx, frame, [LUNA, OCTAVIO], '#1c2260');
  const hand = reachOf(OCTAVIO);
  lantern(ctx, hand.x + 4, hand.y + 50, 0.9);
  const fingers = reachOf(LUNA);
  stroke(ctx, `M${fingers.x} ${fingers.y}L${BARE.x} ${BARE.y}v14`, SILVER, 1.5);
  at(ctx, BARE.x, BARE.y + 26, {}, () => {
    glow(ctx, 0, 0, 50, SILVER, 0.5);
    for (const flip of [false, true])
      at(ctx, 0, 0, { flip }, () => fill(ctx, 'M0-8q22-14 18 2q-2 6-10 7q8 12-2 12q-4-2-6-8z', '#ffffff'));
  });
  paintGrass(ctx, frame, 1000, INK, 80);
}

export default {
  light: LIGHT,
  back: [paintWinterWall, paintSteps],
  front: [paintMourners, vignette],
  motion: ({ left: x, width }: Frame): Motion[] => {
    const snowfall = { area: { x, y: -60, width, height: 800 }, life: 9, wander: 18 };
    const hand = reachOf(OCTAVIO);
    return [
      { ...snowfall, sprite: { shape: 'mote', color: SNOW }, size: 18, count: 44, velocity: [-6, 26] },
      {
        ...snowfall,
        sprite: { shape: 'flake', color: SNOW },
        size: 26,
        count: 22,
        velocity: [-10, 44],
        tumble: 0.5,
        front: true,
      },
      { ...flicker(hand.x, hand.y + 50, 260), front: true },
    ];
  },
} satisfies Setting;
