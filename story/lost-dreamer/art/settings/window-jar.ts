import { jarShelf } from '../props/jar-shelf.ts';
import { labeledJar } from '../props/labeled-jar.ts';

export default jarShelf('#020610b0', (ctx, { writing }) => labeledJar(ctx, writing.label, '#384068'));
