import { MEASURED } from '../../src/art/figures/bounds.ts';
import { lookFor } from '../../src/art/figures/looks.ts';
import { type BodyPart, paintPart } from '../../src/art/figures/parts.ts';
import { GOLD } from '../../src/art/palette.ts';
import type { Area } from '../../src/art/types.ts';
import { dressed, EMOTIONS } from '../../src/engine/vocabulary.ts';
import { newCanvas } from './canvas.ts';

const ANYWHERE: Area = { x: -150, y: -170, width: 300, height: 480 };
/** Fainter than this, a cut edge cannot be seen. */
const FAINT = 6;

/** The left, top, right and bottom of what these parts paint, lit from each side in turn; or nothing, if they paint nothing. */
export function inkOf(parts: BodyPart[], { x, y, width, height }: Area = ANYWHERE): number[] | undefined {
  const { ctx } = newCanvas(width, height);
  ctx.translate(-x, -y);
  for (const [index, part] of parts.entries()) paintPart({ ctx, light: GOLD, side: index % 2 ? -1 : 1 }, part);
  const { data } = ctx.getImageData(0, 0, width, height);
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (let index = 0; index < width * height; index++) {
    if ((data[index * 4 + 3] ?? 0) <= FAINT * parts.length) continue;
    left = Math.min(left, index % width);
    right = Math.max(right, (index % width) + 1);
    bottom = Math.floor(index / width) + 1;
    top = Math.min(top, bottom - 1);
  }
  return left < right ? [x + left, y + top, x + right, y + bottom] : undefined;
}

/** The edges of each of a look's own parts, with two units to spare. */
export function edgesOf(look: string): Record<string, number[]> {
  const edges = MEASURED.flatMap((kind) => {
    const ink = inkOf(
      kind === 'head'
        ? EMOTIONS.map((emotion) => ({ look, kind, face: { emotion } }))
        : [
            { look, kind },
            { look, kind },
          ],
    );
    return ink ? [[kind, ink.map((edge, index) => edge + (index < 2 ? -2 : 2))] as const] : [];
  });
  return Object.fromEntries(edges);
}

/** A look's edges, and those that differ in each of its outfits. */
export function measuresOf(look: string): Record<string, number[]> {
  const usual = edgesOf(look);
  const changed = Object.keys(lookFor(look).outfits ?? {}).flatMap((outfit) =>
    Object.entries(edgesOf(dressed(look, outfit)))
      .filter(([kind, edges]) => String(edges) !== String(usual[kind]))
      .map(([kind, edges]) => [dressed(kind, outfit), edges]),
  );
  return { ...usual, ...Object.fromEntries(changed) };
}
