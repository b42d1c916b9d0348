import { at, fill, glow, haze, linear, repeat, rimmed, stroke, vignette } from '../brush.ts';
import { AMBER, GOLD, INK, mix } from '../palette.ts';
import { candle, flicker } from '../props/candle.ts';
import { banner } from '../props/cloth.ts';
import { bystander } from '../props/crowd.ts';
import { flagFloor } from '../props/floor.ts';
import { dust, lightPool } from '../props/lighting.ts';
import { archway, stoneWall, vault } from '../props/masonry.ts';
import { inDistance, type Point, toward } from '../props/perspective.ts';
import { plate, teacup } from '../props/tableware.ts';
import { archedWindow } from '../props/window.ts';
import type { Ctx, Frame, Motion, Setting } from '../types.ts';

const WEST_END: Point = [-20, 540];
const COLD = '#1c2058';

function paintHall(ctx: Ctx, frame: Frame): void {
  stoneWall(ctx, frame, 620, '#101038', COLD, '#34408c');
  archway(ctx, -20, 612, 84, 170, '#384080', INK, '#000000');
  flagFloor(ctx, frame, 610, '#34306c', '#38142c', -20);
  repeat(5, (bay, share) => {
    const scale = 0.3 * 1.42 ** bay;
    const stone = mix('#282460', '#482040', Math.min(1, share * 1.5));
    vault(ctx, frame, -20, 540 + 230 * scale, 1200 * scale, 1120 * scale, stone, mix('#6878c8', AMBER, share));
    inDistance(ctx, WEST_END, scale, () => {
      for (const side of [-1, 1]) {
        at(ctx, side * 740 - 20, 0, { scale: 0.6, scaleY: 1 }, () =>
          archedWindow(ctx, 0, 620, 170, 400, stone, ['#101448', '#303088']),
        );
        const cloth = mix(COLD, (bay + side) % 4 < 2 ? '#c02c50' : '#4838b8', 0.3 + share * 0.7);
        banner(ctx, side * 490 - 20, -30, 1.35, cloth, mix('#6868a8', GOLD, Math.min(1, share * 2)));
      }
    });
  });
}

function paintTables(ctx: Ctx, { random }: Frame): void {
  fill(
    ctx,
    `M${toward(WEST_END, 0.24, -130, 850)}${toward(WEST_END, 0.24, 90, 850)}${toward(WEST_END, 1.5, 90, 850)}${toward(WEST_END, 1.5, -130, 850)}z`,
    linear(ctx, 0, 610, 0, 900, '#181440', '#8c2444', '#701c38'),
  );
  for (const x of [-1100, 1060, -440, 400]) {
    const edge = (side: number, y: number, from: number, to: number): string =>
      toward(WEST_END, from, x + side * 110, y) + toward(WEST_END, to, x + side * 110, y);
    const aisle = -Math.sign(x);
    fill(
      ctx,
      `M${edge(aisle, 720, 0.3, 1.15)}${edge(aisle, 810, 1.15, 0.3)}z`,
      linear(ctx, 0, 600, 0, 850, '#201c50', '#682848', '#301028'),
    );
    fill(
      ctx,
      `M${edge(-1, 720, 0.3, 1.15)}${edge(1, 720, 1.15, 0.3)}z`,
      linear(ctx, 0, 590, 0, 750, '#484888', '#e09868', '#f0b878'),
    );
    repeat(10, (seat, share) =>
      inDistance(ctx, WEST_END, 1 / (3.1 - share * 2.2), () => {
        const robe = mix('#282460', '#301030', share);
        bystander(ctx, random, x - aisle * 140, 728, 1.35, robe, mix('#6878c8', AMBER, share), true);
        if (seat > 2) plate(ctx, x + aisle * 50 - 10, 720, 0.9, random.pick(['#b84830', '#78a040', '#d89038']));
        if (seat % 2) candle(ctx, x - aisle * 30, 718, 1.1, seat > 1 ? GOLD : null);
      }),
    );
    inDistance(ctx, WEST_END, 1.15, () => {
      fill(ctx, `M${x - 110} 720h220v92q-55 14-110 0q-55 14-110 0z`, linear(ctx, 0, 720, 0, 820, '#8c4450', '#301028'));
      banner(ctx, x, 720, 0.36, '#4838b8');
      teacup(ctx, x + aisle * 70, 716, 0.8);
    });
  }
}

function paintCandles(ctx: Ctx, { random, left, right, width }: Frame): void {
  for (const x of [-420, 380]) lightPool(ctx, x, 420, 520, 520, '#a07838');
  haze(ctx, -20, 500, 230, 260, '#080828', 0.6);
  repeat(Math.round(width / 7), (_, share) => {
    const [x, y] = [random.between(left, right), random.between(60, 500 - share * 110)];
    const out = Math.hypot(x + 20, y - 470) < 205;
    candle(ctx, x, y, 0.22 + share ** 4 * 0.7, out ? null : GOLD);
  });
  repeat(9, (index, share) => {
    const [x, y] = [share * 250 - 145, 400 - Math.sin(share * 3.1) * 50 + (index % 2) * 44];
    candle(ctx, x, y, 0.55, null);
  });
  glow(ctx, -20, 616, 110, '#5068d8', 0.25);
}

function paintCandelabra(ctx: Ctx, { left, right }: Frame): void {
  for (const x of [left + 10, right - 10]) {
    stroke(ctx, `M${x} 1000V850m-64 20q0 56 64 50q64 6 64-50`, INK, 11);
    for (const arm of [-64, 0, 64]) {
      at(ctx, x + arm, arm ? 872 : 850, {}, () => {
        candle(ctx, 0, -8, 1.1);
        rimmed(ctx, 'M-20-10h40Q14 4 0 6Q-14 4-20-10z', INK, AMBER, 0, -2);
      });
    }
  }
}

function motion(): Motion[] {
  const floating = { paint: (ctx: Ctx): void => candle(ctx, 0, 62, 1.1) };
  return [
    ...(
      [
        [-290, 330],
        [-170, 150],
        [10, 110],
        [150, 210],
        [280, 350],
        [330, 130],
      ] as const
    ).map(([x, y]) => ({ sprite: floating, size: 160, x, y, period: 5 + y / 100, bob: 12, flicker: 0.15 })),
    flicker(-330, 620, 220),
    flicker(310, 620, 220),
    { sprite: { shape: 'glow', color: INK }, size: 300, x: -20, y: 500, period: 6, flicker: 0.8, alpha: 0.5 },
    dust({ x: -400, y: 40, width: 800, height: 260 }, GOLD),
  ];
}

export default {
  light: { color: AMBER, from: 'left' },
  back: [paintHall, paintTables, paintCandles],
  front: [paintCandelabra, vignette],
  motion,
} satisfies Setting;
