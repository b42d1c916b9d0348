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
  sparkle,
  stroke,
  vignette,
  within,
} from '#art/brush.ts';
import { dust, lightPool, paintRays } from '#art/lighting.ts';
import { fade, INK, mix, SILVER } from '#art/palette.ts';
import type { Spots } from '#art/positions.ts';
import type { Ctx, Frame, Motion, Setting } from '#art/types.ts';
import { bookPile } from '../../../art/props/books.ts';
import { boardFloor } from '../../../art/props/floor.ts';
import { paintHills } from '../../../art/props/hills.ts';
import { column } from '../../../art/props/masonry.ts';
import { paintMoon } from '../../../art/props/moon.ts';
import { loosePages } from '../../../art/props/pages.ts';
import { along, type Curve } from '../../../art/props/roots.ts';
import { paintLoneTower } from '../../../art/props/school.ts';
import { paintCloud, paintGalaxy, paintSky } from '../../../art/props/sky.ts';
import { table } from '../../../art/props/table.ts';
import { teacup } from '../../../art/props/tableware.ts';
import { lightShaft } from '../../../art/props/window.ts';
import {
  CHARMS,
  MOONLIT,
  paintCharm,
  paintCoat,
  paintFootprints,
  paintGreatLantern,
  paintList,
} from '../props/keepers-room.ts';

const IRON = '#161238';
const WOOD = '#382860';
const SPOTS = {
  lantern: { x: 0, y: 250, size: 380 },
  list: { x: -50, y: 574, size: 84 },
  footprints: { x: 100, y: 762, size: 280 },
  coat: { x: 330, y: 340, size: 140 },
  bench: { x: -300, y: 540, size: 200 },
};

/** A level line around the round room: it bows away from eye level toward the sides. */
function hoop(y: number): string {
  const sag = (y - 470) * 0.62;
  return `M-1300 ${y + sag}Q0 ${y - sag} 1300 ${y + sag}`;
}

function paintNight(ctx: Ctx, frame: Frame): void {
  const { random } = frame;
  paintSky(ctx, frame, 520, ['#0c1040', '#1c2c88', '#4858c0', '#b098e0']);
  paintGalaxy(ctx, random, -500, 200, -0.5);
  paintMoon(ctx, 96, 220, 150);
  paintHills(ctx, frame, 500, 90, '#6860b8', '#c0a8e8');
  for (const [x, y, scale] of [
    [-700, 640, 1],
    [-520, 620, 0.7],
    [-170, 600, 0.5],
    [520, 620, 0.66],
    [740, 660, 1.05],
    [-980, 620, 0.8],
  ] as const)
    paintLoneTower(ctx, random, x, y, scale, '#5858b8');
  across(frame, 380, (x) => paintCloud(ctx, random, x + 90, 500, 460, '#f0e8ff', '#8878d0'));
}

