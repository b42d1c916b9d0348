import {
  across,
  at,
  fill,
  glow,
  linear,
  oval,
  radial,
  repeat,
  rimmed,
  sparkle,
  stroke,
  TURN,
  vignette,
  wash,
} from '../brush.ts';
import { CREAM, fade, GOLD, mix, ROSE } from '../palette.ts';
import { flicker } from '../props/candle.ts';
import { paintGrass } from '../props/foliage.ts';
import { driftingMist, paintHills } from '../props/hills.ts';
import { type Actor, paintActors } from '../props/people.ts';
import { paintForest, paintPine } from '../props/pine.ts';
import { paintSchool, SEVENTH_LANTERN } from '../props/school.ts';
import { BIRD, paintCloud, paintSky, paintStar } from '../props/sky.ts';
import type { Ctx, Frame, Light, Motion, Setting } from '../types.ts';

const LIGHT: Light = { color: '#ffe8b8', from: 'right' };
const SCHOOL = { x: 20, y: 540, scale: 0.72 };
const STAR = { x: SCHOOL.x + SEVENTH_LANTERN.x * SCHOOL.scale, y: 122 };
const WATCHING = { wand: false, light: LIGHT, facing: 'right' } as const;
const WATCHERS: Actor[] = [
  { ...WATCHING, look: 'elara', emotion: 'happy', pose: 'think', x: -296, y: 796, scale: 0.86 },
  { ...WATCHING, look: 'cassian', emotion: 'wry', pose: 'folded', facing: 'left', x: 326, y: 812, scale: 0.72 },
  { ...WATCHING, look: 'wren', emotion: 'awed', pose: 'cast', x: 116, y: 796, scale: 0.76 },
  { ...WATCHING, look: 'mira', emotion: 'happy', pose: 'stand', facing: 'left', x: 248, y: 846, scale: 0.74 },
  { ...WATCHING, look: 'luna', emotion: 'happy', pose: 'kneel', x: -192, y: 846, scale: 0.94 },
  { ...WATCHING, look: 'octavio', emotion: 'awed', pose: 'sit', x: -34, y: 852, scale: 1 },
];

function paintDawn(ctx: Ctx, frame: Frame): void {
  const { random } = frame;
  paintSky(ctx, frame, 600, ['#1c1c6c', '#4438a0', '#a860bc', '#ff9ca4', '#ffe4a8']);
  at(ctx, 330, 540, {}, () =>
    repeat(13, (_, share) =>
      at(ctx, 0, 0, { angle: share * 3 - 1.5 }, () =>
        fill(ctx, `M0 0L-40-1000h${random.between(70, 170)}z`, linear(ctx, 0, 0, 0, -760, '#fff0c038', '#fff0c000')),
      ),
    ),
  );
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
  glow(ctx, STAR.x, STAR.y, 330, magic.color, 0.45);
  paintSchool(ctx, SCHOOL.x, SCHOOL.y, SCHOOL.scale, {
    seventh: magic.color,
    rim: '#ffe8c0',
    air: '#b468a8',
    distance: 0.26,
  });
  at(ctx, STAR.x, STAR.y, {}, () => {
    for (const radius of [58, 92]) stroke(ctx, oval(0, 0, radius), fade(magic.core, 26 / radius), 1.5);
    repeat(14, (index) =>
      at(ctx, 0, 0, { angle: (index * TURN) / 14 }, () =>
        fill(
          ctx,
          `M-5 0L0 ${index % 2 ? -110 : -190}L5 0z`,
          radial(ctx, 0, 0, 190, magic.core, magic.color, fade(magic.color, 0)),
        ),
      ),
    );
    paintStar(ctx, 0, 0, 66, magic.color, magic.color);
    fill(ctx, sparkle(0, 0, 44), magic.core);
  });
  const hill = 'M-520 700Q-260 630-190 556Q20 546 230 556Q300 630 560 700z';
  rimmed(ctx, hill, linear(ctx, 0, 550, 0, 690, '#5c388c', '#e0a0b8'), GOLD, 2, -2);
  repeat(44, (index, share) => {
    const x = 20 + (index % 2 ? 1 : -1) * random.between(70, 220 + share * 160);
    paintPine(ctx, random, x, 566 + share * 90, random.between(44, 76), mix('#4a2c80', '#9a60a8', share), '#ffc8b0');
  });
  paintForest(ctx, frame, 660, 70, '#8a54a4', '#f8bcb8');
  across(frame, 320, (x) => paintCloud(ctx, random, x, 700, 480, '#fff0dc', '#e8a0bc'));
  paintForest(ctx, frame, 780, 90, '#5a3890', '#c884b4');
  for (const x of [-560, -700, -860, -1040, 620, 780, 930])
    paintPine(ctx, random, x, 860, Math.abs(x) * 0.62, '#2a1a5c', '#ffc8b0');
}

function paintHilltop(ctx: Ctx, frame: Frame): void {
  const { random, left, right } = frame;
  at(ctx, 28, 0, { angle: 0.035 }, () => {
    paintGrass(ctx, frame, 776, '#e8a088', -20);
    paintGrass(ctx, frame, 782, '#4a2c6c', -20);
  });
  wash(ctx, frame, 820, 1000, '#1a103c00', '#1a103c');
  repeat(Math.round(right / 5), () => {
    const [x, y] = [random.between(left, right), random.between(800, 920)];
    fill(ctx, sparkle(x, y, random.between(3, 7)), random.pick([CREAM, GOLD, ROSE]));
  });
}

function paintWatchers(ctx: Ctx, frame: Frame): void {
  paintActors(ctx, frame, WATCHERS, '#48205c');
  paintGrass(ctx, frame, 915, '#120a2a', 20);
}

export default {
  light: LIGHT,
  back: [paintDawn, paintValley, paintHilltop],
  front: [paintWatchers, vignette],
  motion: (frame: Frame): Motion[] => [
    { ...flicker(STAR.x, STAR.y, 340, frame.magic.color), period: 4 },
    {
      sprite: { shape: frame.magic.particle, color: frame.magic.color },
      size: 22,
      area: { x: STAR.x - 20, y: STAR.y - 20, width: 40, height: 40 },
      count: 14,
      life: 6,
      scatter: 30,
    },
    {
      sprite: { shape: 'petal', color: '#ffd8dc' },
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
} satisfies Setting;
