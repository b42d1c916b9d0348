import { across, at, fill, glow, linear, oval, repeat, rimmed, stroke, vignette, wash } from '#art/brush.ts';
import { lightPool, paintRays } from '#art/lighting.ts';
import { AMBER, CREAM, GOLD, mix } from '#art/palette.ts';
import type { Spots } from '#art/positions.ts';
import type { Ctx, Frame, Light, Motion, Setting } from '#art/types.ts';
import { flicker } from '../../../art/props/candle.ts';
import { paintGrass, paintLeaves } from '../../../art/props/foliage.ts';
import { driftingMist, paintHills } from '../../../art/props/hills.ts';
import { elbowRoom, type PlacedFigure, paintFigures } from '../../../art/props/people.ts';
import { paintForest, paintPine } from '../../../art/props/pine.ts';
import { along, type Curve, paintRoot } from '../../../art/props/roots.ts';
import { paintSchool, SEVENTH_LANTERN } from '../../../art/props/school.ts';
import { BIRD, paintCloud, paintSky, paintStar } from '../../../art/props/sky.ts';

const LIGHT: Light = { color: '#ffe8b8', from: 'right' };
const SCHOOL = { x: 20, y: 540, scale: 0.72 };
const STAR = { x: SCHOOL.x + SEVENTH_LANTERN.x * SCHOOL.scale, y: 122 };
const WATCHING = { wand: false, light: LIGHT, facing: 'right' } as const;
const SEATED: PlacedFigure[] = [
  { ...WATCHING, look: 'luna', emotion: 'happy', pose: 'kneel', x: -160, y: 864, scale: 0.96 },
  { ...WATCHING, look: 'octavio', emotion: 'awed', pose: 'sit', x: 6, y: 876, scale: 1 },
];
const ELARA: PlacedFigure = { ...WATCHING, look: 'elara', emotion: 'happy', pose: 'reach', x: -276, y: 828, scale: 1 };
const FRIENDS: PlacedFigure[] = [
  { ...WATCHING, look: 'ilyra', emotion: 'happy', pose: 'folded', x: -500, y: 806, scale: 0.8 },
  { ...WATCHING, look: 'lucan/blazer', emotion: 'awed', pose: 'stand', facing: 'left', x: 480, y: 812, scale: 0.76 },
  { ...WATCHING, look: 'cassian', emotion: 'wry', pose: 'folded', facing: 'left', x: 330, y: 812, scale: 0.72 },
  { ...WATCHING, look: 'wren/slippers', emotion: 'awed', pose: 'cast', x: 134, y: 806, scale: 0.72 },
  { ...WATCHING, look: 'mira', emotion: 'happy', pose: 'stand', facing: 'left', x: 256, y: 858, scale: 0.76 },
];

const SPOTS = {
  towers: { x: SCHOOL.x, y: SCHOOL.y - 200, size: 440 },
  friends: { x: 0, y: 700, size: 480 },
};

function paintDawn(ctx: Ctx, frame: Frame): void {
  const { random } = frame;
  paintSky(ctx, frame, 600, ['#1c1c6c', '#4438a0', '#a860bc', '#ff9ca4', '#ffe4a8']);
  paintRays(ctx, 330, 530, 1100, '#fff0c0', 0.55);
  glow(ctx, 330, 520, 300, '#ffc070', 0.7);
  for (const [x, y, width] of [
    [-330, 250, 420],
    [400, 400, 440],
    [-700, 400, 520],
    [720, 240, 460],
  ] as const) {
    paintCloud(ctx, random, x, y, width, '#fff0cc', '#e078ac');
  }
  paintHills(ctx, frame, 600, 120, '#c880b8', '#ffd0b0');
  repeat(9, () =>
    at(
      ctx,
      random.between(-300, -90),
      random.between(290, 380),
      { scale: random.between(0.5, 1), angle: random() - 0.5 },
      () => fill(ctx, BIRD, '#5a3080'),
    ),
  );
}

