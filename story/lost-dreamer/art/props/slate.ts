import { slab } from '#art/brush.ts';
import { seeded } from '#art/random.ts';
import type { Ctx, Random } from '#art/types.ts';
import { piece, plank } from '../../../art/things/parts/solids.ts';
import { paintTooth, SLATE } from './chalk.ts';

/** A school slate in a frame of this color, with a piece of Wren's drawing on it. */
export function onSlate(ctx: Ctx, frame: string, width: number, height: number, draw: (random: Random) => void): void {
  const random = seeded(frame);
  const area = { x: -width / 2, y: -height / 2, width, height };
  plank(ctx, slab(area.x - 11, area.y - 11, width + 22, height + 22, 9), frame);
  piece(ctx, slab(area.x, area.y, width, height, 4), SLATE, -2, () => {
    draw(random);
    paintTooth(ctx, random, area);
  });
}
