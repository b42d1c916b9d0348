import { fill, haze, linear, repeat, rimmed, slab, vignette } from '#art/brush.ts';
import { dust } from '#art/lighting.ts';
import { fade, INK } from '#art/palette.ts';
import type { Ctx, Frame, Light, Setting } from '#art/types.ts';
import { type CloseFigure, paintArm } from '../../../art/props/close-figures.ts';
import { flagFloor } from '../../../art/props/floor.ts';
import { COLD } from '../../../art/props/hollow-door.ts';
import { blended, EVERYWHERE, onSheet, rubOut } from '../../../art/props/moment.ts';
import { paintStar } from '../../../art/props/sky.ts';
import { paintNearDoor } from '../props/near-door.ts';

const LIGHT: Light = { color: COLD, from: 'left' };
const ELARA: CloseFigure = { look: 'elara', x: 0, y: 0, size: 3.6, facing: 'left', light: LIGHT, emotion: 'sad' };
const ROW = 610;

function paintStep(ctx: Ctx, frame: Frame): void {
  flagFloor(ctx, frame, 700, '#283068', INK);
  fill(ctx, 'M-620 540H620L700 680H-700z', linear(ctx, 0, 540, 0, 680, '#6c84c4', '#384480'));
  rimmed(ctx, slab(-700, 678, 1400, 70, 8), '#1c2050', COLD, 0, -3);
  haze(ctx, 0, ROW, 520, 70, COLD, 0.5);
  repeat(9, (charm) => paintStar(ctx, charm * 78 - 330, ROW, 30, COLD, '#ffffff'));
}

/** Only her arm is remembered, and it fades toward the shoulder. */
function paintArmOfLight(ctx: Ctx): void {
  onSheet(ctx, (sheet) => {
    paintArm(sheet, ELARA, {
      from: [700, 20],
      elbow: [520, 240],
      wrist: [360, 450],
      angle: 2,
      shape: 'clutch',
      flip: true,
      scale: 1.1,
    });
    blended(sheet, 'source-atop', () => fill(sheet, EVERYWHERE, fade(COLD, 0.45)));
    rubOut(sheet, [330, 620], [600, 140], 1);
  });
}

export default {
  light: LIGHT,
  back: [paintNearDoor, paintStep, paintArmOfLight],
  front: [vignette],
  motion: () => [dust({ x: -380, y: 300, width: 760, height: 320 }, COLD, 18)],
} satisfies Setting;
