import { additive, at, fill, glow, haze, linear, oval, repeat, sparkle, wash } from '#art/brush.ts';
import { CREAM, fade, GOLD, LAVENDER, ROSE, SILVER } from '#art/palette.ts';
import { type Ctx, type Frame, HEIGHT, type Motion, type Random } from '#art/types.ts';

const NIGHT = ['#0a0a2e', '#1b1660', '#3d2490', '#7c3aa6', '#d774b8'];

export const BIRD = 'M0 0q-8-10-18-6q10 0 18 10q8-10 18-12Q6-10 0 0';

/** Covers the whole frame. `colors` run from the zenith down to the horizon, and the stars thin out toward it. */
export function paintSky(ctx: Ctx, frame: Frame, horizon = 700, colors = NIGHT): void {
  wash(ctx, frame, 0, horizon, ...colors);
  wash(ctx, frame, horizon - 1, HEIGHT, colors.at(-1) ?? ROSE, '#12103a');
  paintStars(ctx, frame, horizon * 0.85);
}

export function paintStars(ctx: Ctx, { left, right, width, random }: Frame, bottom: number): void {
  repeat(Math.round(width / 3), (index) => {
    const [x, y] = [random.between(left, right), random() * bottom];
    const color = fade(random.pick([SILVER, CREAM, GOLD, LAVENDER]), (1 - y / bottom) * random.between(0.5, 1.3));
    if (index % 22) fill(ctx, oval(x, y, 0.6 + random() ** 3 * 1.5), color);
    else fill(ctx, sparkle(x, y, random.between(5, 11)), color);
  });
}

/** A river of stars through (x, y). */
export function paintGalaxy(ctx: Ctx, random: Random, x: number, y: number, angle: number): void {
  at(ctx, x, y, { angle }, () =>
    additive(ctx, () => {
      repeat(9, (index, share) =>
        haze(ctx, share * 1500 - 750, random.between(-40, 40), 240, 100, index % 2 ? '#3f7dff' : '#c957d8', 0.2),
      );
      repeat(600, () => {
        const star = oval(random.between(-850, 850), (random() + random() + random() - 1.5) * 90, 0.4 + random());
        fill(ctx, star, fade(SILVER, random() * 0.7));
      });
    }),
  );
}

/** A bank of cloud lying on (x, y), lit along its top and melting away underneath. */
export function paintCloud(
  ctx: Ctx,
  random: Random,
  x: number,
  y: number,
  width: number,
  lit = '#c9a4f0',
  shade = '#5a36a4',
): void {
  repeat(3, (row) => {
    const bank = new Path2D();
    const tall = width * (0.17 - row * 0.04);
    repeat(15, (_, share) => {
      const swell = Math.sin(share * 2.9 + 0.12) ** 2 * random.between(0.55, 1);
      const radius = tall * (0.1 + swell * 0.42);
      bank.addPath(oval((share - 0.5) * width * 0.8, -swell * tall * 0.55, radius + width * 0.035, radius));
    });
    bank.addPath(oval(0, 0, width * 0.6, tall * 0.13));
    at(ctx, x + random.between(-0.2, 0.2) * width * Math.sign(row), y + row * width * 0.022, {}, () =>
      fill(ctx, bank, linear(ctx, 0, -tall, 0, tall * 0.2, fade(lit, 0.9), fade(shade, 0.75), fade(shade, 0))),
    );
  });
}

/** A star bright enough to have rays. */
export function paintStar(ctx: Ctx, x: number, y: number, radius: number, color = GOLD, core = CREAM): void {
  glow(ctx, x, y, radius * 3, color, 0.55);
  at(ctx, x, y, { angle: Math.PI / 4 }, () => fill(ctx, sparkle(0, 0, radius * 0.6), color));
  fill(ctx, sparkle(x, y, radius), core);
}

export function twinkles({ left, width }: Frame, bottom = 380): Motion {
  const area = { x: left, y: 10, width, height: bottom };
  return { sprite: { shape: 'sparkle', color: CREAM }, size: 28, additive: true, area, count: 12, life: 5 };
}
