import { HANDS } from '../../../art/hands.ts';
import { closeUp } from '../../../art/props/close-up.ts';
import { notebookPage, writeOnPage } from '../../../main/art/props/quoted.ts';

/** The line quotes two sentences, and the first is crossed out. */
export default closeUp('stone', '#38408c', (ctx, { writing }) => {
  notebookPage(ctx, () => writeOnPage(ctx, writing.quoted?.replace(/.+/, '~~$&~~'), HANDS.octavio));
});
