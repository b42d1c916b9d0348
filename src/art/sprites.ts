import { at, fill, haze, linear, oval, repeat, sparkle, stroke, TURN } from './brush.ts';
import { CREAM, fade, INK, mix } from './palette.ts';
import type { Ctx, ParticleShape, Sprite } from './types.ts';

/** Paints in a square of ±50. */
type Particle = (ctx: Ctx, color: string) => void;

const pale = (color: string): string => mix(color, '#ffffff', 0.6);
const deep = (color: string): string => mix(color, INK, 0.35);

/** A cut shape in a faint halo, lit from above, with optional veins. */
function charm(shape: string, veins = '', veinTone = deep): Particle {
  return (ctx, color) => {
    haze(ctx, 0, 0, 50, 50, color, 0.3);
    fill(ctx, shape, linear(ctx, -20, -40, 20, 40, mix(color, CREAM, 0.35), color, color));
    if (veins) stroke(ctx, veins, veinTone(color), 2.5);
  };
}

/** A shape that burns white at its heart. */
function bright(shape: string, heartY = 0): Particle {
  return (ctx, color) => {
    haze(ctx, 0, 0, 50, 50, color, 0.5);
    fill(ctx, shape, color);
    at(ctx, 0, heartY, { scale: 0.52 }, () => fill(ctx, shape, pale(color)));
  };
}

const PARTICLES: Record<ParticleShape, Particle> = {
  glow: (ctx, color) => haze(ctx, 0, 0, 50, 50, color, 1),
  sparkle: bright(sparkle(0, 0, 42)),
  mote: (ctx, color) => {
    haze(ctx, 0, 0, 50, 50, color, 0.7);
    fill(ctx, oval(0, 0, 13), mix(color, CREAM, 0.3));
  },
  rain: (ctx, color) => fill(ctx, 'M0-50L1.6 46Q0 53-1.6 46z', linear(ctx, 0, -50, 0, 50, fade(color, 0.1), color)),
  mist: (ctx, color) => {
    haze(ctx, 0, 1, 50, 10, color, 0.75);
    haze(ctx, -14, -3, 28, 8, color, 0.4);
    haze(ctx, 18, 3, 30, 6, color, 0.4);
  },
  ember: bright('M4-40C0-20 24-12 22 12C20 38-22 38-22 12Q-22 0-13-10Q-12-2-7 0C-12-18-6-32 4-40z', 12),
  drop: charm('M0-38C6-20 23-4 23 12A23 23 0 0 1-23 12C-23-4-6-20 0-38z', 'M-14 10Q-14 22-4 26', pale),
  flake: (ctx, color) => {
    haze(ctx, 0, 0, 50, 50, color, 0.35);
    repeat(6, (arm) =>
      at(ctx, 0, 0, { angle: (arm * TURN) / 6 }, () => stroke(ctx, 'M0 0V-39M-10-32L0-22L10-32', color, 5)),
    );
    fill(ctx, oval(0, 0, 7), pale(color));
  },
  bolt: bright('M14-44L-22 6L-3 7L-14 44L23-9L4-9z'),
  crescent: charm('M6-33A34 34 0 1 0 30 16C-6 28-28-14 6-33z'),
  leaf: charm('M30-32C-8-34-34-10-25 25C10 34 34 6 30-32z', 'M-32 33Q-6 0 18-20M-12 10V-10M-12 10H8M2-5H17'),
  petal: charm('M0 36C-34 12-28-28-9-34L0-26L9-34C28-28 34 12 0 36z', 'M0 26Q-3 10 0-6', pale),
  feather: charm(
    'M28-38C0-34-16-16-20 2L-13 0L-22 12L-20 24C-4 24 8 16 14 6L5 5L20-4Q29-20 28-38z',
    'M-29 38Q-8 0 20-28',
    pale,
  ),
  note: charm('M-2-38H4C6-24 30-22 22 4C22-10 12-16 4-17V22C4 38-26 40-26 26C-26 16-12 10-2 15z'),
  paw: (ctx, color) => {
    charm('M0-2C12-2 14 8 21 15C30 30 12 33 0 28C-12 33-30 30-21 15C-14 8-12-2 0-2z')(ctx, color);
    for (const toe of [-1.05, -0.36, 0.36, 1.05])
      fill(ctx, oval(32 * Math.sin(toe), 10 - 33 * Math.cos(toe), 8, 11, toe / 2), color);
  },
  heart: charm('M0 32C-50-2-26-44 0-16C26-44 50-2 0 32z', 'M-22-8Q-22-17-14-17', pale),
  shard: (ctx, color) => {
    charm('M4-42L20-12L13 24L-4 42L-19 12L-14-20z')(ctx, color);
    fill(ctx, 'M4-42L1-10L-19 12L-14-20z', pale(color));
    fill(ctx, 'M1-10L20-12L13 24L-4 42z', mix(color, INK, 0.2));
  },
  wisp: charm('M12-42C-14-26 6-16 18-2C34 20 12 40-6 36C-28 30-26 4-8 2C-18 14-6 24 3 19C20 8-38-22 12-42z'),
  page: charm(
    'M-20-34Q4-28 28-33Q20 0 24 30Q0 37-27 31Q-28 0-20-34z',
    'M-13-18Q2-15 16-17M-15-5Q0-2 14-4M-16 9Q-8 11 2 11',
  ),
  moth: (ctx, color) => {
    haze(ctx, 0, 0, 50, 50, color, 0.3);
    for (const flip of [false, true])
      at(ctx, 0, 0, { flip }, () => {
        fill(ctx, 'M1 0Q36 0 27 19Q18 24 16 36Q4 24 1 0z', mix(color, INK, 0.15));
        fill(ctx, 'M1-8Q20-30 43-24Q42 8 1 5z', color);
        fill(ctx, oval(26, -12, 4.5), deep(color));
        stroke(ctx, 'M0-10Q2-24 10-29', color, 2);
      });
    fill(ctx, oval(0, 2, 4.5, 15), pale(color));
  },
};

/** Paints a sprite around (0, 0), within ±size / 2. */
export function paintSprite(ctx: Ctx, sprite: Sprite, size: number): void {
  if ('paint' in sprite) sprite.paint(ctx);
  else at(ctx, 0, 0, { scale: size / 100 }, () => PARTICLES[sprite.shape](ctx, sprite.color));
}
