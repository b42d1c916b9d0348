import { at, fill, glow, haze, linear, oval, radial, repeat, stroke, within } from '#art/brush.ts';
import { fade, SILVER } from '#art/palette.ts';
import { seeded } from '#art/random.ts';
import type { Ctx } from '#art/types.ts';

const SEAS = [
  [-38, -44, 34],
  [-62, -4, 34],
  [-40, 36, 26],
  [-12, -16, 18],
  [10, -52, 24],
  [36, -24, 26],
  [62, 10, 17],
  [70, -34, 11],
] as const;

/** The full moon, with the same face in every picture. */
export function paintMoon(ctx: Ctx, x: number, y: number, radius: number): void {
  const random = seeded('moon');
  glow(ctx, x, y, radius * 2.2 + 220, '#6d5cf0', 0.5);
  glow(ctx, x, y, radius * 1.9, '#ffe9f4', 0.85);
  at(ctx, x, y, { scale: radius / 100 }, () => {
    for (const halo of [116, 140, 174]) fill(ctx, oval(0, 0, halo), fade(SILVER, 0.035));
    fill(ctx, oval(0, 0, 100), radial(ctx, 28, -24, 140, '#fffffa', '#fff9e8', '#fbebdc', '#d9cbf4'));
    within(ctx, oval(0, 0, 100), () => {
      for (const [seaX, seaY, size] of SEAS) {
        repeat(9, () => {
          const blot = oval(
            seaX + (random() - 0.5) * size,
            seaY + (random() - 0.5) * size,
            size * random.between(0.3, 0.7),
          );
          fill(ctx, blot, '#a897dc0b');
        });
        haze(ctx, seaX, seaY, size * 1.6, size * 1.4, '#b3a2e4', 0.16);
      }
      repeat(26, () => {
        const [reach, size] = [random.between(25, 94), 1.5 + random() ** 3 * 8];
        at(ctx, 0, 0, { angle: random() * 7 }, () => {
          const crater = oval(reach, 0, size * Math.sqrt(1 - (reach / 104) ** 2), size);
          fill(ctx, crater, linear(ctx, reach - size, 0, reach + size, 0, '#a08fd608', '#a08fd63c'));
          stroke(ctx, crater, '#ffffff66', 0.5);
        });
      });
    });
    stroke(ctx, oval(0, 0, 99.5), '#ffffffcc', 1.4);
  });
}
