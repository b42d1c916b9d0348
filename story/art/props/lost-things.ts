import { at, fill, linear, stroke } from '#art/brush.ts';
import { CREAM, INK, mix, ROSE } from '#art/palette.ts';
import type { Ctx, Frame, Motion, Random } from '#art/types.ts';
import type { Shade } from './books.ts';
import { MOTH_GOLD, paintTag, SEA_BLACK } from './dream.ts';

const DYES = ['#d8566a', '#e8a848', '#4f74c8', '#8a5ac0', '#3fa08c', '#e8d8b8', '#a8623c'] as const;

const UMBRELLA = 'M-52 0C-46-52 46-52 52 0q-13-12-26 0q-13-12-26 0q-13-12-26 0q-13-12-26 0z';

/** Each is an outline about 80 across, and the lines that are drawn on it. */
const THINGS = [
  [
    'M-15 36L-17 10Q-38-6-31-11Q-26-13-17-2L-20-32q4-9 9 0l2 14l1-22q5-8 9 0l1 22l4-19q6-6 8 2L12-14l6-12q7-3 7 4Q18 0 15 12V36z',
    'M-14 25H14M-6 12V0M3 12V0',
  ],
  ['M-34-26q14 6 28-2q4 22 26 26q24 2 22 20H-10l-6-4v4h-20z', 'M-35 11H41M-8-16l8-3M-4-8l8-4M3-2l7-5'],
  ['M-46 28V-10Q-46-30-26-30H26Q46-30 46-10V28z', 'M-45-6H45M-28-29V27M28-29V27M-5-6V6H5V-6'],
  [UMBRELLA, 'M0-46V44q0 12-10 11q-6-1-6-8M0-39Q-24-28-26 0M0-39Q24-28 26 0'],
  ['M-10-38H14V8Q16 20 2 26L-22 38Q-42 36-32 20L-10 4z', 'M-9-28H13M-9-18H13M-9-8H13M-26 17l9 17'],
  ['M-44 22l24-10Q-10-24 18-40Q10-14 20 12l24 10q-44 16-88 0z', 'M-19 11q19 7 38 0'],
] as const;

export const LOST = { glove: 0, shoe: 1, trunk: 2, umbrella: 3 };

/** One lost thing around (0, 0), with its label. `kind` is one of LOST, or any whole number. */
export function paintLostThing(ctx: Ctx, random: Random, kind: number, shade: Shade, isTagged = true): void {
  const [outline, lines] = THINGS[kind % THINGS.length] ?? THINGS[0];
  const dye = mix(random.pick(DYES), ...shade);
  fill(
    ctx,
    outline,
    linear(ctx, 20, -40, -20, 40, mix(dye, MOTH_GOLD, 0.3 * (1 - shade[1])), dye, mix(dye, SEA_BLACK, 0.3)),
  );
  stroke(ctx, lines, mix(dye, SEA_BLACK, 0.45), 2.5);
  if (!isTagged) return;
  at(ctx, 0, outline === UMBRELLA ? 50 : 8, { scale: 0.62, angle: random.between(-0.9, 0.9) }, () =>
    paintTag(ctx, mix(CREAM, shade[0], shade[1] ** 1.6)),
  );
}

/** The light fall of pencils that is the Archive's weather. */
export function fallingPencils({ left, width }: Frame): Motion {
  const paint = (ctx: Ctx): void => {
    fill(ctx, 'M-3-16h6v30L0 23l-3-9z', '#f0b848');
    fill(ctx, 'M-3-16v-6h6v6z', ROSE);
    fill(ctx, 'M-2 17h4l-2 6z', INK);
  };
  const area = { x: left, y: -40, width, height: 380 };
  return { sprite: { paint }, size: 50, area, count: 12, life: 10, velocity: [-8, 30], tumble: 0.4 };
}
