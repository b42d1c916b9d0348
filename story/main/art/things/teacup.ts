import { at, fill, haze, linear, oval, repeat, stroke } from '#art/brush.ts';
import { write } from '#art/lettering.ts';
import { CREAM, fade, VIOLET } from '#art/palette.ts';
import type { Ctx, Magic, Writing } from '#art/types.ts';
import { HANDS } from '../../../art/hands.ts';
import { cup, saucer } from '../../../art/things/parts/crockery.ts';
import { GREEN_INK } from '../../../art/things/parts/papers.ts';
import { BRASS, CHINA, piece, wire, wisp } from '../../../art/things/parts/solids.ts';

/** The visitor's cup, initialed and ringed like a tree, and a green thumbprint on the saucer. */
export default function paint(ctx: Ctx, _magic: Magic, writing: Writing): void {
  saucer(ctx, 0, 52, 90, 30);
  haze(ctx, 6, 56, 50, 14, VIOLET, 0.6);
  at(ctx, -6, -22, { scale: 1.75 }, () =>
    cup(
      ctx,
      CHINA,
      GREEN_INK,
      () => {
        repeat(11, (ring) =>
          stroke(
            ctx,
            oval(0, ring * 0.9 + 1, 28.5 - ring * 0.6, 13.5 - ring * 0.3),
            fade('#8a4828', ring % 3 ? 0.5 : 0.9),
            ring % 2 ? 0.3 : 0.55,
          ),
        );
        fill(ctx, oval(0, 12, 21, 10), linear(ctx, -20, 0, 20, 14, '#6a2c1c', '#d88838'));
        stroke(ctx, 'M4 6q7 0 11 3', fade(CREAM, 0.7), 0.8);
      },
      15,
    ),
  );
  fill(ctx, oval(-6, 34, 14, 13), GREEN_INK);
  write(ctx, writing.initial, HANDS.painted, { x: -16, y: 23, width: 20, height: 22 });
  repeat(5, (ring) => stroke(ctx, oval(-58, 58, 2 + ring * 2, 1 + ring * 1.3, 0.4), fade(GREEN_INK, 0.8), 0.8));
  wire(ctx, 'M34 70L84 48', BRASS, 3);
  piece(ctx, oval(28, 72, 12, 5.5, -0.3), BRASS, 3);
  wisp(ctx, -14, -36, 56);
  wisp(ctx, 8, -40, 38);
}
