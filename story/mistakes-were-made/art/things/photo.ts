import { at } from '#art/brush.ts';
import { seeded } from '#art/random.ts';
import type { Ctx } from '#art/types.ts';
import { framedPicture } from '../props/joinery.ts';
import { classPhotograph } from '../props/marking-clues.ts';

/** The class photograph, with a blank in its front row. */
export default function paint(ctx: Ctx): void {
  at(ctx, 0, 0, { scale: 0.96 }, () => {
    framedPicture(ctx, 0, 0, 176, 136, () =>
      at(ctx, 4, -26, { scale: 1.5 }, () => classPhotograph(ctx, seeded('photo'), true)),
    );
  });
}
