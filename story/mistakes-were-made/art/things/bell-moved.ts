import { stroke } from '#art/brush.ts';
import type { Ctx, Magic } from '#art/types.ts';
import { WOOD, wire } from '../../../art/things/parts/solids.ts';
import { WOOL } from '../props/belfry-clues.ts';
import { dusk, lightLine } from '../props/power-light.ts';

/** The scarf, going back the way it came. */
export default function paint(ctx: Ctx, magic: Magic): void {
  dusk(ctx, magic);
  wire(ctx, 'M-80 74L-70-48M-52 74L-46-48M-78 50h26M-76 24h26M-74-2h26M-72-28h25', '#b87858', 5);
  wire(ctx, 'M-30-66H80', WOOD, 13);
  lightLine(ctx, magic, 'M30 78V-34Q30-52 8-46T-56-60m13-6l-13 6 10 10');
  wire(ctx, 'M30 6V-14Q26-40 2-32T-30-40', WOOL, 13);
  stroke(ctx, 'M-32-46l-9-4M-35-41l-10-3M-35-35l-9-1', WOOL, 2.5);
}
