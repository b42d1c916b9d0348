import {
  across,
  additive,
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
  vignette,
  within,
} from '#art/brush.ts';
import { lightPool } from '#art/lighting.ts';
import { AMBER, CREAM, fade, GOLD, INK, mix, NAVY, SILVER } from '#art/palette.ts';
import type { Spots } from '#art/positions.ts';
import type { Ctx, Frame, Motion, Setting } from '#art/types.ts';
import { bookPile } from '../../../art/props/books.ts';
import { candle, flicker } from '../../../art/props/candle.ts';
import { drape } from '../../../art/props/cloth.ts';
import { MOTH_GOLD, moths, paintFish, SEA_DEEP, SEA_FOAM, SEA_GLASS, SEA_GREEN } from '../../../art/props/dream.ts';
import { boardFloor } from '../../../art/props/floor.ts';
import { stoneWall } from '../../../art/props/masonry.ts';
import { paintMoon } from '../../../art/props/moon.ts';
import { along } from '../../../art/props/roots.ts';
import { paintStars } from '../../../art/props/sky.ts';
import { table } from '../../../art/props/table.ts';
import { paintRipples, paintWater } from '../../../art/props/water.ts';
import { archedWindow, lightShaft } from '../../../art/props/window.ts';

const FLOOR = 560;

const SPOTS = {
  window: { x: 0, y: 170, size: 280 },
  stair: { x: 0, y: 750, size: 260 },
  bed: { x: -70, y: 505, size: 200, seat: '#8c90c8' },
};

function isAwake({ scenery }: Frame): boolean {
  return scenery.includes('awake');
}

function paintAttic(ctx: Ctx, frame: Frame): void {
  const isMorning = frame.scenery.includes('morning');
  const sky: [string, string] = isMorning ? ['#78c0f8', '#ffe8b8'] : ['#3848b8', '#88d0e0'];
  stoneWall(ctx, frame, FLOOR, '#181448', '#38348c', '#3860a0');
  for (const x of [-1060, -660, 660, 1060]) {
    archedWindow(ctx, x, 410, 150, 300, '#1a1648', sky);
    lightShaft(ctx, x, 220, 140, x * 0.7, 860, 340, '#88c8ff', 0.2);
  }
  const pane = oval(SPOTS.window.x, SPOTS.window.y, 122);
  glow(ctx, SPOTS.window.x, SPOTS.window.y, 340, '#8ca8ff', 0.35);
  fill(ctx, pane, linear(ctx, 0, 50, 0, 290, '#27308e', '#78c8d0'));
  within(ctx, pane, () => {
    if (isMorning) return fill(ctx, pane, linear(ctx, 0, 50, 0, 290, ...sky));
    paintStars(ctx, frame, 300);
    paintMoon(ctx, 40, 134, 42);
    if (frame.scenery.includes('littleLight')) {
      fill(ctx, 'M-122 300V236h22v-26l14-34 14 34v26H-10v-14l40-18 40 18v78z', '#1c2058');
      glow(ctx, -40, 254, 46, AMBER, 0.8);
      fill(ctx, slab(-44, 247, 8, 14, 4), GOLD);
    }
    if (isAwake(frame)) return;
    // The dream has got into the sky first.
    for (const [x, y, scale] of [
      [-56, 214, 1],
      [-10, 244, 0.7],
      [-70, 130, 0.5],
    ] as const)
      at(ctx, x, y, { scale }, () => paintFish(ctx, fade(SEA_FOAM, 0.7)));
  });
  stroke(ctx, 'M-122 170H122M0 48V292', '#1a1444', 5);
  stroke(ctx, oval(SPOTS.window.x, SPOTS.window.y, 132), '#1a1444', 22);
  stroke(ctx, oval(SPOTS.window.x, SPOTS.window.y, 122), '#8c9ce8', 3);
  for (const flip of [false, true])
    at(ctx, 0, 0, { flip }, () =>
      rimmed(ctx, `M130-10Q400 60 460 ${FLOOR}h40Q460 60 250-10z`, '#181038', '#4c4c9c', -3, 1),
    );
}

