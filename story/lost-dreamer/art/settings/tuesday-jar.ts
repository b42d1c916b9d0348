import { at } from '#art/brush.ts';
import { jarShelf } from '../props/jar-shelf.ts';
import { labeledJar } from '../props/labeled-jar.ts';

export default jarShelf('#020610b0', (ctx, { writing }) => {
  for (const x of [-210, 210, -112, 112])
    at(ctx, x, 8, { scale: 0.8, alpha: 0.5 }, () => labeledJar(ctx, writing.name, '#6848a0'));
  labeledJar(ctx, writing.label, '#8860c8');
});
