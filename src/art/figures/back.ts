/** A head seen from behind. Hats and the outline of the hair are the look's own, and this covers the face. */
import { stroke } from '../brush.ts';
import { fade, mix } from '../palette.ts';
import { EXPRESSIONS } from './expressions.ts';
import type { Look } from './look.ts';
import { flesh, hair, type Pen, shaded } from './pen.ts';

const CROWN = 'M-52-8C-56-66 56-66 52-8';
/** Under a hat, the hair begins at the brim. */
const BRIM = 'M-52-8L-48-27Q0-20 48-27L52-8';
const NAPE = 'Q53 18 42 34L38 27Q34 42 22 47L20 39Q12 50 0 52L-3 43Q-12 50-23 46L-22 38Q-32 42-40 34Q-53 18-52-8z';
const STRANDS = 'M-4-24Q-30-6-22 38M2-22Q-6 10-3 43M8-24Q26 0 20 39M-14-26Q-42-12-40 22M18-26Q42-8 38 27';

export function paintHeadFromBehind(pen: Pen, look: Look): void {
  const { color = shaded(look.outfit.cloth), isCovered = false } = look.hair ?? {};
  const sheen = mix(color, '#e8d8ff', 0.55);
  flesh(pen, 'M-10 30H10L10 50Q0 52-10 50z', look.skin, 3);
  if (look.features && !look.tresses)
    flesh(pen, 'M-46 4C-56-4-62 8-57 17Q-53 25-44 24zM46 4C56-4 62 8 57 17Q53 25 44 24z', look.skin, 2);
  look.head(pen, EXPRESSIONS.neutral);
  hair(pen, (isCovered ? BRIM : CROWN) + NAPE, color, sheen, STRANDS, isCovered ? 0 : 36);
  if (!isCovered) stroke(pen.ctx, 'M-3-44q7-3 8 3q-1 5-7 3', fade(sheen, 0.4), 1.2);
}
