import { at, fill, linear, repeat, slab, stroke } from '#art/brush.ts';
import { CREAM, fade, GOLD, INK, mix } from '#art/palette.ts';
import type { Ctx, Random } from '#art/types.ts';
import { paintWriting } from './scribble.ts';

const BINDINGS = ['#a8405e', '#35708a', '#c98a48', '#6a48b8', '#3d4aa0', '#8a3f8f', '#47806c', '#d8b48c'] as const;

/** The color that things sink toward, and how far, from 0 to 1. */
export type Shade = readonly [color: string, share: number];

/** Books standing on a shelf that runs right from (x, bottom). */
export function bookRow(
  ctx: Ctx,
  random: Random,
  x: number,
  bottom: number,
  width: number,
  height: number,
  shade: Shade,
): void {
  const gilt = fade(mix(GOLD, ...shade), 0.7);
  for (let left = x; left < x + width - height * 0.3; ) {
    const [thick, tall] = [height * random.between(0.13, 0.28), height * random.between(0.66, 1)];
    const lean = random() < 0.1 ? 0.2 : 0;
    left += lean * tall;
    at(ctx, left, bottom, { angle: -lean }, () => {
      fill(ctx, slab(0, -tall, thick, tall, 2), mix(random.pick(BINDINGS), ...shade));
      ctx.fillStyle = gilt;
      ctx.fillRect(1, -tall * 0.84, thick - 2, tall * random.pick([0.03, 0.03, 0.14]));
      ctx.fillRect(1, -tall * 0.18, thick - 2, tall * 0.03);
    });
    left += thick + 1;
  }
}

/** A case of `rows` shelves whose lower left corner is (x, bottom). */
export function bookcase(
  ctx: Ctx,
  random: Random,
  x: number,
  bottom: number,
  width: number,
  height: number,
  rows: number,
  shade: Shade,
): void {
  const step = height / rows;
  const wood = mix('#7a4560', ...shade);
  fill(ctx, slab(x, bottom - height, width, height), mix(wood, INK, 0.6));
  repeat(rows, (row) => {
    const y = bottom - row * step;
    bookRow(ctx, random, x + step * 0.1, y - step * 0.06, width - step * 0.1, step * 0.78, shade);
    fill(
      ctx,
      slab(x, y - step, width, step),
      linear(ctx, 0, y - step, 0, y - step * 0.4, fade(INK, 0.45), fade(INK, 0)),
    );
    stroke(ctx, `M${x} ${y}h${width}`, wood, step * 0.12);
  });
  stroke(ctx, slab(x, bottom - height, width, height), wood, step * 0.17);
}

/** A leaning stack on (x, bottom). Each book is about 90 × 19 at scale 1. */
export function bookPile(
  ctx: Ctx,
  random: Random,
  x: number,
  bottom: number,
  count: number,
  shade: Shade,
  scale = 1,
): void {
  at(ctx, x, bottom, { scale }, () =>
    repeat(count, (index) => {
      const half = random.between(36, 52) - index * 0.6;
      at(ctx, random.between(-8, 8), -index * 19, { angle: random.between(-0.04, 0.04), flip: random() < 0.5 }, () => {
        fill(ctx, slab(-half, -19, half * 2, 19, 5), mix(random.pick(BINDINGS), ...shade));
        if (random() < 0.6) fill(ctx, slab(7 - half, -15, half * 2 - 8, 11), mix('#ecd6b4', ...shade));
        else stroke(ctx, `M${12 - half}-16v13M${half - 12}-16v13M-10-9h20`, mix(GOLD, ...shade));
      });
    }),
  );
}

/** An open book facing the viewer, 220 × 130 around the origin. */
export function openBook(ctx: Ctx, random: Random, cover: string, ink = '#6a4a7a'): void {
  for (const flip of [true, false]) {
    at(ctx, 0, 0, { flip }, () => {
      fill(ctx, 'M-1-40L100-52l12 104Q50 48 12 62Q6 68-1 68z', cover);
      fill(ctx, 'M0-40L95-54l10 99Q40 38 0 60z', '#c9a488');
      fill(ctx, 'M0-42Q34-72 90-60l8 96Q36 26 0 58z', linear(ctx, 0, 0, 70, 0, '#cfa58a', '#f6e2bd', CREAM));
      at(ctx, 16, -38, { angle: -0.13 }, () =>
        paintWriting(ctx, random, { x: 0, y: -12, width: 68, height: 72 }, 12, ink),
      );
    });
  }
}
