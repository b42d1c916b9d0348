import {
  across,
  additive,
  at,
  fill,
  haze,
  linear,
  oval,
  radial,
  repeat,
  sparkle,
  stroke,
  vignette,
  wash,
  within,
} from '#art/brush.ts';
import { paintRays } from '#art/lighting.ts';
import { AMBER, CREAM, fade, GOLD, INK } from '#art/palette.ts';
import type { Ctx, Frame, Light, Motion, Setting } from '#art/types.ts';
import { flicker } from '../../../art/props/candle.ts';
import { crowd } from '../../../art/props/crowd.ts';
import { paintGarland, paintMeteor, paintTent } from '../../../art/props/fair.ts';
import { paintHills } from '../../../art/props/hills.ts';
import { paintMask } from '../../../art/props/hooded.ts';
import { elbowRoom, type PlacedFigure, paintFigures, reachOf } from '../../../art/props/people.ts';
import { paintSchool } from '../../../art/props/school.ts';
import { paintGalaxy, paintSky, paintStar } from '../../../art/props/sky.ts';
import { paintSpellRing } from '../props/spell-ring.ts';

const LIGHT: Light = { color: '#fff0d8', from: 'right' };
const WATCHING = { wand: false, light: LIGHT, scale: 0.7 } as const;
const OCTAVIO: PlacedFigure = {
  look: 'octavio',
  emotion: 'determined',
  pose: 'cast',
  facing: 'right',
  wand: true,
  light: LIGHT,
  x: -30,
  y: 752,
  scale: 1.14,
};
const FRIENDS: PlacedFigure[] = [
  { ...WATCHING, look: 'ilyra', emotion: 'awed', pose: 'stand', facing: 'left', x: 326, y: 800 },
  { ...WATCHING, look: 'mira', emotion: 'happy', pose: 'stand', facing: 'right', x: -326, y: 826 },
  { ...WATCHING, look: 'luna', emotion: 'awed', pose: 'stand', facing: 'right', x: -226, y: 846 },
  { ...WATCHING, look: 'cassian', emotion: 'wry', pose: 'folded', facing: 'left', x: 232, y: 846 },
];
const CROWN = { x: 110, y: 206 };

function paintLawn(ctx: Ctx, frame: Frame): void {
  paintSky(ctx, frame, 680, ['#080828', '#1c1460', '#58248c', '#e86890']);
  paintGalaxy(ctx, frame.random, 0, 150, -0.15);
  paintHills(ctx, frame, 660, 150, '#44206c', '#a04888');
  paintSchool(ctx, -230 * elbowRoom(frame), 630, 0.6, { distance: 0.1 });
  wash(ctx, frame, 660, 1000, '#a05890', '#40246c', '#130b30');
  across(frame, 190, (x, index) => {
    paintGarland(ctx, x, 540, x + 190, 540, 6);
    paintTent(ctx, x, 680, 0.56, index % 2 ? '#2a7c9c' : '#c42c6c');
  });
}

function paintTable(ctx: Ctx, frame: Frame): void {
  wash(ctx, frame, 760, 1000, '#130b3000', '#130b30a0', '#130b30', '#130b30');
  haze(ctx, 0, 862, 260, 30, INK, 0.9);
  stroke(ctx, 'M-136 790l-10 70M136 790l10 70', '#1a0e2c', 15);
  const cloth = `M-174 766l-4 44${'q25 24 51 0'.repeat(7)}l-5-44z`;
  fill(ctx, cloth, linear(ctx, 0, 766, 0, 824, '#5a1848', '#9a2c64'));
  stroke(ctx, cloth, GOLD, 2);
  repeat(7, (index) => fill(ctx, sparkle(index * 51 - 152, 798, 9), GOLD));
  fill(ctx, 'M-150 732h300l26 36h-352z', linear(ctx, 0, 732, 0, 768, '#8a3870', '#c85c88'));
  at(ctx, -146, 752, {}, () => {
    stroke(ctx, 'M-15-50c-22-4-16 22 4 22M15-50c22-4 16 22-4 22', GOLD, 3);
    fill(
      ctx,
      'M-18-56h36q0 30-15 36v12l12 8h-30l12-8v-12q-15-6-15-36z',
      linear(ctx, -18, 0, 18, 0, '#b0682c', CREAM, GOLD),
    );
  });
}

