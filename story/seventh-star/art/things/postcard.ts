import { at, fill, oval, stroke } from '#art/brush.ts';
import { fade } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { harborCard } from '../../../art/things/parts/harbor.ts';
import { drip, duckweed, wire } from '../../../art/things/parts/solids.ts';

/** The last sunny harbor, wet through and hung with duckweed. */
export default function paint(ctx: Ctx): void {
  fill(ctx, oval(0, 64, 92, 22), fade('#3c98a0', 0.4));
  for (const ring of [0.7, 0.92]) stroke(ctx, oval(0, 64, 96 * ring, 24 * ring), fade('#a9dcff', 0.5), 1);
  at(ctx, 0, -6, { angle: 0.13, scale: 1.08 }, () => harborCard(ctx, true));
  wire(ctx, 'M58-52q10 14 2 28t8 26M68-50q8 10 6 22', '#4fa860', 1.5);
  duckweed(ctx, 62, -48, 9);
  duckweed(ctx, -58, 42, 16);
  duckweed(ctx, 44, 68, 7);
  drip(ctx, -10, 62, 7);
}
