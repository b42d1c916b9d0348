import { at, fill, haze, repeat, slab, stroke, TURN } from '#art/brush.ts';
import { write } from '#art/lettering.ts';
import { fade, INK, LAVENDER, SILVER } from '#art/palette.ts';
import type { Ctx, Magic, Writing } from '#art/types.ts';
import { HANDS } from '../../../art/hands.ts';
import { flame } from '../../../art/props/candle.ts';
import { paintMask } from '../../../art/props/hooded.ts';
import { stain } from '../../../art/things/parts/papers.ts';
import { drip, piece } from '../../../art/things/parts/solids.ts';

/** A black card with the Circle's mask, damp from the lake. */
export default function paint(ctx: Ctx, _magic: Magic, writing: Writing): void {
  haze(ctx, 0, 0, 98, 98, '#9a50f0', 0.6);
  at(ctx, 0, -2, { angle: 0.16 }, () => {
    piece(ctx, 'M-46-76H46q0 12 12 12V64q-12 0-12 12H-46q0-12-12-12V-64q12 0 12-12z', '#0e0820', 1, () => {
      fill(ctx, slab(-60, -80, 120, 160), fade(INK, 0.7));
      stroke(ctx, 'M-41-69H41q2 9 10 10V59q-8 1-10 10H-41q-2-9-10-10V-59q8-1 10-10z', LAVENDER, 1.3);
      repeat(12, (index) =>
        at(ctx, Math.sin((index * TURN) / 12) * 33, Math.cos((index * TURN) / 12) * 33 - 17, { scale: 0.45 }, () =>
          flame(ctx, '#b070ff'),
        ),
      );
      at(ctx, 0, -22, { scale: 0.56 }, () => paintMask(ctx));
      write(ctx, writing.words, HANDS.script, { x: -46, y: 22, width: 92, height: 40 }, { color: SILVER });
      stain(ctx, 50, 68, 32, '#3c98a0');
    });
  });
  drip(ctx, 48, 86, 8);
  drip(ctx, 66, 66, 5);
}