function paintRoom(ctx: Ctx, frame: Frame): void {
  const { random } = frame;
  for (const side of [-1, 1])
    for (const [from, to] of [
      [0, 330],
      [330, 620],
      [620, 900],
      [900, 1300],
    ] as const) {
      const [x, width] = from ? [(side * (from + to)) / 2, to - from] : [0, to * 2];
      if (!from && side > 0) continue;
      const light = arch(x, 520, width - 40, from ? 450 + from / 12 : 560);
      ctx.fillStyle = linear(ctx, 0, 0, 0, 400, '#0c0828', IRON);
      ctx.fill(new Path2D(`M${x - width / 2 - 1}-60h${width + 2}v580h${-width - 2}z${light}`), 'evenodd');
      stroke(ctx, light, fade(MOONLIT, 0.55), 2.5);
      const panes = from ? [-0.25, 0.25] : [-0.375, 0.375];
      for (const share of panes)
        stroke(ctx, arch(x + share * (width - 40), 520, (width - 40) * (from ? 0.5 : 0.25), 320), IRON, 4);
      if (from) stroke(ctx, oval(x, 164, 40), IRON, 4);
      if (from) fill(ctx, sparkle(x, 164, 38), IRON);
    }
  const wainscot = `${hoop(496)}V1000H-1300z`;
  fill(ctx, wainscot, linear(ctx, 0, 496, 0, 720, '#201850', WOOD, '#201848'));
  across(frame, 74, (x) => {
    const scale = 1 + x ** 2 * 7e-7;
    if (Math.abs(x - SPOTS.list.x) > 80)
      at(ctx, x, 470 + 196 * (1 + x ** 2 * 3.6e-7), { scaleY: scale }, () =>
        rimmed(ctx, arch(0, 0, 52, 136), '#1c1448', '#504898', -2, 2),
      );
  });
  stroke(ctx, hoop(502), IRON, 18);
  stroke(ctx, hoop(494), MOONLIT, 3);
  within(ctx, `${hoop(690)}V1000H-1300z`, () => boardFloor(ctx, frame, 686, '#383878', '#0c0c24'));
  stroke(ctx, hoop(686), IRON, 10);
  for (const side of [-1, 1])
    for (const x of [330, 620, 900])
      column(ctx, side * x, 700 + x ** 2 * 8e-5, 34 + x / 30, 520 + x / 8, '#282058', MOONLIT, -side);
  const garlands: Curve[] = [
    [-330, 170, -290, 200, -160, 160, -90, -10],
    [330, 170, 290, 200, 180, 140, 130, -10],
    [-900, 130, -760, 290, -460, 290, -330, 170],
    [900, 130, 760, 290, 460, 290, 330, 170],
  ];
  for (const garland of garlands) {
    stroke(ctx, `M${garland.slice(0, 2)}C${garland.slice(2)}`, fade(SILVER, 0.5), 1);
    repeat(Math.round(Math.abs(garland[0] - garland[6]) / 60), (_, share) => {
      const { x, y } = along(garland, 0.15 + share * 0.7);
      const drop = random.between(8, 44);
      at(ctx, x, y + drop * 0.8, { scale: 0.8 }, () => paintCharm(ctx, random.pick(CHARMS), drop));
    });
  }
}

function paintLantern(ctx: Ctx): void {
  const { x, y } = SPOTS.lantern;
  lightPool(ctx, 20, 740, 460, 150, '#506068');
  lightShaft(ctx, 60, 380, 300, -60, 920, 620, '#a8c0ff', 0.16);
  paintRays(ctx, x + 30, y, 420, '#c8d8ff', 0.3);
  at(ctx, x, y + 24, {}, () => paintGreatLantern(ctx));
}

function paintWorkbench(ctx: Ctx, { random }: Frame): void {
  at(ctx, SPOTS.bench.x, SPOTS.bench.y, {}, () => {
    table(ctx, -70, 100, 340, 110, '#483468', SILVER);
    rimmed(ctx, 'M-84 72V-76q80-44 160 0V72z', '#241c4c', '#8078b8', 2, -2);
    repeat(3, (rail) => {
      stroke(ctx, `M-74 ${rail * 44 - 70}H66`, '#685898', 3);
      repeat(5, (hook) =>
        at(ctx, hook * 28 - 60, rail * 44 - 62, { scale: 0.9 }, () => {
          const shape = random.pick(CHARMS);
          if ((rail + hook) % 3) paintCharm(ctx, shape, 8);
          else stroke(ctx, `${shape}M0 0v-8`, SILVER, 0.9);
        }),
      );
    });
    rimmed(ctx, 'M20 62h62q-6 11-22 13l7 16H30l7-16q-17-2-17-13z', IRON, SILVER, 1, -2);
    at(ctx, 48, 42, {}, () => stroke(ctx, CHARMS[1], SILVER, 1.3));
    repeat(4, (charm) =>
      at(ctx, charm * 20 - 50, 82, { scaleY: 0.5 }, () => stroke(ctx, random.pick(CHARMS), SILVER, 1.4)),
    );
    teacup(ctx, -84, 94, 0.8, MOONLIT);
    stroke(ctx, 'M-82 74l10-16', SILVER, 2);
    bookPile(ctx, random, -170, 88, 4, [IRON, 0.45], 0.7);
  });
  loosePages(ctx, random, { x: -760, y: 790, width: 520, height: 70 }, 9, '#7880c0');
  bookPile(ctx, random, -720, 790, 7, [IRON, 0.55]);
  at(ctx, 700, 800, {}, () => {
    haze(ctx, 0, 0, 130, 20, INK, 0.7);
    stroke(ctx, 'M0-170L-60 0M0-170L54 4M0-170V-14', '#483468', 7);
    at(ctx, 0, -184, { angle: 0.5 }, () => {
      const brass = linear(ctx, 0, -18, 0, 18, '#f0d8c0', '#98707c', '#302048');
      fill(ctx, 'M-130-19h20v3H10v4h60v4h34V8H70v4H10v4h-120v3h-20z', brass);
      stroke(ctx, 'M-110-16v32M10-12v24M70-8v16', IRON, 2);
    });
  });
}

