import { glow } from '#art/brush.ts';
import { write } from '#art/lettering.ts';
import { CREAM, GOLD, SILVER } from '#art/palette.ts';
import type { Ctx, Magic, Writing } from '#art/types.ts';
import { HANDS } from '../../../art/hands.ts';
import { piece, wire } from '../../../art/things/parts/solids.ts';

export default function paint(ctx: Ctx, _magic: Magic, writing: Writing): void {
  piece(ctx, 'M-92 36H92V64H-92z', '#383060', 3);
  piece(ctx, 'M-78-56H78L92 38H-92z', '#585088', 3, () => {
    glow(ctx, 0, -12, 80, GOLD, 0.25);
    write(ctx, writing.words, HANDS.elara, { x: -70, y: -48, width: 140, height: 66 }, { color: CREAM });
  });
  wire(ctx, 'M26 30L72 22Q80 24 73 28L30 35', SILVER, 1.6);
}
