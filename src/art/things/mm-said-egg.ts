import { at, oval } from '../brush.ts';
import { chick } from '../props/eggs.ts';
import type { Ctx } from '../types.ts';
import { PAPER } from './parts/papers.ts';
import { piece } from './parts/solids.ts';
import { testimony } from './parts/testimony.ts';

/** What the front row said, under a sketch of the chick. */
export default function paint(ctx: Ctx): void {
  testimony(ctx, -0.12, PAPER, ['#b060c8', '#38b098', '#f8c830', '#d84050'], () => {
    piece(ctx, oval(0, 0, 54, 44), '#4868b8');
    at(ctx, 0, 40, { scale: 1.15 }, () => chick(ctx, 0, 0));
  });
}
