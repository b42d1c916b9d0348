import { stroke } from '#art/brush.ts';
import type { Ctx } from '#art/types.ts';
import { DARK_INK } from '../../../art/things/parts/papers.ts';
import { piece, WOOD, wire } from '../../../art/things/parts/solids.ts';
import { testimony } from '../../../art/things/parts/testimony.ts';

/** What was said on the stair, under a sketch of it, one step short. */
export default function paint(ctx: Ctx): void {
  testimony(ctx, -0.03, '#cce0f4', ['#d84050', '#687088', '#38b098', '#883860'], () => {
    piece(ctx, 'M-56 44V26h22V8h22v-18h22V44zM32 44V-44h24V44z', WOOD, 3);
    wire(ctx, 'M-56 43V26h22V8h22v-18h22M33-44h23', '#e04454', 5);
    ctx.setLineDash([3, 4]);
    stroke(ctx, 'M10-12v-16h22M10-10h22', DARK_INK, 1.5);
    ctx.setLineDash([]);
  });
}
