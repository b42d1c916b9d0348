import {
  across,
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
  vignette,
  wash,
  within,
} from '#art/brush.ts';
import { write } from '#art/lettering.ts';
import { dust, lightPool } from '#art/lighting.ts';
import { AMBER, CREAM, fade, GOLD, INK, mix, SILVER } from '#art/palette.ts';
import type { Spots } from '#art/positions.ts';
import type { Ctx, Frame, Motion, Setting, Spot } from '#art/types.ts';
import { HANDS } from '../../../art/hands.ts';
import { bookPile, bookRow } from '../../../art/props/books.ts';
import { candle, flicker, lantern } from '../../../art/props/candle.ts';
import { drape } from '../../../art/props/cloth.ts';
import { bystander } from '../../../art/props/crowd.ts';
import { boardFloor } from '../../../art/props/floor.ts';
import { paintFrond } from '../../../art/props/foliage.ts';
import { paintMoon } from '../../../art/props/moon.ts';
import { loosePages } from '../../../art/props/pages.ts';
import { paintSchool, SEVENTH_LANTERN } from '../../../art/props/school.ts';
import { paintCloud, paintSky } from '../../../art/props/sky.ts';
import { table } from '../../../art/props/table.ts';
import { flask, steam, teacup } from '../../../art/props/tableware.ts';
import { GREEN_INK } from '../../../art/things/parts/papers.ts';
import { paintAlmanac, paintBootTray, paintStove, paintSugarBowl } from '../props/housekeeping.ts';

const BRASS = '#d8a050';
const WALNUT = '#40223c';
const ORRERY = { x: -170, y: 270 };
const PLANETS = [
  { radius: 60, color: '#e86870', period: 14 },
  { radius: 92, color: '#58c8c0', period: 26 },
  { radius: 124, color: '#a888f0', period: 44 },
];

const SPOTS = {
  teacups: { x: 0, y: 655, size: 110 },
  sugarBowl: { x: -22, y: 674, size: 56 },
  tower: { x: 126, y: 300, size: 220 },
  stove: { x: -330, y: 438, size: 116 },
  almanac: { x: -66, y: 450, size: 80 },
};

/** A level line around the round wall: it bows away from eye level toward the sides. */
function around(y: number, x: number): number {
  return y + (y - 560) * x * x * 9e-7;
}

function hoop(y: number): string {
  return `M-1200 ${around(y, 1200)}Q0 ${2 * y - around(y, 1200)} 1200 ${around(y, 1200)}`;
}

function paintRoundRoom(ctx: Ctx, frame: Frame): void {
  const { random } = frame;
  wash(ctx, frame, 0, 1000, '#0c1c34', '#183c50', '#142038');
  repeat(70, () =>
    fill(ctx, sparkle(random.between(-700, 700), random.between(0, 240), random.between(2, 7)), fade(GOLD, 0.4)),
  );
  repeat(9, (rib) => stroke(ctx, `M${rib * 200 - 800} 260Q${rib * 190 - 760} 0 0-200`, '#1c1430', 12));
  fill(ctx, `${hoop(250)}V1000H-1200z`, linear(ctx, -500, 0, 500, 0, '#0c1428', '#1c3c50', '#1c3c50', '#0c1428'));
  across(frame, 44, (x, stripe) => {
    stroke(ctx, `M${x} ${around(260, x)}V700`, fade(INK, 0.16), 16);
    repeat(7, (row) =>
      fill(ctx, sparkle(x + 22, around(290 + row * 52 + (stripe % 2 ? 26 : 0), x), 5), fade(GOLD, 0.16)),
    );
  });
  for (let x = 410; x < frame.right; x += 120 + x / 8) {
    for (const flip of [false, true]) {
      at(ctx, 0, 0, { flip }, () => {
        repeat(5, (shelf) => {
          const y = 330 + shelf * 72;
          at(ctx, x, around(y, x), {}, () => {
            ctx.transform(1, (y - 560) * (x + 60) * 18e-7, 0, 1, 0, 0);
            bookRow(ctx, random, 6, 0, 116 + x / 8, 54 + x / 22, ['#182844', 0.62]);
            stroke(ctx, `M0 3h${120 + x / 8}`, WALNUT, 9);
          });
        });
        stroke(ctx, `M${x} ${around(250, x)}V900`, WALNUT, 12);
      });
    }
  }
  fill(ctx, `${hoop(626)}V1000H-1200z`, '#2c1834');
  for (const y of [250, 632]) {
    stroke(ctx, hoop(y), WALNUT, 22);
    stroke(ctx, hoop(y + 10), fade(BRASS, 0.5), 2);
  }
  within(ctx, `${hoop(720)}V1000H-1200z`, () => boardFloor(ctx, frame, 716, '#40284c', '#140a24'));
  repeat(4, (ring) =>
    rimmed(ctx, oval(0, 836, 480 - ring * 70, 76 - ring * 13), ring % 2 ? '#38204c' : '#183c50', '#7a5c50', 0, -2),
  );
  for (const x of [-620, 660]) {
    lightPool(ctx, x, 380, 280, 300, '#a87030');
    lantern(ctx, x, 340, 0.8, GOLD, 300);
  }
}

