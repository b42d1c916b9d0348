import { at, fill, glow, haze, linear, oval, repeat, rimmed, sparkle, stroke, vignette, wash } from '#art/brush.ts';
import { write } from '#art/lettering.ts';
import { AMBER, CREAM, INK, mix, SILVER } from '#art/palette.ts';
import type { Spots } from '#art/positions.ts';
import type { Ctx, Frame, Motion, Setting, Spot } from '#art/types.ts';
import { HANDS } from '../../../art/hands.ts';
import { flicker, lantern } from '../../../art/props/candle.ts';
import { fireflies, paintFerns, paintGrass, paintLeaves } from '../../../art/props/foliage.ts';
import { driftingMist, paintHills, paintMist } from '../../../art/props/hills.ts';
import { lunasTrunk } from '../../../art/props/luggage.ts';
import { paintForest, paintPine } from '../../../art/props/pine.ts';
import { paintRoad, type Road, roadAt } from '../../../art/props/road.ts';
import { along, type Curve, tendril } from '../../../art/props/roots.ts';
import { paintSchool } from '../../../art/props/school.ts';
import { paintCloud, paintSky } from '../../../art/props/sky.ts';
import { paintOwl } from '../props/owl.ts';

const ROAD: Road = { far: [50, 452], near: [-30, 960], wind: -104, half: 250 };
const DUSK = '#f0a0b4';

const SPOTS = {
  milestone: { x: 100, y: 706, size: 130 },
  towers: { x: 50, y: 350, size: 220 },
};

function paintDusk(ctx: Ctx, frame: Frame): void {
  const { random } = frame;
  paintSky(ctx, frame, 480, ['#1a1858', '#403090', '#9a54b0', '#f58cac', '#ffd9a8']);
  glow(ctx, 60, 400, 340, '#ffb080', 0.45);
  for (const [x, y, width] of [
    [-170, 210, 380],
    [280, 290, 340],
    [-560, 340, 460],
    [640, 170, 420],
  ] as const) {
    paintCloud(ctx, random, x, y, width, '#ffd0c4', '#b460b0');
  }
  paintHills(ctx, frame, 480, 130, '#a868b8', '#f8b0b4');
  paintSchool(ctx, SPOTS.towers.x, SPOTS.towers.y + 86, 0.34, { air: '#8a54ac', distance: 0.42, rim: '#ffe0c0' });
  fill(ctx, 'M-420 560Q-140 500-50 442H150Q260 500 520 560z', linear(ctx, 0, 440, 0, 540, '#68449e', '#c884b8'));
  paintForest(ctx, frame, 520, 56, '#7a50a8', '#d890bc');
  paintForest(ctx, frame, 560, 70, '#5c3e9c', '#b078b8');
}

function paintWood(ctx: Ctx, frame: Frame): void {
  const { random, right } = frame;
  wash(ctx, frame, 540, 1000, '#6a48a400', '#402c84', '#261a60', '#1a1246', '#120c34', INK);
  paintRoad(ctx, random, ROAD, '#ffe4cc', '#d8a8d4', '#8a70bc', '#382870');
  repeat(5, (_, near) => {
    const { x, y, half } = roadAt(ROAD, 0.44 + near * 0.36);
    const height = 120 + near ** 1.5 * 620;
    const color = mix('#5a409e', '#130f42', near ** 0.7);
    for (const side of [-1, 1]) {
      for (let reach = half + 56 + near * 270; reach < right + 160; reach += height * random.between(0.3, 0.5)) {
        const foot = y + random.between(-8, 14);
        paintPine(
          ctx,
          random,
          x * (1 - near) + side * reach,
          foot,
          height * random.between(0.8, 1.15),
          color,
          mix('#f4c8e4', '#c4d0ff', near),
        );
      }
    }
    paintMist(ctx, frame, y, 50, mix(DUSK, '#7a62cc', near), 0.3);
  });
  repeat(150, () => {
    const { x, y, half } = roadAt(ROAD, random.between(0.5, 0.95));
    const tuft = { scale: (y - 480) / 380, flip: random() < 0.5 };
    at(ctx, x + random.pick([-1, 1]) * half * (0.96 + random() ** 3), y, tuft, () =>
      fill(ctx, 'M-12 2l-7-16 11 11-2-22 8 20 7-25-1 25 13-13-6 20z', mix('#5a429c', '#181244', tuft.scale)),
    );
  });
  repeat(14, () => haze(ctx, random.between(-300, 300), random.between(720, 900), 170, 9, INK, 0.3));
}

