import {
  across,
  arch,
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
  sparkle,
  stroke,
  vignette,
  wash,
  within,
} from '#art/brush.ts';
import { write } from '#art/lettering.ts';
import { AMBER, CREAM, fade, GOLD, INK, mix } from '#art/palette.ts';
import type { Spots } from '#art/positions.ts';
import type { Ctx, Frame, Motion, Setting } from '#art/types.ts';
import { HANDS } from '../../../art/hands.ts';
import { candle, flicker, lantern } from '../../../art/props/candle.ts';
import { flagFloor } from '../../../art/props/floor.ts';
import { paintFerns, paintLeaves } from '../../../art/props/foliage.ts';
import { driftingMist } from '../../../art/props/hills.ts';
import { archway, column, stoneWall } from '../../../art/props/masonry.ts';
import { paintMoon } from '../../../art/props/moon.ts';
import { paintRoot } from '../../../art/props/roots.ts';
import { paintSchool } from '../../../art/props/school.ts';
import { paintCloud, paintSky, paintStar, twinkles } from '../../../art/props/sky.ts';
import { paintRipples } from '../../../art/props/water.ts';
import { bluePrints, bluePuddle, fountainTop, inkBottle, paintPot, placeClues } from '../props/case-clues.ts';

const WATER = '#9fe8f4';
const IVY = ['#101638', '#1b2c58', '#2f5080'] as const;

const SPOTS = {
  puddle: { x: -130, y: 830, size: 140 },
  prints: { x: 130, y: 830, size: 120 },
  pot: { x: 260, y: 700, size: 120 },
  bottle: { x: -270, y: 770, size: 64 },
  jet: { x: 0, y: 410, size: 130 },
  fountain: { x: 0, y: 630, size: 360 },
  notice: { x: 226, y: 452, size: 100 },
  doors: { x: -222, y: 510, size: 340 },
};

function paintRooftops(ctx: Ctx, frame: Frame): void {
  paintSky(ctx, frame, 420, ['#0a1038', '#172a74', '#3a54a8', '#7a84d0']);
  paintMoon(ctx, -230, 96, 54);
  paintCloud(ctx, frame.random, -470, 170, 380, '#b4c4f8', '#34489c');
  paintCloud(ctx, frame.random, 620, 130, 420, '#8a9ce4', '#2a3a8c');
  paintSchool(ctx, 70, 430, 0.68, { air: '#3a4a9c', distance: 0.25 });
  wash(ctx, frame, 236, 296, '#3a4a9c', '#151a50');
  repeat(5, (row) =>
    across(frame, 20, (x) => stroke(ctx, `M${x + (row % 2) * 10} ${240 + row * 11}q10 12 20 0`, fade(INK, 0.3), 1.5)),
  );
  across(frame, 20, (x) => fill(ctx, sparkle(x, 234, 9), '#1c2260'));
}

function paintCloister(ctx: Ctx, frame: Frame): void {
  const { random } = frame;
  within(ctx, slab(frame.left, 296, frame.width, 400, 0), () =>
    stoneWall(ctx, frame, 680, '#111440', '#1a1c54', '#3a3c88', '#25245e'),
  );
  wash(ctx, frame, 296, 330, fade(INK, 0.7), fade(INK, 0));
  flagFloor(ctx, frame, 680, '#444a94', '#100e34');
  across(frame, 190, (x) => {
    if (Math.abs(x) === 190) return;
    const bay = x + Math.sign(x) * 66;
    archway(ctx, bay, 680, 130, 280, '#44488f', '#0e0e34', '#1c1c54', '#33307a');
    if (x) lantern(ctx, bay, 500, 0.5, GOLD, 66);
    fill(ctx, slab(bay - 66, 606, 132, 9), '#5258a4');
    repeat(6, (index) => stroke(ctx, `M${bay - 55 + index * 22} 618v60`, '#3c4088', 8));
  });
  for (const side of [-1, 1]) {
    repeat(5, (index) => {
      const x = side * (index ? 161 + index * 190 : 92);
      column(ctx, x, 690, 30, 250, '#383c84', '#b4c4f8', -1);
      repeat(3, (clump) =>
        paintLeaves(ctx, random, x + random.between(-20, 20), 306 + clump * 40, 44 - clump * 12, IVY),
      );
    });
  }
}

