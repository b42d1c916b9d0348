/** What lies about the outer gates on the first evening. Each fits within 100 units of the origin. */
import { at, fill, oval, repeat, slab, stroke, TURN } from '#art/brush.ts';
import { CREAM, fade, INK } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { BRASS, bead, piece, plank, WOOD, wire } from '../../../art/things/parts/solids.ts';

const MUD = '#5a3a40';
const PALE_WOOD = '#d8a068';
const TRUNK_PURPLE = '#b04cb0';

function muddyWheel(ctx: Ctx, x: number, y: number, radius: number, narrowing = 1): void {
  at(ctx, x, y, { scale: narrowing, scaleY: 1 }, () => {
    repeat(8, (spoke) => at(ctx, 0, 0, { angle: (spoke * TURN) / 8 }, () => wire(ctx, `M0 0H${radius}`, PALE_WOOD, 3)));
    wire(ctx, oval(0, 0, radius), PALE_WOOD, 7);
    stroke(ctx, `M${-radius * 0.8} ${radius * 0.6}A${radius} ${radius} 0 0 0 ${radius * 0.8} ${radius * 0.6}`, MUD, 8);
    bead(ctx, 0, 0, 6);
  });
}

export function wheelbarrow(ctx: Ctx): void {
  wire(ctx, 'M-36 22L-44 78M-18 24L-22 72', WOOD, 6);
  wire(ctx, 'M-86-14L50 44', '#6a3c34', 6);
  piece(ctx, slab(-50, -44, 62, 40, 6), '#3f7a9a', 3, () => stroke(ctx, 'M-34-44v40M-4-44v40', BRASS, 3));
  piece(ctx, 'M10-6Q2-44 28-46l4-10 10 2-2 10Q66-36 58-6z', '#c8a878', 4);
  at(ctx, -8, -58, { angle: -0.12 }, () => {
    piece(ctx, slab(-34, -14, 64, 30, 5), '#b85a48', 3, () => stroke(ctx, 'M-18-14v30M14-14v30', BRASS, 3));
    piece(ctx, slab(-20, -34, 36, 20, 8), '#e8c8d8', 3);
  });
  plank(ctx, 'M-60-10H68L40 32H-42z');
  wire(ctx, 'M-94-4L58 52', PALE_WOOD, 6);
  muddyWheel(ctx, 58, 52, 27);
}

/** Seen from behind, so that both wheels show. */
export function breadCart(ctx: Ctx): void {
  wire(ctx, 'M-72 38H72', '#6a3c34', 7);
  for (const [x, y, angle] of [
    [-32, -34, -0.3],
    [30, -34, 0.3],
    [-16, -54, -0.5],
    [18, -56, 0.4],
    [0, -34, 0],
  ] as const)
    at(ctx, x, y, { angle }, () =>
      piece(ctx, oval(0, 0, 25, 16), '#e0a050', 4, () =>
        stroke(ctx, 'M-13-9l5 11M-2-11l5 12M9-10l5 11', fade(CREAM, 0.8), 2.4),
      ),
    );
  plank(ctx, 'M-56-26H56L50 32H-50z', '#3f8a80');
  wire(ctx, 'M-58-26H58', PALE_WOOD, 5);
  piece(ctx, oval(0, 4, 20, 12), CREAM, 1, () => stroke(ctx, 'M-10-2l4 10M-2-4l4 12M7-3l4 10', '#c88038', 2));
  for (const x of [-70, 70]) muddyWheel(ctx, x, 38, 42, 0.5);
}

export function wheelTrack(ctx: Ctx): void {
  const mud =
    'M-96 62q-8-20 12-28q-14-22 14-30q-4-26 28-26q10-26 40-20q24-20 50-10q36-6 40 20q16 16 0 34q10 26-22 34q-4 24-38 22q-20 22-52 14q-34 16-72-10z';
  piece(ctx, mud, '#7a5660', 1, () => {
    const rut = 'M-110 84Q-20 50-14 22T40-18';
    stroke(ctx, rut, '#96727a', 24);
    stroke(ctx, rut, '#3c2434', 14);
    stroke(ctx, rut, fade('#9aa8e0', 0.5), 2);
  });
  for (const [x, y, width] of [
    [-50, 4, 15],
    [34, 36, 18],
  ] as const)
    fill(ctx, oval(x, y, width, width * 0.3), '#9aa8e0');
  for (const [x, y] of [
    [-84, -14],
    [-30, -50],
    [60, 62],
    [8, 80],
  ] as const)
    fill(ctx, oval(x, y, 6, 3.5), '#7a5660');
  for (const [x, y] of [
    [-66, -20],
    [82, 44],
    [-12, -52],
  ] as const)
    wire(ctx, `M${x} ${y}l-7-14m7 14v-19m0 19l8-13`, '#5aa880', 2.4);
  for (const [x, y, angle] of [
    [46, -30, -0.9],
    [62, -16, 0.2],
    [48, -4, 1.1],
    [68, -34, -0.3],
    [72, 4, 0.7],
    [46, -18, 2.6],
  ] as const)
    at(ctx, x, y, { angle }, () => {
      piece(ctx, 'M-15 0L-6-5L16-2L8 1L12 5L-4 4z', TRUNK_PURPLE, 1);
      stroke(ctx, 'M-4 4L12 5', PALE_WOOD, 1.4);
    });
}

export function softShoe(ctx: Ctx): void {
  piece(ctx, 'M-74 30Q0 44 80 30q4 14-12 17Q0 56-70 46z', '#d8c0a8', 2);
  piece(ctx, 'M-74 34Q-84-6-62-30Q-36-10-10-34Q10-2 52 2Q86 8 80 34Q0 46-74 34z', '#6a84d8', 5, () =>
    stroke(ctx, 'M-56 4q10 12 4 26M-36 2q8 10 4 20M44 6q-10 14-4 30', fade(INK, 0.3), 1.6),
  );
  fill(ctx, 'M-62-30Q-36-44-10-34Q-36-10-62-30z', '#241c58');
  wire(ctx, 'M-12-18l14-4M-2-8l14-5M10 0l13-5M-8-24C10-70 44-50 16-30C50-44 60-20 74-34', CREAM, 2.6);
}
