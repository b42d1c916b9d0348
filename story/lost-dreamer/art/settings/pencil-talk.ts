import { at } from '#art/brush.ts';
import { write } from '#art/lettering.ts';
import { HANDS } from '../../../art/hands.ts';
import { closeUp } from '../../../art/props/close-up.ts';
import { envelope, PAPER, pencil } from '../../../art/things/parts/papers.ts';

export default closeUp('wood', '#484090', (ctx, { writing, scenery }) => {
  at(ctx, 0, -4, { angle: -0.04, scale: 1.32 }, () =>
    envelope(ctx, PAPER, () => {
      write(ctx, writing.question, HANDS.wren, { x: -70, y: -48, width: 140, height: 22 }, { size: 16 });
      write(ctx, writing.answer, HANDS.octavio, { x: -70, y: -22, width: 140, height: 22 }, { size: 14 });
      if (scenery.includes('replied'))
        write(ctx, writing.reply, HANDS.wren, { x: -68, y: 6, width: 136, height: 38 }, { size: 15, angle: 0.1 });
    }),
  );
  pencil(ctx, -10, 80, -0.06);
});
