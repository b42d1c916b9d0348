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
  vignette,
  wash,
  within,
} from '#art/brush.ts';
import { dust, lightPool, paintRays } from '#art/lighting.ts';
import { AMBER, fade, GOLD, INK, mix, SILVER } from '#art/palette.ts';
import type { Spots } from '#art/positions.ts';
import type { Ctx, Frame, Motion, Setting } from '#art/types.ts';
import { bookPile, openBook } from '../../../art/props/books.ts';
import { bystander } from '../../../art/props/crowd.ts';
import { boardFloor } from '../../../art/props/floor.ts';
import { paintLeaves } from '../../../art/props/foliage.ts';
import { paintHills } from '../../../art/props/hills.ts';
import { archway, column, stoneWall } from '../../../art/props/masonry.ts';
import { paintForest } from '../../../art/props/pine.ts';
import { paintLoneTower } from '../../../art/props/school.ts';
import { BIRD, paintCloud, paintStar } from '../../../art/props/sky.ts';
import { table } from '../../../art/props/table.ts';
import { flask } from '../../../art/props/tableware.ts';
import { archedWindow, lightShaft } from '../../../art/props/window.ts';
import { paintBlackboard, paintEgg, paintEggInCup, paintSkeleton } from '../props/schoolroom.ts';

const SHADOW = '#241c54';
const WINDOW = { x: 130, sill: 580, width: 330, height: 520 };
const SUN = { x: 200, y: 330 };
const SPOTS = {
  blackboard: { x: -228, y: 300, size: 300 },
  egg: { x: 14, y: 672, size: 90 },
  greenhouse: { x: 56, y: 520, size: 130 },
  dart: { x: -110, y: 112, size: 150 },
};

function paintGreenhouse(ctx: Ctx): void {
  const glass = 'M-84 0v-34q10-22 44-24q0-46 40-52q40 6 40 52q34 2 44 24V0z';
  haze(ctx, -20, 4, 130, 16, '#20585c', 0.7);
  fill(ctx, glass, linear(ctx, -60, 0, 40, -100, '#101c58', '#186880', '#a8f0e0'));
  repeat(14, (flower) => fill(ctx, sparkle(flower * 11 - 72, -10 - ((flower * 7) % 5) * 6, 4), '#d8fff4'));
  stroke(
    ctx,
    `${glass}M-84-34H84M-40 0v-58h80V0M-16 0v-58q0-40 16-52q16 12 16 52V0M-62 0v-52M62 0v-52M-35-82h70M0-110v-16`,
    '#f8fff8',
    1.6,
  );
  paintStar(ctx, 26, -92, 15);
}

function paintMorning(ctx: Ctx, frame: Frame): void {
  const { random } = frame;
  wash(ctx, frame, 50, 590, '#5880e0', '#a8c0f0', '#ffe0c8', '#ffe8b0', '#ffe8b0');
  paintRays(ctx, SUN.x, SUN.y, 330, '#ffffff', 0.8);
  haze(ctx, SUN.x, SUN.y, 150, 150, '#fff4c0', 1);
  fill(ctx, oval(SUN.x, SUN.y, 30), '#fffef4');
  paintCloud(ctx, random, 20, 300, 230, '#ffffff', '#f8c8d8');
  paintHills(ctx, frame, 440, 80, '#c0a8e0', '#ffe8d0');
  paintForest(ctx, frame, 466, 44, '#8898c8', '#e0e8c8');
  paintLoneTower(ctx, random, 262, 560, 0.6, '#ffc8c0');
  paintHills(ctx, frame, 530, 44, '#a8d088', '#489878');
  stroke(ctx, 'M70 556q70 4 90-14t60-26', '#fff0c8', 6);
  at(ctx, SPOTS.greenhouse.x, SPOTS.greenhouse.y + 34, { scale: 0.68 }, () => paintGreenhouse(ctx));
  for (const x of [-24, 150, 230, 290]) paintLeaves(ctx, random, x, 578, 32, ['#287068', '#48986c', '#88c070']);
  repeat(4, (bird) => at(ctx, 40 + bird * 26, 230 - (bird % 3) * 14, { scale: 0.6 }, () => fill(ctx, BIRD, '#6858a8')));
}

