import { type Effect, type EffectFrame, ring, scatter, swell } from '#art/effects/shapes.ts';

const MILLISECONDS = 3000;
const LANDS_AT = 2100;

/** Around the middle of the wand as it will be held, which points along `aim`. */
function frame(share: number, aim: number): EffectFrame {
  const lands = LANDS_AT / MILLISECONDS;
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

export default { milliseconds: MILLISECONDS, origin: 'wand', wandLandsAt: LANDS_AT, frame } satisfies Effect;