function paintGreatDoors(ctx: Ctx): void {
  archway(ctx, SPOTS.doors.x, SPOTS.doors.y + 174, 170, 350, '#6a5494', '#d8704c', AMBER, GOLD, CREAM);
  for (const flip of [false, true]) {
    at(ctx, SPOTS.doors.x, SPOTS.doors.y + 174, { flip }, () => {
      fill(ctx, 'M-85 0V-214q0-70 50-112V14z', linear(ctx, -85, 0, -35, 0, '#2c1434', '#8a4438'));
      stroke(ctx, 'M-68 4V-280M-52 8V-304M-85-200l40-6M-85-60l40 4', '#24102c', 2.5);
    });
  }
  for (const [x, y] of [
    [-18, 440],
    [14, 410],
    [4, 480],
    [-10, 520],
    [20, 540],
  ] as const)
    candle(ctx, x - 222, y, 0.3);
  stroke(
    ctx,
    `${arch(SPOTS.doors.x, SPOTS.doors.y + 174, 44, 130)}${arch(SPOTS.doors.x, SPOTS.doors.y + 174, 70, 190)}`,
    '#d8704c55',
    4,
  );
  glow(ctx, -222, 520, 260, AMBER, 0.35);
  fill(ctx, 'M-258 690h72L20 930h-440z', linear(ctx, 0, 690, 0, 930, fade(GOLD, 0.7), fade(AMBER, 0)));
}

function paintWestArch(ctx: Ctx, { writing }: Frame): void {
  archway(ctx, 226, 684, 170, 340, '#2e3070', '#04020c', '#0a0620', '#1c0c30');
  repeat(3, (depth) => stroke(ctx, arch(226, 676 - depth * 14, 130 - depth * 34, 290 - depth * 60), '#3a2c7040', 3));
  repeat(17, (link, share) => {
    const y = 408 + Math.sin(share * Math.PI) * 30;
    stroke(ctx, oval(156 + share * 140, y, 7, link % 2 ? 1 : 4, Math.cos(share * Math.PI) * 0.5), '#9aa4d8', 2.2);
  });

  at(ctx, SPOTS.notice.x, SPOTS.notice.y, { angle: 0.07 }, () => {
    fill(ctx, slab(-46, -16, 92, 60), '#d8cce0');
    write(ctx, writing.notice, HANDS.print, { x: -43, y: -13, width: 86, height: 54 });
  });
}

/** The suitcase has burst, and the fountain is taking the socks up with it. */
function paintSpill(ctx: Ctx, { scenery }: Frame): void {
  if (!scenery.includes('suitcaseBurst')) return;
  at(ctx, -170, 880, { scale: 0.9 }, () => {
    haze(ctx, 0, 0, 170, 20, INK, 0.8);
    rimmed(ctx, 'M-84-30L-104-124H64L84-30z', '#482038', '#b86840', 4, -4);
    fill(ctx, 'M-76-30q10-44 50-26q30-30 56-2q40-14 46 28z', '#5a8a78');
    fill(ctx, 'M-20-40l-6-26 50-8 30 70-34 10z', CREAM);
    rimmed(ctx, slab(-86, -36, 172, 38, 8), '#94482c', AMBER, 3, -2);
    stroke(ctx, 'M-48-34v34l-30 14M48-34v34l26 16', '#34162c', 10);
  });
  // biome-ignore format: a table
  const socks = [[-310, 880], [-60, 905], [-255, 915], [-190, 720], [-120, 660], [-150, 570], [-70, 520], [-50, 410], [10, 300]] as const;
  for (const [index, [x, y]] of socks.entries())
    at(ctx, x, y, { angle: index * 2.1 + 1.5 }, () => {
      stroke(ctx, 'M0-18V12l-14 8', index % 2 ? '#f0d8e0' : GOLD, 13);
      stroke(ctx, 'M-6-16H6M-6-8H6', '#b83858', 3);
    });
}

