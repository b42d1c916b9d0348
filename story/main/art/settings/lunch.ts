import {
  across,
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
} from '#art/brush.ts';
import { dust, lightPool } from '#art/lighting.ts';
import { CREAM, fade, GOLD, INK } from '#art/palette.ts';
import type { Spots } from '#art/positions.ts';
import type { Ctx, Frame, Motion, Setting } from '#art/types.ts';
import { crowd } from '../../../art/props/crowd.ts';
import { flagFloor } from '../../../art/props/floor.ts';
import { paintFrond } from '../../../art/props/foliage.ts';
import { stoneWall } from '../../../art/props/masonry.ts';
import { plate, steam, teacup } from '../../../art/props/tableware.ts';
import { archedWindow, lightShaft } from '../../../art/props/window.ts';

const OAK = '#4c2448';
const CHINA_BLUE = '#4858b8';

const SPOTS = {
  teapot: { x: -10, y: 430, size: 190 },
  tureen: { x: -10, y: 650, size: 190 },
  pupils: { x: 0, y: 570, size: 300 },
};

function paintHall(ctx: Ctx, frame: Frame): void {
  const { random, left, right } = frame;
  stoneWall(ctx, frame, 720, '#5a3070', '#b06c88', '#d89490', '#8c5078');
  across(frame, 270, (x) => {
    glow(ctx, x, 240, 220, '#ffc890', 0.3);
    archedWindow(ctx, x, 370, 140, 270, '#8c5070', ['#68b0f0', '#d0ecff', CREAM], () => {
      repeat(4, () => haze(ctx, x + random.between(-70, 70), random.between(200, 350), 60, 20, '#ffffff', 1));
      fill(ctx, oval(x, 148, 24), GOLD);
    });
    fill(ctx, slab(x - 135, 470, 270, 250), '#86486c');
    repeat(4, (panel) => rimmed(ctx, slab(x - 126 + panel * 66, 488, 54, 130, 26), '#74406a', '#c88484', 2, 2));
    stroke(ctx, `M${x - 135} 470h270`, '#e0a490', 6);
  });
  across(frame, 270, (x) => {
    at(ctx, x + 135, 0, {}, () => {
      const truss = 'M-11 400V250Q-20 90-135 40V0h270v40Q20 90 11 250v150l-11 22z';
      rimmed(ctx, truss, linear(ctx, 0, 0, 0, 400, '#2c163c', '#6c3858'), '#e8a488', 3, 2);
      for (const [side, y, radius] of [
        [-26, 66, 18],
        [26, 66, 18],
        [0, 112, 14],
      ] as const)
        fill(ctx, oval(side, y, radius), '#84486c');
    });
  });
  flagFloor(ctx, frame, 720, '#6c3c64', '#20102c');
  crowd(ctx, random, left, right, 612, 0.62, '#a86884', '#ffd8b0', true);
  wash(ctx, frame, 606, 680, '#e8b8b0', '#a06888');
  crowd(ctx, random, left - 20, -150, 680, 0.95, '#6c3c70', '#f8b898', true);
  crowd(ctx, random, 170, right + 20, 680, 0.95, '#6c3c70', '#f8b898', true);
  across(frame, 270, (x) => lightShaft(ctx, x + 20, 220, 130, x - 270, 800, 230, '#ffd8a0', 0.22));
}

function paintLoaf(ctx: Ctx, x: number, y: number, angle: number): void {
  at(ctx, x, y, { angle }, () => {
    rimmed(ctx, oval(0, 0, 40, 17), linear(ctx, 0, -17, 0, 17, '#e8a050', '#984830'), GOLD, 1, -2);
    stroke(ctx, 'M-22-2l8-9M-4 0l8-12M14 0l7-10', '#ffe8b8', 3.5);
  });
}

