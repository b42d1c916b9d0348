/** What each effect looks like at each moment, in units around the point where it happens. */
import type { EffectSprite } from '../art/blaze.ts';
import type { Placement } from '../art/motion.ts';
import { noise } from '../art/random.ts';
import type { LineEffect } from '../engine/vocabulary.ts';

export const EFFECT_MILLISECONDS: Record<LineEffect, number> = {
  sparks: 1300,
  shake: 500,
  darken: 2600,
  pulse: 2800,
  power: 4000,
  wandSinks: 3000,
  restore: 2200,
  vanish: 2600,
};
/** When the power, having gathered, goes off; and when the wand comes to rest in the hand. */
export const BURST_AT = 1500;
export const WAND_LANDS_AT = 2100;

export type Spark = Placement & { sprite: EffectSprite };

export interface EffectFrame {
  /** The share of the light that is taken from everything, and from the setting alone. */
  darkness?: number;
  dusk?: number;
  sparks: Spark[];
}

const TURN = 2 * Math.PI;
const swell = (share: number): number => Math.sin(Math.PI * Math.max(0, Math.min(1, share)));
const slowing = (share: number): number => 1 - (1 - Math.min(1, share)) ** 3;

function light(sprite: EffectSprite, size: number, alpha: number): Spark[] {
  return alpha > 0.004 && size > 0 ? [{ sprite, x: 0, y: 0, size, angle: 0, alpha }] : [];
}

/** Each has its own heading, and a share from 0.2 to 1 of the `reach` and of the `size`. */
function scatter(
  sprite: EffectSprite,
  count: number,
  look: { reach: number; size: number; alpha: number; twist?: number; fall?: number },
): Spark[] {
  const { reach, size, alpha, twist = 0, fall = 0 } = look;
  return Array.from({ length: count }, (_, index) => {
    const [far, large] = [0.2 + 0.8 * noise(index + 101), 0.4 + 0.6 * noise(index + 201)];
    const heading = noise(index + 1) * TURN + twist * (1.3 - far);
    const [x, y] = [Math.cos(heading) * reach * far, Math.sin(heading) * reach * far + fall * large];
    return { sprite, x, y, size: size * large, angle: noise(index + 301) - 0.5 + twist / 2, alpha };
  });
}

function ring(share: number, size: number): Spark[] {
  return share > 0 && share < 1 ? light('ring', size * slowing(share), (1 - share) ** 1.5) : [];
}

function power(share: number): EffectFrame {
  const burst = BURST_AT / EFFECT_MILLISECONDS.power;
  if (share < burst) {
    const drawn = share / burst;
    const gathering = { reach: 420 * (1 - drawn ** 2), size: 60, alpha: Math.min(1, 3 * drawn), twist: 2.4 * drawn };
    return {
      dusk: 0.75 * slowing(drawn),
      sparks: [...light('glow', 420 * drawn, drawn), ...scatter('sparkle', 30, gathering)],
    };
  }
  const since = (share - burst) / (1 - burst);
  const flung = {
    reach: 1150 * slowing(since),
    alpha: 1 - since ** 3,
    twist: 1.5 * slowing(since),
    fall: 120 * since ** 2,
  };
  return {
    dusk: 0.75 * (1 - since),
    sparks: [
      ...ring(since / 0.34, 2000),
      ...ring((since - 0.1) / 0.4, 1200),
      ...light('glow', 420 + 400 * slowing(3 * since), Math.max(0, 1 - 2.2 * since)),
      ...scatter('particle', 42, { ...flung, size: 130 }),
      ...scatter('sparkle', 20, { ...flung, reach: 0.7 * flung.reach, size: 64, twist: -flung.twist }),
    ],
  };
}

/** Around the middle of the wand as it will be held, which points along `aim`. */
function wandSinks(share: number, aim: number): EffectFrame {
  const lands = WAND_LANDS_AT / EFFECT_MILLISECONDS.wandSinks;
  const left = (1 + Math.cos(Math.PI * Math.min(1, share / lands))) / 2;
  const since = (share - lands) / (1 - lands);
  const at = { x: 26 * left * Math.sin(7 * share), y: -210 * left };
  const angle = aim + left * (-Math.PI / 2 - aim + 0.35 * Math.sin(9 * share));
  const shed = scatter('gold', 14, { reach: 60, size: 13, alpha: swell(share), twist: 3 * share, fall: -70 * left });
  return {
    dusk: 0.55 * Math.sqrt(swell(share)),
    sparks: [
      { sprite: 'beam', x: 0, y: -70, size: 380, angle: 0, alpha: swell(share) },
      ...shed.map((spark) => ({ ...spark, x: spark.x + at.x, y: spark.y + at.y })),
      ...(since < 0.2
        ? [{ sprite: 'wand', ...at, size: 82, angle, alpha: Math.min(1, 8 * share, 1 - 5 * since) } as const]
        : []),
      ...ring(since, 190),
    ],
  };
}

function restore(share: number): EffectFrame {
  const drawn = Math.min(1, share / 0.5);
  const motes = scatter('gold', 40, {
    reach: 480 * (1 - drawn ** 2) + 240 * slowing(Math.max(0, 2 * share - 1)),
    size: 52,
    alpha: swell(share),
    twist: 2 * share,
  });
  return { sparks: [...light('glow', 620, 0.7 * swell(share) ** 3), ...motes, ...ring(2 * share - 1, 1100)] };
}

const CURVES: Record<LineEffect, (share: number, aim: number) => EffectFrame> = {
  sparks: (share) => ({
    sparks: scatter('particle', 28, {
      reach: 370 * slowing(share),
      size: 64,
      alpha: 1 - share ** 2,
      twist: share / 2,
      fall: 90 * share ** 2,
    }),
  }),
  shake: () => ({ sparks: [] }),
  darken: (share) => ({ darkness: 0.55 * Math.sqrt(swell(share)), sparks: [] }),
  pulse: (share) => {
    const glow = 0.55 * Math.sin(TURN * share) ** 2;
    return { darkness: 0.3 * swell(share), sparks: light('doorGlow', 600 + 500 * glow, glow) };
  },
  power,
  wandSinks,
  restore,
  vanish: (share) => ({
    darkness: 0.4 * swell(share),
    sparks: scatter('ash', 44, {
      reach: 150 + 170 * share,
      size: 34 * (1 - 0.6 * share),
      alpha: 0.85 * swell(share),
      twist: share,
      fall: -380 * share ** 2,
    }),
  }),
};

/** `share` runs from 0 to 1 over the effect. */
export function effectFrame(effect: LineEffect, share: number, aim = 0): EffectFrame {
  return CURVES[effect](share, aim);
}
