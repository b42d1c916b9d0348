import { HANDS } from '../../../art/hands.ts';
import { closeUp } from '../../../art/props/close-up.ts';
import { notebookPage, writeOnPage } from '../props/quoted.ts';

export default closeUp('wood', '#6c4468', (ctx, { writing }) => {
  notebookPage(ctx, () => writeOnPage(ctx, writing.quoted, HANDS.octavio));
});
