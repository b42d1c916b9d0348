import { at, fill, repeat } from '#art/brush.ts';
import { CREAM, fade, INK, mix } from '#art/palette.ts';
import type { Area, Ctx, Random } from '#art/types.ts';
import { paintWriting } from './scribble.ts';

/** A curling written sheet, 44 × 58 around the origin. */
export function page(ctx: Ctx, random: Random, paper = CREAM): void {
  fill(ctx, 'M-20-28Q0-25 22-29Q18 0 23 18L12 29Q-6 26-22 29Q-25 0-20-28z', paper);
  fill(ctx, 'M23 18L12 29l1-11z', mix(paper, INK, 0.3));
  paintWriting(ctx, random, { x: -16, y: -24, width: 33, height: 41 }, 8, fade(mix(paper, '#2a1650', 0.7), 0.8));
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
