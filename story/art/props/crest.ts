import { at, fill, glow, haze, linear, oval, repeat, rimmed, sparkle, stroke, within } from '#art/brush.ts';
import { AMBER, CREAM, fade, GOLD, INK, LAVENDER } from '#art/palette.ts';
import { seeded } from '#art/random.ts';
import type { Ctx } from '#art/types.ts';

/** The seventh star's place, from the crest's middle at scale 1. */
export const SEVENTH_PLACE = { x: 61, y: 8 };

const STARS = [
  [-61, 8],
  [-66, -34],
  [-39, -68],
  [0, -84],
  [39, -68],
  [66, -34],
  [SEVENTH_PLACE.x, SEVENTH_PLACE.y],
] as const;
const SHIELD = 'M0-126Q46-100 96-108Q90-60 98-10Q100 84 0 130Q-100 84-98-10Q-90-60-96-108Q-46-100 0-126z';

function paintTree(ctx: Ctx): void {
  const random = seeded('crest');
  const silver = linear(ctx, -40, -80, 40, 100, '#e6dcff', '#a690dc', '#7a62b4');
  let tree = 'M-40 88Q-8 80-8 44T-5 0H5Q8 20 8 44T40 88Q16 90 8 80L0 102L-8 80Q-16 90-40 88z';
  for (const [x, y] of STARS) {
    const [bendX, bendY] = [x * 0.1, y * 0.7 - 4];
    tree += `M4 46Q${bendX + 4} ${bendY + 3} ${x} ${y}Q${bendX - 4} ${bendY - 3} -4 46z`;
    repeat(7, (index, share) => {
      const along = 0.45 + share * 0.42;
      const blend = (from: number, bend: number, to: number): number =>
        (1 - along) ** 2 * from + 2 * along * (1 - along) * bend + along ** 2 * to;
      const angle = Math.atan2(y - bendY, x - bendX) + (index % 2 ? 0.9 : -0.9);
      at(ctx, blend(0, bendX, x), blend(46, bendY, y), { angle, scale: random.between(0.7, 1.1) }, () =>
        fill(ctx, 'M0 0q7-6 15 0q-8 5-15 0', random.pick(['#8f7fd0', '#6d60b8', '#b3a3e8'])),
      );
    });
  }
  at(ctx, 1.5, 2.5, {}, () => fill(ctx, tree, fade(INK, 0.6)));
  fill(ctx, tree, silver);
  stroke(ctx, 'M-2 20q3 44-14 62M3 30q-2 34 12 50', '#4a3888', 0.8);
  // The mason's snail, on the twig nearest the seventh star.
  fill(ctx, 'M27 9l14-3 3-5 1 1-2 7z', '#e6dcff');
  fill(ctx, oval(34, 3, 4.6), '#e8c8b0');
  stroke(ctx, 'M34 3a1 1 0 0 1 2 0a2.2 2.2 0 0 1-4.4 0a3.4 3.4 0 0 1 6-2', '#5a3870', 0.7);
}

function paintGilded(ctx: Ctx): void {
  glow(ctx, 0, 0, 32, AMBER, 0.5);
  at(ctx, 0, 0, { angle: 0.785 }, () => fill(ctx, sparkle(0, 0, 12), '#d98e3c'));
  fill(ctx, sparkle(0, 0, 18), GOLD);
  fill(ctx, 'M0 0V-18L-4-4zH18L4-4zV18L4 4zH-18L-4 4z', CREAM);
}

/** The school's shield, centered on (x, y): about 200 by 260 units at scale 1. */
export function paintCrest(
  ctx: Ctx,
  x: number,
  y: number,
  scale: number,
  seventh: 'scratched' | 'bare' = 'scratched',
): void {
  const random = seeded('strokes');
  at(ctx, x, y, { scale }, () => {
    at(ctx, 2, 7, { scale: 1.11 }, () => fill(ctx, SHIELD, fade(INK, 0.5)));
    at(ctx, 0, 0, { scale: 1.09 }, () =>
      rimmed(ctx, SHIELD, linear(ctx, -100, -100, 100, 120, '#a48acb', '#624894', '#8a5a80'), '#f3dcc8', 0, -1.5),
    );
    fill(ctx, SHIELD, '#171248');
    within(ctx, SHIELD, () => {
      haze(ctx, 0, -20, 130, 140, '#4a34a8', 0.9);
      stroke(ctx, SHIELD, fade(INK, 0.5), 7);
    });
    at(ctx, 0, 0, { scale: 0.93 }, () => stroke(ctx, SHIELD, fade(GOLD, 0.7), 1));
    paintTree(ctx);
    for (const [index, [starX, starY]] of STARS.entries()) {
      at(ctx, starX, starY, {}, () => {
        if (index < 6) return paintGilded(ctx);
        haze(ctx, 0, 0, 24, 24, INK, 0.7);
        rimmed(ctx, sparkle(0, 0, 18), '#0d0924', fade(LAVENDER, 0.8), 0.7, 1);
        if (seventh === 'bare') return fill(ctx, oval(0, 0, 1.6), LAVENDER);
        repeat(19, (line) => {
          const reach = random.between(12, 19) - Math.abs(line - 9) * 0.7;
          stroke(ctx, `M${-reach} ${line * 2 - 18}h${reach * 2}`, '#d8ccf0', 0.55);
        });
      });
    }
  });
}
