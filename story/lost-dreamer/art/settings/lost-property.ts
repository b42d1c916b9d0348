import {
  at,
  fill,
  glow,
  haze,
  linear,
  oval,
  radial,
  repeat,
  rimmed,
  slab,
  stroke,
  vignette,
  wash,
  within,
} from '#art/brush.ts';
import { lightPool, paintRays } from '#art/lighting.ts';
import { AMBER, CREAM, fade, GOLD, mix } from '#art/palette.ts';
import type { Spots } from '#art/positions.ts';
import { seeded } from '#art/random.ts';
import type { Ctx, Frame, Motion, Setting } from '#art/types.ts';
import { paintTag, SEA_BLACK } from '../../../art/props/dream.ts';
import { paintMist } from '../../../art/props/hills.ts';
import { fallingPencils, LOST, paintLostThing } from '../../../art/props/lost-things.ts';
import { along, type Curve } from '../../../art/props/roots.ts';
import { paintCloud, paintStar, paintStars } from '../../../art/props/sky.ts';
import { paintKey } from '../props/key.ts';
import paintBadge from '../things/badge.ts';
import paintRibbon from '../things/ribbon.ts';
import paintSlipper from '../things/slipper.ts';

const SPOTS = {
  sun: { x: 110, y: 300, size: 280 },
  farDune: { x: -110, y: 392, size: 80 },
  trunk: { x: 44, y: 668, size: 150 },
  slipper: { x: -6, y: 784, size: 130 },
};
const SUNLIT = '#ffd8a0';

/** Its crest, how far it spreads either way, its foot, and the size of the things that it is made of. */
interface Dune {
  x: number;
  y: number;
  reach: number;
  foot: number;
  grain: number;
  lit: string;
  shade: string;
}

/** The sun is somebody's coat button, with the thread still in it. */
function paintButton(ctx: Ctx): void {
  fill(ctx, oval(0, 0, 122), radial(ctx, 0, 0, 122, CREAM, CREAM, '#fff0c0', '#ffd890'));
  rimmed(ctx, oval(0, 0, 96), radial(ctx, 10, 14, 110, '#ffffff', '#fff8dc', '#ffe8b0'), '#f8c888', -3, -4);
  stroke(ctx, oval(0, 0, 112), fade('#ffffff', 0.8), 2);
  for (const x of [-25, 25]) for (const y of [-25, 25]) rimmed(ctx, oval(x, y, 13), '#f0a888', '#d88880', -1, -3);
  stroke(ctx, 'M-25-25L25 25M25-25L-25 25', '#e88890', 6);
  stroke(ctx, 'M25 25C70 70 150 40 170-10s70-30 50 0s60 30 110-20', '#ffd8c8', 2.5);
}

function paintEvening(ctx: Ctx, frame: Frame): void {
  const { random, right } = frame;
  const { x, y } = SPOTS.sun;
  wash(ctx, frame, 0, 520, '#101850', '#343090', '#9850a8', '#f88898', '#ffd8a0');
  wash(ctx, frame, 519, 1000, '#ffd8a0', '#784888');
  paintStars(ctx, frame, 280);
  paintRays(ctx, x, y, 620, '#ffe8b0', 0.3);
  glow(ctx, x, y, 380, '#ff9850', 0.5);
  for (const cloud of [-700, -300, 640]) paintCloud(ctx, random, cloud, 330 - cloud / 14, 440, '#ffd8c0', '#b058a8');
  at(ctx, x, y, {}, () => paintButton(ctx));
  // What is being lost just now comes down in long skeins.
  const skeins: Curve[] = [
    [-250, 440, -60, 260, -520, 220, -260, -40],
    [380, 450, 620, 330, 260, 130, 760, -40],
    [-620, 460, -480, 340, -900, 240, -700, -40],
  ];
  for (const skein of skeins)
    repeat(26, (index, share) => {
      const point = along(skein, share);
      const place = { scale: 0.1 + share ** 2 * 0.55, angle: random.between(-0.5, 0.5) };
      const [thingX, thingY] = [point.x + random.between(-70, 70) * (0.2 + share), point.y];
      const kind = index % 3 ? LOST.umbrella : index / 3;
      if (Math.abs(thingX) < right + 40)
        at(ctx, thingX, thingY, place, () =>
          paintLostThing(ctx, random, kind, [mix('#d880a8', '#9868c0', share), 0.85 - share * 0.4]),
        );
    });
}

