import { at } from '#art/brush.ts';
import { write } from '#art/lettering.ts';
import { HANDS } from '../../../art/hands.ts';
import { closeUp } from '../../../art/props/close-up.ts';
import { envelope, PAPER, pencil } from '../../../art/things/parts/papers.ts';

export default closeUp('wood', '#6c4468', (ctx, { writing }) => {
  at(ctx, 0, -4, { angle: -0.05, scale: 1.3 }, () =>
    envelope(ctx, PAPER, () =>
      write(ctx, writing.quoted, HANDS.wren, { x: -70, y: -42, width: 140, height: 84 }, { size: 20 }),
    ),
  );
  pencil(ctx, -10, 76, -0.06);
});
