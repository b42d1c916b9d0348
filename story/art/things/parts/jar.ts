import { fill, linear, oval, repeat, stroke, within } from '#art/brush.ts';
import { CREAM, fade, SILVER } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { BRASS, piece, wire } from './solids.ts';

/** A jam jar 110 by 156 under a gingham cover. `inside` paints what it holds. */
export function jar(ctx: Ctx, cloth: string, inside: () => void): void {
  const glass = 'M-38-56V-44Q-54-36-54-14V58Q-54 78 0 78T54 58V-14Q54-36 38-44V-56z';
  fill(ctx, glass, linear(ctx, -54, 0, 54, 0, ...[0.55, 0.18, 0.14, 0.4].map((alpha) => fade('#9cc8f8', alpha))));
  within(ctx, glass, inside);
  stroke(ctx, oval(0, 61, 46, 11), fade(SILVER, 0.45), 1.4);
  wire(ctx, glass, '#c4dcff', 2.6);
  stroke(ctx, 'M-32-32Q-43-26-43-10V26M-43 38v8', fade(CREAM, 0.8), 5);
  stroke(ctx, 'M45-10V48', fade(SILVER, 0.4), 2);
  piece(
    ctx,
    'M-40-70Q0-84 40-70L42-56 58-38Q44-30 34-38Q22-26 10-36Q-4-26-16-36Q-30-28-38-38Q-48-32-58-40L-42-56z',
    CREAM,
    4,
    () =>
      repeat(9, (stripe) =>
        stroke(
          ctx,
          `M${stripe * 11 - 44} -84l${stripe * 3 - 12} 60M-60 ${stripe * 12 - 80}q60 10 120 0`,
          fade(cloth, 0.55),
          5.5,
        ),
      ),
  );
  wire(ctx, 'M-42-57Q0-47 42-57M14-53c-18-16-22 8 0 0c20-14 22 8 0 0l-5 20m5-20l10 17', BRASS, 2.2);
}
