import { swung } from './arm-poses.ts';
import { lookFor } from './looks.ts';
import { between, distance, heading, type Point, step } from './pen.ts';
import type { Posture } from './posture.ts';
import type { Leg } from './stances.ts';

/** How far each foot goes ahead of the hips, and behind. */
function halfStep(look: string): number {
  const { build, outfit } = lookFor(look);
  return (outfit.length > 0.85 ? 32 : 40) * build.legs;
}

/** The ground covered in two steps. */
export const cycleLength = (look: string): number => 4 * halfStep(look);

/** A posture in mid-stride, `phase` whole cycles into a walk. */
export function striding(base: Posture, phase: number): Posture {
  const { build, outfit } = lookFor(base.look);
  const { legs } = build;
  // Knees stay inside a robe that covers them.
  const room = outfit.length > 0.65 ? 20 * outfit.flare * build.girth : Infinity;
  const reach = halfStep(base.look);
  const swing = Math.cos(phase * 2 * Math.PI);
  const waist: Point = [base.waist[0], base.waist[1] + (6 * swing ** 2 - 2) * legs];
  const leg = (offset: number, hipX: number): Leg => {
    const own = (((phase + offset) % 1) + 1) % 1;
    // The planted foot goes back as fast as the ground does, and the other swings forward over it.
    const lift = own < 0.5 ? 0 : Math.sin((own - 0.5) * 2 * Math.PI);
    const ahead = own < 0.5 ? 1 - 4 * own : Math.cos(own * 2 * Math.PI);
    const foot = (ahead < 0 ? 0.5 * ahead ** 2 : -0.3 * ahead ** 2) + 0.35 * lift;
    const hip: Point = [waist[0] + hipX, waist[1]];
    const ankle: Point = [hip[0] + ahead * reach, -(14 + 16 * lift + 12 * Math.max(0, foot)) * legs];
    const slack = Math.sqrt(Math.max(9, (67 * legs) ** 2 - (distance(hip, ankle) / 2) ** 2));
    const [x, y] = step(between(hip, ankle, 0.56), heading(hip, ankle) - Math.PI / 2, slack * 0.7);
    return [[Math.min(x, room), y], ankle, foot];
  };
  const isLaden = base.trailing.grip === 'cup' || base.leading.holds !== undefined;
  const arms = isLaden ? 0 : swing;
  return {
    ...base,
    waist,
    legs: [leg(0, 6), leg(0.5, -6)],
    lean: base.lean + 0.07,
    tilt: base.tilt - 0.05 + 0.02 * swing ** 2,
    sway: 0.03 + 0.06 * Math.sin(phase * 4 * Math.PI),
    leading: swung(base.leading, 0.3 * arms + (isLaden ? 0 : 0.1)),
    trailing: swung(base.trailing, -(base.trailing.holds ? 0.12 : 0.36) * arms),
  };
}