function paintTable(ctx: Ctx, frame: Frame): void {
  const { random } = frame;
  wash(ctx, frame, 740, 860, INK, fade(INK, 0.6), fade(INK, 0));
  across(frame, 360, (x) => stroke(ctx, `M${x + 150} 760l60 66m0-66l-60 66`, OAK, 16));
  across(frame, 90, (x) => {
    fill(ctx, `M${x - 1} 730h92v44q-45 26-92 0z`, linear(ctx, x, 0, x + 90, 0, '#a078a8', '#c8a0bc', '#a880b0'));
    stroke(ctx, `M${x} 764q45 24 90 0`, CHINA_BLUE, 3);
    fill(ctx, sparkle(x + 45, 756, 8), CHINA_BLUE);
  });
  wash(ctx, frame, 664, 734, '#d8a8b0', '#f8dcc8');
  across(frame, 270, (x) => haze(ctx, x + 30, 700, 130, 34, '#ffffff', 0.7));
  across(frame, 200, (x, place) => {
    if (place === 0) return;
    plate(ctx, x, 678, 0.8, '#78a850');
    plate(ctx, x - Math.sign(x) * 90 - 6, 716, 0.95, random.pick(['#d86848', '#e8a848']));
    if (Math.abs(place) < 2) return;
    const bowl = x - Math.sign(x) * 70;
    if (place % 2)
      repeat(6, (apple) =>
        rimmed(
          ctx,
          oval(bowl - 26 + apple * 10, 650 - (apple % 2) * 13, 13),
          random.pick(['#c83850', '#e88838']),
          GOLD,
          2,
          -2,
        ),
      );
    else repeat(2, (loaf) => paintLoaf(ctx, bowl + loaf * 20 - 10, 640 + loaf * 6, -0.9 + loaf * 0.6));
    fill(ctx, `M${bowl - 46} 654h92q-6 32-46 32t-46-32z`, '#8c5040');
  });
  lightPool(ctx, 0, 520, 300, 300, '#584020');
  paintLoaf(ctx, -100, 668, -0.2);
  teacup(ctx, 104, 676, 1.1);
  haze(ctx, -22, 708, 100, 16, OAK, 0.8);
  at(ctx, SPOTS.tureen.x, SPOTS.tureen.y + 56, {}, () => {
    stroke(ctx, 'M-60-62c-34-8-28 30 6 26M60-62c34-8 28 30-6 26', '#c87838', 6);
    fill(
      ctx,
      'M-66-76q-6 52 42 64l-12 12q36 8 72 0L24-12q48-12 42-64z',
      radial(ctx, 26, -60, 100, '#ffe0a0', '#d87838', '#682c40'),
    );
    rimmed(ctx, oval(0, -76, 66, 12), '#f0a038', CREAM, 0, -3);
    stroke(ctx, 'M-10-76l-34-56q-8-10-16-2', '#70506c', 5);
    stroke(ctx, 'M12-76h6m12-2h5m-60 3h5', '#589040', 4);
    fill(ctx, sparkle(2, -40, 16), CREAM);
  });
}

function paintHerbs(ctx: Ctx, { left, right, random }: Frame): void {
  for (const edge of [left, right]) {
    repeat(3, (bunch) => {
      const [x, y] = [edge - Math.sign(edge) * (10 + bunch * 56), random.between(70, 110) - bunch * 40];
      stroke(ctx, `M${x} 0V${y}`, INK, 3);
      repeat(3, (stem) => paintFrond(ctx, x, y, 130 - bunch * 14, 2.9 + stem * 0.2, '#180c24'));
    });
    at(ctx, edge, 1000, { flip: edge > 0 }, () =>
      rimmed(ctx, 'M-40 0v-190h90l-4 22q-10 20 14 44q36-40 44 0t-26 70L60 0z', INK, OAK, 2, -3),
    );
  }
}

function paintTeapot(ctx: Ctx): void {
  stroke(ctx, 'M26-36Q64-20 66 150', linear(ctx, 0, -36, 0, 150, '#a85020', '#f0a848'), 4);
  at(ctx, -62, -76, { angle: 0.55 }, () => {
    stroke(ctx, 'M-44-24c-50-22-48 50 0 44', '#e8e0f8', 9);
    fill(ctx, 'M46 0q22 0 26-16t28-4l-4 6q-10 0-12 16t-42 30z', '#f4ecff');
    rimmed(
      ctx,
      'M-28-40q-30 12-28 44t30 40l-4 6h60l-4-6q28-8 30-40t-28-44z',
      radial(ctx, 14, -20, 90, '#6c88e8', CHINA_BLUE, '#282468'),
      CREAM,
      1,
      -3,
    );
    fill(ctx, 'M-30-40q6-14 25-16a8 8 0 1 1 10 0q19 2 25 16z', '#f4ecff');
    fill(ctx, sparkle(0, 4, 22) + sparkle(-32, 0, 8) + sparkle(32, 0, 8), GOLD);
  });
}

const TEAPOT: Motion = {
  sprite: { paint: paintTeapot },
  size: 330,
  x: SPOTS.teapot.x + 48,
  y: SPOTS.teapot.y + 70,
  period: 6,
  bob: 4,
  drift: 7,
};

function motion(frame: Frame): Motion[] {
  return [
    ...(frame.scenery.includes('noTeapot') ? [] : [TEAPOT]),
    steam(-20, 600, 90),
    steam(104, 634, 40),
    dust({ x: -380, y: 260, width: 700, height: 340 }, CREAM, 26),
  ];
}

export default {
  light: { color: CREAM, from: 'right' },
  back: [paintHall, paintTable],
  front: [paintHerbs, vignette],
  motion,
  spots: (): Spots => SPOTS,
} satisfies Setting;