function paintDune(ctx: Ctx, { random, right }: Frame, { x, y, reach, foot, grain, lit, shade }: Dune): void {
  if (Math.abs(x) - reach > right) return;
  const height = foot - y;
  const flank = (side: number): Curve => [
    x,
    y,
    x + side * reach * 0.2,
    y + height * 0.08,
    x + side * reach * 0.4,
    y + height * 0.8,
    x + side * reach,
    foot,
  ];
  const [west, east] = [flank(-1), flank(1)];
  const outline = `M${x - reach} 1000V${foot}C${west[4]} ${west[5]} ${west[2]} ${west[3]} ${x} ${y}C${east.slice(2)}V1000z`;
  const away = Math.sign(x - SPOTS.sun.x);
  const ridge = `M${x} ${y}c${-away * reach * 0.16} ${height * 0.4} ${away * reach * 0.3} ${height * 0.5} ${-away * reach * 0.1} ${height * 1.5}`;
  const strew = (thingX: number, thingY: number, kind: number, color: string, sunk: number): void => {
    const place = { scale: grain * random.between(0.7, 1.2), angle: random.between(-1.1, 1.1), flip: random() < 0.5 };
    if (Math.abs(thingX) < right + 40)
      at(ctx, thingX, thingY, place, () => paintLostThing(ctx, random, kind, [color, sunk], random() < 0.14));
  };
  for (const edge of [west, east])
    repeat(Math.round(reach / grain / 46), (index) => {
      const point = along(edge, 0.1 + random() * 0.9);
      strew(point.x, point.y - grain * 6, index % 2 ? LOST.glove : index / 2, mix(lit, shade, 0.6), 0.75);
    });
  rimmed(ctx, outline, linear(ctx, 0, y, 0, foot + 60, lit, mix(lit, shade, 0.6)), SUNLIT, 0, -2);
  within(ctx, outline, () => {
    repeat(Math.min(170, Math.round((reach * height) / grain ** 2 / 900)), (index, share) => {
      const across = random.between(-1, 1) * reach * (0.2 + Math.sqrt(share) * 0.7);
      strew(
        x + across,
        y + 14 + Math.sqrt(share) * height,
        index % 3 ? LOST.glove : index / 3,
        mix(lit, shade, share * 0.5),
        0.8,
      );
    });
    fill(
      ctx,
      `${ridge}V1000H${x + away * reach}V${y - 9}z`,
      linear(ctx, 0, y, 0, foot + 60, fade(shade, 0.82), fade(shade, 0.55)),
    );
    stroke(ctx, ridge, linear(ctx, 0, y, 0, foot, SUNLIT, fade(SUNLIT, 0)), 2);
  });
}

function paintDunes(ctx: Ctx, frame: Frame): void {
  const { farDune } = SPOTS;
  const far = { reach: 380, foot: 530, grain: 0.2, lit: '#ffb8a0', shade: '#b870b0' };
  for (const [x, y] of [
    [-1000, 430],
    [-560, 420],
    [860, 410],
    [380, 430],
    [farDune.x, farDune.y + 14],
  ] as const)
    paintDune(ctx, frame, { ...far, x, y });
  at(ctx, farDune.x - 19, farDune.y + 9, { scale: 0.42, angle: -1.6 }, () => paintKey(ctx, 1, '#b06818'));
  paintStar(ctx, farDune.x - 13, farDune.y, 6);
  paintMist(ctx, frame, 540, 80, '#ffd0a8', 0.75);
  for (const [kind, x, y, scale, angle] of [
    [LOST.glove, -330, 440, 3, 0.16],
    [LOST.umbrella, 600, 430, 3.6, -0.3],
    [LOST.trunk, -690, 570, 1.9, -0.12],
    [LOST.trunk, -680, 480, 1.3, 0.1],
    [LOST.shoe, -676, 422, 1, 0],
  ] as const)
    at(ctx, x, y, { scale, angle }, () => paintLostThing(ctx, seeded(`landmark ${y}`), kind, ['#8850a0', 0.62]));
  const middle = { reach: 520, foot: 670, grain: 0.4, lit: '#e888a0', shade: '#54388c' };
  for (const [x, y] of [
    [-900, 500],
    [960, 490],
    [470, 490],
    [-350, 496],
  ] as const)
    paintDune(ctx, frame, { ...middle, x, y });
  paintMist(ctx, frame, 680, 90, '#f8a8a0', 0.55);
  const near = { reach: 600, foot: 810, grain: 0.72, lit: '#9860a0', shade: '#1c2060' };
  for (const [x, y] of [
    [760, 570],
    [-690, 590],
  ] as const)
    paintDune(ctx, frame, { ...near, x, y });
}

/** Twelve birthday cakes that nobody woke up for, each with one more candle. */
function paintCakes(ctx: Ctx): void {
  repeat(12, (year, share) =>
    at(ctx, 70 - Math.sin(share * 1.7) * 140, 600 + share ** 1.6 * 84, { scale: 0.22 + share * 0.32 }, () => {
      fill(ctx, oval(0, 1, 28, 6), CREAM);
      rimmed(ctx, slab(-22, -20, 44, 21, 6), '#b84878', CREAM, 0, -7);
      repeat(year + 1, (_, place) => {
        stroke(ctx, `M${place * 36 - 18} -20v-8`, '#98d8f0', 1.5);
        fill(ctx, oval(place * 36 - 18, -31, 1.3, 2.6), GOLD);
      });
    }),
  );
}

