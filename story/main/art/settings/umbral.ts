import {
  across,
  at,
  fill,
  glow,
  haze,
  linear,
  oval,
  repeat,
  rimmed,
  slab,
  sparkle,
  stroke,
  TURN,
  vignette,
  wash,
  within,
} from '#art/brush.ts';
import { fade, GOLD, INK, LAVENDER, SILVER } from '#art/palette.ts';
import type { Spots } from '#art/positions.ts';
import type { Ctx, Frame, Motion, Setting } from '#art/types.ts';
import { candle, flicker } from '../../../art/props/candle.ts';
import { flagFloor } from '../../../art/props/floor.ts';
import { driftingMist, paintMist } from '../../../art/props/hills.ts';
import { paintHooded, paintMask } from '../../../art/props/hooded.ts';
import { column, stoneWall } from '../../../art/props/masonry.ts';
import { paintRipples } from '../../../art/props/water.ts';

const FLAME = '#c05cff';
const POOL_Y = 668;
const BRAZIERS = [-640, -345, 345, 640];

const SPOTS = {
  pool: { x: -100, y: POOL_Y, size: 260 },
  mask: { x: -4, y: 616, size: 160 },
  circle: { x: 0, y: 430, size: 400 },
};

function paintCellar(ctx: Ctx, frame: Frame): void {
  stoneWall(ctx, frame, 580, '#1c0a38', '#5a2096', '#c765dc');
  glow(ctx, SPOTS.circle.x, SPOTS.circle.y, 380, FLAME, 0.4);
  for (const [radius, color] of [
    [230, '#3d1670'],
    [370, '#260d4c'],
    [560, '#170830'],
    [860, '#100522'],
  ] as const) {
    stroke(ctx, oval(0, 520, radius + 36, radius * 0.72 + 176), color, 72);
    repeat(30, (_, share) => {
      const [cos, sin] = [Math.cos(share * 3.6 - 0.2), -Math.sin(share * 3.6 - 0.2)];
      stroke(ctx, `M${cos * radius} ${520 + sin * (radius * 0.72 + 140)}l${cos * 70} ${sin * 70}`, fade(INK, 0.45), 3);
    });
    stroke(ctx, oval(0, 520, radius, radius * 0.72 + 140), fade(FLAME, 0.6), 3);
  }
  wash(ctx, frame, 0, 380, fade(INK, 0.85), fade(INK, 0));
  flagFloor(ctx, frame, 570, '#5c2590', '#10061f');
  paintMist(ctx, frame, 565, 90, '#d77cf0', 0.4);
}

function paintCandleWheel(ctx: Ctx): void {
  stroke(ctx, 'M-170 150L0-40L170 150M0-40V122', INK, 4);
  stroke(ctx, oval(0, 152, 172, 28), '#8a44c8', 10);
  stroke(ctx, oval(0, 149, 172, 28), INK, 10);
  repeat(11, (index) => {
    const angle = (index / 11) * TURN + 0.2;
    const [x, y] = [Math.cos(angle) * 172, 146 + Math.sin(angle) * 28];
    fill(ctx, `M${x - 5} ${y}l5 ${26 + (index % 3) * 10}l5 ${-26 - (index % 3) * 10}z`, INK);
    candle(ctx, x, y, 0.7 + (index % 3) * 0.1, FLAME);
  });
}

function paintCircle(ctx: Ctx, frame: Frame): void {
  across(frame, 124, (x, index) =>
    at(
      ctx,
      x + 62,
      578 + Math.abs(x) / 14,
      { scale: 0.54 + (index % 2) * 0.02 + Math.abs(x) / 6000, flip: x >= 0 },
      () => paintHooded(ctx, { robe: '#542088', rim: '#d58cff' }),
    ),
  );
  paintMist(ctx, frame, 540, 200, '#a848e0', 0.5);
  for (const [x, y, scale] of [
    [0, 590, 0.8],
    [-122, 592, 0.7],
    [126, 594, 0.73],
    [-250, 608, 0.76],
    [252, 606, 0.74],
    [-480, 690, 0.9],
    [490, 690, 0.94],
    [-760, 790, 1.1],
    [770, 800, 1.06],
  ] as const) {
    haze(ctx, x, y, 110 * scale, 22, INK, 0.8);
    at(ctx, x, y, { scale, flip: x > 0 }, () =>
      paintHooded(ctx, { robe: '#1e0c3c', rim: '#d58cff', bow: Math.abs(x % 7) / 40 }),
    );
  }
}

