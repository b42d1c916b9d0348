import {
  across,
  additive,
  arch,
  at,
  fill,
  glow,
  haze,
  linear,
  repeat,
  rimmed,
  stroke,
  vignette,
  wash,
  within,
} from '#art/brush.ts';
import { paintFigure, wandTip } from '#art/figures/figure.ts';
import { paintRays } from '#art/lighting.ts';
import { AMBER, fade, GOLD, INK, mix, SILVER, VIOLET } from '#art/palette.ts';
import type { Ctx, Frame, Light, Motion, Setting } from '#art/types.ts';
import { flicker } from '../../../art/props/candle.ts';
import { flagFloor } from '../../../art/props/floor.ts';
import { driftingMist, paintMist } from '../../../art/props/hills.ts';
import { paintHollowDoor, paintSpill } from '../../../art/props/hollow-door.ts';
import { paintHooded } from '../../../art/props/hooded.ts';
import { archway, column, stoneWall } from '../../../art/props/masonry.ts';
import { faceSpots, type PlacedFigure } from '../../../art/props/people.ts';
import { paintRoot, tendril } from '../../../art/props/roots.ts';
import { paintWriting } from '../../../art/props/scribble.ts';
import { paintStar } from '../../../art/props/sky.ts';

const DOOR = { x: 80, y: 640 };
const KING = { x: 80, y: 700, scale: 1.25 };
const LUNA = { x: -296, y: 560 };
const UMBRA = '#0a0318';
const LIGHT: Light = { color: '#e0d0ff', from: 'right' };
const KNEELING: PlacedFigure = {
  look: 'luna',
  emotion: 'sad',
  pose: 'kneel',
  facing: 'right',
  light: { color: GOLD, from: 'left' },
  wand: false,
  x: LUNA.x,
  y: LUNA.y + 10,
  scale: 0.6,
};
const CROWNED: PlacedFigure = {
  ...KING,
  look: 'octavio',
  emotion: 'wary',
  pose: 'stand',
  facing: 'left',
  light: LIGHT,
  wand: true,
};

function paintVault(ctx: Ctx, frame: Frame): void {
  const { random } = frame;
  stoneWall(ctx, frame, 560, '#0c0420', '#2a1058', '#5c2898');
  flagFloor(ctx, frame, 540, '#40207c', '#0e0620', DOOR.x);
  across(frame, 110, (x) =>
    paintRoot(
      ctx,
      random,
      [x * 1.2, -30, x * 1.3, 200, x, 300, x + random.between(-80, 80), x > -480 && x < 0 ? 280 : 600],
      random.between(24, 60),
      { color: '#180934', rim: '#6c3cb0', toward: Math.sign(DOOR.x - x) },
    ),
  );
  paintMist(ctx, frame, 560, 170, '#c070f0', 0.55);
  for (const x of [-860, -560, 480, 760])
    column(ctx, x, 540 + Math.abs(x) / 9, Math.abs(x) / 8, 720, '#200c48', '#c890ff', -x);
  wash(ctx, frame, 0, 420, fade(INK, 0.6), fade(INK, 0));
  paintRays(ctx, DOOR.x, 360, 1100, '#d0a0ff', 0.9);
}

/** His notebook has riffled itself white, and its leaves circle the Door. */
function paintBlankLeaves(ctx: Ctx, { random }: Frame): void {
  repeat(70, (_, share) => {
    const [angle, reach] = [share * 13, 270 + share * 520 + random() * 50];
    const [x, y] = [DOOR.x + Math.cos(angle) * reach, 250 + Math.sin(angle) * reach * 0.3 - Math.cos(angle) * 70];
    if (y > 280 && x < 340 && x > -420) return;
    at(ctx, x, y, { angle: angle + random(), scale: 0.4 + share * 0.6, scaleY: random.between(0.3, 0.9) }, () =>
      fill(ctx, 'M-22-28q22 8 44-2q-6 30 4 54q-24 12-46 4q6-28-2-56z', mix('#8c58d8', '#ffffff', random())),
    );
  });
}

function paintLuna(ctx: Ctx): void {
  const { x, y } = LUNA;
  archway(ctx, x - 10, y - 18, 104, 230, '#2c1450', '#6c3060', '#f09858', '#ffe0a0');
  repeat(7, (step) => stroke(ctx, `M${x - 60} ${y - 28 - step * 15}h${100 - step * 9}`, fade('#a05050', 0.4), 3));
  glow(ctx, x, y - 60, 170, AMBER, 0.4);
  additive(ctx, () => haze(ctx, x + 14, y + 8, 140, 34, AMBER, 0.7));
  at(ctx, KNEELING.x, KNEELING.y, { scale: KNEELING.scale }, () => paintFigure(ctx, KNEELING));
}