function paintRoom(ctx: Ctx, frame: Frame): void {
  const { random } = frame;
  const { x, sill, width, height } = WINDOW;
  stoneWall(ctx, frame, 730, '#181448', '#3c3480', '#584488', '#40306c');
  boardFloor(ctx, frame, 720, '#6c4068', '#180c28', 200);
  lightPool(ctx, x, 380, 560, 520, '#a87838');
  archway(ctx, x, sill, width, height, '#8c6898', INK, INK);
  within(ctx, arch(x, sill, width, height), () => paintMorning(ctx, frame));
  at(ctx, x, sill, {}, () => {
    const tracery = `${arch(0, 0, width, height)}${arch(-82, 0, 165, 390)}${arch(82, 0, 165, 390)}`;
    stroke(ctx, 'M-165-130H165M-165-255H165', fade('#583868', 0.5), 2);
    repeat(6, (petal) =>
      at(ctx, 0, -420, { angle: petal * 1.047 }, () =>
        fill(ctx, 'M0 0Q-30-28 0-50Q30-28 0 0', fade(petal % 2 ? '#f878b0' : GOLD, 0.75)),
      ),
    );
    for (const [color, bar] of [
      [GOLD, 10],
      ['#583868', 7],
    ] as const) {
      stroke(ctx, tracery, color, bar);
      stroke(ctx, oval(0, -420, 54), color, bar);
    }
    rimmed(ctx, 'M-180 0h360l24 16v14h-408V16z', '#785080', '#ffdca8', 0, -14);
  });
  for (const far of [720, -700]) {
    glow(ctx, far, 330, 260, '#ffb878', 0.25);
    archedWindow(ctx, far, 470, 170, 330, '#48346c', ['#78a0f8', '#f8d8e8', '#ffe8b0']);
  }
  for (const pier of [-980, -450, 420, 980]) {
    const side = Math.sign(x - pier);
    for (const reach of [-300, -130, 130, 300]) {
      const rib = `M${pier} 190Q${pier + reach * 0.1} 20 ${pier + reach} -40`;
      at(ctx, side * 2, 3, {}, () => stroke(ctx, rib, '#c88878', 18));
      stroke(ctx, rib, '#281848', 18);
    }
    column(ctx, pier, 724, 58, 560, '#382868', '#ffc898', side);
  }
  repeat(6, (clump) =>
    paintLeaves(ctx, random, 230 + Math.sqrt(clump) * 46, 90 + clump * 48, 44 - clump * 4, [
      '#1c4854',
      '#387868',
      '#88b868',
    ]),
  );
  at(ctx, SPOTS.blackboard.x, SPOTS.blackboard.y, { angle: -0.015 }, () =>
    paintBlackboard(ctx, random, frame.scenery.includes('eggGone') ? 41 : 42),
  );
  at(ctx, 660, 110, { flip: true, scale: 0.85 }, () => paintSkeleton(ctx, '#c8a8c0'));
  for (const [planet, color] of ['#e87878', '#58b8c0', '#e8b058', '#9878e0'].entries())
    at(ctx, -520 - planet * 96, 70 + ((planet * 3) % 4) * 26, {}, () => {
      stroke(ctx, 'M0 0V-200', fade(GOLD, 0.4), 1.2);
      rimmed(ctx, oval(0, 0, 14 + (planet % 3) * 7), mix(color, SHADOW, 0.45), color, 5, 1);
      if (planet === 2) stroke(ctx, oval(0, 0, 48, 9, -0.3), GOLD, 2.5);
    });
}

