import { arch, at, fill, glow, linear, path, repeat, rimmed, stroke, vignette } from '../brush.ts';
import { AMBER, fade, GOLD, INK, SILVER } from '../palette.ts';
import { flicker, lantern } from '../props/candle.ts';
import { banner } from '../props/cloth.ts';
import { paintCrest } from '../props/crest.ts';
import { flagFloor } from '../props/floor.ts';
import { fireflies, paintFerns, paintGrass, paintLeaves } from '../props/foliage.ts';
import { paintGateLeaf } from '../props/gate.ts';
import { driftingMist, paintMist } from '../props/hills.ts';
import { lightPool } from '../props/lighting.ts';
import { archway, column, stoneWall } from '../props/masonry.ts';
import { paintMoon } from '../props/moon.ts';
import { paintForest } from '../props/pine.ts';
import { paintSchool } from '../props/school.ts';
import { paintCloud, paintGalaxy, paintSky, paintStar, twinkles } from '../props/sky.ts';
import type { Ctx, Frame, Motion, Setting } from '../types.ts';

const OPENING = arch(0, 790, 600, 640);

function paintBeyond(ctx: Ctx, frame: Frame): void {
  paintSky(ctx, frame, 700, ['#0a0c38', '#16207a', '#3440b0', '#7a62cc', '#e0a0dc']);
  paintGalaxy(ctx, frame.random, -100, 260, -0.7);
  paintMoon(ctx, 112, 306, 62);
  paintCloud(ctx, frame.random, -170, 470, 340);
  paintForest(ctx, frame, 680, 120, '#3a3090', '#8a68c4');
  paintSchool(ctx, 0, 668, 0.72, { distance: 0.06 });
  flagFloor(ctx, frame, 684, '#6a54ac', '#130d36');
  fill(
    ctx,
    'M-16 684h32L190 960h-380z',
    linear(ctx, 0, 684, 0, 940, fade(GOLD, 0.7), fade(AMBER, 0.2), fade(AMBER, 0)),
  );
  paintMist(ctx, frame, 686, 30);
}

function paintArch(ctx: Ctx, frame: Frame): void {
  const { random } = frame;
  for (const flip of [false, true]) {
    at(ctx, 0, 790, { flip }, () => {
      repeat(7, (bar) =>
        fill(ctx, `M${190 + bar * 17} -10l${70 + bar * 16} 190h9L${194 + bar * 17} -10z`, fade(INK, 0.25)),
      );
      at(ctx, 292, 0, { scale: 1.02, scaleY: 1.04, flip: true }, () => {
        ctx.transform(1, -0.2, 0, 1, 0, 0);
        paintGateLeaf(ctx, true);
      });
    });
  }
  ctx.save();
  const wall = `M-1400 790V190${'h44v-30h46v30'.repeat(11)}V110L0-40L410 110v80${'h46v-30h44v30'.repeat(11)}V790z`;
  ctx.clip(path(wall + OPENING), 'evenodd');
  stoneWall(ctx, frame, 790, '#181348', '#2a2068', '#1b1348');
  stroke(ctx, wall, '#7a74cc', 5);
  for (const [width, color] of [
    [150, '#0d0930'],
    [136, '#40348a'],
    [58, '#1b1450'],
    [44, '#54459e'],
    [9, '#c4bcf8'],
  ] as const) {
    stroke(ctx, OPENING.slice(0, -1), color, width);
  }
  ctx.restore();
  for (const flip of [false, true]) {
    at(ctx, 0, 0, { flip }, () => {
      repeat(9, (index, share) => {
        const along = 0.14 + share * 0.86;
        const [x, y] = [348 * along * (2 - along), 99 + 330 * along * (1 - along) + 520 * along ** 2];
        paintStar(ctx, x, y, index % 2 ? 7 : 12, '#8fa4ff', SILVER);
      });
      column(ctx, 350, 806, 72, 190, '#2e2470', '#b4a4ec', -1);
      archway(ctx, 760, 560, 70, 190, '#372b7c', '#ffe9b0', AMBER);
      stroke(ctx, 'M760 560V372M726 470h68', '#2a1648', 5);
      glow(ctx, 760, 480, 170, AMBER, 0.25);
      banner(ctx, 550, 250, 1.15, '#6a2a8c');
      stroke(ctx, 'M340 290h-8m60-10q-40-50-62 10', INK, 4);
      lantern(ctx, 330, 336, 0.8);
      repeat(9, (index) =>
        paintLeaves(ctx, random, 430 + random() * 50, 790 - index * 66, 56 - index * 3, [
          '#0f0c30',
          '#1c2058',
          '#323c84',
        ]),
      );
      repeat(6, (index) => paintLeaves(ctx, random, 540 + index * 120, 780, 70, ['#0f0c30', '#1c2058', '#323c84']));
    });
  }
  for (const x of [-330, 330]) lightPool(ctx, x * 1.1, 380, 260, 340, '#c88848', 0.7);
  // The Hare and the Lesser Fox, wrought into the two leaves.
  const hare = 'M0 0q-8-4-2-9q0-18 22-16l-8-22q10 4 13 18l1-21q7 10 4 22q12 4 10 12l-10 3 2 13z';
  const fox = 'M0 0l3-20-14-6 10-6 1-13 7 8 7-7 1 15q16 8 15 24q14-6 8-26q24 20-2 31z';
  for (const [x, beast] of [
    [-236, hare],
    [196, fox],
  ] as const)
    at(ctx, x, 336, {}, () => rimmed(ctx, beast, '#0e0926', GOLD, 0, -1.5));
  paintCrest(ctx, 0, 104, 0.62);
}

function paintThreshold(ctx: Ctx, frame: Frame): void {
  for (const x of [frame.left, frame.right]) {
    repeat(4, (index) =>
      paintLeaves(ctx, frame.random, x * (1 - index * 0.09), 60 - index * 22, 110 - index * 16, [INK, '#0f0a2a']),
    );
  }
  paintGrass(ctx, frame, 960, INK, 70);
  paintFerns(ctx, frame);
}

export default {
  light: { color: SILVER, from: 'right' },
  back: [paintBeyond, paintArch],
  front: [paintThreshold, vignette],
  motion: (frame: Frame): Motion[] => [
    { ...twinkles(frame), area: { x: -200, y: 220, width: 400, height: 200 }, count: 7 },
    fireflies(frame, '#b4c8ff'),
    driftingMist(0, 720),
    flicker(-330, 336, 210),
    flicker(330, 336, 210),
  ],
} satisfies Setting;
