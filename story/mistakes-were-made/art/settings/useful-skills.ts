import { at, oval, slab, stroke } from '#art/brush.ts';
import { write } from '#art/lettering.ts';
import { HANDS } from '../../../art/hands.ts';
import { closeUp } from '../../../art/props/close-up.ts';
import { DARK_INK, deckle, PAPER, print, sheet } from '../../../art/things/parts/papers.ts';
import { smile } from '../props/eggs.ts';

/** The letters on each side of a word's first o. In a word with none, the face comes last. */
function aroundItsO(word = ''): [string, string] {
  const index = word.indexOf('o');
  return index < 0 ? [word, ''] : [word.slice(0, index), word.slice(index + 1)];
}

export default closeUp('wood', '#3c5c58', (ctx, { writing }) =>
  at(ctx, 0, 0, { angle: -0.03 }, () =>
    sheet(ctx, deckle(180, 184), PAPER, () => {
      print(ctx, -76, -74, 152, 5);
      write(ctx, writing.heading, HANDS.print, { x: -76, y: -32, width: 152, height: 26 }, { align: 'left' });
      stroke(ctx, slab(-76, -2, 152, 76), DARK_INK, 0.8);
      const [before, after] = aroundItsO(writing.answer);
      write(ctx, before, HANDS.noll, { x: -72, y: 8, width: 46, height: 54 }, { align: 'right', size: 46 });
      stroke(ctx, oval(-9, 39, 15), HANDS.noll.color, 3.4);
      smile(ctx, -9, 38, 11, HANDS.noll.color);
      write(ctx, after, HANDS.noll, { x: 8, y: 8, width: 64, height: 54 }, { align: 'left', size: 46 });
    }),
  ),
);