function paintOpenDoor(ctx: Ctx, { random }: Frame): void {
  glow(ctx, DOOR.x, 330, 520, '#9858f0', 0.4);
  at(ctx, DOOR.x, DOOR.y, { scale: 0.98, scaleY: 0.9 }, () => {
    paintHollowDoor(ctx, random, { open: 0.72, stone: '#50348c' });
    within(ctx, arch(0, 0, 272, 650), () => {
      paintWriting(ctx, random, { x: -140, y: -660, width: 340, height: 660 }, 24, fade(VIOLET, 0.26));
    });
  });
  // Elara's thread, gone slack.
  for (const side of [-1, 1])
    stroke(
      ctx,
      `M${DOOR.x + side * 134} 170q${-side * 50} 130 ${side * 10} 190t${side * 20} 220m${-side * 30}-340q${-side * 30} 60 ${-side * 8} 150`,
      fade(SILVER, 0.8),
      1.6,
    );
  repeat(4, (index) => {
    const [half, y] = [250 + index * 26, DOOR.y + index * 34];
    rimmed(
      ctx,
      `M${DOOR.x - half} ${y + 36}V${y}Q${DOOR.x} ${y - 4} ${DOOR.x + half} ${y}v36q${-half} 24 ${-half * 2} 0z`,
      linear(ctx, 0, y, 0, y + 44, '#5c44a0', '#1c0e3c'),
      '#c8b8f8',
      0,
      -2,
    );
  });
  at(ctx, DOOR.x, 0, {}, () => paintSpill(ctx, DOOR.y, 270, 0.6));
}

function paintCrowned(ctx: Ctx, { random, magic }: Frame): void {
  at(ctx, KING.x, KING.y, { scale: KING.scale }, () => {
    fill(ctx, 'M-70-10H70L150 260H-170z', linear(ctx, 0, 0, 0, 260, UMBRA, fade(UMBRA, 0.5)));
    for (const flip of [false, true])
      at(ctx, 0, 0, { flip }, () => {
        repeat(5, (index) => {
          const tip = -130 - index * 76;
          rimmed(
            ctx,
            tendril(
              [40, -90, 200, -60 - index * 20, 110 - index * 6, tip + 60, 250 - index * 22, tip],
              46 - index * 6,
              2,
            ),
            UMBRA,
            '#b078ff',
            -1,
            -1.5,
          );
        });
        const mantle =
          'M0-330Q50-300 104-350Q92-296 130-276Q92-254 104-218Q66-214 50-190Q90-60 230 40Q170 26 170 70Q110 40 90 100Q50 60 0 110z';
        rimmed(ctx, mantle, linear(ctx, 0, -290, 0, 0, '#40147c', UMBRA), '#b078ff', 2, -2);
      });
    paintFigure(ctx, CROWNED);
    haze(ctx, 0, -290, 130, 150, '#30088c', 0.72);
    // The shadow has him to the waist already.
    haze(ctx, 0, -40, 130, 230, UMBRA, 1);
    repeat(7, (index) => {
      const x = index * 24 - 72;
      rimmed(
        ctx,
        tendril([x * 1.3, 14, x * 1.4, -50, x * 0.2 - 20, -80, x * 0.6, -130 - random() * 60], 44, 3),
        UMBRA,
        '#7c40d0',
        1.5,
        0,
      );
    });
    at(ctx, 0, -312, { scale: 0.9 }, () => {
      const crown = 'M-50 8L-74-64L-44-30L-40-98L-17-38L0-136L17-38L40-98L44-30L74-64L50 8Q0-8-50 8z';
      stroke(ctx, crown, fade('#a050ff', 0.3), 14);
      stroke(ctx, crown, '#c890ff', 4);
      fill(ctx, crown, UMBRA);
      stroke(ctx, 'M-51-4Q0-20 51-4', '#8a48e0', 2);
      paintStar(ctx, 0, -36, 17, magic.color, magic.core);
    });
    const tip = wandTip(CROWNED);
    if (tip) paintStar(ctx, tip.x, tip.y, 20, magic.color, magic.core);
  });
}

function paintBowing(ctx: Ctx, frame: Frame): void {
  across(frame, 105, (x) => {
    if (Math.abs(x) > 450)
      at(ctx, x, 610 + Math.abs(x) / 20, { scale: 0.5, flip: x > 0 }, () =>
        paintHooded(ctx, { robe: '#3c1c74', rim: '#a878f0', bow: 0.9 }),
      );
  });
  for (const [x, y, scale] of [
    [-560, 720, 0.74],
    [600, 730, 0.8],
    [370, 750, 0.72],
    [-740, 850, 1],
    [-200, 830, 0.8],
    [760, 880, 1.05],
    [-500, 940, 1.1],
    [-340, 990, 1.1],
    [380, 990, 1.15],
  ] as const)
    at(ctx, x, y, { scale, flip: x > 0 }, () =>
      paintHooded(ctx, { robe: y > 900 ? '#1c0a40' : '#381878', rim: '#c0a0ff', bow: 0.7 + (y % 30) / 80 }),
    );
}

function motion({ magic }: Frame): Motion[] {
  return [
    { ...flicker(KING.x, 310, 240, magic.color, 0.2), period: 4 },
    { ...flicker(LUNA.x, LUNA.y - 70, 260, AMBER, 0.25), period: 3 },
    {
      sprite: { shape: 'wisp', color: '#8a48e0' },
      area: { x: KING.x - 240, y: 560, width: 480, height: 160 },
      count: 7,
      life: 4,
      size: 54,
      velocity: [0, -36],
      wander: 12,
    },
    {
      sprite: { shape: magic.particle, color: magic.color },
      area: { x: -160, y: 520, width: 480, height: 220 },
      count: 14,
      life: 6,
      size: 26,
      velocity: [0, -magic.rise],
      wander: 14,
      additive: true,
    },
    driftingMist(KING.x, 760, '#a060e8'),
  ];
}

export default {
  light: LIGHT,
  back: [paintVault, paintOpenDoor, paintBlankLeaves, paintLuna, paintCrowned],
  front: [paintBowing, vignette],
  motion,
  spots: () => faceSpots([KNEELING, CROWNED]),
} satisfies Setting;
