/** The sprites that a line's effects are made of. Each is painted within ±50. */
import { type EffectSprite, RING_HOLLOW } from './blaze.ts';
import { fill, haze, linear, oval, stroke } from './brush.ts';
import { paintRays } from './lighting.ts';
import { CREAM, fade, GOLD, mix, SILVER } from './palette.ts';
import { paintSprite } from './sprites.ts';
import type { Ctx, Magic, ParticleShape } from './types.ts';

const VIOLET_LIGHT = '#8f7bff';

export function effectSprites({ color, core, particle, emblem }: Magic): Record<EffectSprite, (ctx: Ctx) => void> {
  const shaped =
    (shape: ParticleShape, tone: string) =>
    (ctx: Ctx): void =>
      paintSprite(ctx, { shape, color: tone }, 100);
  return {
    glow: shaped('glow', color),
    violetGlow: shaped('glow', VIOLET_LIGHT),
    sparkle: shaped('sparkle', core),
    particle: emblem?.paintParticle ? (ctx) => emblem.paintParticle?.(ctx, 100) : shaped(particle, color),
    gold: shaped('sparkle', GOLD),
    ash: shaped('shard', SILVER),
    ring: (ctx) => {
      const rim = ctx.createRadialGradient(0, 0, 50 * RING_HOLLOW, 0, 0, 50);
      for (const [index, alpha] of [0, 0.25, 0.6, 0.25, 0].entries()) rim.addColorStop(index / 4, fade(color, alpha));
      fill(ctx, oval(0, 0, 50), rim);
      stroke(ctx, oval(0, 0, 45), fade(core, 0.8), 0.7);
    },
    rays: (ctx) => paintRays(ctx, 0, 0, 50, mix(color, core, 0.25), 1),
    beam: (ctx) => {
      haze(ctx, 0, 0, 16, 50, GOLD, 0.55);
      haze(ctx, 0, 0, 6, 50, CREAM, 0.4);
    },
    // It lies along the x axis, from the handle at the left.
    wand: (ctx) => {
      haze(ctx, 0, 0, 50, 16, GOLD, 0.55);
      fill(
        ctx,
        'M-40-3.4L40-1.6Q42.5 0 40 1.6L-40 3.4z',
        linear(ctx, 0, -3.5, 0, 3.5, '#c88a58', '#7a4428', '#552c1e'),
      );
      stroke(ctx, 'M-40 0H-20', '#4e2a1c', 8);
      stroke(ctx, 'M-17-3.4v6.8', GOLD, 1.8);
    },
  };
}
