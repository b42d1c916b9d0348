import { at, oval, repeat, slab } from '#art/brush.ts';
import { SILVER } from '#art/palette.ts';
import { HANDS } from '../../../art/hands.ts';
import { closeUp, writtenSheet } from '../../../art/props/close-up.ts';
import { PEWTER, plank, wire } from '../../../art/things/parts/solids.ts';

export default closeUp('stone', '#38408c', (ctx, { writing }) => {
  repeat(41, (link) =>
    wire(ctx, link % 2 ? `M${link * 12 - 245} -74h10` : oval(link * 12 - 240, -74, 8, 5), PEWTER, 2.6),
  );
  plank(ctx, slab(-96, -62, 192, 124, 7));
  at(ctx, 0, 0, { angle: 0 }, () =>
    writtenSheet(ctx, writing.words, { ...HANDS.elara, color: SILVER, weight: 0.02 }, [176, 108], '#2c3490'),
  );
  for (const x of [-60, 60]) wire(ctx, oval(x, -66, 3, 10), PEWTER, 2.2);
});
