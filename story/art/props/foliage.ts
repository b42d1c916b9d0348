import { at, fill, oval, repeat, stroke } from '#art/brush.ts';
import { GOLD, INK } from '#art/palette.ts';
import { type Ctx, type Frame, HEIGHT, type Motion, type Random } from '#art/types.ts';

/** A bank of grass from y down to the foot of the picture. It climbs by `rise` toward the sides. */
export function paintGrass(ctx: Ctx, { left, right, random }: Frame, y: number, color = INK, rise = 50): void {
  let bank = `M${left - 9} ${HEIGHT}`;
  for (let x = left - 9; x < right + 9; x += 6) {
    const side = (x / right) ** 2;
    const [foot, tall, lean] = [y - rise * side, random() ** 2 * (22 + side * 48) + 5, random.between(-13, 13)];
    bank += `L${x} ${foot}q0 ${-tall * 0.6} ${lean} ${-tall}Q${x + 4} ${foot - tall * 0.5} ${x + 5} ${foot}`;
  }
  fill(ctx, `${bank}V${HEIGHT}z`, color);
}

/** A leafy stem from (x, y). An angle of 0 grows straight up, and it curls the way it leans. */
export function paintFrond(ctx: Ctx, x: number, y: number, length: number, angle: number, color = INK): void {
  const curl = Math.sin(angle) < 0 ? -0.09 : 0.09;
  at(ctx, x, y, { angle, scale: length / 150 }, () =>
    repeat(13, (_, share) => {
      const leaf = 30 * Math.sin(0.7 + share * 2.2);
      const blade = (side: number): string =>
        `M0-12q${side * leaf * 0.4} ${-leaf * 0.5} ${side * leaf} ${-leaf * 0.45}q${-side * leaf * 0.4} ${leaf * 0.5} ${-side * leaf} ${leaf * 0.45}`;
      fill(ctx, `M-1 1v-14h2v14z${blade(1)}${blade(-1)}`, color);
      ctx.translate(0, -12);
      ctx.rotate(curl);
    }),
  );
}

/** Ferns and seed heads in both bottom corners. */
export function paintFerns(ctx: Ctx, { left, right, random }: Frame, color = INK): void {
  for (const edge of [left, right]) {
    const inward = -Math.sign(edge);
    repeat(5, (_, share) =>
      paintFrond(
        ctx,
        edge + inward * share * 40,
        930,
        (random.between(170, 250) - share * 50) * Math.min(1, right / 560),
        inward * (share * 0.8 - 0.15),
        color,
      ),
    );
    repeat(3, () => {
      const [x, y] = [edge + inward * random.between(20, 110), random.between(730, 800)];
      stroke(ctx, `M${x} ${y}q${-inward * 18} 60 ${-inward * 12} 190`, color, 2.5);
      fill(ctx, oval(x, y, 4, 11, inward * 0.3), color);
    });
  }
}

/** A loose clump of leaves around (x, y): ivy, a shrub, the end of a bough. */
export function paintLeaves(
  ctx: Ctx,
  random: Random,
  x: number,
  y: number,
  radius: number,
  colors: readonly [string, ...string[]],
): void {
  repeat(Math.round(radius ** 1.5 / 9), () => {
    const [angle, reach] = [random() * 7, Math.sqrt(random()) * radius];
    const leaf = { angle: angle + random.between(-1, 1), scale: random.between(0.6, 1.2) };
    at(ctx, x + Math.cos(angle) * reach, y + Math.sin(angle) * reach * 0.7, leaf, () =>
      fill(ctx, 'M-8 0C-6-13 8-8 18 0C8 8-6 13-8 0', random.pick(colors)),
    );
  });
}

export function fireflies({ left, width }: Frame, color = GOLD): Motion {
  const area = { x: left, y: 600, width, height: 270 };
  return {
    sprite: { shape: 'mote', color },
    size: 18,
    additive: true,
    front: true,
    area,
    count: 16,
    life: 7,
    wander: 26,
  };
}
