import { closeUp } from '../../../art/props/close-up.ts';
import { silverNote } from '../props/quoted.ts';

export default closeUp('wood', '#6c4468', (ctx, { writing }) => silverNote(ctx, writing.quoted));
