import { at } from '#art/brush.ts';
import { jarShelf } from '../props/jar-shelf.ts';
import { labeledJar } from '../props/labeled-jar.ts';

export default jarShelf('#04182040', (ctx, { writing }) => {
  at(ctx, -57, 0, {}, () => labeledJar(ctx, writing.mira, '#5ce8c0'));
  at(ctx, 57, 0, {}, () => labeledJar(ctx, writing.cassian, '#f088a0'));
});
