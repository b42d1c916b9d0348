import { write } from '#art/lettering.ts';
import { HANDS } from '../../../art/hands.ts';
import { closeUp } from '../../../art/props/close-up.ts';
import { pencil } from '../../../art/things/parts/papers.ts';
import { faultlessPage } from '../props/faultless-page.ts';

export default closeUp('wood', '#a86078', (ctx, { writing }) => {
  const [wish, ...truth] = (writing.quoted ?? '').split('\n');
  faultlessPage(ctx, () => {
    write(ctx, truth.join(' '), HANDS.octavio, { x: -76, y: -44, width: 152, height: 82 }, { size: 22, angle: -0.04 });
    write(ctx, `~~${wish}~~`, HANDS.octavio, { x: -60, y: 42, width: 120, height: 34 });
  });
  pencil(ctx, 62, 62, 0.3, 0.7);
});
