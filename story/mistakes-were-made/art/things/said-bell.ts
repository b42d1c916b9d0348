import { arch, at } from '#art/brush.ts';
import type { Ctx } from '#art/types.ts';
import { piece } from '../../../art/things/parts/solids.ts';
import { testimony } from '../../../art/things/parts/testimony.ts';
import { bell } from '../props/bell.ts';

/** What was said in the belfry, under a sketch of the bell. */
export default function paint(ctx: Ctx): void {
  testimony(ctx, 0.13, '#f8d4c4', ['#689848', '#b060c8', '#883860', '#687088'], () => {
    piece(ctx, arch(0, 46, 104, 92), '#583078');
    at(ctx, 0, -36, { scale: 0.28 }, () => bell(ctx));
  });
}
