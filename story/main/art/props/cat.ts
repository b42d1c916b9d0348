/** Dumpling, the kitchen cat, and Luna holding him in a towel. */
import { at, fill, oval, stroke } from '#art/brush.ts';
import { CREAM, fade, GOLD, INK } from '#art/palette.ts';
import type { Ctx, Frame, Light } from '#art/types.ts';
import { type CloseFigure, paintArm, paintBody } from '../../../art/props/close-figures.ts';
import { litBy, paintBackdrop } from '../../../art/props/moment.ts';
import { stain } from '../../../art/things/parts/papers.ts';
import { piece, wire } from '../../../art/things/parts/solids.ts';
import courtyard from '../settings/courtyard.ts';

const FUR = '#f0b070';
const TOWEL = '#e8e0f4';
export const CAT_LIGHT: Light = { color: '#ffe2b8', from: 'left' };
export const CAT_OUTLINE =
  'M-62-20L-66-84L-26-58Q0-66 26-58L66-84L62-20Q84 20 56 48Q110 90 96 160H-96Q-110 90-56 48Q-84 20-62-20z';

/** His face is at the origin, and is 140 wide. */
export function paintCat(ctx: Ctx): void {
  wire(ctx, 'M84 140Q170 130 140 50', FUR, 26);
  piece(ctx, CAT_OUTLINE, FUR, 7, () => {
    stroke(ctx, 'M0-62v22M-18-60l4 18M18-60l-4 18M-98 100h34M98 100H64M-90 76l30 6M90 76l-30 6', '#c07038', 7);
    fill(ctx, oval(0, 24, 34, 22), CREAM);
    fill(ctx, oval(0, 116, 46, 58), CREAM);
    for (const [x, y] of [
      [40, -44],
      [-44, 70],
      [50, 84],
    ] as const)
      stain(ctx, x, y, 30, '#3c5ce0');
    fill(ctx, 'M-56-68l22 16-20 14zM56-68l-22 16 20 14z', '#f49ac0');
  });
  stroke(ctx, 'M-44-6q13-14 26 0M44-6q-13-14-26 0M0 16q-6 16-18 8M0 16q6 16 18 8', '#48203c', 3.5);
  fill(ctx, 'M-7 8H7L0 17z', '#e06888');
  stroke(ctx, 'M-36 16l-52-8M-36 24l-50 8M36 16l52-8M36 24l50 8', CREAM, 1.6);
}

export function paintCourt(ctx: Ctx, frame: Frame): void {
  paintBackdrop(ctx, frame, courtyard, { on: [-40, 520], zoom: 1.7, tint: '#140a3850' });
}

/** `paintHeld` draws what is in the towel, around the cat's face. */
export function paintLunaWithTowel(
  ctx: Ctx,
  acting: Pick<CloseFigure, 'emotion' | 'tilt' | 'face'>,
  paintHeld: (sheet: Ctx) => void,
): void {
  const luna: CloseFigure = { look: 'luna', x: 110, y: 300, size: 2.7, facing: 'left', light: CAT_LIGHT, ...acting };
  litBy(ctx, { x: -40, y: 420, reach: 820, color: GOLD }, (sheet) => {
    paintBody(sheet, luna);
    paintArm(sheet, luna, { from: 'leading', elbow: [-60, 660], wrist: [-190, 690], angle: -2, shape: 'clutch' });
    at(sheet, -80, 450, { scale: 1.25, angle: 0.14 }, () => {
      paintHeld(sheet);
      piece(
        sheet,
        'M-84 56Q-50 120 10 128Q60 110 84 52Q146 130 104 214Q90 270 104 330Q60 316 30 340Q0 300-8 250Q-150 230-84 56z',
        TOWEL,
        8,
        () => {
          stroke(sheet, 'M0 312Q50 290 110 300M0 298Q50 276 110 286', '#d86888', 5);
          stroke(sheet, 'M10 128Q-30 170-80 180M90 110Q70 190-8 230M60 220Q50 260 58 310', fade(INK, 0.14), 6);
          for (const x of [-70, 30]) stain(sheet, x, 176 + x / 5, 20, '#3c5ce0');
        },
      );
    });
    paintArm(sheet, luna, { from: 'trailing', elbow: [200, 700], wrist: [30, 720], shape: 'flat', flip: true });
  });
}
