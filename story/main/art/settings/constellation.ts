import { across, additive, at, fill, haze, linear, oval, repeat, sparkle, stroke, TURN, vignette } from '#art/brush.ts';
import { lightPool } from '#art/lighting.ts';
import { AMBER, CREAM, fade, GOLD, INK, mix, NAVY } from '#art/palette.ts';
import type { Spots } from '#art/positions.ts';
import { noise } from '#art/random.ts';
import type { Ctx, Frame, Motion, Setting } from '#art/types.ts';
import { flicker, lantern } from '../../../art/props/candle.ts';
import { bystander } from '../../../art/props/crowd.ts';
import { flagFloor } from '../../../art/props/floor.ts';
import { paintMist } from '../../../art/props/hills.ts';
import { COLD, paintHollowDoor } from '../../../art/props/hollow-door.ts';
import { column, stoneWall } from '../../../art/props/masonry.ts';
import { elbowRoom } from '../../../art/props/people.ts';
import { paintRoot } from '../../../art/props/roots.ts';
import { paintStar } from '../../../art/props/sky.ts';

const WALL_FOOT = 400;
const MIDDLE = 655;

const SPOTS = {
  door: { x: 0, y: WALL_FOOT - 190, size: 400 },
  chalk: { x: 0, y: MIDDLE, size: 420 },
  company: { x: -250, y: 440, size: 260 },
};

/** A place on the floor, `reach` of the way from the circle's middle to its edge. */
function onFloor(frame: Frame, angle: number, reach: number): { x: number; y: number } {
  const near = Math.sin(angle) * reach;
  return {
    x: Math.cos(angle) * reach * 385 * elbowRoom(frame) * (1 + near * 0.14),
    y: MIDDLE + near * 178 * (1 + near * 0.1),
  };
}

function isLit({ scenery }: Frame): boolean {
  return !scenery.includes('chalkUnlit');
}

function paintVault(ctx: Ctx, frame: Frame): void {
  const { random } = frame;
  stoneWall(ctx, frame, WALL_FOOT + 1, '#0b0d30', '#20307a', '#4458a8');
  flagFloor(ctx, frame, WALL_FOOT, '#2c3584', '#0d0b2a');
  across(frame, 90, (x) =>
    paintRoot(ctx, random, [x, -20, x * 1.2, 100, x, 200, x * 1.2, random.between(240, 420)], 26, {
      color: '#18205c',
      rim: '#4058a8',
      toward: -Math.sign(x),
    }),
  );
  const isSealed = frame.scenery.includes('doorShut');
  const open = frame.scenery.includes('lastInch') ? 0.03 : 0.16;
  at(ctx, 0, WALL_FOOT + 4, { scale: 0.54 }, () =>
    paintHollowDoor(ctx, random, { open: isSealed ? 0 : open, isSealed, stone: '#4c58a0' }),
  );
  // The aisles come forward on both hands, and the vault with them.
  for (const [x, foot, width] of [
    [205, 420, 40],
    [380, 440, 54],
    [600, 480, 76],
    [860, 560, 104],
    [1150, 780, 130],
  ] as const)
    for (const side of [-1, 1]) {
      const [top, stone] = [150 - width, mix('#242c74', '#100e34', width / 130)];
      for (const reach of [-3.6, -1.6, 0, 2, 4])
        stroke(ctx, `M${side * x} ${top + 8}q0-80 ${reach * width}-150`, stone, width / 3);
      column(ctx, side * x, foot, width, foot - top, stone, '#d89868', -side);
    }
  paintMist(ctx, frame, WALL_FOOT + 10, 80, '#8ea4f0', 0.3);
}

function paintChalkCircle(ctx: Ctx, frame: Frame): void {
  const { random } = frame;
  fill(ctx, oval(0, MIDDLE + 16, 386 * elbowRoom(frame), 178), fade(NAVY, 0.6));
  if (isLit(frame)) {
    lightPool(ctx, 0, 520, frame.right * 1.3, 420, '#807028');
    haze(ctx, 0, MIDDLE - 40, 620, 280, GOLD, 0.36);
  }
  for (const reach of [1, 0.97, 0.82, 0.2]) {
    let ring = 'M';
    repeat(70, (_, share) => {
      const { x, y } = onFloor(frame, share * TURN, reach + random() * 0.005);
      ring += `${x} ${y} `;
    });
    stroke(ctx, ring, fade(CREAM, 0.65), reach === 1 ? 3.5 : 1.5);
  }
  repeat(56, (index) => {
    const { x, y } = onFloor(frame, (index / 56) * TURN, 0.895);
    at(ctx, x, y, { scaleY: 0.6 }, () => fill(ctx, index % 2 ? oval(0, 0, 2.5) : sparkle(0, 0, 13), fade(CREAM, 0.8)));
  });
}