/** The desks curve up and away on both sides, and over each pupil an egg is rising. */
function paintTiers(ctx: Ctx, frame: Frame): void {
  const { random } = frame;
  repeat(3, (tier, near) => {
    const [scale, wood] = [0.62 + near * 0.36, mix('#785088', '#482448', near)];
    across(frame, 120 * scale, (x) => {
      if (x > -80 - tier * 50 && x < 330 - tier * 30) return;
      const bow = 0.00011 - near * 0.00007;
      at(ctx, x, 570 + tier * 62 - (x - 100) ** 2 * bow, { scale }, () => {
        const slope = -2 * bow * (x - 100);
        bystander(
          ctx,
          random,
          random.between(-12, 12),
          0,
          1.15,
          mix(wood, random.pick([SHADOW, '#203860', '#581c48']), 0.75),
          '#ffc898',
          true,
        );
        at(ctx, 40, random.between(-150, -100), { angle: random.between(-0.4, 0.4), scale: 0.9 }, () => {
          if (random() < 0.45) return;
          stroke(ctx, oval(0, 14, 17, 4), fade('#a8e8ff', 0.7), 1.5);
          paintEgg(ctx);
          fill(ctx, sparkle(-4, 24, 5) + sparkle(5, 36, 3), GOLD);
        });
        ctx.transform(1, slope, 0, 1, 0, 0);
        fill(ctx, slab(-61, 0, 122, 110 + (1 - near) * 150, 0), linear(ctx, 0, 0, 0, 110, wood, mix(wood, INK, 0.5)));
        for (const panel of [-30, 30])
          rimmed(ctx, arch(panel, 88, 40, 66), mix(wood, INK, 0.45), mix(wood, AMBER, 0.25), -2, 1);
        rimmed(ctx, slab(-62, -10, 124, 18, 2), mix(wood, AMBER, 0.2), mix(wood, GOLD, 0.7), 0, -8);
        if (random() < 0.35) bookPile(ctx, random, -30, -6, 2, [wood, 0.3], 0.45);
        fill(ctx, 'M32-20h16l-5 9 3 4H34l3-4z', '#7890e8');
      });
    });
  });
}

function paintSunlitDesk(ctx: Ctx, { random, scenery }: Frame): void {
  repeat(4, (pane) =>
    at(ctx, -70 + (pane % 2) * 170 - Math.floor(pane / 2) * 84, 770 + Math.floor(pane / 2) * 52, {}, () =>
      fill(ctx, 'M0 0h156L82 46H-74z', fade(GOLD, 0.36)),
    ),
  );
  table(ctx, 0, 716, 230, 96, '#784050', GOLD);
  lightPool(ctx, -20, 760, 420, 150, '#906020');
  at(ctx, -58, 692, { scale: 0.36, scaleY: 0.2 }, () => openBook(ctx, random, '#35708a'));
  flask(ctx, 72, 704, 0.5, '#302078');
  lightShaft(ctx, WINDOW.x, 240, 320, -280, 900, 560, '#ffc070', 0.2);
  if (scenery.includes('eggGone')) stroke(ctx, oval(SPOTS.egg.x, SPOTS.egg.y + 30, 16, 4), fade(SILVER, 0.7), 1.2);
  else at(ctx, SPOTS.egg.x, SPOTS.egg.y + 32, { scale: 1.5 }, () => paintEggInCup(ctx, random));
}

function paintFrontRow(ctx: Ctx, { left, right, random }: Frame): void {
  bookPile(ctx, random, left + 20, 1010, 5, [INK, 0.88], 2);
  flask(ctx, right - 40, 1010, 2.4, INK);
  for (const edge of [left, right])
    at(ctx, edge, 0, { flip: edge > 0 }, () => rimmed(ctx, 'M-9-9H230Q30 20-9 190z', INK, '#8c5860', 1, 2));
}

/** It has been going round for so long that it has turned yellow. */
function paintDart(ctx: Ctx): void {
  fill(ctx, 'M-34 6L16 4l2 16z', '#b89070');
  fill(ctx, 'M-34 6L32-16 16 4 28 14z', '#fce8b0');
  stroke(ctx, 'M-34 6L16 4', '#c8a070', 0.6);
  stroke(ctx, 'M-4 0q2-5 3-1t3-2t3-1m3-1q2-5 3-1t3-2t3-1', '#584078', 0.6);
}

function motion(): Motion[] {
  return [
    dust({ x: -180, y: 340, width: 420, height: 400 }, GOLD, 20),
    { ...SPOTS.dart, sprite: { paint: paintDart }, size: 72, period: 11, drift: 50, bob: 14, sway: 0.2 },
  ];
}

export default {
  light: { color: GOLD, from: 'right' },
  back: [paintRoom, paintTiers, paintSunlitDesk],
  front: [paintFrontRow, vignette],
  motion,
  spots: (): Spots => SPOTS,
} satisfies Setting;
