import { at, oval } from '#art/brush.ts';
import type { Ctx } from '#art/types.ts';
import { PAPER } from '../../../art/things/parts/papers.ts';
import { piece } from '../../../art/things/parts/solids.ts';
import { testimony } from '../../../art/things/parts/testimony.ts';
import { chick } from '../props/eggs.ts';

/** What the front row said, under a sketch of the chick. */
export default function paint(ctx: Ctx): void {
  testimony(ctx, -0.12, PAPER, ['#b060c8', '#38b098', '#f8c830', '#d84050'], () => {
    piece(ctx, oval(0, 0, 54, 44), '#4868b8');
    at(ctx, 0, 40, { scale: 1.15 }, () => chick(ctx, 0, 0));
  });
}