function paintFloodedFloor(ctx: Ctx, frame: Frame): void {
  const { random } = frame;
  if (isAwake(frame)) {
    boardFloor(ctx, frame, FLOOR, '#54407c', '#181030');
    rimmed(ctx, oval(0, 720, 330, 70), '#582858', '#a868a0', 0, -2);
    stroke(ctx, oval(0, 720, 290, 56), fade(GOLD, 0.4), 3);
    return;
  }
  paintWater(ctx, frame, { top: FLOOR, far: '#1c6878', near: '#07283c', glint: SEA_FOAM });
  additive(ctx, () => haze(ctx, 0, 790, 380, 200, '#48e0b0', 0.75));
  across(frame, 44, (x) => {
    const point = (offset: number, y: number): string => `${(x + offset) * (1 + (y - FLOOR) / 330)} ${y} `;
    const end = FLOOR + 70 + Math.abs(x / 17) ** 2 + random() * 60;
    const wood = mix('#54407c', '#342860', random());
    fill(
      ctx,
      `M${point(-21, FLOOR)}${point(21, FLOOR)}${point(21, end + 60)}${point(-21, end + 60)}z`,
      linear(
        ctx,
        0,
        end - 60 - Math.abs(x) * 0.7,
        0,
        end + 60,
        wood,
        fade(mix(wood, SEA_GREEN, 0.5), 0.8),
        fade(SEA_GREEN, 0),
      ),
    );
    stroke(ctx, `M${point(22, FLOOR)}${point(22, end)}q-14 14 0 26t0 26`, fade(SEA_DEEP, 0.5), 2);
  });
}

function paintOtherBeds(ctx: Ctx, { random }: Frame): void {
  for (const x of [-1060, -660, 660, 1060])
    at(ctx, x, 620, { flip: x > 0 }, () => {
      haze(ctx, 0, 0, 220, 30, INK, 0.8);
      rimmed(ctx, oval(-104, -112, 40, 22, 0.4), '#7878b8', SILVER, 0, -3);
      fill(ctx, oval(-86, -134, 24), '#241438');
      rimmed(
        ctx,
        'M-140-30v-64q60 0 70-40q50-30 100 4q50-20 110 34v66q-140 20-280 0z',
        linear(ctx, 0, -150, 0, -20, '#8858b0', '#38246c'),
        '#8c9ce8',
        0,
        -3,
      );
      fill(ctx, 'M-156 0v-180q9-24 18 0V-36H138v-90q9-24 18 0V0h-18v-18h-276V0z', '#1c1034');
      bookPile(ctx, random, 60, 40, 3, [NAVY, 0.55], 0.8);
    });
}

function paintBed(ctx: Ctx, frame: Frame): void {
  haze(ctx, 0, 606, 330, 40, INK, 0.8);
  fill(ctx, slab(-250, 320, 500, 240), linear(ctx, 0, 320, 0, 520, '#180c34', '#40246c'));
  repeat(13, (fold) => stroke(ctx, `M${fold * 38 - 230} 330q8 100 0 200`, fade(INK, 0.25), 9));
  fill(ctx, 'M-226 610V420q30-50 10-90h20V560H206V440q10-24 20 0V610h-20v-26H-206v26z', '#2a1838');
  rimmed(ctx, slab(-204, 484, 410, 60, 18), '#b4b4e0', SILVER, 0, -4);
  rimmed(ctx, 'M-200 490q-14-40 4-62q50 4 96 36q4 26-10 30z', '#c8c8f0', '#ffffff', 2, -4);
  const quilt =
    'M-100 474Q-30 446 50 468Q130 450 206 478V570Q150 590 90 574Q20 610-40 590Q-90 590-122 566Q-96 520-100 474z';
  fill(ctx, quilt, linear(ctx, 0, 450, 0, 600, '#7c78e0', '#3c3898', '#2c6890'));
  within(ctx, quilt, () =>
    repeat(24, (index) => {
      const [x, y] = [(index % 8) * 44 - 100 - (Math.floor(index / 8) % 2) * 22, 488 + Math.floor(index / 8) * 36];
      stroke(ctx, `M${x} ${y - 36}l22 36l-22 36l-22-36z`, fade(NAVY, 0.3), 1.5);
      fill(ctx, sparkle(x, y, 8), fade(GOLD, 0.85));
    }),
  );
  rimmed(ctx, 'M-104 472q24-16 54-14q-10 60-72 108q22-46 18-94z', '#c8c8f0', '#ffffff', 0, -3);
  for (const side of [-1, 1]) drape(ctx, side * 262, 320, -side * 130, 296, '#6a2c78', '#c8b8ff');
  repeat(6, (swag) =>
    rimmed(
      ctx,
      `M${swag * 90 - 272} 312h94q-6 50-47 50t-47-50z`,
      linear(ctx, 0, 312, 0, 362, '#4c1c60', '#8c3c98'),
      GOLD,
      0,
      3,
    ),
  );
  rimmed(
    ctx,
    'M-284 320v-14q-4-40 12-48q16 8 12 44Q0 290 260 302q-4-36 12-44q16 8 12 48v14z',
    '#2a1838',
    '#a8a0e8',
    0,
    -2.5,
  );
  table(ctx, -345, 520, 130, 96, '#3c2850', AMBER);
  candle(ctx, -345, 506, 0.9);
  lightPool(ctx, -320, 460, 260, 240, '#c08040');
  if (!isAwake(frame)) lightPool(ctx, 0, 620, 460, 260, '#30a080', 0.8);
}

