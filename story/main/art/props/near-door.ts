import { at, wash } from '#art/brush.ts';
import { INK } from '#art/palette.ts';
import type { Ctx, Frame } from '#art/types.ts';
import { paintHollowDoor } from '../../../art/props/hollow-door.ts';
import { stoneWall } from '../../../art/props/masonry.ts';
import { paintRoot } from '../../../art/props/roots.ts';

/** The foot of the Hollow Door from an arm's length away, with its keyhole above the picture. */
export function paintNearDoor(ctx: Ctx, frame: Frame): void {
  const { random } = frame;
  wash(ctx, frame, 0, 1000, INK, INK);
  stoneWall(ctx, frame, 1000, '#141834', '#20284c', '#0c0c24');
  at(ctx, 0, 1700, { scale: 3.1, scaleY: 5.6 }, () => paintHollowDoor(ctx, random, { open: 0.001 }));
  for (const side of [-1, 1])
    for (const x of [600, 700, 830])
      paintRoot(
        ctx,
        random,
        [side * (x - 60), -40, side * (x + 160), 300, side * (x - 90), 560, side * (x + 120), 1100],
        x / 9,
        {
          color: '#0a081c',
          rim: '#4a68a8',
          toward: -side,
        },
      );
}
