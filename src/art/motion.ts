/** Where each moving sprite is at a given time. The stage and the contact sheets both draw from this. */
import { noise } from './random.ts';
import type { Fixture, Motion, Swarm } from './types.ts';

export interface Placement {
  x: number;
  y: number;
  size: number;
  angle: number;
  alpha: number;
}

const TURN = Math.PI * 2;
/** The moment shown when nothing may move. */
export const STILL_TIME = 0;

function placeFixture(fixture: Fixture<unknown>, seed: number, seconds: number): Placement {
  const { x, y, size, period, alpha = 1, flicker = 0, bob = 0, drift = 0, sway = 0, spin = 0 } = fixture;
  const phase = (seconds / period + noise(seed)) * TURN;
  const waver = 0.5 + 0.3 * Math.sin(phase) + 0.2 * Math.sin(phase * 1.7);
  return {
    x: x + drift * Math.cos(phase),
    y: y + bob * Math.sin(phase),
    size,
    angle: sway * Math.sin(phase) + (spin * TURN * seconds) / period,
    alpha: alpha * (1 - flicker * waver),
  };
}

function placeParticle(swarm: Swarm<unknown>, seed: number, seconds: number): Placement {
  const { area, life, size, alpha = 1, velocity = [0, 0], scatter = 0, wander = 0, tumble = 0, angle = 0 } = swarm;
  const lives = seconds / life + noise(seed);
  const age = (lives % 1) * life;
  const birth = seed * 977 + Math.floor(lives) * 8;
  const heading = noise(birth) * TURN;
  const depth = 0.55 + 0.45 * noise(birth + 1);
  const speedX = (velocity[0] + scatter * Math.cos(heading)) * depth;
  const speedY = (velocity[1] + scatter * Math.sin(heading)) * depth;
  return {
    x: area.x + noise(birth + 2) * area.width + speedX * age + wander * Math.sin(heading + age * 1.1),
    y: area.y + noise(birth + 3) * area.height + speedY * age + wander * 0.6 * Math.cos(heading * 2 + age * 0.9),
    size: size * depth,
    angle: angle + (tumble ? heading + tumble * age : 0),
    alpha: alpha * Math.min(1, 1.6 * Math.sin((Math.PI * age) / life)),
  };
}

/** `index` is the motion's place in its list, which keeps alike motions out of step. */
export function placements(motion: Motion<unknown>, index: number, seconds: number): Placement[] {
  const seed = 1 + index * 1009;
  if (!('area' in motion)) return [placeFixture(motion, seed, seconds)];
  return Array.from({ length: motion.count }, (_, particle) => placeParticle(motion, seed + particle, seconds));
}

/** A swarm of small things, which goes on moving behind a close shot. */
export function isSpecks(motion: Motion<unknown>): boolean {
  return 'area' in motion && motion.size <= 60;
}
