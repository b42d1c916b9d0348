import {
  across,
  arch,
  at,
  cutout,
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
  TURN,
  vignette,
  wash,
  within,
} from '#art/brush.ts';
import { lightPool } from '#art/lighting.ts';
import { AMBER, CREAM, fade, GOLD, INK, NAVY } from '#art/palette.ts';
import { innerSlot, type Spots } from '#art/positions.ts';
import { type Ctx, type Frame, GROUND, type Motion, type Random, type Setting } from '#art/types.ts';
import { flicker, lantern } from '../../../art/props/candle.ts';
import { flagFloor } from '../../../art/props/floor.ts';
import { driftingMist, paintMist } from '../../../art/props/hills.ts';
import { archway, column, stoneWall } from '../../../art/props/masonry.ts';
import { paintForest } from '../../../art/props/pine.ts';
import { paintLoneTower } from '../../../art/props/school.ts';
import { paintCloud, paintGalaxy, paintSky } from '../../../art/props/sky.ts';

const FROST = '#bfe0ff';
const DIAL = 290;

const SPOTS = {
  clock: { x: 0, y: DIAL + 60, size: 440 },
  pendulum: { x: 0, y: 660, size: 170 },
};

function paintYard(ctx: Ctx, frame: Frame): void {
  const { random } = frame;
  paintSky(ctx, frame, 700, ['#060c2c', '#0f1e58', '#1e3c84', '#4a74b0', '#a0c0e0']);
  paintGalaxy(ctx, random, 400, 240, 0.6);
  paintCloud(ctx, random, -440, 330, 520, '#9ab8ec', '#24408c');
  paintCloud(ctx, random, 480, 430, 560, '#9ab8ec', '#24408c');
  paintForest(ctx, frame, 560, 130, '#2c4488', '#6a8cc4');
  for (const [x, scale] of [
    [-760, 1.15],
    [-500, 0.85],
    [420, 0.75],
    [690, 1.25],
  ] as const)
    paintLoneTower(ctx, random, x, 690, scale, '#3858a4');
  wash(ctx, frame, 520, 574, '#8cb0e4', '#2c3c84');
  wash(ctx, frame, 574, 714, '#181c54', '#303c84');
  across(frame, 130, (x, bay) => {
    const lit = bay % 3 === 0;
    archway(ctx, x, 714, 76, 112, '#404c94', lit ? '#d87848' : '#0c1034', lit ? GOLD : '#242c6c');
    stroke(ctx, `M${x} 604V714M${x - 38} 664h76`, '#20245c', 4);
    rimmed(ctx, `M${x + 45} 560v-26l20-30 20 30v26z`, '#20286c', FROST, 0, -4);
    fill(ctx, arch(x + 65, 556, 14, 28), random() < 0.5 ? GOLD : '#0e1238');
  });
  paintIcicles(ctx, random, frame.right + 9, 582);
  flagFloor(ctx, frame, 712, '#7c94cc', '#141844');
  paintMist(ctx, frame, 712, 50, FROST, 0.35);
}

function paintIcicles(ctx: Ctx, random: Random, half: number, y: number): void {
  rimmed(ctx, slab(-half, y - 18, half * 2, 18, 5), '#2a3070', FROST, 0, -5);
  for (let x = -half; x < half - 8; x += 9)
    fill(ctx, `M${x} ${y}l4 ${4 + random() ** 3 * 44}L${x + 8} ${y}`, fade(FROST, 0.7));
}

