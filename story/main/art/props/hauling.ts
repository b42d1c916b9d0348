/** Elara, hauling on the thread that holds the Door. */

import { at, repeat, stroke } from '#art/brush.ts';
import { heading, type Point } from '#art/figures/pen.ts';
import type { Ctx, Frame, Light } from '#art/types.ts';
import { type CloseFigure, GRITTED, paintPerson } from '../../../art/props/close-figures.ts';
import { litBy, paintThread } from '../../../art/props/moment.ts';

const ARMS: { from: 'leading' | 'trailing'; elbow: Point; wrist: Point }[] = [
  { from: 'leading', elbow: [15, 470], wrist: [-105, 445] },
  { from: 'trailing', elbow: [120, 590], wrist: [-20, 585] },
];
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
export function paintHauling(ctx: Ctx, { scenery }: Frame, light: Light, door: number): void {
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
  litBy(ctx, { x: 60, y: 380, reach: 800, color: light.color, shade: '#101040' }, (sheet) =>
    paintPerson(sheet, elara, ...ARMS.map((arm) => ({ ...arm, shape: 'fist' as const, flip: true, scale: 1.15 }))),
  );
  for (const { elbow, wrist } of ARMS) {
    at(ctx, ...elbow, { angle: heading(elbow, wrist) }, () =>
      repeat(6, (turn) => {
        const loop = `M${14 + turn * 19} -33q16 30 12 62`;
        stroke(ctx, loop, '#4a5490', 7);
        paintThread(ctx, loop, 3);
      }),
    );
    repeat(4, (strand) =>
      paintThread(ctx, `M${wrist[0] - 62} ${wrist[1] - 6}L${door} ${wrist[1] - 330 + strand * 170}`, 3),
    );
  }
}
