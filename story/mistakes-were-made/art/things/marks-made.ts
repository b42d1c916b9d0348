import { NAVY } from '#art/palette.ts';
import type { Ctx, Magic } from '#art/types.ts';
import { splitLine } from '../props/marking-clues.ts';
import { dusk, lightLine } from '../props/power-light.ts';

/** The blotter's mark the right way around, and the figure that it was added to. */
export default function paint(ctx: Ctx, magic: Magic): void {
  dusk(ctx, magic, '#0c4c48');
  splitLine(ctx, 'M22-58L-44 24H48', '#20c078', NAVY, 13);
  lightLine(ctx, magic, 'M22-62V66', 7);
}
