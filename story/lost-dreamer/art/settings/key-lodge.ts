import {
  across,
  arch,
  at,
  cutout,
  fill,
  glow,
  haze,
  linear,
  oval,
  radial,
  repeat,
  rimmed,
  slab,
  sparkle,
  stroke,
  TURN,
  vignette,
  wash,
} from '#art/brush.ts';
import { lightPool } from '#art/lighting.ts';
import { CREAM, fade, GOLD, INK, mix } from '#art/palette.ts';
import type { Spots } from '#art/positions.ts';
import type { Ctx, Frame, Motion, Setting } from '#art/types.ts';
import { openBook } from '../../../art/props/books.ts';
import { flicker } from '../../../art/props/candle.ts';
import {
  MOTH_GOLD,
  paintFish,
  paintTag,
  SEA_BLACK,
  SEA_DEEP,
  SEA_FOAM,
  SEA_GLASS,
  SEA_GREEN,
} from '../../../art/props/dream.ts';
import { boardFloor } from '../../../art/props/floor.ts';
import { paintLeaves } from '../../../art/props/foliage.ts';
import { paintMist } from '../../../art/props/hills.ts';
import { along, type Curve, tendril } from '../../../art/props/roots.ts';
import { paintWriting } from '../../../art/props/scribble.ts';
import { archedWindow, lightShaft } from '../../../art/props/window.ts';
import { paintKey } from '../props/key.ts';

const FLOOR = 720;
const HOOK = { x: 84, y: 492 };
const BRASS = '#c88c34';

const BOUGHS: [Curve, number][] = [
  [[-30, 400, -160, 200, -420, 250, -760, 90], 34],
  [[-30, 330, 100, 90, 420, 130, 780, 40], 32],
  [[-30, 450, -110, 290, -260, 350, -390, 290], 32],
  [[-30, 330, -60, 120, -200, 110, -370, 40], 36],
  [[-30, 300, 0, 90, 110, 50, 260, 10], 30],
  [[-30, 460, 20, 280, 130, 300, 200, 320], 32],
  [[-30, 540, 10, 440, 70, 430, 130, 450], 24],
  [[-20, 350, 60, 210, 200, 180, 380, 170], 26],
];

const SPOTS = {
  keyBook: { x: 142, y: 634, size: 120 },
  clock: { x: 308, y: 350, size: 170 },
  sticks: { x: 20, y: 745, size: 210 },
};

function paintLodge(ctx: Ctx, frame: Frame): void {
  const { random } = frame;
  wash(ctx, frame, 0, FLOOR, '#061824', '#10484c', '#1c6860');
  across(frame, 64, (x) => {
    repeat(7, (row) => fill(ctx, sparkle(x + (row % 2) * 32, 30 + row * 64, 8), fade(SEA_GLASS, 0.08)));
    repeat(4, (row) => {
      const y = 480 + row * 60;
      fill(ctx, slab(x - 32, y, 65, 61, 0), '#4c3c38');
      fill(ctx, arch(x, y + 56, 52, 50), '#081a26');
      if (random() < 0.4)
        at(ctx, x, y + 42, { angle: random() - 0.5 }, () => fill(ctx, slab(-16, -11, 32, 22), '#c8b890'));
    });
  });
  stroke(ctx, `M${frame.left} 474H${frame.right}`, '#8c6c44', 12);
  for (const x of [-640, 640])
    archedWindow(ctx, x, 640, 190, 380, '#0c2830', [SEA_GREEN, SEA_GLASS, SEA_FOAM], () =>
      repeat(4, (fish) => at(ctx, x + random.between(-60, 60), 420 + fish * 54, {}, () => paintFish(ctx, SEA_GREEN))),
    );
  across(frame, 120, (x) => {
    const y = Math.abs(x) / 9 + random() * 50;
    at(ctx, x, y, { scale: 1.7 }, () => {
      paintLeaves(ctx, random, 0, 24, 56, ['#14504c', '#1c6454']);
      paintLeaves(ctx, random, 0, -10, 46, ['#28785c', '#588c50', '#98984c']);
    });
  });
  repeat(14, (index, share) => {
    const reach = (share - 0.5) * 1500;
    const bough: Curve = [
      -30,
      400,
      reach * 0.1,
      120,
      reach * 0.7,
      Math.abs(reach) / 4,
      reach,
      Math.abs(reach) / 2.4 - 60,
    ];
    fill(ctx, tendril(bough, 20, 3), '#3c5c44');
    for (const place of [0.55, 0.72, 0.9]) {
      const { x, y } = along(bough, place);
      at(ctx, x, y, { scale: 0.42, alpha: 0.7 }, () => paintKey(ctx, index, '#6c8450'));
    }
  });
  boardFloor(ctx, frame, FLOOR, '#28504c', SEA_BLACK);
  paintMist(ctx, frame, 680, 170, '#1c5854', 0.55);
  for (const x of [-640, 640]) lightShaft(ctx, x, 420, 190, x * 0.55, 920, 420, SEA_GLASS, 0.2);
  lightPool(ctx, -20, 420, 520, 420, '#906020');
  lightPool(ctx, 0, 800, 520, 130, '#d09050');
  glow(ctx, -10, 290, 520, '#48c0a0', 0.3);
}