function paintWayside(ctx: Ctx, frame: Frame): void {
  haze(ctx, -170, 830, 270, 56, AMBER, 0.42);
  rimmed(
    ctx,
    'M-350 830q12-240 2-440q0-84 76-84q52 2 56 50h-7q-8-42-49-42q-66 2-64 76q12 200 6 440z',
    '#150c30',
    '#e8a070',
    2,
    0,
  );
  stroke(ctx, 'M-340 420q4-70 50-76q26 2 20 24q-8 12-18 0', '#150c30', 4);
  lantern(ctx, -219, 404, 0.85);
  paintOwl(ctx, -284, 308, 0.85);
  at(ctx, SPOTS.milestone.x - 4, SPOTS.milestone.y + 50, { angle: 0.07 }, () => {
    haze(ctx, 20, 0, 80, 12, INK, 0.8);
    rimmed(
      ctx,
      'M-34 0l2-70q4-32 32-32t32 32l2 70z',
      linear(ctx, -34, 0, 34, 0, '#f0d0dc', '#8070b8'),
      '#ffd9c0',
      -3,
      -2,
    );
    fill(ctx, sparkle(0, -82, 12), '#2a1c5c');
    write(ctx, frame.writing.milestone, HANDS.painted, { x: -29, y: -66, width: 58, height: 46 }, { color: '#2a1c5c' });
    for (const x of [-42, 42]) paintLeaves(ctx, frame.random, x, 4, 12, ['#1c1850', '#2f3578']);
  });
  for (const x of [-470, 440, 462, 560, -600]) {
    at(ctx, x, 846 + (x % 13), { scale: frame.random.between(0.7, 1.2) }, () => {
      glow(ctx, 0, -16, 44, '#7fd0ff', 0.4);
      stroke(ctx, 'M0 0q3-8 0-18', SILVER, 4);
      fill(ctx, 'M-13-15q13-24 26 0z', '#b4e8ff');
    });
  }
}

/** Luna, a long way up the road, dragging her trunk. */
function paintGirlAhead(ctx: Ctx, { scenery }: Frame): void {
  if (!scenery.includes('girlAhead')) return;
  const { x, y } = roadAt(ROAD, 0.56);
  at(ctx, x, y, { scale: 0.5 }, () => {
    at(ctx, -60, 22, { angle: -0.24, scale: 0.8 }, () => lunasTrunk(ctx));
    stroke(ctx, 'M22-30L10 0M40-30l10 24M26-100L-14-44', '#3a2c50', 10);
    rimmed(ctx, 'M2-26L30-116l28 4L58-26z', '#5e6488', DUSK, 2, -2);
    rimmed(ctx, 'M22-84Q18-160 50-160Q82-156 68-112Q52-92 22-84z', '#361b52', DUSK, 2, -2);
    fill(ctx, sparkle(36, -110, 9), SILVER);
  });
}

function paintUndergrowth(ctx: Ctx, frame: Frame): void {
  for (const x of [frame.left - 130, frame.right + 110])
    paintPine(ctx, frame.random, x, 1100, 1250, INK, frame.right > 600 ? '#3a3288' : '#1c1650');
  paintGrass(ctx, frame, 920);
  paintFerns(ctx, frame);
}

function boughIn({ right }: Frame): Spot {
  return { x: right - 170, y: 190, size: 210 };
}

/** One bough comes near enough to show that its needles are metal. */
function paintBough(ctx: Ctx, frame: Frame): void {
  const { random } = frame;
  const { x, y } = boughIn(frame);
  const twigs: Curve[] = [
    [60, -8, 30, 20, 10, 44, -30, 62],
    [110, -24, 90, 10, 80, 40, 50, 66],
    [0, 0, -30, -12, -50, -26, -84, -26],
    [190, -56, 90, -10, -10, -10, -110, 30],
  ];
  at(ctx, x, y, {}, () => {
    for (const [index, twig] of twigs.entries()) {
      repeat(index < 3 ? 44 : 96, (needle, share) => {
        const root = along(twig, 0.15 + share * 0.85);
        const angle = root.angle + (needle % 2 ? 1 : -1) * random.between(0.35, 0.9);
        at(ctx, root.x, root.y, { angle, scale: random.between(0.7, 1.15) }, () =>
          fill(
            ctx,
            'M0-1Q16-2 32 0Q16 1.4 0 1z',
            linear(ctx, 0, 0, 32, 0, '#3a3288', mix('#8c88d8', SILVER, random()), CREAM),
          ),
        );
      });
      rimmed(ctx, tendril(twig, index < 3 ? 6 : 17), '#1c1650', DUSK, -1, -1);
    }
    at(ctx, 34, -15, { angle: -0.14 }, () => {
      stroke(ctx, 'M-7 0l1-8M7 0L6-8', '#54284c', 2);
      rimmed(ctx, 'M10-10C34-12 18-34 30-38q8-1 8 6C50-52 14-60 12-34q0 12-8 14z', '#8c4458', DUSK, -1.5, -1);
      rimmed(ctx, 'M12-7Q14-26-8-22l-2-11-4 8q-8 1-12 9q4 5 12 3q2 8 26 6z', '#a85460', '#ffd9b8', -1, -1);
      fill(ctx, oval(-17, -19, 1.4), INK);
    });
    for (const [glintX, glintY] of [
      [-104, 12],
      [-44, 66],
      [-70, -44],
    ] as const)
      fill(ctx, sparkle(glintX, glintY, 8), CREAM);
  });
}

export default {
  light: { color: '#ffd9b8', from: 'left' },
  back: [paintDusk, paintWood, paintGirlAhead, paintWayside, paintBough],
  front: [paintUndergrowth, vignette],
  motion: (frame: Frame): Motion[] => [
    fireflies(frame),
    flicker(-219, 404, 240),
    driftingMist(-60, 580, DUSK),
    driftingMist(160, 690),
    {
      sprite: { shape: 'moth', color: CREAM },
      size: 20,
      area: { x: -270, y: 360, width: 100, height: 90 },
      count: 3,
      life: 6,
      wander: 24,
    },
  ],
  spots: (frame: Frame): Spots => ({ ...SPOTS, needles: boughIn(frame) }),
} satisfies Setting;
