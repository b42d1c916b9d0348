import { repeat, stroke } from '#art/brush.ts';
import type { Area, Ctx, Random } from '#art/types.ts';

/** Path data for one line of joined-up writing that says nothing. `size` is a small letter's height. */
export function scribble(random: Random, x: number, y: number, width: number, size: number): string {
  const step = size * 1.1;
  let data = `M${x} ${y}`;
  let lettersLeft = random.between(2, 7);
  repeat(Math.floor(width / step), () => {
    if (lettersLeft-- < 0) {
      lettersLeft = random.between(2, 7);
      data += `m${step} 0`;
      return;
    }
    const reach = size * random.pick([-1, -1.2, -1.1, -0.9, -1, -2.5, -2.2, 1.7]);
    const loop = step * random.pick([0.1, 1.5, 1.9]);
    data += `c${loop} ${reach} ${step * 0.8 - loop} ${reach} ${step} 0`;
  });
  return data;
}

/** Fills an area with ragged lines of writing, `spacing` apart. */
export function paintWriting(ctx: Ctx, random: Random, area: Area, spacing: number, color: string): void {
  repeat(Math.floor(area.height / spacing), (line) => {
    const width = area.width * random.between(0.72, 1);
    stroke(ctx, scribble(random, area.x, area.y + (line + 1) * spacing, width, spacing * 0.3), color, spacing / 16);
  });
}