function paintPool(ctx: Ctx): void {
  const pool = oval(0, POOL_Y, 345, 64);
  rimmed(ctx, oval(0, POOL_Y + 8, 376, 84), '#2c1252', '#a95ce0', 0, -3);
  fill(ctx, pool, '#030108');
  within(ctx, pool, () => {
    // The pool gives back the masks, and nobody wearing them.
    for (const x of [-290, -190, -108, 112, 200, 290])
      at(ctx, x, 640 + Math.abs(x) / 12, { scale: 0.55, scaleY: -0.5, alpha: 0.5 }, () => paintMask(ctx));
    stroke(
      ctx,
      'M-126 712q-4-26 18-26t18 26zM-120 690q12-24 24 0M-90 706l14-16M96 700a7 7 0 1 0 0 1h36v9m-9-9v7',
      fade(LAVENDER, 0.6),
      2,
    );
    paintRipples(ctx, 0, POOL_Y, 330, FLAME);
  });
  stroke(ctx, pool, '#8c45c4', 2);
}

function paintBraziers(ctx: Ctx): void {
  for (const x of BRAZIERS)
    at(ctx, x, 400, {}, () => {
      glow(ctx, 0, -40, 210, FLAME, 0.55);
      for (const [color, scale] of [
        ['#8a35f0', 1],
        ['#d98aff', 0.72],
        ['#fff0ff', 0.4],
      ] as const)
        at(ctx, 0, 0, { scale, flip: x < 0 }, () =>
          fill(ctx, 'M-30 4Q-52-28-30-62Q-28-42-16-40Q-28-92 10-136Q0-96 20-68Q32-74 30-92Q58-40 30 4z', color),
        );
      rimmed(
        ctx,
        'M-50-4H50Q40 30 6 36q10 14-1 26V280q4 26 32 34h-74q28-8 32-34V62q-11-12-1-26Q-40 30-50-4z',
        INK,
        '#b565ee',
        0,
        -3,
      );
    });
}

function paintPlinth(ctx: Ctx): void {
  haze(ctx, 0, 836, 130, 26, INK, 0.9);
  column(ctx, 0, 836, 84, 170, '#4a2c7c', '#e2b8ff', 1);
  fill(ctx, 'M-78 664l14-12H64l14 12l-4 30L0 742l-74-48z', linear(ctx, 0, 650, 0, 740, '#b03a86', '#4c1248'));
  stroke(ctx, 'M-70 690L0 734l70-44', fade(GOLD, 0.7));
  glow(ctx, -14, 610, 130, '#f0d8ff', 0.45);
  at(ctx, SPOTS.mask.x - 18, SPOTS.mask.y - 4, { scale: 1.3, angle: -0.14 }, () => paintMask(ctx));
  at(ctx, 48, 642, { angle: 0.16 }, () => {
    fill(ctx, slab(-30, -20, 60, 40), INK);
    stroke(ctx, 'M-29-19h58v38h-58zM-18 2h36M-12 10h24', SILVER, 1.6);
    fill(ctx, sparkle(0, -8, 7), SILVER);
  });
}

function paintNearCandles(ctx: Ctx, { right }: Frame): void {
  for (const flip of [false, true])
    at(ctx, 0, 0, { flip }, () => {
      fill(
        ctx,
        `M${right} 0h-130q110 70 104 330q4 330 26 420zM${right} 900q-90-6-130 40q-80 10-110 60h240z`,
        '#06020e',
      );
      repeat(3, (index) => candle(ctx, right - 26 - index * 34, 912 + index * 14, 1.3 - index * 0.3, FLAME));
    });
}

function motion(): Motion[] {
  const embers = (x: number): Motion => ({
    sprite: { shape: 'ember', color: '#e2a6ff' },
    area: { x: x - 30, y: 290, width: 60, height: 60 },
    count: 8,
    life: 4,
    size: 18,
    velocity: [0, -50],
    wander: 14,
    additive: true,
  });
  return [
    ...BRAZIERS.map((x) => flicker(x, 340, 280, FLAME)),
    embers(-345),
    embers(345),
    flicker(0, 100, 320, FLAME, 0.25),
    driftingMist(0, 690, FLAME),
  ];
}

export default {
  light: { color: '#d9a0ff', from: 'right' },
  back: [paintCellar, paintCandleWheel, paintCircle, paintPool, paintBraziers, paintPlinth],
  front: [paintNearCandles, vignette],
  motion,
  spots: (): Spots => SPOTS,
} satisfies Setting;
