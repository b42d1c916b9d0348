import { write } from '#art/lettering.ts';
import { HANDS } from '../../../art/hands.ts';
import { closeUp } from '../../../art/props/close-up.ts';
import { sheet } from '../../../art/things/parts/papers.ts';
import { piece } from '../../../art/things/parts/solids.ts';

export default closeUp('stone', '#8070b8', (ctx, { writing }) => {
  piece(ctx, 'M100-34L-70 66-62 20z', '#c8b090', 2);
  piece(ctx, 'M100-34L-76-72-70-44z', '#e0d0b0', 2);
  sheet(ctx, 'M100-34L-98-46-84 40z');
  write(ctx, writing.words, HANDS.plain, { x: -82, y: -38, width: 92, height: 42 }, { angle: -0.12 });
});