function paintClock(ctx: Ctx, { scenery }: Frame): void {
  at(ctx, SPOTS.clock.x, SPOTS.clock.y - 40, { angle: 0.07 }, () => {
    cutout(ctx, 'M-34 40h68v120l-34 26l-34-26zM0-84l20 20h-40z', '#38242c');
    fill(ctx, slab(-24, 70, 48, 84, 8), SEA_BLACK);
    // Until the clock is wound, its pendulum is stopped at the top of its swing.
    const isWound = scenery.includes('clockWound');
    at(ctx, 0, 60, { angle: isWound ? 0.62 : 0 }, () => {
      stroke(ctx, 'M0 0L48 66', BRASS, 3);
      rimmed(ctx, oval(52, 72, 14), BRASS, CREAM, -2, -2);
    });
    rimmed(ctx, oval(0, 0, 68), '#4c3030', BRASS, -3, -1);
    fill(ctx, oval(0, 0, 54), radial(ctx, -14, -10, 70, CREAM, '#b8c8a0'));
    repeat(12, (hour) =>
      at(ctx, 0, 0, { angle: (hour / 12) * TURN }, () => stroke(ctx, 'M0-48v8', SEA_DEEP, hour % 3 ? 1.5 : 4)),
    );
    stroke(ctx, `M-14 25L0 0L${isWound ? 0 : -5}-42`, SEA_BLACK, 3.5);
  });
}

function paintBrass(ctx: Ctx, curve: Curve, width: number): void {
  rimmed(
    ctx,
    tendril(curve, width, 1.5),
    linear(ctx, -400, 0, 400, 0, '#7c5424', BRASS, '#7c5424'),
    '#ffe8a0',
    2.5,
    -2.5,
  );
}

function paintTree(ctx: Ctx, { random }: Frame): void {
  for (const [bough, width] of BOUGHS) {
    repeat(12, (index, share) => {
      const { x, y, angle } = along(bough, 0.3 + share * 0.68);
      at(ctx, x, y, { angle: angle + (index % 2 ? 0.7 : -0.7), scale: random.between(0.7, 1.2) }, () => {
        if (index % 5 === 2) stroke(ctx, 'M0 0C40 0 70-30 48-42C30-48 28-24 44-26', BRASS, 3);
        else fill(ctx, 'M0 0Q24-17 46 0Q24 13 0 0z', mix('#389c80', '#e8b850', random()));
      });
    });
    paintBrass(ctx, bough, width);
  }
  for (const [bough] of BOUGHS)
    repeat(Math.floor(Math.abs(bough[6]) / 76), (index, share) => {
      const { x, y } = along(bough, 0.5 + share * 0.44 + random() * 0.04);
      if (Math.hypot(x - HOOK.x, y - HOOK.y) < 120 || Math.hypot(x - 312, y - 230) < 80) return;
      const drop = random.between(8, 44);
      stroke(ctx, `M${x} ${y}v${drop}`, fade(MOTH_GOLD, 0.7), 1.2);
      glow(ctx, x, y + drop + 30, 56, MOTH_GOLD, 0.2);
      at(ctx, x, y + drop, { scale: random.between(0.55, 0.85), angle: random.between(-0.12, 0.12) }, () =>
        paintKey(ctx, index + Math.abs(bough[6] / 10), random.pick([GOLD, GOLD, '#c8e8e0', '#e8a070'])),
      );
    });
}

function paintEmptyHook(ctx: Ctx): void {
  glow(ctx, HOOK.x, HOOK.y + 30, 130, SEA_FOAM, 0.5);
  at(ctx, HOOK.x, HOOK.y, {}, () => {
    stroke(ctx, 'M0-50V-8c22 4 18 32 0 32q-13-1-14-14', '#4c3018', 9);
    stroke(ctx, 'M0-50V-8c22 4 18 32 0 32q-13-1-14-14', '#ffe8a0', 5);
    at(ctx, 2, -34, { angle: -0.9 }, () => paintTag(ctx));
  });
}