function paintWindow(ctx: Ctx, frame: Frame): void {
  const pane = 'M10 590V372a160 160 0 1 1 240 0V590z';
  stroke(ctx, pane, fade(INK, 0.4), 60);
  stroke(ctx, pane, '#4c4478', 36);
  within(ctx, pane, () => {
    paintSky(ctx, frame, 680);
    paintMoon(ctx, 164, 250, 82);
    paintCloud(ctx, frame.random, 60, 420, 260);
    // Only the last tower is in view.
    within(ctx, slab(70, 0, 200, 600), () =>
      paintSchool(ctx, SPOTS.tower.x - SEVENTH_LANTERN.x * 1.3, 730, 1.3, {
        seventh: frame.scenery.includes('towerFlickers') ? AMBER : undefined,
      }),
    );
    haze(ctx, 130, 600, 260, 120, '#b583dc', 0.8);
  });
  stroke(ctx, pane, '#9890d0', 4);
  stroke(ctx, 'M-12 600H272', '#6c64a0', 16);
  drape(ctx, 350, 70, -84, 660, '#6c2850', SILVER);
  stroke(ctx, 'M-40 72Q160 60 366 70', BRASS, 6);
  fill(ctx, sparkle(-46, 72, 14) + sparkle(372, 70, 14), BRASS);
}

function paintDesk(ctx: Ctx, { random, scenery, writing }: Frame): void {
  cutout(ctx, 'M-120 680l-8-130q4-44 54-48q50 4 54 48l-8 130z', '#582448');
  repeat(6, (button) => fill(ctx, oval(-98 + (button % 3) * 24, 550 + Math.floor(button / 3) * 34, 3), BRASS));
  if (scenery.includes('governors'))
    repeat(5, (seat) => bystander(ctx, random, seat * 82 - 164, 680, 1.7, '#201838', '#f0c8a0', true));
  table(ctx, 0, 690, 400, 126, '#502c40', GOLD);
  fill(ctx, slab(-150, 704, 300, 70, 8), '#2c162c');
  for (const x of [-140, 6]) {
    stroke(ctx, slab(x, 714, 134, 48, 6), '#502c40', 3);
    fill(ctx, oval(x + 67, 738, 5), BRASS);
  }
  bookPile(ctx, random, 166, 672, 3, [WALNUT, 0.3], 0.6);
  loosePages(ctx, random, { x: -150, y: 670, width: 150, height: 8 }, 3, CREAM, 0.3);
  lightPool(ctx, 0, 640, 330, 260, '#a07838');
  flask(ctx, -134, 672, 0.6, '#30c878');
  candle(ctx, 16, 664, 1.1);
  teacup(ctx, -80, 680, 1.4);
  teacup(ctx, 66, 684, 1.5);
  write(ctx, writing.initial, HANDS.painted, { x: 56, y: 654, width: 20, height: 18 }, { color: GREEN_INK });
}

