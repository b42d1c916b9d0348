import { arch, at, fill, glow, linear, oval, path, repeat, rimmed, sparkle, stroke, vignette } from '#art/brush.ts';
import { lightPool } from '#art/lighting.ts';
import { AMBER, fade, GOLD, INK, SILVER } from '#art/palette.ts';
import type { Spots } from '#art/positions.ts';
import type { Ctx, Frame, Motion, Setting } from '#art/types.ts';
import { flicker, lantern } from '../../../art/props/candle.ts';
import { banner } from '../../../art/props/cloth.ts';
import { paintCrest } from '../../../art/props/crest.ts';
import { flagFloor } from '../../../art/props/floor.ts';
import { fireflies, paintFerns, paintGrass, paintLeaves } from '../../../art/props/foliage.ts';
import { paintGateLeaf } from '../../../art/props/gate.ts';
import { driftingMist, paintMist } from '../../../art/props/hills.ts';
import { archway, column, stoneWall } from '../../../art/props/masonry.ts';
import { paintMoon } from '../../../art/props/moon.ts';
import { paintForest } from '../../../art/props/pine.ts';
import { paintSchool } from '../../../art/props/school.ts';
import { paintCloud, paintGalaxy, paintSky, paintStar, twinkles } from '../../../art/props/sky.ts';
import {
  cakeTable,
  flatCake,
  gateString,
  placeClues,
  porterBoots,
  rollingPin,
  smallPrints,
  wholeCake,
} from '../props/case-clues.ts';

const OPENING = arch(0, 790, 600, 640);

const SPOTS = {
  cakeTable: { x: 0, y: 720, size: 150 },
  prints: { x: -110, y: 840, size: 110 },
  boots: { x: -250, y: 760, size: 110 },
  pin: { x: 200, y: 800, size: 110 },
  strings: { x: 0, y: 232, size: 110 },
  fox: { x: 218, y: 374, size: 100 },
  hare: { x: -268, y: 446, size: 84 },
  crest: { x: 0, y: 104, size: 190 },
  towers: { x: 0, y: 470, size: 420 },
};

function paintBeyond(ctx: Ctx, frame: Frame): void {
  paintSky(ctx, frame, 700, ['#0a0c38', '#16207a', '#3440b0', '#7a62cc', '#e0a0dc']);
  paintGalaxy(ctx, frame.random, -100, 260, -0.7);
  paintMoon(ctx, 112, 306, 62);
  paintCloud(ctx, frame.random, -170, 470, 340);
  paintForest(ctx, frame, 680, 120, '#3a3090', '#8a68c4');
  paintSchool(ctx, SPOTS.towers.x, SPOTS.towers.y + 198, 0.72, { distance: 0.06 });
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
      // Shut, a leaf is seen square on, and three times as wide.
      const panels = frame.scenery.includes('gateShut') ? 3 : 1;
      repeat(panels, (panel) =>
        at(ctx, 292 - panel * 96, 0, { scale: 1.02, scaleY: 1.04 + panel * 0.17, flip: true }, () => {
          if (panels === 1) ctx.transform(1, -0.2, 0, 1, 0, 0);
          paintGateLeaf(ctx, true);
        }),
      );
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
  paintCrest(ctx, SPOTS.crest.x, SPOTS.crest.y, 0.62);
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

/** The Hare and the Lesser Fox, wrought into the two leaves. */
function paintBeasts(ctx: Ctx): void {
  const iron = '#0e0926';
  at(ctx, SPOTS.hare.x, SPOTS.hare.y, {}, () => {
    glow(ctx, 2, 0, 60, '#a8b4ff', 0.5);
    rimmed(ctx, 'M-34 2h9v17H14q8-9 18 4q-10 13-18 4H-25v16h-9z', iron, '#c9955c', 0, -1);
    for (const x of [-16, 0, 21]) fill(ctx, oval(x, 23, 1.5), '#c9955c');
    const hare = 'M0 0q-8-4-2-9q0-18 22-16l-8-22q10 4 13 18l1-21q7 10 4 22q12 4 10 12l-10 3 2 13z';
    at(ctx, 20, 19, { flip: true, scale: 0.9 }, () => {
      rimmed(ctx, hare, iron, GOLD, -0.6, -0.9);
      fill(ctx, oval(32, -21, 1.2), GOLD);
    });
  });
  at(ctx, SPOTS.fox.x, SPOTS.fox.y, {}, () => {
    const fox =
      'M-18 42l3-36-8-12-17-5 13-10 1-17 9 10 10-9v18Q14-8 16 24C36 22 38 6 30 2q-8-2-8 7C8-8 38-22 48 0C56 26 34 44 8 42z';
    rimmed(ctx, fox, iron, GOLD, 0, -1);
    const stars = [
      [-36, -12],
      [-25, -32],
      [-9, -31],
      [-12, -6],
      [-13, 36],
      [10, 34],
      [38, 24],
      [42, -2],
      [25, -4],
    ] as const;
    stroke(ctx, `M${stars}`, '#d9a866', 0.8);
    for (const [x, y] of stars) {
      glow(ctx, x, y, 12, GOLD, 0.4);
      fill(ctx, sparkle(x, y, 6), GOLD);
    }
    fill(ctx, oval(-23, -16, 1.8, 1, -0.4), SILVER);
  });
}

function paintClues(ctx: Ctx, frame: Frame): void {
  if (frame.scenery.includes('cakeWhole')) placeClues(ctx, [[SPOTS.cakeTable, wholeCake]]);
  if (frame.scenery.includes('cakeFlat')) placeClues(ctx, [[SPOTS.cakeTable, flatCake]]);
  if (!frame.scenery.includes('cakeClues')) return;
  placeClues(ctx, [
    [SPOTS.cakeTable, cakeTable],
    [SPOTS.prints, smallPrints],
    [SPOTS.boots, porterBoots],
    [SPOTS.pin, rollingPin],
    [SPOTS.strings, gateString],
  ]);
}

export default {
  light: { color: SILVER, from: 'right' },
  back: [paintBeyond, paintArch, paintBeasts, paintClues],
  front: [paintThreshold, vignette],
  motion: (frame: Frame): Motion[] => [
    { ...twinkles(frame), area: { x: -200, y: 220, width: 400, height: 200 }, count: 7 },
    fireflies(frame, '#b4c8ff'),
    driftingMist(0, 720),
    flicker(-330, 336, 210),
    flicker(330, 336, 210),
  ],
  spots: (): Spots => SPOTS,
} satisfies Setting;
