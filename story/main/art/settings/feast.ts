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
  sparkle,
  stroke,
  TURN,
  vignette,
} from '#art/brush.ts';
import { dust, lightPool } from '#art/lighting.ts';
import { AMBER, CREAM, fade, GOLD, INK, mix } from '#art/palette.ts';
import type { Spots } from '#art/positions.ts';
import type { Ctx, Frame, Motion, Random, Setting } from '#art/types.ts';
import { candle, flicker } from '../../../art/props/candle.ts';
import { banner } from '../../../art/props/cloth.ts';
import { bystander } from '../../../art/props/crowd.ts';
import { flagFloor } from '../../../art/props/floor.ts';
import { paintLeaves } from '../../../art/props/foliage.ts';
import { archway, column, stoneWall, vault } from '../../../art/props/masonry.ts';
import { inDistance, onWall, type Point, toward, wallLancet, wallPanel } from '../../../art/props/perspective.ts';
import { along, type Curve } from '../../../art/props/roots.ts';
import { plate } from '../../../art/props/tableware.ts';
import { paintDish, paintSparePlace } from '../props/banquet.ts';

const WEST_END: Point = [70, 430];
/** The hall's middle line, and the heights of its floor, benches and tables, at full scale. */
const [AXIS, FLOOR, SEAT, CLOTH] = [290, 810, 754, 716];
const FARTHEST = 0.17;
const COLD = '#3844a0';
const DOORWAY = { x: WEST_END[0] + (AXIS - WEST_END[0]) * FARTHEST, y: 430, size: 190 };
const SPOTS = {
  doorway: DOORWAY,
  sparePlace: { x: 0, y: CLOTH - 24, size: 140 },
  candles: { x: -90, y: 240, size: 280 },
  banners: { x: -230, y: 190, size: 260 },
};

function paintWestWall(ctx: Ctx, frame: Frame): void {
  stoneWall(ctx, frame, 500, '#141458', '#303c9c', '#6068c0');
  flagFloor(ctx, frame, 494, '#584c98', '#1c0c24', WEST_END[0]);
  at(ctx, DOORWAY.x, 264, {}, () => {
    glow(ctx, 0, 0, 190, '#6888ff', 0.6);
    fill(ctx, oval(0, 0, 68), '#202470');
    repeat(12, (petal) =>
      at(ctx, 0, 0, { angle: (petal * TURN) / 12 }, () =>
        fill(
          ctx,
          'M0-20Q-20-48 0-63Q20-48 0-20',
          radial(ctx, 0, 0, 64, '#ffffff', '#c8dcff', petal % 2 ? '#68a0f0' : '#a880f0'),
        ),
      ),
    );
    fill(ctx, sparkle(0, 0, 19), CREAM);
  });
  for (const side of [-1, 1]) archway(ctx, DOORWAY.x + side * 118, 430, 34, 130, COLD, '#5878e0', '#b8c8ff');
  archway(ctx, DOORWAY.x, 496, 84, 136, '#282c78', '#000000', INK);
}

function paintBays(ctx: Ctx, frame: Frame): void {
  repeat(8, (bay, share) => {
    const [far, near] = [FARTHEST * 1.27 ** bay, FARTHEST * 1.27 ** (bay + 1)];
    const stone = share < 0.4 ? mix(COLD, '#a85868', share / 0.4) : mix('#a85868', '#381838', (share - 0.4) / 0.6);
    const lit = mix('#a8b8ff', GOLD, Math.min(1, share * 3));
    const middle = WEST_END[0] + (AXIS - WEST_END[0]) * far;
    vault(
      ctx,
      frame,
      middle,
      WEST_END[1] + (FLOOR - WEST_END[1]) * far,
      2500 * far,
      2150 * far,
      mix(stone, '#201040', 0.45),
      lit,
    );
    for (const side of [-1, 1]) {
      const span = { vanish: WEST_END, x: AXIS + side * 1270, far, near };
      const window = wallLancet(span, 0.3, 0.8, -420, 420);
      fill(ctx, wallPanel(span, 0, 1, 520, FLOOR), mix(stone, INK, 0.5));
      fill(ctx, window, linear(ctx, 0, 430 - 850 * far, 0, 430, '#181c70', '#4858c8', '#b098e0'));
      const bars = [-120, 60, 240].map((y) => `M${onWall(span, 0.3, y)}${onWall(span, 0.8, y)}`).join('');
      stroke(ctx, `${window}${bars}M${onWall(span, 0.55, -420)}${onWall(span, 0.55, 420)}`, stone, 12 * far);
      inDistance(ctx, WEST_END, far, () => column(ctx, span.x - side * 20, FLOOR, 120, 700, stone, lit, -side));
    }
  });
}

