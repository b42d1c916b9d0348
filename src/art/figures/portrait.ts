import type { Emotion } from '../../engine/vocabulary.ts';
import { at } from '../brush.ts';
import { CREAM } from '../palette.ts';
import type { Ctx, FigureSpec } from '../types.ts';
import { paintBody } from './body.ts';
import { lookFor } from './looks.ts';
import { skeletonFor } from './skeleton.ts';
import { smoothly } from './smooth.ts';

const LIGHT = { color: CREAM, from: 'right' } as const;

/** Head and shoulders, filling the square from (0, 0) to (100, 100) on a transparent ground. */
export function paintPortrait(ctx: Ctx, look: string, emotion: Emotion): void {
  const spec: FigureSpec = { look, emotion, pose: 'folded', facing: 'right', light: LIGHT, wand: false };
  const sitter = lookFor(look);
  const skeleton = skeletonFor(sitter, spec);
  const [x, y] = skeleton.head;
  const scale = 0.68 / sitter.build.head;
  smoothly(ctx, { x: 0, y: 0, width: 100, height: 100 }, (scratch) =>
    at(scratch, 49 - x * scale, 46 - y * scale, { scale }, () =>
      paintBody({ ctx: scratch, light: LIGHT.color, side: 1 }, sitter, skeleton),
    ),
  );
}
