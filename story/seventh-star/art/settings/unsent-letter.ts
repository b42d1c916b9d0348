import { closeUp } from '../../../art/props/close-up.ts';
import { silverNote } from '../../../main/art/props/quoted.ts';

export default closeUp('wood', '#48407c', (ctx, { writing }) => silverNote(ctx, `~~${writing.quoted ?? ''}~~`));
