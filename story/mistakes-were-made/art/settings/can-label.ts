import { at } from '#art/brush.ts';
import { SILVER } from '#art/palette.ts';
import { HANDS } from '../../../art/hands.ts';
import { closeUp, writtenSheet } from '../../../art/props/close-up.ts';
import { RED_INK } from '../../../art/things/parts/papers.ts';
import { wire } from '../../../art/things/parts/solids.ts';
import { wateringCan } from '../props/glasshouse-clues.ts';

export default closeUp('wood', '#2c4868', (ctx, { writing }) => {
  at(ctx, -14, -44, { scale: 0.72 }, () => wateringCan(ctx));
  at(ctx, 6, 40, { angle: -0.04 }, () =>
    writtenSheet(ctx, writing.words, { ...HANDS.elara, color: SILVER, weight: 0.02 }, [180, 88], '#2c3490'),
  );
  wire(ctx, 'M48-44Q84-36 80-2', RED_INK, 1.6);
});
