/** The box around each part. Baking cannot look for it: some browsers answer a read of pixels with noise. */
import type { Area } from '../types.ts';
import { PATCHES } from './head.ts';
import { SHIN, sleeveWidth, THIGH } from './limbs.ts';
import type { Look } from './look.ts';
import { lookFor } from './looks.ts';
import measures from './measures.json' with { type: 'json' };
import { handSize, type Part } from './parts.ts';
import type { Point } from './pen.ts';
import { skirtOutline } from './robe.ts';

/** Parts that each look draws in its own way. `npm run art:measure` finds their edges. */
export const MEASURED = ['cape', 'bodice', 'collar', 'tresses', 'mane', 'head', 'own', 'mask'] as const;
const MEASURES: Record<string, Record<string, number[]>> = measures;
/** Room for a piece's outline and the shadow beneath it. */
const EDGE = 4.5;

export class UnmeasuredLookError extends Error {
  override name = 'UnmeasuredLookError';
}

function box(left: number, top: number, right: number, bottom: number, scale = 1, scaleY = scale): Area {
  return { x: left * scale, y: top * scaleY, width: (right - left) * scale, height: (bottom - top) * scaleY };
}

export function around(points: Point[], margin: number): Area {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  return box(Math.min(...xs) - margin, Math.min(...ys) - margin, Math.max(...xs) + margin, Math.max(...ys) + margin);
}

const bone = (from: number, to: number, radius: number): Area => box(from - EDGE, -radius - EDGE, to + EDGE, radius + EDGE);

function measured({ look, kind }: Part): Area {
  const edges = MEASURES[look]?.[kind];
  if (!edges) throw new UnmeasuredLookError(`The ${kind} of "${look}" has not been measured. Run: npm run art:measure`);
  const [left = 0, top = 0, right = 0, bottom = 0] = edges;
  return box(left, top, right, bottom);
}

function apronReach({ apron, build }: Look): Point[] {
  return apron ? [[-66 * build.torso, -30 * build.torso], [66 * build.torso, 66 * build.torso]] : [];
}

export function boundsOf(part: Part): Area {
  const look = lookFor(part.look);
  const { legs, girth, head } = look.build;
  const sleeve = sleeveWidth(look);
  switch (part.kind) {
    case 'shadow':
      return box(-115, -17, 115, 19);
    case 'aura':
      return box(-108, -108, 108, 108);
    case 'stool':
      return box(-60, -71, 16, 5, (legs + girth) / 2, legs);
    case 'thigh':
      return bone(-15 * girth, THIGH * legs + 12 * girth, 15 * girth);
    case 'shin':
      return bone(3, SHIN * legs + 9, 12 * girth);
    case 'farFoot':
    case 'nearFoot':
      return box(-14, -22, 30, 19, (legs + 1) / 2, legs);
    case 'skirt':
    case 'lining':
      return around([...skirtOutline(look, part.stance), [0, -12], ...apronReach(look)], 15);
    case 'upperArm':
      return bone(-sleeve, part.length + sleeve, sleeve);
    case 'forearm':
      return bone(3, part.length + 3, Math.max(sleeve, look.outfit.cuff * 1.9 - 7));
    case 'hand':
      return box(-12, -17, 28, 15, handSize(look));
    case 'wand':
      return bone(-16, 60, 3);
    case 'quill':
      return box(-22, -47, 17, 13);
    case 'page':
      return box(-44, -39, 17, 16);
    case 'trunk':
      return box(-14, -57, 88, 7, girth);
    case 'eyelids':
    case 'mouth': {
      const { x, y, width, height } = PATCHES[part.kind];
      return box(x - 1, y - 1, x + width + 1, y + height + 1, head);
    }
    default:
      return measured(part);
  }
}