/** One for every year, going back into the rafters and getting browner. */
function paintBanners(ctx: Ctx): void {
  repeat(7, (year, share) =>
    inDistance(ctx, WEST_END, 0.22 * 1.25 ** year, () => {
      for (const side of [-1, 1]) {
        const x = AXIS + side * 1010;
        const cloth = mix('#684c68', (year + side) % 4 < 2 ? '#c02850' : '#4030b0', 0.2 + share * 0.8);
        stroke(ctx, `M${x - 70} -420v-900M${x + 70} -420v-900`, fade(INK, 0.5), 4);
        banner(ctx, x, -420, 1.7, cloth, mix('#a88878', GOLD, share));
      }
    }),
  );
}

function paintDiners(ctx: Ctx, random: Random, x: number): void {
  const side = (reach: number, scale: number): string => toward(WEST_END, scale, x + reach, SEAT);
  fill(ctx, `M${side(-42, 0.26)}${side(42, 0.26)}${side(42, 0.94)}${side(-42, 0.94)}z`, '#985858');
  inDistance(ctx, WEST_END, 0.94, () =>
    rimmed(ctx, `M${x - 42} ${SEAT}h84v12h-8v44h-12q-22-50-44 0h-12v-44h-8z`, '#40203c', AMBER, 0, -2),
  );
  repeat(13, (_, share) =>
    inDistance(ctx, WEST_END, 1 / (3.8 - share * 2.62), () => {
      const robe = mix('#584890', random.pick(['#501c48', '#302060', '#682838', '#203858']), 0.3 + share * 0.7);
      bystander(ctx, random, x + random.between(-8, 8), SEAT, 1.3, robe, mix('#c8a8e0', '#ffc890', share), true);
    }),
  );
}

function paintTable(ctx: Ctx, random: Random, x: number): void {
  const edge = (side: number, scale: number): string => toward(WEST_END, scale, x + side * 112, CLOTH);
  const seen = Math.sign(WEST_END[0] - x);
  haze(ctx, x, FLOOR, 250, 36, INK, 0.8);
  paintDiners(ctx, random, x - seen * 158);
  fill(ctx, wallPanel({ vanish: WEST_END, x: x + seen * 112, far: 0.24, near: 1 }, 0, 1, CLOTH, FLOOR - 20), '#8c4c68');
  fill(
    ctx,
    `M${edge(-1, 0.24)}${edge(1, 0.24)}${edge(1, 1)}${edge(-1, 1)}z`,
    linear(ctx, 0, 500, 0, CLOTH, '#9888d0', '#e8a880', '#f0c090', '#d89c88'),
  );
  repeat(10, (seat, share) =>
    inDistance(ctx, WEST_END, 1 / (3.8 - share * 2.46), () => {
      for (const side of [-1, 1])
        plate(ctx, x + side * 74 - 6, CLOTH, 0.66, random.pick(['#b84830', '#78a040', '#d89038']));
      if (seat % 2) at(ctx, x, CLOTH, {}, () => paintDish(ctx, random, (seat - 1) / 2 + Math.abs(x / 580)));
      else candle(ctx, x, CLOTH, 1.2, seat ? GOLD : null);
    }),
  );
  if (x) at(ctx, x, CLOTH - 20, {}, () => paintDish(ctx, random, 0));
  paintDiners(ctx, random, x + seen * 168);
  at(ctx, x, CLOTH, {}, () => {
    stroke(ctx, 'M-88 60v36M88 60v36', '#30142c', 16);
    fill(ctx, `M-112 0h224l5 70${'q-19.5 14-39 0'.repeat(6)}z`, linear(ctx, 0, 0, 0, 80, '#d8a098', '#7c4468'));
    repeat(5, (fold) => stroke(ctx, `M${fold * 38 - 76} 14l${fold - 2} 54`, fade('#582850', 0.25), 5));
    fill(ctx, 'M-44 0h88v62L0 88l-44-26z', linear(ctx, 0, 0, 0, 88, '#6040c0', '#301c70'));
    stroke(ctx, 'M-37 0v58L0 79l37-21V0', GOLD, 1.5);
    fill(ctx, sparkle(0, 38, 22), GOLD);
  });
}

