import { at, fill, repeat, stroke } from '../brush.ts';
import { CREAM, fade, INK, mix } from '../palette.ts';
import type { Area, Ctx, Random } from '../types.ts';

/** Lines of handwriting that spell nothing, `gap` apart, starting at (x, y). */
export function scribble(
  ctx: Ctx,
  random: Random,
  x: number,
  y: number,
  width: number,
  lines: number,
  gap: number,
  ink: string,
): void {
  const step = gap * 0.3;
  let writing = '';
  repeat(lines, (line) => {
    writing += `M${x} ${y + line * gap}`;
    repeat(Math.floor((width * random.between(0.75, 1)) / step), () => {
      const rise = gap * random.pick([-0.3, -0.3, -0.25, -0.75, 0.4]);
      writing += random() < 0.18 ? `m${step} 0` : `c${step * 1.4} ${rise} ${-step * 0.3} ${rise} ${step} 0`;
    });
  });
  stroke(ctx, writing, ink, gap * 0.09);
}

/** A curling written sheet, 44 × 58 around the origin. */
export function page(ctx: Ctx, random: Random, paper = CREAM): void {
  fill(ctx, 'M-20-28Q0-25 22-29Q18 0 23 18L12 29Q-6 26-22 29Q-25 0-20-28z', paper);
  fill(ctx, 'M23 18L12 29l1-11z', mix(paper, INK, 0.3));
  scribble(ctx, random, -15, -16, 30, 5, 8, fade(mix(paper, '#2a1650', 0.7), 0.8));
}

/** Sheets strewn over an area. `flat` is 1 for pages in the air, and about 0.4 for pages on a floor. */
export function loosePages(ctx: Ctx, random: Random, area: Area, count: number, paper: string, flat = 0.4): void {
  repeat(count, (_, share) => {
    const scale = 0.8 + share * 0.5;
    at(ctx, area.x + random() * area.width, area.y + share * area.height, { scale, scaleY: scale * flat }, () => {
      ctx.rotate(random.between(-1.4, 1.4));
      page(ctx, random, mix(paper, '#43258a', random() * 0.35));
    });
  });
}