function paintTower(ctx: Ctx, frame: Frame): void {
  const { random } = frame;
  const tower = 'M-256 740L-226 540L-246 490L-232 80L-150-10H150L232 80L246 490L226 540L256 740z';
  cutout(ctx, tower, INK, 40);
  within(ctx, tower, () => {
    stoneWall(ctx, frame, 740, '#10143c', '#2a2c68', '#23265e', '#1c2458');
    haze(ctx, 0, 530, 300, 50, INK, 0.7);
    stroke(ctx, tower, '#6a88cc', 5);
  });
  for (const side of [-1, 1]) {
    column(ctx, side * 226, 492, 36, 400, '#282c6c', '#f0c898', -side);
    at(ctx, side * 240, 494, { flip: side < 0 }, () => {
      const gargoyle =
        'M0 0V-40q14-6 22-2q-8-34 14-56q0 16 16 18q-8 12 2 24l14-4 2-12 8 12q16 4 20 16l-14 2 8 8q-16 4-26-4q-6 14-18 18l8 14H40l-8-10z';
      rimmed(ctx, gargoyle, '#12163f', FROST, 0, -2);
      fill(ctx, oval(79, -50, 2), GOLD);
    });
  }
  archway(ctx, 0, 740, 110, 170, '#38407e', '#080620', '#1c1648');
  stroke(ctx, 'M0 572V676', '#b08a58', 3);
  fill(ctx, oval(SPOTS.pendulum.x, SPOTS.pendulum.y + 24, 17), radial(ctx, -5, 678, 24, CREAM, '#b0783c'));
  for (const x of [-170, 170]) for (const y of [122, 456]) fill(ctx, sparkle(x, y, 24), '#a87c58');
  for (const x of [-120, 120]) archway(ctx, x, 680, 26, 100, '#38407e', '#0e1238', '#2a3c7c');
  repeat(5, (index) => archway(ctx, index * 56 - 112, 60, 30, 62, '#2a3070', '#080620', '#6a4448'));
  paintIcicles(ctx, random, 256, 78);
  paintIcicles(ctx, random, 262, 508);
}

function paintDial(ctx: Ctx, { scenery }: Frame): void {
  const minutes = scenery.includes('twentyPastEleven') ? -40 : -4;
  const iron = '#241638';
  lightPool(ctx, 0, DIAL, 420, 420, '#e0a060');
  glow(ctx, 0, DIAL, 300, AMBER, 0.5);
  at(ctx, 0, DIAL, {}, () => {
    rimmed(ctx, oval(0, 0, 196), '#5a3c58', '#f0c890', 0, -3);
    fill(ctx, oval(0, 0, 180), radial(ctx, 0, 0, 180, '#fffdf0', '#fff0c0', '#ffdc90', '#f0a458'));
    // The works show through the glass.
    for (const [x, y, radius] of [
      [-46, 40, 62],
      [52, -26, 44],
      [46, 66, 30],
    ] as const) {
      repeat(16, (tooth) =>
        at(ctx, x, y, { angle: (tooth * TURN) / 16, scale: radius / 50 }, () =>
          fill(ctx, `M-10-50h5l2-8h6l2 8h5l-2 10H-8z${tooth % 4 ? '' : 'M-3-40h6V0h-6z'}`, '#c8803c38'),
        ),
      );
    }
    for (const radius of [180, 166, 118, 112]) stroke(ctx, oval(0, 0, radius), iron, radius % 3 ? 2 : 6);
    repeat(60, (minute) =>
      at(ctx, 0, 0, { angle: (minute * TURN) / 60 }, () => {
        stroke(ctx, 'M0-178v11', iron, 1.6);
        if (minute % 15 === 0) fill(ctx, sparkle(0, -142, 25), iron);
        else if (minute % 5 === 0) fill(ctx, 'M-8-162H8l-4 5-2 30 4 5H-6l4-5-2-30z', iron);
      }),
    );
    at(ctx, 0, 0, { angle: (minutes * TURN) / 720 }, () =>
      fill(ctx, 'M-6 24L-4-58Q-26-70 0-108Q26-70 4-58L6 24z', iron),
    );
    at(ctx, 0, 0, { angle: (minutes * TURN) / 60 }, () =>
      fill(ctx, `M-5 44L-3-110L0-170L3-110L5 44z${sparkle(0, 46, 18)}`, iron),
    );
    fill(ctx, oval(0, 0, 13), iron);
    fill(ctx, oval(0, 0, 5), GOLD);
  });
}

/** Where the bell hung, and the hammer that still swings at it. */
function paintEmptyHook(ctx: Ctx): void {
  fill(ctx, arch(0, 566, 150, 74), '#0c0a28');
  stroke(ctx, 'M0 494v22a10 10 0 1 1-10 12', '#e0b878', 5);
  stroke(ctx, 'M62 506L40 544', '#b08a58', 4);
  stroke(ctx, 'M32 538l18 11', '#e0b878', 12);
}

