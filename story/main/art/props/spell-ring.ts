import { at, fill, oval, radial, repeat, sparkle, stroke, TURN } from '#art/brush.ts';
import { fade } from '#art/palette.ts';
import type { Ctx, Magic } from '#art/types.ts';

const RUNES = [
  'M-4 6V-6l8 5-8 4',
  'M-5 5l5-11 5 11M-3 1h6',
  'M3-6a6 6 0 1 0 0 12a8 8 0 0 1 0-12',
  'M0-6V6M-5-3l10 6',
  'M-4-6l8 4-8 4 8 4',
];

/** A band of runes around the origin. Its glow reaches 1.2 times the radius. */
export function paintSpellRing(ctx: Ctx, radius: number, { color, core }: Magic): void {
  at(ctx, 0, 0, { scale: radius / 200 }, () => {
    const halo = [0, 0, 0.03, 0.1, 0.3, 0.55, 0].map((alpha) => fade(color, alpha));
    fill(ctx, oval(0, 0, 240), radial(ctx, 0, 0, 240, ...halo));
    stroke(ctx, oval(0, 0, 200), color, 8);
    for (const [ring, width] of [
      [200, 3],
      [190, 1],
      [160, 2],
    ] as const)
      stroke(ctx, oval(0, 0, ring), core, width);
    repeat(42, (index) =>
      at(ctx, 0, 0, { angle: (index * TURN) / 42 }, () => {
        if (index % 6) at(ctx, 0, -175, { scale: 1.3 }, () => stroke(ctx, RUNES[(index * 3) % 5] ?? '', core, 1.4));
        else fill(ctx, sparkle(0, -200, 30), core);
        stroke(ctx, 'M0-209v-5', color, 2);
      }),
    );
  });
}

/** The seven-pointed figure that turns inside the ring. */
export function paintHeptagram(ctx: Ctx, radius: number, { color, core }: Magic): void {
  repeat(7, (index) =>
    at(ctx, 0, 0, { angle: (index * TURN) / 7, scale: radius / 100 }, () => {
      stroke(ctx, 'M0-100L43 90', fade(color, 0.5), 4);
      stroke(ctx, 'M0-100L43 90', core, 1);
      stroke(ctx, oval(0, -66, 9), color, 1.2);
      fill(ctx, oval(0, -100, 3), core);
    }),
  );
}