/** The stairs go down through the floor, where the footprints end. */
function paintStairhead(ctx: Ctx): void {
  const well = oval(0, 0, 104, 40);
  stroke(ctx, well, '#6868b0', 12);
  fill(ctx, well, '#04020e');
  within(ctx, well, () => {
    glow(ctx, 70, 30, 90, '#ff9850', 0.5);
    repeat(6, (index) => {
      const step = 5 - index;
      const stone = mix('#7878c0', '#40203c', step / 5);
      rimmed(ctx, `M${step * 27 - 108} ${step * 9 - 44}h34l-8 100h-34z`, mix(stone, INK, 0.3), stone, 4, 0);
    });
  });
  const rail = 'M-60-34v-64Q40-122 104-66V0M-20-40v-66M22-40v-63M62-33v-58';
  at(ctx, 1, -1, {}, () => stroke(ctx, rail, MOONLIT, 5));
  stroke(ctx, rail, IRON, 5);
  rimmed(ctx, oval(-60, -104, 8), '#80606c', SILVER, 1, -2);
}

function paintClues(ctx: Ctx, { writing }: Frame): void {
  const { list, footprints, coat } = SPOTS;
  at(ctx, footprints.x + 236, footprints.y + 10, {}, () => paintStairhead(ctx));
  at(ctx, footprints.x - 30, footprints.y, {}, () => paintFootprints(ctx));
  at(ctx, list.x, list.y - 6, {}, () => paintList(ctx, writing.list?.split('\n') ?? []));
  at(ctx, coat.x, coat.y - 96, { scale: 0.9 }, () => paintCoat(ctx));
}

function paintRafters(ctx: Ctx, { left, right, random }: Frame): void {
  for (const edge of [left, right])
    at(ctx, edge, 0, { flip: edge > 0 }, () => {
      repeat(5, (spoke) =>
        at(ctx, 0, 0, { angle: spoke * 0.32 }, () =>
          repeat(5, (ring) =>
            at(ctx, 0, 0, { scale: 1 + ring * 0.36 }, () => stroke(ctx, 'M0 0H80Q68 11 76 25', fade(SILVER, 0.2), 0.5)),
          ),
        ),
      );
      rimmed(ctx, 'M-9-9H220Q30 20-9 170z', INK, '#38428c', 2, 1);
      bookPile(ctx, random, 20, 1010, 4, [INK, 0.88], 2);
    });
}

function motion(): Motion[] {
  return [
    {
      sprite: { shape: 'sparkle', color: SILVER },
      size: 26,
      area: { x: -370, y: 470, width: 140, height: 110 },
      count: 3,
      life: 3,
      additive: true,
    },
    dust({ x: -200, y: 300, width: 460, height: 200 }, SILVER, 16),
  ];
}

export default {
  light: { color: SILVER, from: 'right' },
  back: [paintNight, paintRoom, paintLantern, paintWorkbench, paintClues],
  front: [paintRafters, vignette],
  motion,
  spots: (): Spots => SPOTS,
} satisfies Setting;
