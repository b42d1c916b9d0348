import { fill, haze, oval, repeat, stroke } from '#art/brush.ts';
import { write } from '#art/lettering.ts';
import { HANDS } from '../../../art/hands.ts';
import { closeUp } from '../../../art/props/close-up.ts';
import { scribble } from '../../../art/props/scribble.ts';
import { pencil } from '../../../art/things/parts/papers.ts';
import { notebookPage } from '../props/quoted.ts';

const BLUE = HANDS.octavio.color;
const FAILURES = [209, 210, 211];

/** The notebook at Number 212. In the end that has a line through it too, and then every entry has Elara's dots. */
export default closeUp('wood', '#b87848', (ctx, { random, scenery, writing, magic }) => {
  const isDotted = scenery.includes('entriesDotted');
  const dots = (y: number): void =>
    repeat(isDotted ? 19 : 0, (dot) => fill(ctx, oval(dot * 9 - 80, y, 1.3), HANDS.elara.color));
  notebookPage(ctx, () => {
    for (const [row, number] of FAILURES.entries()) {
      const y = row * 28 - 58;
      write(ctx, String(number), HANDS.octavio, { x: -84, y: y - 10, width: 26, height: 17 });
      stroke(ctx, `${scribble(random, -50, y + 2, 130, 5)}M-86 ${y - 1}H86`, BLUE, 0.8);
      dots(y + 11);
    }
    haze(ctx, 0, 40, 110, 34, magic.color, 0.4);
    write(ctx, '212', HANDS.octavio, { x: -86, y: 22, width: 42, height: 36 });
    write(ctx, writing.power, HANDS.octavio, { x: -36, y: 20, width: 122, height: 40 }, { align: 'left', size: 26 });
    if (isDotted || scenery.includes('powerCrossedOut')) stroke(ctx, 'M-88 40H88', BLUE, 1.2);
    dots(64);
  });
  if (isDotted) pencil(ctx, 84, 62, -0.7, 0.8);
});