function paintBookStair(ctx: Ctx, frame: Frame): void {
  if (isAwake(frame)) return;
  const { random } = frame;
  // Deepest first; each step is smaller and more like the water than the one above it.
  repeat(11, (index) => {
    const depth = 10 - index;
    const [x, y] = [Math.sin(depth * 0.62 - 0.7) * (74 - depth * 3), 872 - 244 * 0.86 ** depth + depth * 3];
    const cover = mix(random.pick(['#c04868', '#d09048', '#6858c8']), '#38c0a0', Math.min(0.85, depth * 0.11));
    if (depth === 2) paintRipples(ctx, x, y + 10, 230, SEA_FOAM);
    at(ctx, x, y, { scale: 0.89 ** depth, angle: random.between(-0.05, 0.05) }, () => {
      haze(ctx, 0, 36, 110, 26, SEA_DEEP, 0.6);
      fill(ctx, 'M-60-20H60L78 4V30H-78q-10-13 0-26z', mix(cover, SEA_DEEP, 0.4));
      fill(ctx, 'M-60-20H60L78 4H-78z', cover);
      fill(ctx, slab(-72, 9, 148, 16, 6), mix(CREAM, SEA_GLASS, depth / 10));
      stroke(ctx, 'M-52-15H52L63-1H-63zM-60 15H70M-50 20H70', fade('#a88848', 0.7), 1.2);
    });
  });
  glow(ctx, -10, 856, 90, MOTH_GOLD, 0.7);
  for (const x of [96, 122])
    at(ctx, x, 680 + x / 9, { angle: x / 500 - 0.2 }, () =>
      rimmed(ctx, 'M-22 0q0-8 20-7q6-12 22-3q8 10-6 14h-30z', '#b04868', '#ffc0b0', 0, -2),
    );
}

/** A shoal has come in by the window, and is making for the stair. */
function paintShoal(ctx: Ctx, frame: Frame): void {
  if (isAwake(frame)) return;
  const { random, left, right } = frame;
  for (const edge of [left, right])
    repeat(Math.round(right / 26), (_, share) => {
      const { x, y, angle } = along(
        [Math.sign(edge) * 150, 200, edge * 0.7, -30, edge * 1.3, 520, edge * 0.3, 730],
        share,
      );
      at(
        ctx,
        x + random.between(-40, 40),
        y + random.between(-34, 34),
        { angle, scale: random.between(0.3, 0.8) },
        () => {
          glow(ctx, 0, 0, 70, SEA_GLASS, 0.25);
          paintFish(ctx, fade(random.pick([SEA_FOAM, SEA_GLASS, MOTH_GOLD]), 0.8));
        },
      );
    });
}

function paintNearCurtains(ctx: Ctx, { left, right }: Frame): void {
  drape(ctx, left - 20, -10, 90, 1020, '#0d0722', '#3c6c88');
  drape(ctx, right + 20, -10, -90, 1020, '#0d0722', '#3c6c88');
}

function motion(frame: Frame): Motion[] {
  if (isAwake(frame)) return [flicker(-345, 450, 200)];
  return [
    flicker(-345, 450, 200),
    { ...flicker(0, 800, 420, SEA_GLASS, 0.3), period: 5 },
    {
      sprite: { shape: 'mote', color: SEA_FOAM },
      area: { x: -160, y: 680, width: 320, height: 160 },
      count: 18,
      life: 7,
      size: 12,
      velocity: [0, -36],
      wander: 10,
      additive: true,
    },
    moths({ x: -90, y: 380, width: 180, height: 70 }, 3),
  ];
}

export default {
  light: { color: '#a8f0dc', from: 'right' },
  back: [paintAttic, paintFloodedFloor, paintOtherBeds, paintBed, paintBookStair, paintShoal],
  front: [paintNearCurtains, vignette],
  motion,
  spots: (): Spots => SPOTS,
} satisfies Setting;
