import type { Emotion } from '../../engine/vocabulary.ts';
import { at, slab, within } from '../brush.ts';
import { CREAM } from '../palette.ts';
import type { Ctx, FigureSpec } from '../types.ts';
import { paintFigure } from './figure.ts';
import { lookFor } from './looks.ts';
import { skeletonFor } from './skeleton.ts';

const LIGHT = { color: CREAM, from: 'right' } as const;

/** Head and shoulders, filling the square from (0, 0) to (100, 100) on a transparent ground. */
export function paintPortrait(ctx: Ctx, look: string, emotion: Emotion): void {
  const spec: FigureSpec = { look, emotion, pose: 'folded', facing: 'right', light: LIGHT, wand: false };
  const sitter = lookFor(look);
  const [x, y] = skeletonFor(sitter, spec).head;
  const scale = 0.66 / sitter.build.head;
  within(ctx, slab(0, 0, 100, 100, 0), () =>
    at(ctx, 49 - x * scale, 47 - y * scale, { scale }, () => paintFigure(ctx, spec)),
  );
}
