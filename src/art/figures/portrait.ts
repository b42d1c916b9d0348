import type { Emotion } from '../../engine/vocabulary.ts';
import { at } from '../brush.ts';
import { CREAM } from '../palette.ts';
import type { Ctx } from '../types.ts';
import { bodyPins } from './assembly.ts';
import { paintPins } from './figure.ts';
import { lookFor } from './looks.ts';
import { postureFor } from './poses.ts';
import { skeletonFor } from './skeleton.ts';
import { smoothly } from './smooth.ts';

/** Head and shoulders, filling the square from (0, 0) to (100, 100) on a transparent ground. */
export function paintPortrait(ctx: Ctx, look: string, emotion: Emotion): void {
  const posture = postureFor({ look, emotion, pose: 'handsBehind', facing: 'right', wand: false });
  const [x, y] = skeletonFor(posture).head;
  const scale = 0.68 / lookFor(look).build.head;
  smoothly(ctx, { x: 0, y: 0, width: 100, height: 100 }, (scratch) =>
    at(scratch, 49 - x * scale, 46 - y * scale, { scale }, () =>
      paintPins({ ctx: scratch, light: CREAM, side: 1 }, bodyPins(posture)),
    ),
  );
}