function paintPostcards(ctx: Ctx, { random, scenery }: Frame): void {
  if (!scenery.includes('postcardsSpilled')) return;
  repeat(90, (card) => {
    const isFlying = card % 5 === 0;
    const y = isFlying ? random.between(480, 760) : random.between(750, 900);
    at(ctx, random.between(-520, 520), y, { scaleY: isFlying ? 1 : 0.45 }, () =>
      at(ctx, 0, 0, { angle: random() * 6 }, () => {
        fill(ctx, slab(-20, -13, 40, 26), CREAM);
        fill(ctx, slab(-17, -10, 34, 20), linear(ctx, 0, -10, 0, 10, '#78c0f0', GOLD, '#3868c0'));
      }),
    );
  });
}

function paintMarks(ctx: Ctx, { random, left, right, width }: Frame): void {
  lightPool(ctx, 0, 810, 460, 110, '#c08020');
  haze(ctx, 0, 800, 300, 60, GOLD, 0.4);
  for (const x of [-innerSlot(width / 2), innerSlot(width / 2)]) {
    repeat(5, (pace) => fill(ctx, oval((x * (pace + 0.5)) / 7, GROUND - (pace % 2) * 12, 11, 4), fade(NAVY, 0.4)));
    at(ctx, x, GROUND - 4, { scale: 1.7, scaleY: 0.4 }, () => {
      // Each has been rubbed out and moved.
      for (const [offX, offY] of [
        [-44, -30],
        [36, 34],
        [-30, 50],
      ] as const)
        stroke(ctx, oval(offX, offY, 60), '#ffffff30', 12);
      stroke(ctx, oval(0, 0, 62), '#ffffffdd', 6);
      stroke(ctx, oval(2, 3, 70), '#ffffff66', 2);
      stroke(ctx, sparkle(0, 0, 48), '#ffffffdd', 5);
    });
  }
  repeat(200, () =>
    fill(
      ctx,
      sparkle(random.between(left, right), random.between(720, 900), random.between(1, 4)),
      fade(FROST, random()),
    ),
  );
  for (const x of [-620, 580]) {
    stroke(ctx, `M${x} 790V560`, '#0c0e30', 8);
    lantern(ctx, x, 530, 0.75, '#a8dcff');
    haze(ctx, x, 792, 130, 22, FROST, 0.4);
  }
}

function paintBough(ctx: Ctx, random: Random, length: number, width: number): void {
  const bough = `M0 0q${length * 0.16} ${-length / 2} 0 ${-length}`;
  at(ctx, 1.5, -1, {}, () => stroke(ctx, bough, '#6a88cc', width));
  stroke(ctx, bough, INK, width);
  if (width < 2) return;
  for (const angle of [-0.45, 0.35]) {
    at(ctx, 0, -length, { angle: angle + random.between(-0.25, 0.25) }, () =>
      paintBough(ctx, random, length * random.between(0.55, 0.75), width * 0.6),
    );
  }
}

function paintBareTrees(ctx: Ctx, { left, right, random }: Frame): void {
  for (const x of [left, right]) {
    at(ctx, x + Math.sign(x) * (right > 600 ? 10 : 250), 1000, { flip: x > 0 }, () => paintBough(ctx, random, 350, 56));
  }
}

export default {
  light: { color: '#ffe6b0', from: 'right' },
  back: [paintYard, paintTower, paintDial, paintEmptyHook, paintMarks, paintPostcards],
  front: [paintBareTrees, vignette],
  motion: (frame: Frame): Motion[] => [
    { ...flicker(0, DIAL, 520, GOLD, 0.14), period: 4 },
    driftingMist(-220, 750, FROST),
    driftingMist(260, 780, FROST),
    {
      sprite: { shape: 'flake', color: FROST },
      size: 13,
      front: true,
      area: { x: frame.left, y: 0, width: frame.width, height: 700 },
      count: 30,
      life: 9,
      velocity: [-8, 22],
      wander: 14,
    },
  ],
  spots: (frame: Frame): Spots => ({ ...SPOTS, chalk: { x: innerSlot(frame.right), y: GROUND - 4, size: 240 } }),
} satisfies Setting;