function paintDome(ctx: Ctx, { random, magic, right }: Frame): void {
  const half = Math.min(900, right + 70);
  const dome = `M${-half} 730A${half} 530 0 0 1 ${half} 730`;
  paintRays(ctx, reachOf(OCTAVIO).x, reachOf(OCTAVIO).y, 480, magic.color, 0.5);
  haze(ctx, 0, 700, half, 130, magic.color, 0.4);
  crowd(ctx, random, 50 - half, half - 50, 716, 0.44, '#58348c', '#ffc8a8');
  crowd(ctx, random, 70 - half, half - 70, 764, 0.62, '#2c1a60', '#ffc8a8');
  at(ctx, 0, 836, { scaleY: 0.16, alpha: 0.7 }, () => paintSpellRing(ctx, half * 0.66, magic));
  additive(ctx, () => {
    within(ctx, `${dome}V1000H${-half}z`, () => {
      at(ctx, 0, 730, { scale: half / 560, scaleY: 0.946 }, () =>
        fill(
          ctx,
          oval(0, 0, 560),
          radial(ctx, 0, 0, 560, ...[0, 0, 0, 0.02, 0.05, 0.1, 0.2, 0.6].map((alpha) => fade(magic.color, alpha))),
        ),
      );
      const knot = (row: number, column: number): [number, number] => {
        const [up, round] = [row * 0.19, (column + (row % 2) / 2) * 0.3];
        return [Math.sin(round) * Math.cos(up) * half, 730 - Math.sin(up) * 530 - Math.cos(round) * Math.cos(up) * 90];
      };
      repeat(8, (row) =>
        repeat(12, (index) => {
          const column = index - 6;
          const [x, y] = knot(row, column);
          stroke(
            ctx,
            `M${knot(row + 1, column - 1 + (row % 2))}L${x} ${y}L${knot(row + 1, column + (row % 2))}`,
            fade(magic.color, 0.05 + row * 0.04),
            1.5,
          );
          fill(ctx, sparkle(x, y, 7), fade(magic.core, 0.2 + row * 0.08));
        }),
      );
    });
    for (const [width, alpha] of [
      [44, 0.08],
      [18, 0.2],
      [6, 0.7],
    ] as const)
      stroke(ctx, dome, fade(magic.color, alpha), width);
    stroke(ctx, dome, magic.core, 2);
    const tip = reachOf(OCTAVIO);
    for (const share of [-0.86, -0.62, -0.36, -0.1, 0.5, 0.72, 0.9]) {
      at(ctx, share * half, 730 - 530 * Math.sqrt(1 - share ** 2), {}, () => {
        at(ctx, 0, 0, { angle: share < 0 ? -0.9 : -0.4 }, () => paintMeteor(ctx, random.between(260, 420), AMBER));
        repeat(26, () => {
          const [run, climb] = [random.between(-120, 120), random.between(10, 90)];
          const [x, y] = [run, Math.abs(run) * 0.5 - climb];
          stroke(ctx, `M0 0q${run * 0.55} ${-climb} ${x} ${y}`, fade(AMBER, 0.16), 1);
          fill(ctx, sparkle(x, y, random.between(2, 7)), GOLD);
        });
      });
    }
    for (const width of [34, 14, 5]) {
      const beam = `M${tip.x} ${tip.y}Q${tip.x} 260 ${CROWN.x - width * 2} ${CROWN.y}h${width * 4}Q${tip.x + width} 260 ${tip.x + 3} ${tip.y}`;
      fill(ctx, beam, fade(width > 5 ? magic.color : magic.core, 4 / width));
    }
    paintStar(ctx, CROWN.x, CROWN.y, 64, magic.color, magic.core);
  });
}

function paintChampion(ctx: Ctx, frame: Frame): void {
  const { color, core } = frame.magic;
  const room = elbowRoom(frame);
  const friends = FRIENDS.map((friend) => ({ ...friend, x: friend.x * room, scale: friend.scale * room ** 0.5 }));
  paintFigures(ctx, frame, [...friends, OCTAVIO], '#241458');
  const tip = reachOf(OCTAVIO);
  paintStar(ctx, tip.x, tip.y, 34, color, core);

  for (const side of [-1, 1]) {
    at(ctx, 96 + side * 11, 736, { scale: 0.95, scaleY: 0.8, angle: side * 0.4 }, () =>
      within(ctx, `M0-40L-5-14L5 0L-4 16L2 40H${side * 40}V-40z`, () => paintMask(ctx)),
    );
  }
}

export default {
  light: LIGHT,
  back: [paintLawn, paintDome, paintTable],
  front: [paintChampion, vignette],
  motion: ({ left: x, width, magic }: Frame): Motion[] => [
    flicker(CROWN.x, CROWN.y, 340, magic.color),
    {
      sprite: { shape: 'sparkle', color: GOLD },
      size: 24,
      additive: true,
      front: true,
      area: { x, y: 0, width, height: 640 },
      count: 40,
      life: 8,
      velocity: [0, 30],
      wander: 16,
    },
    {
      sprite: { shape: magic.particle, color: magic.color },
      size: 30,
      area: { x: -260, y: 320, width: 520, height: 400 },
      count: 16,
      life: 5,
      velocity: [0, -magic.rise],
      wander: 14,
    },
  ],
} satisfies Setting;
