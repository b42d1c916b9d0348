import { arch, at, fill, oval, repeat, stroke } from '#art/brush.ts';
import { CREAM, fade, GOLD, INK, NAVY } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { deckle, handwriting, pencil, RED_INK, sheet } from '../../../art/things/parts/papers.ts';
import { piece } from '../../../art/things/parts/solids.ts';

/** What Wren saw from behind the dust sheet: a tall boy, talking to the Door. */
export default function paint(ctx: Ctx): void {
  at(ctx, 0, 0, { angle: -0.06 }, () => {
    sheet(ctx, deckle(136, 164, 1), CREAM, () => {
      repeat(14, (line) => stroke(ctx, `M-70 ${line * 11 - 68}h140`, fade('#5a8cd8', 0.35), 0.5));
      fill(ctx, arch(24, 32, 58, 102), '#4a3c88');
      stroke(ctx, 'M10-54V32M24-68V32M38-54V32', fade(INK, 0.4), 0.8);
      fill(ctx, 'M-5 32V-24Q-4-46 6-56V32L-10 44H-52z', '#8cd0f8');
      fill(ctx, 'M14-16a4 4 0 1 1 4 0l2 9h-8z', GOLD);
      piece(ctx, 'M-36 6l-2 28h-1v5h12l-4-5 3-22 3 22v5h12l-6-5-1-28z', NAVY);
      piece(ctx, 'M-42 10L-35-26q2-6 9-7h4q5 1 6 8l4 7 8-7 3 3-10 11-6-6 2 27z', '#2c3490', 2);
      piece(ctx, oval(-22, -42, 8, 9), '#e8c0a0', 2);
      piece(ctx, 'M-29-37Q-36-48-28-52l-1-4 6 2q12-2 11 8l-10-1-2 7z', NAVY);
      fill(ctx, oval(-17.5, -43, 1), NAVY);
      stroke(ctx, 'M-10-39q8-2 14 4M-10-35q6 0 9 4', RED_INK, 1.1);
      handwriting(ctx, -54, 53, 108, 3);
    });
  });
  pencil(ctx, 50, 78, -1.28, 0.95);
}
