import { at } from '#art/brush.ts';
import { write } from '#art/lettering.ts';
import type { Ctx, Magic, Writing } from '#art/types.ts';
import { HANDS } from '../../../art/hands.ts';
import { DARK_INK, deckle, sheet } from '../../../art/things/parts/papers.ts';
import { numeral } from '../props/numerals.ts';
import { PATTERNS, patternedCup } from '../props/staff-china.ts';

/** Octavio's drawing of who came when. */
export default function paint(ctx: Ctx, _magic: Magic, writing: Writing): void {
  sheet(ctx, deckle(180, 188, 0.8), '#dce8f8', () => {
    const names = [writing.first, writing.second, writing.third, writing.fourth];
    for (const [index, pattern] of PATTERNS.entries()) {
      const y = index * 44 - 80;
      numeral(ctx, index + 1, -68, y + 24, 19, DARK_INK);
      at(ctx, -36, y, { scale: 0.5 }, () => patternedCup(ctx, pattern));
      write(ctx, names[index], HANDS.octavio, { x: 2, y: y - 5, width: 82, height: 38 }, { size: 17, align: 'left' });
    }
  });
}
