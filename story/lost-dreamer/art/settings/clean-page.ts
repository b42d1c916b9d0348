import { write } from '#art/lettering.ts';
import { HANDS } from '../../../art/hands.ts';
import { closeUp } from '../../../art/props/close-up.ts';
import { faultlessPage } from '../props/faultless-page.ts';

export default closeUp('wood', '#a86078', (ctx, { writing }) =>
  faultlessPage(ctx, () =>
    write(ctx, writing.quoted, HANDS.octavio, { x: -74, y: -40, width: 148, height: 110 }, { size: 30 }),
  ),
);
