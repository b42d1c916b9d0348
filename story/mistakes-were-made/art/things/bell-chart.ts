import type { Ctx, Magic, Writing } from '#art/types.ts';
import { bellChart } from '../props/belfry-clues.ts';

/** The parts of a bell, for new ringers. */
export default function paint(ctx: Ctx, _magic: Magic, writing: Writing): void {
  bellChart(ctx, writing);
}