function paintDesk(ctx: Ctx, { random }: Frame): void {
  haze(ctx, 0, 806, 330, 40, INK, 0.85);
  fill(ctx, 'M-226 660H226l-8 140h-436z', linear(ctx, 0, 660, 0, 800, '#2c1a24', '#4c2c30', '#20141e'));
  for (const x of [-200, -62, 76]) stroke(ctx, slab(x, 690, 124, 88, 12), fade(BRASS, 0.35), 3);
  rimmed(
    ctx,
    'M-246 660l34-34H-90l-18 18l40-4l12 12l40-8l36 8l10-12l44 4l-14-18H212l34 34v14h-492z',
    linear(ctx, 0, 626, 0, 674, '#b87c50', '#6c4034'),
    '#e8b878',
    0,
    -2,
  );
  for (const root of [
    [-48, 600, -70, 760, -90, 800, -210, 826],
    [2, 600, 20, 740, 60, 810, 190, 820],
    [-24, 590, -10, 750, -50, 790, -10, 850],
  ] as const)
    paintBrass(ctx, root, 46);
  const trunk =
    'M-84 652Q-54 590-66 490Q-84 400-44 290Q-20 270-6 310Q-20 400 4 480Q16 590 40 660Q50 720 76 766Q20 730 2 690L-22 780L-46 690Q-70 740-112 776Q-84 720-84 652z';
  fill(ctx, trunk, linear(ctx, -90, 0, 30, 0, '#4c3018', '#a06c28', '#f0c060', '#8c5c24'));
  stroke(ctx, 'M-70 640Q-20 570-46 480Q-60 400-34 320M10 640Q-20 560-20 490Q-40 420-24 360', fade('#4c3018', 0.6));

  at(ctx, SPOTS.keyBook.x, SPOTS.keyBook.y, { scale: 0.42, scaleY: 0.24 }, () => openBook(ctx, random, '#6a2040'));
  fill(ctx, slab(56, 622, 22, 26, 5), '#c8e0e0');
  stroke(ctx, oval(80, 634, 7), '#c8e0e0', 3);
  at(ctx, -128, 648, {}, () => {
    fill(ctx, 'M-26 0v-16l-8-12q34-18 66 0l-8 12l18 18z', '#1c2858');
    stroke(ctx, 'M-25-12H23', GOLD, 4);
  });
}

function paintNearKeys(ctx: Ctx, { left, right }: Frame): void {
  for (const [cut, x, y] of [
    [1, left + 30, 690],
    [2, right - 40, 730],
  ] as const)
    at(ctx, x, y, { scale: 3.2, angle: -x / right / 5 }, () => {
      paintKey(ctx, cut, '#0a1622');
    });
}

function motion({ left, width }: Frame): Motion[] {
  const swinging = ([x, y]: readonly [number, number], cut: number): Motion => ({
    sprite: { paint: (ctx: Ctx): void => at(ctx, 0, 0, { scale: 0.9 }, () => paintKey(ctx, cut)) },
    x,
    y,
    size: 170,
    period: 3 + cut * 0.4,
    sway: 0.16,
  });
  return [
    ...(
      [
        [-124, 356],
        [120, 312],
        [-90, 190],
        [70, 236],
      ] as const
    ).map(swinging),
    {
      sprite: { shape: 'sparkle', color: MOTH_GOLD },
      area: { x: left, y: 60, width, height: 340 },
      count: 12,
      life: 3,
      size: 40,
      additive: true,
    },
    { ...flicker(HOOK.x, HOOK.y + 10, 200, SEA_FOAM, 0.3), period: 4 },
  ];
}

/** What the porter needs for his knees. */
function paintSticks(ctx: Ctx, { random }: Frame): void {
  at(ctx, SPOTS.sticks.x, SPOTS.sticks.y, {}, () => {
    haze(ctx, 0, 20, 150, 120, SEA_BLACK, 0.6);
    haze(ctx, 0, 88, 130, 16, INK, 0.9);
    for (const [x, angle, wood, handle] of [
      [44, 0.1, '#c8a070', 'q0-20-16-20t-15 18'],
      [94, -0.1, '#a8503c', 'v-10m-13 2q12-7 27-2'],
    ] as const)
      at(ctx, x, 88, { angle }, () => {
        for (const [color, width] of [
          [SEA_BLACK, 11],
          [wood, 7],
          [fade(CREAM, 0.5), 1.5],
        ] as const)
          stroke(ctx, `M0 0V-166${handle}`, color, width);
        stroke(ctx, 'M0 0v-9M0-150v-3', GOLD, 7.5);
      });
    stroke(ctx, 'M-84 60l-6 28M-20 60l6 28M-86 76h68', '#8c5c3c', 7);
    rimmed(ctx, 'M-96 62q-4-22 20-22h48q24 0 20 22z', '#8c2c48', '#e88880', 1, -3);
    repeat(8, (stud) => fill(ctx, oval(stud * 11 - 90, 59, 1.6), GOLD));
    at(ctx, 12, 92, {}, () => {
      fill(ctx, slab(-5, -88, 10, 14), '#d8b080');
      const glass = linear(ctx, -20, 0, 20, 0, '#381408', '#7c3810', '#c06c24', '#58240c');
      rimmed(ctx, 'M-20-4v-44q0-12 13-16v-14H7v14q13 4 13 16v44q-20 8-40 0z', glass, '#f0b060', 1, -1);
      fill(ctx, slab(-15, -42, 30, 28), '#f0e0b8');
      paintWriting(ctx, random, { x: -11, y: -42, width: 25, height: 24 }, 8, '#58240c');
    });
  });
}

export default {
  light: { color: MOTH_GOLD, from: 'right' },
  back: [paintLodge, paintClock, paintTree, paintEmptyHook, paintDesk, paintSticks],
  front: [paintNearKeys, vignette],
  motion,
  spots: (): Spots => ({ ...SPOTS, hook: { ...HOOK, size: 130 } }),
} satisfies Setting;
