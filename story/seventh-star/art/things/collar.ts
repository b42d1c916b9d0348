import { fill, oval, repeat, stroke } from '#art/brush.ts';
import { fade } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { RED_INK } from '../../../art/things/parts/papers.ts';
import { CHINA, piece } from '../../../art/things/parts/solids.ts';

/** Lucan's collar from behind, sewn back on, with four faded green marks. */
export default function paint(ctx: Ctx): void {
  piece(ctx, 'M-34-84H34V-20H-34z', '#e8c0a8', 7);
  piece(ctx, 'M-44-92H44Q46-62 26-52l-8-8-8 10-10-9-10 9-8-10-8 8Q-46-62-44-92z', '#c8a860', 5);
  piece(ctx, 'M-92 84Q-94 20-48 6H48Q94 20 92 84z', '#303878', 8, () => {
    piece(ctx, 'M-14 20H14L22 86H-22z', '#d8c8a0', 2);
  });
  piece(ctx, 'M-46-34Q0-22 46-34L58 14Q0 34-58 14z', CHINA, 5);
  repeat(9, (stitch) =>
    stroke(ctx, `M${stitch * 11 - 46} ${22 - (stitch - 4) ** 2 * 0.55}l${(stitch % 3) * 3 - 2} 10`, RED_INK, 1.4),
  );
  repeat(4, (finger) =>
    fill(ctx, oval(finger * 14 - 21, finger % 3 ? -2 : -6, 5, 9, finger * 0.14 - 0.2), fade('#38a868', 0.75)),
  );
}
