import { at, glow, haze } from '#art/brush.ts';
import { write } from '#art/lettering.ts';
import { INK } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { HANDS } from '../../../art/hands.ts';
import { jar } from '../../../art/things/parts/jar.ts';
import { deckle, PAPER, sheet } from '../../../art/things/parts/papers.ts';

/** A jar of words 156 tall, with a label tied across it. */
export function labeledJar(ctx: Ctx, label: string | undefined, light: string): void {
  haze(ctx, 0, 80, 70, 10, INK, 0.9);
  glow(ctx, 0, 10, 110, light, 0.3);
  jar(ctx, light, () => haze(ctx, 0, 20, 70, 80, light, 0.7));
  at(ctx, 0, 22, { angle: -0.04 }, () =>
    sheet(ctx, deckle(96, 76), PAPER, () =>
      write(ctx, label, HANDS.print, { x: -42, y: -32, width: 84, height: 64 }, { size: 19 }),
    ),
  );
}
