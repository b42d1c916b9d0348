import { glow, haze, repeat, rimmed, slab, wash, within } from '#art/brush.ts';
import { lightPool } from '#art/lighting.ts';
import { AMBER, fade, INK, mix, SILVER } from '#art/palette.ts';
import type { Ctx, Frame, Motion } from '#art/types.ts';
import { flagFloor } from '../../../art/props/floor.ts';
import { paintFerns, paintLeaves } from '../../../art/props/foliage.ts';
import { stoneWall } from '../../../art/props/masonry.ts';
import { paintRoot } from '../../../art/props/roots.ts';
import { paintCloud } from '../../../art/props/sky.ts';

/** Out of doors after lessons. */
export const SUN = '#ffd8a0';

export function isRaining({ scenery }: Frame): boolean {
  return scenery.includes('mmRain');
}

/** The sky down to `horizon`: a low autumn sun, or rain. */
export function paintAfternoon(ctx: Ctx, frame: Frame, horizon: number): void {
  const { random } = frame;
  const wet = isRaining(frame);
  wash(
    ctx,
    frame,
    0,
    horizon,
    ...(wet ? ['#585c88', '#8888b0', '#c0b8d0'] : ['#5878d0', '#a8a8e8', '#f8c8c8', '#ffe8b8']),
  );
  if (!wet) glow(ctx, -330, horizon * 0.55, 340, AMBER, 0.22);
  for (const [x, y, width] of [
    [-520, 130, 420],
    [300, 90, 300],
    [680, 180, 440],
  ] as const)
    paintCloud(ctx, random, x, y, width, wet ? '#b0b0cc' : '#fff4e8', wet ? '#70709c' : '#e8b0c8');
}

/** A stone wall across the picture, with its coping. */
export function paintWall(ctx: Ctx, frame: Frame, top: number, bottom: number): void {
  within(ctx, slab(frame.left, top, frame.width, bottom - top, 0), () =>
    stoneWall(ctx, frame, bottom, '#584484', '#8c6494', '#b8849c', '#6c5084'),
  );
  wash(ctx, frame, top, top + 40, fade(INK, 0.4), fade(INK, 0));
  rimmed(ctx, slab(frame.left - 9, top - 16, frame.width + 18, 22), '#785888', SUN, 0, -4);
}

export function paintPaving(ctx: Ctx, frame: Frame, top: number): void {
  flagFloor(ctx, frame, top, isRaining(frame) ? '#7c74a0' : '#b08898', '#281c48');
  if (!isRaining(frame)) lightPool(ctx, -60, top + 130, 620, 140, '#906830');
}

/** A pear tree in its autumn leaf, at each side of a wide picture. */
export function paintTrees(ctx: Ctx, { random }: Frame): void {
  for (const side of [-1, 1]) {
    const x = side * 700;
    const bark = { color: '#382040', rim: '#d89878', toward: -1 };
    haze(ctx, x, 790, 200, 26, INK, 0.6);
    paintRoot(ctx, random, [x, 790, x + 40, 600, x - 50, 480, x, 260], 44, bark);
    paintRoot(ctx, random, [x, 580, x - side * 80, 500, x - side * 130, 480, x - side * 190, 380], 20, bark);
    repeat(14, (_, share) =>
      paintLeaves(ctx, random, x + random.between(-200, 200) * Math.sin(0.5 + share * 2), 170 + share * 230, 80, [
        mix('#ffd070', '#a84848', share),
        mix('#e08848', '#582848', share),
      ]),
    );
  }
}

export function paintNearFerns(ctx: Ctx, frame: Frame): void {
  if (isRaining(frame)) wash(ctx, frame, 0, 1000, fade('#404878', 0.2), fade('#404878', 0.2));
  paintFerns(ctx, frame);
}

export function weather(frame: Frame): Motion[] {
  const area = { x: frame.left, y: 0, width: frame.width, height: 640 };
  return [
    isRaining(frame)
      ? {
          sprite: { shape: 'drop', color: SILVER },
          area,
          count: 50,
          life: 1,
          size: 14,
          velocity: [-30, 420],
          alpha: 0.6,
        }
      : {
          sprite: { shape: 'petal', color: '#f8b058' },
          area,
          count: 10,
          life: 8,
          size: 20,
          velocity: [24, 30],
          wander: 16,
          tumble: 1,
        },
  ];
}