function paintOrrery(ctx: Ctx): void {
  lightPool(ctx, ORRERY.x, ORRERY.y, 300, 300, '#a07838');
  at(ctx, ORRERY.x, ORRERY.y, {}, () => {
    haze(ctx, 0, 0, 240, 240, INK, 0.6);
    const metal = linear(ctx, -150, -100, 150, 100, '#845030', GOLD, '#985828', BRASS);
    stroke(ctx, 'M0-280V170', metal, 5);
    fill(ctx, sparkle(0, 176, 20), metal);
    stroke(ctx, oval(0, 0, 150), metal, 8);
    repeat(48, (tooth) => at(ctx, 0, 0, { angle: tooth * 0.131 }, () => stroke(ctx, 'M0 153v5', metal, 4)));
    stroke(ctx, oval(0, 0, 186, 52, -0.35), metal, 6);
    stroke(ctx, oval(0, 0, 142, 62, 0.9), metal, 3);
    glow(ctx, 0, 0, 130, AMBER, 0.6);
    fill(ctx, oval(0, 0, 32), radial(ctx, -8, -8, 44, CREAM, GOLD, AMBER));
    // The orbits are painted here so that each planet's sprite can be cropped to its arm.
    for (const { radius } of PLANETS) stroke(ctx, oval(0, 0, radius), fade(BRASS, 0.6), 1.5);
  });
}

function planet({ radius, color, period }: (typeof PLANETS)[number]): Motion {
  const paint = (ctx: Ctx): void => {
    ctx.rotate(radius);
    stroke(ctx, `M32 0H${radius}`, BRASS, 3);
    rimmed(ctx, oval(radius, 0, 6 + radius / 11), mix(color, INK, 0.2), CREAM, -4, 0);
  };
  return { sprite: { paint }, size: radius * 2 + 44, ...ORRERY, period, spin: 1 };
}

function paintFern(ctx: Ctx, { left, right, random }: Frame): void {
  repeat(6, (frond) => paintFrond(ctx, left + 10, 960, 220 - frond * 10, frond * 0.26 - 0.3));
  bookPile(ctx, random, right - 10, 1010, 5, [INK, 0.88], 1.9);
}

function motion(): Motion[] {
  return [
    ...PLANETS.map(planet),
    flicker(16, 596, 240),
    steam(-80, 626, 44),
    steam(66, 626, 44),
    dust({ x: -300, y: 140, width: 560, height: 420 }, GOLD, 12),
  ];
}

/** Between two of the cast's marks. */
function bootTrayIn({ right }: Frame): Spot {
  return { x: Math.min(right - 90, 395), y: 762, size: 100 };
}

function paintHousekeeping(ctx: Ctx, frame: Frame): void {
  for (const [{ x, y }, paint] of [
    [SPOTS.sugarBowl, () => paintSugarBowl(ctx, frame.scenery.includes('sugarBowlOpen'))],
    [SPOTS.almanac, paintAlmanac],
    [SPOTS.stove, paintStove],
    [bootTrayIn(frame), paintBootTray],
  ] as const)
    at(ctx, x, y, {}, () => paint(ctx, frame.random));
}

export default {
  light: { color: GOLD, from: 'left' },
  back: [paintRoundRoom, paintWindow, paintOrrery, paintDesk, paintHousekeeping],
  front: [paintFern, vignette],
  motion,
  spots: (frame: Frame): Spots => ({ ...SPOTS, orrery: { ...ORRERY, size: 380 }, bootTray: bootTrayIn(frame) }),
} satisfies Setting;
