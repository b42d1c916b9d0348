import { MEASURED } from '../../src/art/figures/bounds.ts';
import { type Part, paintPart } from '../../src/art/figures/parts.ts';
import { GOLD } from '../../src/art/palette.ts';
import { EMOTIONS } from '../../src/engine/vocabulary.ts';
import { newCanvas } from './canvas.ts';

const REACH = 300;
/** Fainter than this, a cut edge cannot be seen. */
const FAINT = 6;

/** The left, top, right and bottom of what these parts paint, lit from either side; or nothing, if they paint nothing. */
export function inkOf(parts: Part[]): number[] | undefined {
  const { ctx } = newCanvas(2 * REACH, 2 * REACH);
  ctx.translate(REACH, REACH);
  for (const part of parts) for (const side of [1, -1]) paintPart({ ctx, light: GOLD, side }, part);
  const { data } = ctx.getImageData(0, 0, 2 * REACH, 2 * REACH);
  let [left, top, right, bottom] = [REACH, REACH, -REACH, -REACH];
  for (let index = 0; index < data.length / 4; index++) {
    if ((data[index * 4 + 3] ?? 0) <= FAINT * parts.length) continue;
    const [x, y] = [(index % (2 * REACH)) - REACH, Math.floor(index / (2 * REACH)) - REACH];
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x + 1), y + 1];
  }
  return left < right ? [left, top, right, bottom] : undefined;
}

/** The edges of each of a look's own parts, with two units to spare. */
export function edgesOf(look: string): Record<string, number[]> {
  const edges = MEASURED.flatMap((kind) => {
    const ink = inkOf(
      kind === 'head' ? EMOTIONS.map((emotion) => ({ look, kind, face: { emotion } })) : [{ look, kind }],
    );
    return ink ? [[kind, ink.map((edge, index) => edge + (index < 2 ? -2 : 2))] as const] : [];
  });
  return Object.fromEntries(edges);
}
