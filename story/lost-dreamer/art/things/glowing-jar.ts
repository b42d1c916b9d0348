import { at, haze } from '#art/brush.ts';
import { AMBER, GOLD } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { jar } from '../../../art/things/parts/jar.ts';
import { handwriting } from '../../../art/things/parts/papers.ts';

export default function paint(ctx: Ctx): void {
  at(ctx, 0, -12, {}, () =>
    jar(ctx, AMBER, () => {
      haze(ctx, 0, 20, 90, 100, GOLD, 1);
      handwriting(ctx, -36, 4, 72, 3, '#8a3c18', 18);
    }),
  );
}
