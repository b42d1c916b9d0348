/** Forms lit from the upper left, so that things look alike side by side. */
import {
  at,
  fill,
  glow,
  linear,
  oval,
  path,
  radial,
  repeat,
  type Shape,
  sparkle,
  stroke,
  TURN,
  within,
} from '#art/brush.ts';
import { CREAM, fade, GOLD, INK, mix } from '#art/palette.ts';
import { seeded } from '#art/random.ts';
import type { Ctx } from '#art/types.ts';

export const BRASS = '#e2a548';
export const WOOD = '#8a5040';
export const PEWTER = '#b4bce4';
export const CHINA = '#efe6f4';
const SHADE = '#2a1458';

/** Tints whatever a copy of the shape, moved by (x, y), leaves uncovered. */
function crescent(ctx: Ctx, shape: Shape, x: number, y: number, color: string): void {
  const outside = new Path2D(path(shape));
  outside.rect(-400, -400, 800, 800);
  ctx.fillStyle = color;
  at(ctx, x, y, {}, () => ctx.fill(outside, 'evenodd'));
}

/** A piece of cut paper with a grain, a rim and a shadow. `depth` rounds it; `draw` decorates it, under the shading. */
export function piece(ctx: Ctx, shape: Shape, color: string, depth = 1, draw?: () => void): void {
  const random = seeded(color);
  for (const drop of [0.8, 1.7, 2.8]) at(ctx, drop * 0.6, drop, {}, () => fill(ctx, shape, fade(INK, 0.15)));
  fill(ctx, shape, linear(ctx, -70, -80, 70, 90, mix(color, CREAM, 0.24), color, mix(color, SHADE, 0.28)));
  within(ctx, shape, () => {
    draw?.();
    for (const fleck of [fade(CREAM, 0.12), fade(SHADE, 0.08)]) {
      let fibers = '';
      repeat(260, () => {
        fibers += `M${random.between(-99, 99)} ${random.between(-99, 99)}l${random.between(-1.2, 1.2)} ${random()}`;
      });
      stroke(ctx, fibers, fleck, 0.35);
    }
    for (const share of [0.3, 0.62, 1]) crescent(ctx, shape, -depth * share, -depth * share * 0.7, fade(SHADE, 0.14));
    crescent(ctx, shape, 0.8, 1, fade(mix(color, CREAM, 0.75), 0.85));
  });
}

/** Anything long and round: wire, cord, a handle. */
export function wire(ctx: Ctx, shape: Shape, color: string, width: number): void {
  at(ctx, 0.9, 1.5, {}, () => stroke(ctx, shape, fade(INK, 0.3), width));
  stroke(ctx, shape, mix(color, SHADE, 0.42), width);
  at(ctx, -width * 0.1, -width * 0.12, {}, () => stroke(ctx, shape, color, width * 0.66));
  at(ctx, -width * 0.22, -width * 0.24, {}, () => stroke(ctx, shape, mix(color, CREAM, 0.65), width * 0.18));
}

/** A stud, a bead or a pin's head. */
export function bead(ctx: Ctx, x: number, y: number, radius: number, color = BRASS): void {
  const shades = [CREAM, color, mix(color, SHADE, 0.3), mix(color, SHADE, 0.7)];
  fill(ctx, oval(x + radius * 0.2, y + radius * 0.35, radius), fade(INK, 0.35));
  fill(ctx, oval(x, y, radius), radial(ctx, x - radius * 0.35, y - radius * 0.4, radius * 1.6, ...shades));
}

export function glint(ctx: Ctx, x: number, y: number, radius: number, color = GOLD): void {
  glow(ctx, x, y, radius * 1.8, color, 0.5);
  fill(ctx, sparkle(x, y, radius), mix(color, CREAM, 0.6));
}

export function plank(ctx: Ctx, shape: Shape, color = WOOD): void {
  const random = seeded('grain');
  piece(ctx, shape, color, 3, () =>
    repeat(36, (line) => {
      const grain = `M${line * 5.5 - 98} -100q${random.between(-7, 7)} 50 0 100t0 100`;
      stroke(ctx, grain, fade(line % 3 ? INK : GOLD, 0.15), random.between(0.3, 1.1));
    }),
  );
}

/** A curl of steam, warmth or breath, rising from (x, y). */
export function wisp(ctx: Ctx, x: number, y: number, height: number, color = CREAM): void {
  at(ctx, x, y, { scale: height / 50 }, () =>
    fill(
      ctx,
      'M0 0C-15-16 10-26-1-50C20-26-6-18 0 0z',
      linear(ctx, 0, 0, 0, -52, fade(color, 0.75), fade(color, 0.15)),
    ),
  );
}

export function leaf(ctx: Ctx, x: number, y: number, length: number, angle: number, color = '#3f9a80'): void {
  at(ctx, x, y, { scale: length / 40, angle }, () => {
    piece(ctx, 'M0 0C2-19 26-15 40 0C26 13 2 18 0 0z', color, 4);
    stroke(ctx, 'M0 0Q18-2 35 0M8 0l7-8M8 0l7 7M18-1l6-6M18-1l6 6', mix(color, CREAM, 0.5), 0.7);
  });
}

/** A drop of water that has settled. */
export function drip(ctx: Ctx, x: number, y: number, size: number): void {
  at(ctx, x, y, { scale: size / 10 }, () => {
    piece(ctx, 'M0-13C3-6 7-3 7 2A7 7 0 0 1-7 2C-7-3-3-6 0-13z', '#7fd4e8', 3);
    fill(ctx, oval(-2.6, 1, 1.2, 2.4), CREAM);
  });
}

export function duckweed(ctx: Ctx, x: number, y: number, count: number): void {
  const random = seeded('duckweed');
  repeat(count, () =>
    at(ctx, x + random.between(-19, 19), y + random.between(-11, 11), { angle: random() * TURN }, () => {
      for (const side of [-2.4, 2.4]) bead(ctx, side, 0, random.between(2, 3.4), random.pick(['#7cc85a', '#4fa860']));
    }),
  );
}
