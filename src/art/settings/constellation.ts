import { across, additive, at, fill, glow, haze, oval, repeat, sparkle, stroke, TURN, vignette } from '../brush.ts';
import { AMBER, CREAM, fade, GOLD, INK } from '../palette.ts';
import { flicker, lantern } from '../props/candle.ts';
import { bystander } from '../props/crowd.ts';
import { flagFloor } from '../props/floor.ts';
import { paintMist } from '../props/hills.ts';
import { COLD, paintHollowDoor } from '../props/hollow-door.ts';
import { archway, column, stoneWall } from '../props/masonry.ts';
import { paintStar } from '../props/sky.ts';
import type { Ctx, Frame, Motion, Setting } from '../types.ts';

const WALL_FOOT = 400;
const MIDDLE = 655;

/** A place on the floor, `reach` of the way from the circle's middle to its edge. */
function onFloor(angle: number, reach: number): { x: number; y: number } {
  const near = Math.sin(angle) * reach;
  return { x: Math.cos(angle) * reach * 385 * (1 + near * 0.14), y: MIDDLE + near * 178 * (1 + near * 0.1) };
}

function starPlace(index: number): { x: number; y: number } {
  return onFloor((index / 7 - 0.25) * TURN, 0.8);
}

function paintVault(ctx: Ctx, frame: Frame): void {
  stoneWall(ctx, frame, WALL_FOOT, '#0b0d30', '#20307a', '#4458a8');
  across(frame, 230, (x) => {
    if (x) archway(ctx, x * 1.1, WALL_FOOT, 130, 250, '#26307a', '#0a0c2c', '#34489a');
  });
  flagFloor(ctx, frame, WALL_FOOT, '#2c3584', '#0d0b2a');
  glow(ctx, 0, 230, 300, COLD, 0.3);
  at(ctx, 0, WALL_FOOT + 4, { scale: 0.46, scaleY: 0.5 }, () =>
    paintHollowDoor(ctx, frame.random, { stone: '#4c58a0' }),
  );
  across(frame, 250, (bay) => {
    const x = bay + 125 + (bay < 0 ? -36 : 36);
    column(ctx, x, WALL_FOOT + 22, 38, 300, '#232868', GOLD, -Math.sign(x));
    for (const reach of [-170, -80, 0, 80, 170]) stroke(ctx, `M${x} 122q0-90 ${reach}-150`, '#161a4c', 13);
  });
  paintMist(ctx, frame, WALL_FOOT + 10, 80, '#8ea4f0', 0.3);
}

function paintChalkCircle(ctx: Ctx, { random }: Frame): void {
  additive(ctx, () => haze(ctx, 0, MIDDLE, 560, 290, AMBER, 0.4));
  for (const reach of [1, 0.97, 0.82, 0.2]) {
    let ring = 'M';
    repeat(70, (_, share) => {
      const { x, y } = onFloor(share * TURN, reach + random() * 0.005);
      ring += `${x} ${y} `;
    });
    stroke(ctx, ring, fade(CREAM, 0.65), reach === 1 ? 3.5 : 1.5);
  }
  repeat(56, (index) => {
    const { x, y } = onFloor((index / 56) * TURN, 0.895);
    at(ctx, x, y, { scaleY: 0.6 }, () => fill(ctx, index % 2 ? oval(0, 0, 2.5) : sparkle(0, 0, 13), fade(CREAM, 0.8)));
  });
  repeat(7, (index) => {
    const [from, to] = [starPlace(index), starPlace(index + 3)];
    const line = `M${from.x} ${from.y}L${to.x} ${to.y}`;
    additive(ctx, () => {
      for (const width of [22, 9]) stroke(ctx, line, fade(AMBER, 0.16), width);
    });
    stroke(ctx, line, '#ffe9b0', 2.5);
  });
  repeat(7, (index) => {
    const { x, y } = starPlace(index);
    additive(ctx, () => haze(ctx, x, y - 50, 16, 130, GOLD, 0.4));
    paintStar(ctx, x, y - 4, 12 + (y - WALL_FOOT) / 18);
  });
  paintStar(ctx, 0, MIDDLE - 4, 44);
}

function paintStudents(ctx: Ctx, { random }: Frame): void {
  for (const [reach, count, color] of [
    [2.1, 5, '#141444'],
    [1.55, 8, '#1c1a54'],
    [1.12, 8, '#251a56'],
  ] as const)
    repeat(count, (_, share) => {
      for (const side of [-1, 1]) {
        const place = onFloor(-1.36 + share * 1.55 + random() * 0.06, reach);
        const [x, y] = [place.x * side, place.y + (reach - 1.12) * 130];
        if (reach > 1.2 && Math.abs(x) < 400) continue;
        const scale = 0.36 + (y - WALL_FOOT) / 540;
        haze(ctx, x + side * 14, y - 2, 60 * scale, 14, INK, 0.6);
        bystander(ctx, random, x, y, scale, color, '#f0b878');
        stroke(ctx, `M${x} ${y - 112 * scale}l${-side * 42 * scale} ${4 * scale}`, color, 15 * scale);
        lantern(ctx, x - side * 44 * scale, y - 84 * scale, scale * 0.42);
      }
    });
}

function paintNearPiers(ctx: Ctx, frame: Frame): void {
  for (const side of [-1, 1]) {
    const x = side * (frame.right + 14);
    fill(ctx, `M${x} 300q${-side * 20}-220 ${-side * 250}-300H${x}z`, INK);
    column(ctx, x, 1010, 84, 800, '#0b0820', '#6a4860', -side);
  }
}

function motion(): Motion[] {
  const area = { x: -320, y: 500, width: 640, height: 280 };
  return [
    flicker(0, MIDDLE, 420, GOLD, 0.3),
    { ...flicker(0, 240, 220, COLD), period: 5 },
    {
      sprite: { shape: 'sparkle', color: GOLD },
      area,
      count: 20,
      life: 7,
      size: 34,
      velocity: [0, -44],
      wander: 10,
      additive: true,
    },
    { sprite: { shape: 'mote', color: CREAM }, area, count: 24, life: 9, size: 10, velocity: [0, -30], additive: true },
  ];
}

export default {
  light: { color: GOLD, from: 'left' },
  back: [paintVault, paintChalkCircle, paintStudents],
  front: [paintNearPiers, vignette],
  motion,
} satisfies Setting;
