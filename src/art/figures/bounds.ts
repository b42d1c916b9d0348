/** The box around each part. Baking cannot look for it: some browsers answer a read of pixels with noise. */

import { measures } from '#game/looks';
import { DRESSED, dressed } from '../../engine/vocabulary.ts';
import { pictureBox } from '../own/figure.ts';
import type { Area } from '../types.ts';
import type { Pin } from './assembly.ts';
import { PATCHES } from './head.ts';
import { SHIN, sleeveWidth, THIGH } from './limbs.ts';
import type { Look } from './look.ts';
import { lookFor } from './looks.ts';
import { PALM_SCALE } from './palm.ts';
import { type BodyPart, handSize } from './parts.ts';
import { type Point, turned } from './pen.ts';
import { HELD, TRUNK } from './props.ts';
import { skirtOutline } from './robe.ts';
import { STANCES, type Stance, type StanceName } from './stances.ts';

/** Every figure in every pose fits here, with its feet at (0, 0). Students stand about 330 units tall, adults 400. */
export const FIGURE_BOX: Area = { x: -210, y: -480, width: 420, height: 500 };
/** A jump or a fall needs more room. */
export const GESTURE_BOX: Area = { x: -420, y: -550, width: 840, height: 570 };

/** Parts that each look draws in its own way. `npm run art:measure` finds their edges. */
export const MEASURED = ['cape', 'bodice', 'collar', 'tresses', 'mane', 'head', 'nape', 'own', 'mask'] as const;
/** Room for a piece's outline and the shadow beneath it. */
const EDGE = 4.5;

export class UnmeasuredLookError extends Error {
  override name = 'UnmeasuredLookError';
}

function box(left: number, top: number, right: number, bottom: number, scale = 1, scaleY = scale): Area {
  return { x: left * scale, y: top * scaleY, width: (right - left) * scale, height: (bottom - top) * scaleY };
}

function around(points: Point[], margin: number): Area {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  return box(Math.min(...xs) - margin, Math.min(...ys) - margin, Math.max(...xs) + margin, Math.max(...ys) + margin);
}

const bone = (from: number, to: number, radius: number): Area =>
  box(from - EDGE, -radius - EDGE, to + EDGE, radius + EDGE);

function measured({ look, kind }: BodyPart): Area {
  const [figure = '', outfit] = look.split(DRESSED);
  const edges = measures[figure]?.[dressed(kind, outfit)] ?? measures[figure]?.[kind];
  if (!edges) throw new UnmeasuredLookError(`The ${kind} of "${look}" has not been measured. Run: npm run art:measure`);
  const [left = 0, top = 0, right = 0, bottom = 0] = edges;
  return box(left, top, right, bottom);
}

/** The corners of an apron, which may hang as low as 106 below the waist. */
function apronReach({ apron, build }: Look, name: StanceName): Point[] {
  const { lap = 0 }: Stance = STANCES[name];
  if (!apron) return [];
  return [-32, 34].flatMap((x) => [0, 100].map((y) => turned([x * build.girth, y * build.torso], lap)));
}

export function boundsOf(part: BodyPart): Area {
  const look = lookFor(part.look);
  const { legs, girth, head } = look.build;
  const sleeve = sleeveWidth(look);
  switch (part.kind) {
    case 'picture':
      return pictureBox(part.look);
    case 'shadow':
      return box(-115, -17, 115, 19);
    case 'aura':
      return box(-108, -108, 108, 108);
    case 'stool':
      return box(-60, -71, 16, 5, (legs + girth) / 2, legs);
    case 'seat':
      return box(-96, -72, 52, 5, 1, legs);
    case 'thigh':
      return bone(-15 * girth, THIGH * legs + 12 * girth, 15 * girth);
    case 'shin':
      return bone(3, SHIN * legs + 9, 12 * girth);
    case 'farFoot':
    case 'nearFoot':
      return box(-14, -22, 30, 19, (legs + 1) / 2, legs);
    case 'skirt':
    case 'lining':
    case 'tails':
      return around([...skirtOutline(look, part.stance), [0, -12], ...apronReach(look, part.stance)], 15);
    case 'upperArm':
      return bone(-sleeve, part.length + sleeve, sleeve);
    case 'forearm':
      return bone(
        -2,
        part.length + Math.max(6, 3 + (look.outfit.overhang ?? 0)),
        Math.max(sleeve, look.outfit.cuff * 1.9 - 7),
      );
    case 'hand':
      return box(-12, -17, 28, 15, handSize(look));
    case 'palm':
      return box(-36, -116, 198, 92, PALM_SCALE * handSize(look));
    case 'thing':
      return around([[HELD.x, HELD.y]], 0.6 * HELD.size);
    case 'load':
      return box(-4, -28, TRUNK.width + 20, TRUNK.height - 12);
    case 'back':
      return box(-36, -23, 34, 84, girth, look.build.torso);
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

/** The box around a part where it is pinned, in a figure of this `breadth`: -1 when it faces left. */
export function reachOfPin({ part, at, angle, scale, scaleY }: Pin, breadth = 1): Area {
  const { x, y, width, height } = boundsOf(part);
  const corners = [x, x + width].flatMap((across) =>
    [y, y + height].map((down): Point => {
      const corner = turned([across * scale, down * scaleY], angle);
      return [(at[0] + corner[0]) * breadth, at[1] + corner[1]];
    }),
  );
  return around(corners, 0);
}
