/** The effects that every game has. */
import type { LineEffect } from '../../engine/vocabulary.ts';
import { type Effect, type EffectFrame, light, ring, scatter, slowing, swell } from './shapes.ts';

const POWER_MILLISECONDS = 4000;
/** When the power, having gathered, goes off. */
export const BURST_AT = 1500;

function power(share: number): EffectFrame {
  const burst = BURST_AT / POWER_MILLISECONDS;
  if (share < burst) {
    const drawn = share / burst;
    const gathering = { reach: 260 * (1 - slowing(2 * drawn)), size: 30, alpha: swell(2 * drawn), twist: 4 * drawn };
    return {
      dusk: 0.75 * slowing(drawn),
      sparks: [...light('glow', 240 * drawn, drawn), ...scatter('sparkle', 30, gathering)],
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
      ...scatter('particle', 26, { ...flung, size: 110 }),
      ...scatter('sparkle', 20, { ...flung, reach: 0.7 * flung.reach, size: 64, twist: -flung.twist }),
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

function sparks(share: number): EffectFrame {
  const flung = { reach: 370 * slowing(share), twist: share / 2, fall: 90 * share ** 2 };
  return { sparks: scatter('particle', 28, { ...flung, size: 64, alpha: 1 - share ** 2 }) };
}

function pulse(share: number): EffectFrame {
  const glow = 0.55 * Math.sin(2 * Math.PI * share) ** 2;
  return { darkness: 0.3 * swell(share), sparks: light('violetGlow', 600 + 500 * glow, glow) };
}

function vanish(share: number): EffectFrame {
  const rising = { reach: 150 + 170 * share, twist: share, fall: -380 * share ** 2 };
  return {
    darkness: 0.4 * swell(share),
    sparks: scatter('ash', 44, { ...rising, size: 34 * (1 - 0.6 * share), alpha: 0.85 * swell(share) }),
  };
}

export const BUILT_IN_EFFECTS: Record<LineEffect, Effect> = {
  sparks: { milliseconds: 1300, origin: 'wandTip', frame: sparks },
  // The camera does the shaking.
  shake: { milliseconds: 500, frame: () => ({ sparks: [] }) },
  darken: { milliseconds: 2600, frame: (share) => ({ darkness: 0.55 * Math.sqrt(swell(share)), sparks: [] }) },
  pulse: { milliseconds: 2800, frame: pulse },
  power: { milliseconds: POWER_MILLISECONDS, origin: 'wandTip', frame: power },
  restore: { milliseconds: 2200, frame: restore },
  vanish: { milliseconds: 2600, frame: vanish },
};
