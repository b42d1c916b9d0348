/** Elara, hauling on the thread that holds the Door. */
import { at, repeat, slab, stroke } from '#art/brush.ts';
import { lookFor } from '#art/figures/looks.ts';
import { heading, type Point, piece } from '#art/figures/pen.ts';
import { SILVER } from '#art/palette.ts';
import type { Ctx, Frame, Light } from '#art/types.ts';
import { type CloseFigure, GRITTED, paintArm, paintBody, penFor } from '../../../art/props/close-figures.ts';
import { litBy, paintThread } from '../../../art/props/moment.ts';

const ARMS: { from: 'leading' | 'trailing'; elbow: Point; wrist: Point }[] = [
  { from: 'leading', elbow: [15, 470], wrist: [-105, 445] },
  { from: 'trailing', elbow: [120, 590], wrist: [-20, 585] },
];
const CUFF = '#c8583c';
const TORN = 'M-122-28L-70-34l-24 16 30 8-28 10 24 12-26 6 30 22-58-10z';
const FACES = [
  ['elaraSmiles', { emotion: 'tender' }],
  ['elaraSad', { emotion: 'sad' }],
  ['elaraWeeps', { emotion: 'grieving' }],
  ['elaraAlarmed', { emotion: 'afraid' }],
  ['elaraWry', { emotion: 'wry' }],
] as const;
const STRAINING = {
  emotion: 'determined',
  face: { ...GRITTED, gaze: [4, 1], brow: [0, 1, 2] },
} satisfies Partial<CloseFigure>;

/** Her face follows the scenery. The thread runs left, as far as `door`. */
export function paintHauling(ctx: Ctx, { scenery }: Frame, light: Light, door: number, wound: 'arms' | 'fists'): void {
  const face = FACES.find(([fact]) => scenery.includes(fact))?.[1] ?? STRAINING;
  const elara: CloseFigure = {
    look: 'elara',
    x: 185,
    y: 290,
    size: 2.3,
    facing: 'left',
    light,
    tilt: -0.14,
    lean: -0.4,
    ...face,
  };
  const { outfit } = lookFor('elara');
  const sleeves = outfit.sleeves ?? outfit.cloth;
  const cuffed = { ...outfit, trim: CUFF, cuff: 14, overhang: 0 };
  const torn = { ...outfit, trim: sleeves, cuff: 10, overhang: -44 };
  litBy(ctx, { x: 60, y: 380, reach: 800, color: light.color, shade: '#101040' }, (sheet) =>
    paintBody(sheet, elara, () => {
      for (const arm of ARMS) {
        const isTorn = arm.from === 'trailing';
        paintArm(
          sheet,
          { ...elara, dress: { outfit: isTorn ? torn : cuffed } },
          { ...arm, shape: 'fist', flip: true, scale: 1.15 },
        );
        at(sheet, ...arm.wrist, { angle: heading(arm.elbow, arm.wrist) }, () => {
          if (isTorn) piece(penFor(sheet, light), TORN, sleeves, 2, () => stroke(sheet, TORN, '#7c6058', 4));
          else piece(penFor(sheet, light), slab(-40, -38, 36, 72, 6), CUFF, 3);
        });
      }
    }),
  );
  for (const { elbow, wrist } of ARMS) {
    at(ctx, ...(wound === 'arms' ? elbow : wrist), { angle: heading(elbow, wrist) }, () =>
      repeat(4, (turn) => {
        const loop = wound === 'arms' ? `M${8 + turn * 21} -31q16 30 12 60` : `M${20 + turn * 10} -28q10 28 6 56`;
        stroke(ctx, loop, '#4a5490', 6);
        stroke(ctx, loop, SILVER, 3);
      }),
    );
    repeat(4, (strand) =>
      paintThread(ctx, `M${wrist[0] - 62} ${wrist[1] - 6}L${door} ${wrist[1] - 330 + strand * 170}`, 3),
    );
  }
}
