import { at, fill, oval, slab, sparkle, stroke } from '#art/brush.ts';
import { write } from '#art/lettering.ts';
import { fade } from '#art/palette.ts';
import { HANDS } from '../../../art/hands.ts';
import { closeUp } from '../../../art/props/close-up.ts';
import { RED_INK } from '../../../art/things/parts/papers.ts';
import { piece } from '../../../art/things/parts/solids.ts';

export default closeUp('stone', '#206060', (ctx, { writing }) => {
  at(ctx, 0, 0, { angle: -0.06 }, () => {
    const outline =
      'M-96-62H96q0 10 10 10V-11a11 11 0 0 0 0 22V52q-10 0-10 10H-96q0-10-10-10V11a11 11 0 0 0 0-22V-52q10 0 10-10z';
    piece(ctx, outline, '#f4bc58', 2, () => {
      stroke(ctx, slab(-88, -54, 176, 108, 6), '#7a3590', 1.4);
      write(ctx, writing.name, HANDS.script, { x: -78, y: -50, width: 126, height: 36 }, { size: 26 });
      stroke(ctx, oval(68, -34, 14), fade(RED_INK, 0.75), 2);
      fill(ctx, sparkle(68, -34, 10), fade(RED_INK, 0.75));
      write(ctx, writing.words, HANDS.print, { x: -80, y: -8, width: 160, height: 56 }, { size: 16 });
    });
  });
});