function paintTrunk(ctx: Ctx): void {
  haze(ctx, -20, 50, 120, 22, '#381c58', 0.7);
  at(ctx, 0, 14, { angle: 0.13 }, () => {
    rimmed(
      ctx,
      'M-58 40V-4q0-24 22-24h72q22 0 22 24v44z',
      linear(ctx, -58, 0, 58, 0, '#183858', '#388088'),
      SUNLIT,
      2,
      -2,
    );
    stroke(ctx, 'M-57 2H57M-36-27v66M36-27v66', '#582c38', 7);
    for (const x of [-36, 36]) stroke(ctx, slab(x - 5, 10, 10, 10), GOLD, 1.5);
    rimmed(ctx, slab(-7, -4, 14, 17, 4), '#c88c34', CREAM, 1, -1);
    at(ctx, 4, -27, {}, () => {
      for (const [card, color] of ['#a8d8f0', '#ffe098', '#c8b0f0', '#ffd0e0'].entries())
        at(ctx, 0, 0, { angle: 0.3 - card * 0.13 }, () => rimmed(ctx, slab(-21, -28, 42, 28, 1), color, CREAM, 1, -1));
      stroke(ctx, 'M-17-20v6h3m2-6v6h4v-6m2 6v-6l4 6v-6m2 6l2-6 2 6M-16-7q4-3 7 0t7 0t7-1', '#7838a0', 0.8);
      stroke(ctx, 'M10-30l3 30M11-18c-12-12-12 6 0 0c12-12 14 6 0 0', '#d83860', 1.6);
    });
  });
  fill(
    ctx,
    'M-110 62Q-60 34-30 42Q20 50 50 30Q80 26 130 62Q0 96-110 62z',
    linear(ctx, 0, 28, 0, 80, '#f8c098', '#e8a890', '#d8948c00'),
  );
}

function paintNearSand(ctx: Ctx, frame: Frame): void {
  const { random, left, right } = frame;
  const sand = `M${left} 850Q-380 810-190 724Q-120 690-40 690Q120 690 230 730Q420 810 ${right} 840V1000H${left}z`;
  const swept = 'M-210 740Q-150 640-30 612Q50 594 110 590Q60 610 90 640Q150 680 250 740z';
  rimmed(ctx, swept, linear(ctx, 0, 590, 0, 720, '#f8c0a0', '#c87890'), SUNLIT, 0, -1.5);
  paintCakes(ctx);
  rimmed(ctx, sand, linear(ctx, 0, 690, 0, 960, '#f0b090', '#a86888', '#483068', SEA_BLACK), SUNLIT, 0, -2);
  within(ctx, sand, () => {
    repeat(60, () =>
      stroke(
        ctx,
        `M${random.between(left, right)} ${random.between(730, 900)}q30-8 60 0t60-2`,
        fade(random.pick([SUNLIT, '#381c58']), 0.16),
        2,
      ),
    );
    repeat(22, () =>
      at(
        ctx,
        random.pick([-1, 1]) * random.between(120, 760),
        random.between(790, 880),
        { scaleY: 0.4, alpha: 0.6 },
        () => at(ctx, 0, 0, { angle: random() * 6, scale: 0.7 }, () => paintTag(ctx)),
      ),
    );
  });
  lightPool(ctx, 60, 600, 380, 260, '#38280c');
  at(ctx, SPOTS.trunk.x, SPOTS.trunk.y, {}, () => paintTrunk(ctx));
  if (frame.scenery.includes('heapTaken')) return;
  at(ctx, SPOTS.slipper.x, SPOTS.slipper.y, {}, () => {
    haze(ctx, 0, 18, 130, 40, '#281448', 0.85);
    at(ctx, -8, -10, { scale: 0.52 }, () => paintSlipper(ctx));
    at(ctx, -54, 20, { scale: 0.26, angle: -0.2 }, () => paintBadge(ctx));
    at(ctx, 58, 12, { scale: 0.3, angle: 0.2 }, () => paintRibbon(ctx));
  });
}

function paintNearThings(ctx: Ctx, { random, left, right }: Frame): void {
  for (const edge of [left, right])
    repeat(5, (index) =>
      at(
        ctx,
        edge - Math.sign(edge) * index * 56,
        880 + index * 28,
        { scale: 2, angle: -Math.sign(edge) * random() },
        () => paintLostThing(ctx, random, index + 3, [SEA_BLACK, 0.94], false),
      ),
    );
}

function motion(frame: Frame): Motion[] {
  const umbrella = (ctx: Ctx): void =>
    at(ctx, 0, -14, { scale: 0.85 }, () => paintLostThing(ctx, seeded('umbrella'), LOST.umbrella, [AMBER, 0.15]));
  return [
    { ...fallingPencils(frame), count: 8 },
    { sprite: { paint: umbrella }, size: 130, x: -110, y: 130, period: 7, sway: 0.16, bob: 12 },
    { ...SPOTS.farDune, sprite: { shape: 'sparkle', color: GOLD }, size: 16, period: 2.4, flicker: 1, additive: true },
  ];
}

export default {
  light: { color: '#ffdc98', from: 'right' },
  back: [paintEvening, paintDunes, paintNearSand],
  front: [paintNearThings, vignette],
  motion,
  spots: (): Spots => SPOTS,
} satisfies Setting;
