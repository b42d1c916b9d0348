import { stroke } from '#art/brush.ts';
import { INK } from '#art/palette.ts';
import { HANDS } from '../../../art/hands.ts';
import { closeUp } from '../../../art/props/close-up.ts';
import { notebookPage, writeOnPage } from '../props/quoted.ts';

export default closeUp('stone', '#283c78', (ctx, { writing }) => {
  notebookPage(ctx, () => {
    writeOnPage(ctx, writing.quoted, { ...HANDS.daubed, color: INK });
    stroke(ctx, 'M-52 52v16M6 56v22M48 52v10', INK, 2);
  });
});
