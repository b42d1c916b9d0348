import { at, stroke, vignette, wash } from '#art/brush.ts';
import { dust } from '#art/lighting.ts';
import type { Ctx, Frame, Setting } from '#art/types.ts';
import { MOTH_GOLD, SEA_BLACK, SEA_FOAM } from '../../../art/props/dream.ts';
import { paintBackdrop } from '../../../art/props/moment.ts';
import jarRoom from '../settings/jar-room.ts';

/** One shelf of the jar room, close to. `paint` draws on it at a thing's size, with the shelf at y = 78. */
export function jarShelf(tint: string, paint: (ctx: Ctx, frame: Frame) => void): Setting {
  const paintShelf = (ctx: Ctx, frame: Frame): void => {
    paintBackdrop(ctx, frame, jarRoom, { on: [200, 400], zoom: 1.6, tint });
    wash(ctx, frame, 640, 1000, '#3c6c70', '#102838', SEA_BLACK);
    stroke(ctx, `M${frame.left} 640H${frame.right}`, '#68b0a0', 4);
    at(ctx, 0, 400, { scale: 3.5 }, () => paint(ctx, frame));
  };
  return {
    light: { color: MOTH_GOLD, from: 'left' },
    back: [paintShelf],
    front: [vignette],
    motion: () => [dust({ x: -400, y: 60, width: 800, height: 560 }, SEA_FOAM, 14)],
  };
}
