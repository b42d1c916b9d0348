import {
  across,
  arch,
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
import { dust, lightPool, paintRays } from '#art/lighting.ts';
import { AMBER, CREAM, fade, GOLD, INK, ROSE, SILVER } from '#art/palette.ts';
import type { Ctx, Frame, Motion, Setting, Spot } from '#art/types.ts';
import { boardFloor } from '../../../art/props/floor.ts';
import { paintHills } from '../../../art/props/hills.ts';
import { elbowRoom } from '../../../art/props/people.ts';
import { paintForest } from '../../../art/props/pine.ts';
import { paintCloud, paintSky } from '../../../art/props/sky.ts';
import { lightShaft } from '../../../art/props/window.ts';
import { wire } from '../../../art/things/parts/solids.ts';
import { absence, isGone } from '../props/absence.ts';
import { bellChart, owlNest, rindBasket, woundScarf } from '../props/belfry-clues.ts';
import { BELL, bell } from '../props/bell.ts';
import { cobweb, nearTimbers, timber } from '../props/joinery.ts';
import { placeThing } from '../props/placed-thing.ts';
import paintCandle from '../things/hour-candle.ts';
import paintSack from '../things/sack.ts';
import paintSatchel from '../things/satchel.ts';
import paintTimers from '../things/timers.ts';

const DAWN = '#ffb878';
const OAK = '#58304c';
const SILL = 500;

function sideAt(frame: Frame): number {
  return 278 * elbowRoom(frame) ** 1.2;
}

/** Where each thing to be searched lies, with its width. Those on the floor spread out on a wide screen. */
function plan(frame: Frame): Record<'nest' | 'candle' | 'chart' | 'timers' | 'sack' | 'basket' | 'satchel', Spot> {
  const room = elbowRoom(frame);
  return {
    nest: { x: -200, y: 98, size: 130 },
    candle: { x: -140, y: 800, size: 100 },
    chart: { x: -290 * room, y: 600, size: 120 },
    timers: { x: 255 * room, y: 590, size: 100 },
    sack: { x: -295 * room, y: 745, size: 120 },
    basket: { x: 150 * room, y: 765, size: 110 },
    satchel: { x: 285 * room, y: 780, size: 110 },
  };
}

function paintBelongings(ctx: Ctx, frame: Frame): void {
  const spots = plan(frame);
  for (const side of [-26, 26]) timber(ctx, frame.random, [-158 + side, 778, -190 + side, 150], 11, '#a06850', DAWN);
  repeat(11, (rung) => wire(ctx, `M${-186 - rung * 2.8} ${735 - rung * 55}h52`, '#b87858', 7));
  for (const [spot, painter] of [
    [spots.chart, bellChart],
    [spots.timers, paintTimers],
    [spots.sack, paintSack],
    [spots.basket, rindBasket],
    [spots.satchel, paintSatchel],
    [spots.candle, paintCandle],
  ] as const)
    placeThing(ctx, spot, painter);
}

function paintDarkTower(ctx: Ctx): void {
  rimmed(ctx, 'M-20 200l3-150-9-8V30h9V-8h-9Q-6-30 0-84Q6-30 26-8h-9v38h9v12l-9 8 3 150z', '#1c1440', '#a86898', 2, 0);
  for (const y of [24, 84, 130]) fill(ctx, arch(0, y, 11, 24), INK);
  fill(ctx, 'M-90 200v-34l24-22 26 22v34zM30 200v-62l26-24 26 24v62z', '#403070');
  fill(ctx, arch(58, 160, 8, 15), GOLD);
}

function paintView(ctx: Ctx, frame: Frame): void {
  paintSky(ctx, frame, 560, ['#202068', '#383088', '#6848a8', '#d870a8', '#ffc890']);
  paintRays(ctx, 40, 560, 460, GOLD, 0.3);
  glow(ctx, 40, 550, 170, AMBER, 0.45);
  fill(ctx, oval(40, 540, 44), CREAM);
  for (const x of [-420, 330, 720]) paintCloud(ctx, frame.random, x, 400, 340, '#ffd0b8', '#a858a8');
  paintHills(ctx, frame, 600, 60, '#b068b0', '#ffc0a8');
  paintForest(ctx, frame, 660, 60, '#684098', '#d888b0');
  at(ctx, -sideAt(frame), 312, {}, () => paintDarkTower(ctx));
}

function paintLoft(ctx: Ctx, frame: Frame): void {
  const { random, left, right, width } = frame;
  const side = sideAt(frame);
  const arches = [
    arch(0, 660, 310, 500),
    ...[-side, side, -side - 300, side + 300].map((x) => arch(x, SILL, 160, 300)),
  ];
  const wall = new Path2D(`M${left} 0h${width}V740H${left}z${arches.join('')}`);
  ctx.save();
  ctx.clip(wall, 'evenodd');
  wash(ctx, frame, 0, 740, '#181238', '#3c2454', '#4c2c54');
  across(frame, 44, (x) => {
    fill(ctx, slab(x, 0, 42, 740, 0), fade(random.pick([INK, ROSE]), random() * 0.1));
    stroke(ctx, `M${x} 0V740`, fade(INK, 0.35), 2);
  });
  ctx.restore();
  for (const opening of arches) {
    stroke(ctx, opening, '#6c3c58', 16);
    within(ctx, opening, () => stroke(ctx, opening, fade(DAWN, 0.45), 19));
  }
  boardFloor(ctx, frame, 738, '#5c4460', '#20122c');
  for (const way of [-1, 1]) {
    timber(ctx, random, [way * 180, 750, way * 180, 130], 32, OAK, DAWN);
    timber(ctx, random, [way * 196, 730, way * 520, 560], 22, '#482848', DAWN);
    timber(ctx, random, [way * 850, 730, way * 530, 560], 22, '#482848', DAWN);
    timber(ctx, random, [way * 20, -20, way * 240, 140], 26, '#382040', DAWN);
    timber(ctx, random, [way * 520, -20, way * 820, 140], 26, '#382040', DAWN);
  }
  timber(ctx, random, [left - 20, 156, right + 20, 156], 46, '#683850', DAWN);
  lightPool(ctx, 0, 420, 700, 460, '#685838');
  lightShaft(ctx, 10, 660, 300, -80, 940, 640, GOLD, 0.12);
  lightPool(ctx, -20, 830, 360, 90, '#909060');
}

function paintWheel(ctx: Ctx, frame: Frame): void {
  at(ctx, sideAt(frame) * 0.6 + 50, 230, {}, () => {
    repeat(8, (spoke) =>
      at(ctx, 0, 0, { angle: (spoke * TURN) / 8 + 0.2 }, () =>
        rimmed(ctx, slab(0, -6, 112, 12), '#8c5448', DAWN, 0, 2),
      ),
    );
    stroke(ctx, oval(0, 0, 114), '#482438', 24);
    stroke(ctx, oval(0, 0, 112), '#a86850', 13);
    stroke(ctx, oval(0, 0, 104), DAWN, 1.5);
    rimmed(ctx, oval(0, 0, 22), '#302040', DAWN, -2, 2);
    const rope = 'M-60-108A123 123 0 0 1 123 0V470c0 40-30 40-26 10';
    stroke(ctx, rope, '#e8c898', 6);
    ctx.setLineDash([1, 8]);
    stroke(ctx, rope, '#986850', 4);
    ctx.setLineDash([]);
    within(ctx, slab(112, 250, 22, 120, 11), () =>
      repeat(11, (band) =>
        stroke(ctx, `M104 ${250 + band * 13}l40-14`, ['#d83848', CREAM, '#3858c0'][band % 3] ?? CREAM, 13),
      ),
    );
  });
}

function paintStores(ctx: Ctx, { random }: Frame): void {
  for (const [x, top] of [
    [-640, 700],
    [-730, 670],
    [720, 690],
  ] as const) {
    haze(ctx, x, 792, 80, 12, INK, 0.8);
    rimmed(
      ctx,
      `M${x - 40} 790Q${x - 58} ${(790 + top) / 2} ${x - 40} ${top}h80Q${x + 58} ${(790 + top) / 2} ${x + 40} 790z`,
      '#583448',
      DAWN,
      -Math.sign(x) * 2,
      -2,
    );
    stroke(ctx, `M${x - 45} ${top + 22}q45 10 90 0M${x - 45} 768q45 10 90 0`, '#201430', 5);
  }
  repeat(5, (turn) =>
    stroke(ctx, oval(590 + random.between(-4, 4), 790 - turn * 7, 56, 14), turn % 2 ? '#886058' : '#b08868', 7),
  );
  for (const x of [-560, 560]) at(ctx, x, 180, { flip: x > 0, alpha: 0.4 }, () => cobweb(ctx, 70, 2));
}

function paintBell(ctx: Ctx, frame: Frame): void {
  at(ctx, 0, 196, {}, () => (isGone(frame, 'mmNoBell') ? absence(ctx, BELL, 3.2, 0.3) : bell(ctx)));
  rimmed(ctx, 'M-96 132H96v52l-24 16H-72l-24-16z', '#784450', DAWN, 0, 3);
  stroke(ctx, 'M-46 134v64M46 134v64', '#201430', 11);
  haze(ctx, 0, 818, 80, 14, INK, 0.9);
  at(ctx, 0, 778, { scale: 0.52 }, () => woundScarf(ctx));
}

function paintSillAndNest(ctx: Ctx, frame: Frame): void {
  at(ctx, -sideAt(frame), SILL, {}, () => {
    rimmed(ctx, 'M-108 12l12-18H96l12 18v14H-108z', OAK, '#d89878', 0, -18);
    rimmed(
      ctx,
      'M-84 6q-8-14 0-28q40-12 82 0q8 14 0 28q-42 8-82 0z',
      linear(ctx, 0, -28, 0, 8, '#b860c0', '#602878'),
      '#ffd0e0',
      2,
      -2,
    );
    fill(ctx, sparkle(-43, -10, 8), SILVER);
    fill(ctx, 'M27-20q9 11 0 22h18q-9-11 0-22z', '#fce8b8');
    fill(ctx, 'M24-19q12-13 24 0zM24 1q12 11 24 0z', '#d83040');
    stroke(ctx, 'M36-25l3-7M35-11v3m3-2v2', '#482020', 1.6);
    stroke(ctx, 'M56 2c14-12 30 2 14 4s14-8 16 6s-10 22-2 40', '#f4f8ff', 1.3);
  });
  const { nest } = plan(frame);
  glow(ctx, nest.x, nest.y, 130, DAWN, 0.25);
  at(ctx, nest.x, nest.y, { scale: 0.72 }, () => owlNest(ctx));
}

export default {
  light: { color: '#ffc898', from: 'right' },
  back: [paintView, paintLoft, paintStores, paintWheel, paintBell, paintSillAndNest, paintBelongings],
  front: [(ctx: Ctx, frame: Frame): void => nearTimbers(ctx, frame, '#784058'), vignette],
  motion: (): Motion[] => [
    dust({ x: -220, y: 440, width: 440, height: 340 }, GOLD, 26),
    {
      sprite: { shape: 'feather', color: '#c8c4d8' },
      size: 20,
      area: { x: -380, y: 170, width: 200, height: 120 },
      count: 3,
      life: 9,
      velocity: [8, 30],
      wander: 20,
      tumble: 0.7,
    },
  ],
  spots: (frame: Frame): Record<string, Spot> => ({
    ...plan(frame),
    bell: { x: 0, y: 350, size: 400 },
    wheel: { x: sideAt(frame) * 0.6 + 50, y: 230, size: 230 },
    scarf: { x: 0, y: 778, size: 100 },
    sill: { x: -sideAt(frame) - 10, y: 470, size: 150 },
  }),
} satisfies Setting;
