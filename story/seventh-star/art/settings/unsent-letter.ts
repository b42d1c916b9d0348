import { closeUp } from '../../../art/props/close-up.ts';
import { silverNote } from '../../../main/art/props/quoted.ts';

export default closeUp('stone', '#6878b8', (ctx, { writing }) => silverNote(ctx, `~~${writing.quoted ?? ''}~~`));