function paintJoinedStars(ctx: Ctx, frame: Frame): void {
  const { random } = frame;
  const place = (index: number): { x: number; y: number } =>
    onFloor(frame, index * 2.4 + noise(index) * 0.4, 0.8 * Math.sqrt(index / 21));
  let lines = '';
  repeat(22, (index) => {
    const { x, y } = place(index);
    for (const earlier of index % 3 ? [index - 5] : [index - 5, index - 8]) {
      const to = place(Math.max(0, earlier));
      lines += `M${x} ${y}L${to.x} ${to.y}`;
    }
  });
  if (!isLit(frame)) {
    stroke(ctx, lines, fade(CREAM, 0.4), 1.5);
    repeat(22, (index) =>
      at(ctx, place(index).x, place(index).y, { scaleY: 0.5 }, () =>
        stroke(ctx, sparkle(0, 0, 24), fade(CREAM, 0.8), 2.5),
      ),
    );
    return;
  }
  additive(ctx, () => {
    for (const width of [12, 5]) stroke(ctx, lines, fade(AMBER, 0.18), width);
    // The fence itself: a curtain of light that stands on the far half of the chalk.
    repeat(44, (_, share) => {
      const { x, y } = onFloor(frame, -share * Math.PI, 1);
      const top = y - random.between(130, 330);
      stroke(
        ctx,
        `M${x} ${y}V${top}`,
        linear(ctx, 0, y, 0, top, fade('#e0a020', 0.34), fade('#e0a020', 0.1), fade(GOLD, 0)),
        random.between(5, 30),
      );
    });
  });
  stroke(ctx, lines, '#ffe9b0', 2);
  repeat(22, (index) => paintStar(ctx, place(index).x, place(index).y, index ? random.between(8, 15) : 26));
}

/** Each lantern sends up a star, and the stars join in a net over the Door. */
function paintNet(ctx: Ctx, frame: Frame): void {
  if (!isLit(frame)) return;
  const knot = (row: number, index: number): [number, number] => [
    (index + (row % 2) / 2 + noise(index * 7 + row) * 0.5) * 150,
    50 + row * 96 + noise(index * 13 + row) * 60 + index ** 2 * 2,
  ];
  repeat(3, (row) =>
    across(frame, 150, (_, index) => {
      const [x, y] = knot(row, index);
      const links = `M${knot(row, index + 1)}L${x} ${y}${frame.random() < 0.6 && row < 2 ? `L${knot(row + 1, index)}` : ''}`;
      stroke(ctx, links, fade(GOLD, 0.4), 1.5);
      paintStar(ctx, x, y, frame.random.between(6, 17));
    }),
  );
}

function paintStudents(ctx: Ctx, frame: Frame): void {
  const { random } = frame;
  for (const [reach, count, color] of [
    [1.5, 13, '#48388c'],
    [1.3, 10, '#342878'],
    [1.08, 11, '#281a5c'],
  ] as const)
    repeat(count, (_, share) => {
      for (const side of [-1, 1]) {
        const place = onFloor(frame, -1.36 + share * 1.55 + random() * 0.06, reach);
        const [x, y] = [place.x * side, place.y + (reach - 1.12) * 70];
        if (Math.abs(x) > frame.right + 40) continue;
        const scale = 0.36 + (y - WALL_FOOT) / 620;
        haze(ctx, x + side * 14, y - 2, 60 * scale, 14, INK, 0.6);
        bystander(ctx, random, x, y, scale, color, '#f0b878');
        stroke(ctx, `M${x} ${y - 112 * scale}l${-side * 42 * scale} ${4 * scale}`, color, 15 * scale);
        lantern(ctx, x - side * 44 * scale, y - 84 * scale, scale * 0.5);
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

function motion(frame: Frame): Motion[] {
  const doorLight = frame.scenery.includes('doorShut') ? [] : [{ ...flicker(0, 240, 220, COLD), period: 5 }];
  if (!isLit(frame)) return doorLight;
  const area = { x: -320, y: 500, width: 640, height: 280 };
  return [
    flicker(0, MIDDLE, 420, GOLD, 0.14),
    ...doorLight,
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
  back: [paintVault, paintChalkCircle, paintJoinedStars, paintNet, paintStudents],
  front: [paintNearPiers, vignette],
  motion,
  spots: (): Spots => SPOTS,
} satisfies Setting;
