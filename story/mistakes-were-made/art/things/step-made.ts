import { at } from '#art/brush.ts';
import type { Ctx, Magic } from '#art/types.ts';
import { dusk, lightForm } from '../props/power-light.ts';

/** The end of whatever turned the screws. */
export default function paint(ctx: Ctx, magic: Magic): void {
  dusk(ctx, magic, '#681838');
  at(ctx, 0, 0, { angle: 0.6 }, () => lightForm(ctx, magic, 'M-9 80Q-8 20-28-28C-42-92 42-92 28-28Q8 20 9 80'));
}
