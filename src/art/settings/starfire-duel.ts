import { across, additive, at, fill, haze, radial, repeat, slab, sparkle, stroke, vignette, within } from '../brush.ts';
import { AMBER, fade, GOLD, INK } from '../palette.ts';
import { paintStands } from '../props/arena.ts';
import { flicker } from '../props/candle.ts';
import { crowd } from '../props/crowd.ts';
import { flagFloor } from '../props/floor.ts';
import { paintMask } from '../props/hooded.ts';
import { type Actor, paintActors, reachOf } from '../props/people.ts';
import { paintCloud, paintSky, paintStar } from '../props/sky.ts';
import { paintSpellRing } from '../props/spell-ring.ts';
import type { Ctx, Frame, Light, Motion, Setting } from '../types.ts';

const LIGHT: Light = { color: '#fff0d8', from: 'right' };
const WATCHING = { wand: false, light: LIGHT, scale: 0.66 } as const;
const OCTAVIO: Actor = {
  look: 'octavio',
  emotion: 'determined',
  pose: 'cast',
  facing: 'right',
  wand: true,
  light: LIGHT,
  x: -60,
  y: 842,
  scale: 1.2,
};
const FRIENDS: Actor[] = [
  { ...WATCHING, look: 'mira', emotion: 'awed', pose: 'recoil', facing: 'right', x: -322, y: 776 },
  { ...WATCHING, look: 'luna', emotion: 'awed', pose: 'stand', facing: 'right', x: -226, y: 764 },
  { ...WATCHING, look: 'cassian', emotion: 'sad', pose: 'reach', facing: 'right', x: 170, y: 768 },
  { ...WATCHING, look: 'lucan', emotion: 'sad', pose: 'kneel', facing: 'left', x: 304, y: 790 },
];

function paintFirestorm(ctx: Ctx, frame: Frame): void {
  paintSky(ctx, frame, 640, ['#1c0624', '#400e38', '#48164c', '#34185c']);
  across(frame, 300, (x) => paintCloud(ctx, frame.random, x, 130 + Math.abs(x) * 0.2, 480, '#e8506c', '#48103c'));
  paintStands(ctx, frame);
  flagFloor(ctx, frame, 668, '#4a3480', '#130b30');
}

function paintDome(ctx: Ctx, { random, magic, right }: Frame): void {
  const half = Math.min(740, right + 70);
  const dome = `M${-half} 730A${half} 560 0 0 1 ${half} 730A${half} 130 0 0 1 ${-half} 730`;
  haze(ctx, 0, 600, half, 440, '#281c88', 0.85);
  haze(ctx, 0, 640, half * 0.8, 200, magic.color, 0.5);
  crowd(ctx, random, 50 - half, half - 50, 696, 0.5, '#3c2878', magic.core);
  crowd(ctx, random, 70 - half, half - 70, 728, 0.64, '#22164e', magic.color);
  additive(ctx, () => {
    within(ctx, dome, () => {
      at(ctx, 0, 730, { scale: half / 560, scaleY: 1 }, () =>
        fill(
          ctx,
          slab(-560, -560, 1120, 700),
          radial(ctx, 0, 0, 560, ...[0, 0, 0, 0.02, 0.05, 0.1, 0.2, 0.6].map((alpha) => fade(magic.color, alpha))),
        ),
      );
      const knot = (row: number, column: number): [number, number] => {
        const [up, round] = [row * 0.19, (column + (row % 2) / 2) * 0.3];
        return [Math.sin(round) * Math.cos(up) * half, 730 - Math.sin(up) * 560 - Math.cos(round) * Math.cos(up) * 90];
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
    haze(ctx, 110, 160, 420, 150, '#ff3558', 0.8);
    repeat(110, () => {
      const [run, climb] = [random.between(-1, 1) * half, random.between(10, 220)];
      const fall = `M110 168q${run * 0.55} ${-climb} ${run} ${Math.abs(run) * 0.5 - climb}`;
      stroke(
        ctx,
        fall,
        radial(ctx, 110, 168, Math.abs(run) * 1.2 + 40, '#ff355800', '#ff355830', fade(AMBER, random() * 0.7)),
        random.between(0.6, 2.2),
      );
    });
    for (const width of [34, 14, 5])
      fill(
        ctx,
        `M${tip.x} ${tip.y}Q${tip.x} 260 ${110 - width * 2} 172h${width * 4}Q${tip.x + width} 260 ${tip.x + 3} ${tip.y}`,
        fade(width > 5 ? magic.color : magic.core, 4 / width),
      );
    paintStar(ctx, 110, 170, 90, magic.color, magic.core);
  });
  at(ctx, -40, 836, { scaleY: 0.17, alpha: 0.7 }, () => paintSpellRing(ctx, 250, magic));
}

function paintChampion(ctx: Ctx, frame: Frame): void {
  const { color, core } = frame.magic;
  paintActors(ctx, frame, [...FRIENDS, OCTAVIO], '#241458');
  const tip = reachOf(OCTAVIO);
  paintStar(ctx, tip.x, tip.y, 34, color, core);
  haze(ctx, 110, 856, 100, 20, INK, 0.9);
  for (const side of [-1, 1]) {
    at(ctx, 110 + side * 16, 836, { scale: 1.25, scaleY: 0.95, angle: side * 0.4 }, () =>
      within(ctx, `M0-40L-5-14L5 0L-4 16L2 40H${side * 40}V-40z`, () => paintMask(ctx)),
    );
  }
}

export default {
  light: LIGHT,
  back: [paintFirestorm, paintDome],
  front: [paintChampion, vignette],
  motion: ({ left: x, width, magic }: Frame): Motion[] => [
    flicker(110, 170, 420, magic.color),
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
