import { at } from '#art/brush.ts';
import { CREAM } from '#art/palette.ts';
import { HANDS } from '../../../art/hands.ts';
import { closeUp, writtenSheet } from '../../../art/props/close-up.ts';

export default closeUp('wood', '#584070', (ctx, { writing }) => {
  at(ctx, 0, 0, { angle: -0.05 }, () =>
    writtenSheet(ctx, writing.words, { ...HANDS.daubed, color: '#2858c8' }, [196, 160], CREAM),
  );
});
