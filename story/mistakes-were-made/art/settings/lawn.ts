import {
  at,
  cutout,
  fill,
  glow,
  haze,
  linear,
  repeat,
  rimmed,
  slab,
  sparkle,
  stroke,
  vignette,
  wash,
  within,
} from '#art/brush.ts';
import { dust } from '#art/lighting.ts';
import { CREAM, fade, GOLD, INK } from '#art/palette.ts';
import type { Ctx, Frame, Motion, Setting, Spot } from '#art/types.ts';
import { paintGrass } from '../../../art/props/foliage.ts';
import { paintShutFlower } from '../../../art/props/moonflowers.ts';
import { paintForest, paintPine } from '../../../art/props/pine.ts';
import { paintSchool } from '../../../art/props/school.ts';
import { paintCloud } from '../../../art/props/sky.ts';
import { leaf } from '../../../art/things/parts/solids.ts';
import { bootSole, FROST, groove, hollow, owlFeather, rainBarrel, shards } from '../props/garden-things.ts';
import { CRACKS, HOLE } from '../props/glasshouse-clues.ts';

const WALL = 560;
const HOLE_AT = { x: 60, y: 490 };
const IRON = '#405068';

function paintDistance(ctx: Ctx, frame: Frame): void {
  wash(ctx, frame, 0, 1000, '#5c6c9c', '#b8b0cc', '#f4dcd0', '#f4dcd0');
  glow(ctx, -420, 330, 420, GOLD, 0.3);
  for (const x of [-560, 480]) paintCloud(ctx, frame.random, x, 190, 420, '#f8e8e0', '#9898c0');
  paintSchool(ctx, -560, 520, 0.7, { air: '#c0b8d0', distance: 0.6 });
  paintForest(ctx, frame, 545, 150, '#7884ac', '#dcd4e0');
  wash(ctx, frame, 535, 1000, '#f0f0fa', FROST, '#8898cc');
  haze(ctx, -380, 640, 620, 90, GOLD, 0.3);
  haze(ctx, 420, 700, 520, 80, '#7880c0', 0.3);
  const { random } = frame;
  repeat(Math.round(frame.width * 1.2), () => {
    const y = random.between(545, 960);
    stroke(
      ctx,
      `M${random.between(frame.left, frame.right)} ${y}l${random.between(-2, 2)} ${(500 - y) / 40}`,
      random.pick(['#ffffff', '#a0b4d8']),
      1.1,
    );
  });
}

function paintGreenhouse(ctx: Ctx, frame: Frame): void {
  const isDay = frame.scenery.includes('mmNoNight');
  const house = `M-130 ${WALL}V330Q-120 150 130 110Q380 150 390 330V${WALL}z`;
  haze(ctx, 150, WALL + 8, 380, 40, '#485088', 0.5);
  cutout(ctx, house, linear(ctx, 0, 110, 0, WALL, ...(isDay ? ['#b8c8dc', '#587888'] : ['#101c58', '#204888'])));
  within(ctx, house, () => {
    repeat(26, (flower) => {
      const [x, y] = [frame.random.between(-130, 390), frame.random.between(220, 540)];
      leaf(ctx, x, y, 44, flower, '#487868');
      if (flower % 2) paintShutFlower(ctx, x, y, 20, flower);
    });
    repeat(6, (rib) => stroke(ctx, `M${rib * 130 - 135} ${WALL}V330Q${rib * 124 - 124} 170 130 110`, IRON, 7));
    stroke(ctx, 'M-130 430H390M-100 230Q130 190 360 230', IRON, 6);
    for (const x of [-90, 160, 290]) stroke(ctx, `M${x} 410l50-64m-24 66l34-44`, fade(CREAM, 0.25), 8);
    at(ctx, HOLE_AT.x, HOLE_AT.y, { scale: 0.62 }, () => {
      fill(ctx, HOLE, '#181830');
      stroke(ctx, HOLE + CRACKS, '#ffffff', 3);
    });
  });
  stroke(ctx, house, IRON, 10);
  stroke(ctx, 'M130 110V66', IRON, 6);
  fill(ctx, sparkle(130, 58, 20), GOLD);
  rimmed(ctx, slab(-146, 322, 552, 18, 8), IRON, '#ffffff', 0, -6);
  rimmed(ctx, slab(-138, WALL - 14, 536, 34), '#686480', '#ffffff', 0, -5);
  at(ctx, 250, 304, { scale: 0.5, angle: -0.25 }, () => owlFeather(ctx));
  haze(ctx, 316, 636, 80, 14, INK, 0.4);
  at(ctx, 310, 570, { scale: 0.8 }, () => rainBarrel(ctx));
}

function paintCoveredWay(ctx: Ctx, { left }: Frame): void {
  const width = -134 - left;
  fill(ctx, slab(left, 400, width, 180, 0), linear(ctx, 0, 400, 0, 580, '#302848', '#686080'));
  for (let x = -146; x > left - 20; x -= 220) rimmed(ctx, slab(x - 8, 396, 16, 190), '#584048', CREAM, -2, 0);
  rimmed(ctx, slab(left, 572, width, 16), '#787090', CREAM, 0, -3);
  rimmed(ctx, `M${left} 350H-150l22 56H${left}z`, '#884858', '#ffffff', 0, -14);
  for (let x = -150; x > left; x -= 34) fill(ctx, `M${x} 405l4 ${18 + (x % 3) * 5} 4-${18 + (x % 3) * 5}z`, '#e0f0ff');
  rimmed(ctx, slab(-330, 470, 150, 84), '#b89070', CREAM, -2, -2);
  for (const x of [-302, -255, -208])
    at(ctx, x, 512, { scale: 0.62 }, () => bootSole(ctx, 'bars', false, '#382430', '#584048'));
}

/** They stand beyond a phone's edges, so they hide no clue. */
function paintPines(ctx: Ctx, { random }: Frame): void {
  for (const [x, y, height] of [
    [520, 580, 330],
    [660, 610, 440],
    [830, 700, 640],
    [-800, 800, 620],
  ] as const) {
    haze(ctx, x + height * 0.2, y + 6, height * 0.5, 26, '#6870b0', 0.5);
    paintPine(ctx, random, x, y, height, '#343c70', '#ffffff');
  }
}

function paintMarks(ctx: Ctx): void {
  at(ctx, 20, 706, { scale: 1.2, scaleY: 1.75, angle: 0.3 }, () => groove(ctx));
  at(ctx, 66, 606, { scale: 1.1, scaleY: 0.6 }, () => shards(ctx));
  at(ctx, -20, 838, { scale: 0.9, scaleY: 0.5 }, () => hollow(ctx));
}

export default {
  light: { color: '#fff0e0', from: 'left' },
  back: [paintDistance, paintCoveredWay, paintGreenhouse, paintPines, paintMarks],
  front: [(ctx: Ctx, frame: Frame): void => paintGrass(ctx, frame, 965, '#181838', 110), vignette],
  motion: (frame: Frame): Motion[] => [dust({ x: frame.left, y: 300, width: frame.width, height: 500 }, CREAM, 20)],
  spots: (): Record<string, Spot> => ({
    shards: { x: 66, y: 612, size: 130 },
    groove: { x: 14, y: 728, size: 100 },
    hollow: { x: -20, y: 838, size: 130 },
    boots: { x: -255, y: 512, size: 150 },
    feather: { x: 250, y: 304, size: 100 },
    barrel: { x: 310, y: 570, size: 120 },
  }),
} satisfies Setting;