function paintValley(ctx: Ctx, frame: Frame): void {
  const { random, magic } = frame;

  paintSchool(ctx, SCHOOL.x, SCHOOL.y, SCHOOL.scale, {
    seventh: magic.color,
    rim: '#ffe8c0',
    air: '#b468a8',
    distance: 0.26,
  });
  paintRays(ctx, STAR.x, STAR.y, 190, magic.color, 0.7);
  const { emblem } = magic;
  if (emblem) at(ctx, STAR.x, STAR.y, {}, () => emblem.paint(ctx, 180));
  else paintStar(ctx, STAR.x, STAR.y, 44, magic.color, magic.core);
  const hill = 'M-620 700Q-330 650-240 580Q-200 546 20 548Q240 546 280 580Q380 650 660 700z';
  rimmed(ctx, hill, linear(ctx, 0, 550, 0, 690, '#5c388c', '#e0a0b8'), GOLD, 2, -2);
  repeat(44, (index, share) => {
    const x = 20 + (index % 2 ? 1 : -1) * random.between(70, 220 + share * 160);
    paintPine(ctx, random, x, 562 + share * 90, random.between(44, 76), mix('#4a2c80', '#9a60a8', share), '#ffc8b0');
  });
  paintForest(ctx, frame, 660, 70, '#8a54a4', '#f8bcb8');
  across(frame, 320, (x) => paintCloud(ctx, random, x, 700, 480, '#fff0dc', '#e8a0bc'));
  paintForest(ctx, frame, 780, 90, '#5a3890', '#c884b4');
  for (const x of [-700, -860, -1040, 680, 810, 960])
    paintPine(ctx, random, x, 850, Math.abs(x) * 0.56, '#3a2068', '#ffc8b0');
}

function paintHilltop(ctx: Ctx, frame: Frame): void {
  const { random, left, right } = frame;
  for (const [row, color] of ['#ffd898', '#c0a068', '#788060', '#486058', '#2c3c50'].entries())
    paintGrass(ctx, frame, 764 + row ** 1.5 * 15, color, -44);
  lightPool(ctx, 120, 790, 640, 130, '#a07030');
  wash(ctx, frame, 840, 1000, '#1a103c00', '#1a103c');
  repeat(Math.round(right / 7), () => {
    const near = random();
    at(ctx, random.between(left, right), 810 + near * 100, { scale: 0.5 + near * 0.7, scaleY: 0.4 + near / 2 }, () => {
      stroke(ctx, 'M0-7V7M-6-4L6 4M6-4L-6 4', random.pick([CREAM, '#ffb8d8']), 4);
      fill(ctx, oval(0, 0, 3), AMBER);
    });
  });
}

function paintBough(ctx: Ctx, { random, left }: Frame): void {
  const reach = 140 - left * 0.42;
  const bough: Curve = [left - 30, 190, left + 90, 60, left + reach * 0.6, 130, left + reach, 40];
  paintRoot(ctx, random, bough, 34, { color: '#2c1444', rim: GOLD, toward: 1 });
  for (const [lift, colors] of [
    [60, ['#582c70', '#8c4078']],
    [14, ['#e07878', '#f8a870', GOLD]],
  ] as const)
    repeat(7, (_, share) => {
      const { x, y } = along(bough, share);
      paintLeaves(ctx, random, x, y - lift * (1.6 - share) + random() * 30, 70 - share * 30, colors);
    });
}

function paintWatchers(ctx: Ctx, frame: Frame): void {
  const room = elbowRoom(frame);
  const friends = FRIENDS.map((friend) => ({ ...friend, x: friend.x > 0 ? friend.x * room ** 0.6 : friend.x }));
  paintFigures(ctx, frame, [...friends.filter(({ x }) => Math.abs(x) < frame.right - 50), ELARA, ...SEATED], '#48205c');
  paintGrass(ctx, frame, 935, '#120a2a', 20);
}

export default {
  light: LIGHT,
  back: [paintDawn, paintValley, paintHilltop],
  front: [paintWatchers, paintBough, vignette],
  motion: (frame: Frame): Motion[] => [
    { ...flicker(STAR.x, STAR.y, 300, frame.magic.color, 0.2), period: 4 },
    {
      sprite: { shape: frame.magic.particle, color: frame.magic.color },
      size: 22,
      area: { x: STAR.x - 20, y: STAR.y - 20, width: 40, height: 40 },
      count: 14,
      life: 6,
      scatter: 30,
    },
    {
      sprite: { shape: 'leaf', color: GOLD },
      size: 20,
      front: true,
      area: { x: frame.left, y: 480, width: frame.width, height: 380 },
      count: 16,
      life: 8,
      velocity: [30, -16],
      tumble: 1,
      wander: 16,
    },
    driftingMist(120, 620, CREAM),
  ],
  spots: (): Spots => ({ ...SPOTS, star: { ...STAR, size: 220 } }),
} satisfies Setting;
