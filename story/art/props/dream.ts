import { at, fill, glow, oval, radial, repeat, stroke, TURN } from '#art/brush.ts';
import { CREAM, fade, INK, mix } from '#art/palette.ts';
import type { Area, Ctx, Random, Swarm } from '#art/types.ts';
import { bookRow, type Shade } from './books.ts';
import { along, type Curve, type CurvePoint } from './roots.ts';

/** The Dream Archive's colors, pale to dark. */
export const SEA_FOAM = '#d5ffe6';
export const SEA_GLASS = '#7fe0c4';
export const SEA_GREEN = '#27857f';
export const SEA_DEEP = '#0b2f42';
export const SEA_BLACK = '#050f1e';
export const MOTH_GOLD = '#f7d88a';

/** A moth about 40 across, around (0, 0). */
export function paintMoth(ctx: Ctx, color = MOTH_GOLD): void {
  for (const flip of [false, true])
    at(ctx, 0, 0, { flip }, () => {
      fill(ctx, 'M0 0Q18-1 12 10Q6 18 0 3z', mix(color, INK, 0.2));
      fill(ctx, 'M0-4Q10-15 21-12Q20 4 0 2z', color);
      fill(ctx, oval(12, -6, 2.2), fade(INK, 0.4));
      stroke(ctx, 'M0 7V-6Q1-12 5-14', mix(color, CREAM, 0.4), 1.2);
    });
}

export function moths(area: Area, count: number): Swarm {
  return { sprite: { shape: 'moth', color: MOTH_GOLD }, area, count, life: 7, size: 36, scatter: 14, wander: 30 };
}

/** A bookcase that has forgotten how to stand straight: it follows a curve, narrowing from `width` as it goes. */
export function paintBentCase(ctx: Ctx, random: Random, curve: Curve, width: number, shade: Shade, taper = 0.8): void {
  const wood = mix('#b98f58', ...shade);
  const shelves: (CurvePoint & { scale: number })[] = [];
  for (let share = 0; share < 1; ) {
    const [point, ahead] = [along(curve, share), along(curve, share + 0.01)];
    const scale = (width / 160) * (1 - taper * share);
    shelves.push({ ...point, angle: point.angle + TURN / 4, scale });
    share += (0.54 * scale) / Math.hypot(ahead.x - point.x, ahead.y - point.y);
  }
  const edge = (side: number): string[] =>
    shelves.map(
      ({ x, y, angle, scale }) => `${x + Math.cos(angle) * side * scale} ${y + Math.sin(angle) * side * scale}`,
    );
  const outline = `M${edge(-80).join(' ')} ${edge(80).reverse().join(' ')}z`;
  fill(ctx, outline, mix(SEA_BLACK, shade[0], shade[1] * 0.85));
  for (const { x, y, angle, scale } of shelves.slice(0, -1))
    at(ctx, x, y, { scale, angle }, () => {
      bookRow(ctx, random, -76, -2, 158, 42, shade);
      stroke(ctx, 'M-80 0H80', wood, 6);
    });
  stroke(ctx, outline, wood, width / 26);
}

/** A luggage label on a string, tied at (0, 0). */
export function paintTag(ctx: Ctx, paper = CREAM): void {
  stroke(ctx, 'M0 0q6 8 0 20', paper, 1.2);
  fill(ctx, 'M-4 16h8l6 8v26h-20V24z', paper);
  stroke(ctx, 'M-5 31h10M-5 37h7M-5 43h9M0 21v1', '#7a5a48', 1.4);
}

/** The Archivist's lamp, a glass globe 60 in radius around (0, 0), lit by the moths inside it. */
export function paintMothLamp(ctx: Ctx, random: Random): void {
  glow(ctx, 0, 0, 340, '#ffc45e', 0.5);
  fill(ctx, oval(0, 0, 60), radial(ctx, 0, 6, 66, '#fffdf0', '#ffe9a8', '#e0a040'));
  repeat(8, (index) => {
    const reach = 14 + index * 4.4;
    const place = { scale: random.between(0.42, 0.7), angle: random.between(-1, 1) };
    at(ctx, Math.cos(index * 2.4) * reach, Math.sin(index * 2.4) * reach, place, () => paintMoth(ctx, '#9a5c24'));
  });
  stroke(ctx, 'M-48-20q6-18 24-26', CREAM, 3);
  fill(
    ctx,
    'M-30-50q8-18 24-20v-8H6v8q16 2 24 20q-30-8-60 0M-28 52q28 8 56 0q-6 16-22 18L0 82l-6-12q-16-2-22-18',
    '#5c3c1c',
  );
}

/** A small fish about 60 long, swimming to the right. */
export function paintFish(ctx: Ctx, color: string): void {
  fill(ctx, 'M26 0Q4-20-18-2L-32-12q4 12 0 24L-18 2Q4 20 26 0z', color);
}