function paintTables(ctx: Ctx, { random }: Frame): void {
  for (const x of [-580, 1160, 580, 0]) paintTable(ctx, random, x);
  at(ctx, SPOTS.sparePlace.x, SPOTS.sparePlace.y + 4, {}, () => paintSparePlace(ctx));
}

/** The candles swim up the hall in shoals. Those nearest the doorway have never been lit. */
function paintShoals(ctx: Ctx, { random, right, scenery }: Frame): void {
  const isDark = scenery.includes('candlesGone');
  const shoals: Curve[] = [
    [DOORWAY.x, 370, -200, 420, -100, 120, -900, 330],
    [DOORWAY.x, 370, 460, 400, 260, 130, 1000, 280],
    [DOORWAY.x, 360, -340, 220, 60, 60, 560, 90],
  ];
  for (const x of [-330, 500]) lightPool(ctx, x, 470, 560, 420, '#98682c');
  for (const shoal of shoals) {
    repeat(7, (_, share) => {
      const { x, y } = along(shoal, 0.3 + share * 0.7);
      if (!isDark || share > 0.7) glow(ctx, x, y - 20, 170, AMBER, 0.16);
    });
    repeat(80, (_, share) => {
      const point = along(shoal, share);
      const [x, y] = [
        point.x + random.between(-1, 1) * (40 + share * 90),
        point.y + random.between(-1, 1) * (24 + share * 70),
      ];
      const isOut = Math.hypot(x - DOORWAY.x, y - 370) < 125;
      if (Math.abs(x) < right + 30 && !(isDark && share < 0.8))
        candle(ctx, x, y, 0.17 + share * random.between(0.1, 0.6), isOut ? null : GOLD);
    });
  }
  haze(ctx, DOORWAY.x, 450, 150, 110, '#080828', 0.55);
}

function paintNearArch(ctx: Ctx, { left, right, random }: Frame): void {
  for (const edge of [left, right])
    at(ctx, edge, 0, { flip: edge > 0 }, () => {
      rimmed(ctx, 'M-9-9H200Q24 50 14 250l10 8-10 20V1000H-9z', INK, '#8c4c48', 2, 1);
      repeat(4, (clump) =>
        paintLeaves(ctx, random, 150 - clump * 46, clump ** 2 * 14, 52, [INK, '#1c0c24', '#381830']),
      );
      stroke(ctx, 'M60 1000V880m-50 0q0 50 50 44q50 6 50-44', INK, 10);
      for (const x of [10, 60, 110]) candle(ctx, x, x === 60 ? 866 : 884, 1);
    });
}

/** It comes up the room from the west doorway. */
function paintDark(ctx: Ctx, { scenery }: Frame): void {
  if (scenery.includes('candlesGone')) haze(ctx, DOORWAY.x, 330, 1000, 620, '#060420', 0.78);
}

function motion({ scenery }: Frame): Motion[] {
  if (scenery.includes('candlesGone')) return [];
  const floating = { paint: (ctx: Ctx): void => candle(ctx, 0, 52, 0.85) };
  return [
    ...(
      [
        [-300, 390],
        [-110, 250],
        [-30, 110],
        [300, 330],
      ] as const
    ).map(([x, y]) => ({ sprite: floating, size: 116, x, y, period: 5 + y / 100, bob: 12, flicker: 0.15 })),
    flicker(20, 560, 200, AMBER, 0.2),
    dust({ x: -400, y: 60, width: 800, height: 300 }, GOLD, 14),
  ];
}

export default {
  light: { color: AMBER, from: 'left' },
  back: [paintWestWall, paintBays, paintBanners, paintShoals, paintTables, paintDark],
  front: [paintNearArch, vignette],
  motion,
  spots: (): Spots => SPOTS,
} satisfies Setting;
