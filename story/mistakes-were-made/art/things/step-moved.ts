import { at, fill, haze, oval, repeat } from '#art/brush.ts';
import { CREAM } from '#art/palette.ts';
import type { Ctx, Magic } from '#art/types.ts';
import { PEWTER, piece, wire } from '../../../art/things/parts/solids.ts';
import { dusk, lightLine } from '../props/power-light.ts';
import { hatch } from '../props/stair-clues.ts';

/** Five ways into the cupboard, shaken: four are dusty. */
export default function paint(ctx: Ctx, magic: Magic): void {
  dusk(ctx, magic);
  for (const [x, y] of [
    [-56, -16],
    [0, -28],
    [56, -16],
    [-34, 68],
  ] as const) {
    haze(ctx, x, y, 32, 22, '#c8c0c8', 0.8);
    repeat(9, (speck) => fill(ctx, oval(x - 18 + ((speck * 13) % 36), y + ((speck * 7) % 20), 1.3), CREAM));
  }
  wire(ctx, 'M-72-62h32v40h-32zl32 40m0-40l-32 40', '#b07858', 3);
  wire(ctx, 'M-14-62h28v20h-28zM-7-62v20M0-62v20M7-62v20', PEWTER, 2);
  piece(ctx, 'M42-48H70l8 22H36z', '#986048', 2);
  for (const [x, kind] of [
    [-34, 'lift'],
    [34, 'chute'],
  ] as const)
    at(ctx, x, 36, { scale: 0.6 }, () => hatch(ctx, kind));
  lightLine(ctx, magic, 'M66 22q6 14 0 28M-66 22q-6 14 0 28M-22-62q-4 10 0 20M22-62q4 10 0 20', 1.4);
}
