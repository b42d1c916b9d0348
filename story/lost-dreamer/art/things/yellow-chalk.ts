import { at } from '#art/brush.ts';
import type { Ctx } from '#art/types.ts';
import { piece } from '../../../art/things/parts/solids.ts';

export default function paint(ctx: Ctx): void {
  at(ctx, 0, 30, { angle: 0.5 }, () => piece(ctx, 'M-13 40V-44L0-62L13-50V40Q0 48-13 40z', '#ffd838', 5));
}