function paintFountain(ctx: Ctx, { random }: Frame): void {
  const stone = (half: number): CanvasGradient =>
    linear(ctx, -half, 0, half, 0, '#d8b0b4', '#7078bc', '#383c84', '#1c1c54');
  haze(ctx, 30, 806, 240, 36, INK, 0.8);
  glow(ctx, 0, 600, 230, '#48b0e0', 0.3);
  fill(ctx, 'M-156 748v40a156 28 0 0 0 312 0v-40z', stone(156));
  repeat(7, (_, share) =>
    fill(ctx, sparkle(Math.sin(share * 2.2 - 1.1) * 150, 770 + Math.cos(share * 2.2 - 1.1) * 27, 10), '#20225c'),
  );
  fill(ctx, oval(0, 748, 164, 29), '#98a0dc');
  fill(ctx, oval(0, 748, 146, 22), radial(ctx, 0, 748, 150, '#d0faff', '#58b4dc', '#2a5ca4'));
  paintRipples(ctx, 0, 750, 130, CREAM);
  fill(ctx, 'M-34 752q24-16 20-44q-16-22 2-44L-6 520H6l6 144q18 22 2 44q-4 28 20 44z', stone(26));
  for (const [y, half] of [
    [634, 92],
    [548, 52],
  ] as const) {
    fill(ctx, `M${-half} ${y}q14 30 ${half} 38q${half - 14} -8 ${half} -38z`, stone(half));
    fill(ctx, oval(0, y, half, half / 8), WATER);
    repeat(26, () => {
      const x = Math.sin(random() * 7) * half;
      // It falls upward, and narrows as it gathers speed.
      const top = random.between(-60, 300);
      const water = linear(ctx, 0, y, 0, top, fade(WATER, 0.75), fade(WATER, 0.4), fade(WATER, 0));
      stroke(ctx, `M${x} ${y}Q${x * 0.4} ${y - 90} ${x * 0.3} ${top}`, water, random.between(0.8, 2.6));
    });
  }
  repeat(30, (drop) => {
    const [x, y] = [random.between(-44, 44), random.between(60, 520)];
    fill(ctx, drop % 4 ? `M${x} ${y + 9}q-6-12 0-12t0 12` : oval(x, y, 6, 3, drop), drop % 4 ? WATER : GOLD);
  });
  fill(ctx, 'M6 458a32 32 0 1 0 26 44a26 26 0 0 1-26-44z', linear(ctx, -32, 0, 30, 0, CREAM, '#8a9ce4'));
  paintStar(ctx, 16, 486, 13, WATER);
}

function paintNearArch(ctx: Ctx, frame: Frame): void {
  for (const x of [frame.left, frame.right]) {
    at(ctx, x, 0, { flip: x > 0 }, () => {
      rimmed(ctx, 'M-9-9H190Q30 60 22 280l14 8-14 26V860l22 18v130H-9z', INK, '#38428c', 2, 0);
      repeat(4, (index) => paintLeaves(ctx, frame.random, 20, 40 + index * 70, 70 - index * 12, [INK, '#0c1028']));
    });
  }
  paintFerns(ctx, frame);
}

function paintPearTrees(ctx: Ctx, { random }: Frame): void {
  for (const side of [-1, 1]) {
    const x = side * 660;
    haze(ctx, x, 790, 200, 26, INK, 0.7);
    const bark = { color: '#14123c', rim: '#6a78c8', toward: -1 };
    paintRoot(ctx, random, [x, 780, x + 40, 600, x - 50, 480, x, 260], 44, bark);
    paintRoot(ctx, random, [x, 580, x - side * 80, 500, x - side * 160, 520, x - side * 250, 420], 20, bark);
    repeat(12, (_, share) => {
      const [leafX, leafY] = [x + random.between(-190, 190) * Math.sin(0.5 + share * 2), 200 + share * 220];
      paintLeaves(ctx, random, leafX, leafY, 76, [mix('#c8b4ec', '#34347c', share), mix('#8078c8', '#1c1c54', share)]);
    });
    rimmed(ctx, `M${x - 84} 756h168l-10 44h-148z`, '#24265e', '#8a94d8', 0, -4);
  }
}

function paintClues(ctx: Ctx, frame: Frame): void {
  if (!frame.scenery.includes('catClues')) return;
  placeClues(ctx, [
    [SPOTS.puddle, bluePuddle],
    [SPOTS.prints, bluePrints],
    [SPOTS.pot, paintPot],
    [SPOTS.bottle, inkBottle],
    [SPOTS.jet, fountainTop],
  ]);
}

export default {
  light: { color: '#ffe2b8', from: 'left' },
  back: [
    paintRooftops,
    paintCloister,
    paintGreatDoors,
    paintWestArch,
    paintFountain,
    paintPearTrees,
    paintClues,
    paintSpill,
  ],
  front: [paintNearArch, vignette],
  motion: (frame: Frame): Motion[] => [
    twinkles(frame, 170),
    flicker(-222, 500, 320, AMBER, 0.25),
    driftingMist(200, 690, '#8a9ce4'),
    {
      sprite: { shape: 'drop', color: WATER },
      size: 12,
      area: { x: -40, y: 480, width: 80, height: 150 },
      count: 20,
      life: 2.4,
      velocity: [0, -170],
    },
    {
      sprite: { shape: 'sparkle', color: WATER },
      size: 24,
      additive: true,
      area: { x: -130, y: 735, width: 260, height: 26 },
      count: 6,
      life: 2,
    },
  ],
  spots: (): Spots => SPOTS,
} satisfies Setting;
