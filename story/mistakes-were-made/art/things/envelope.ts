import { at } from '#art/brush.ts';
import type { Ctx, Magic, Writing } from '#art/types.ts';
import { troddenEnvelope } from '../props/garden-things.ts';

/** Luna's envelope, which Mira has trodden on. */
export default function paint(ctx: Ctx, _magic: Magic, writing: Writing): void {
  at(ctx, 0, 0, { angle: -0.1 }, () => troddenEnvelope(ctx, writing.address));
}
