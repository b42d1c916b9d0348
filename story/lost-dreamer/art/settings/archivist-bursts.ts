import { additive, at, repeat, vignette } from '#art/brush.ts';
import { paintRays } from '#art/lighting.ts';
import type { Ctx, Frame, Light, Setting } from '#art/types.ts';
import { type CloseFigure, EYES_SHUT, paintArm, paintBody, paintPerson } from '../../../art/props/close-figures.ts';
import { MOTH_GOLD, moths, paintMoth } from '../../../art/props/dream.ts';
import { litBy, onSheet, paintBackdrop, rubOut, tearAway } from '../../../art/props/moment.ts';
import bedside from './bedside.ts';

const LIGHT: Light = { color: MOTH_GOLD, from: 'right' };
const ARCHIVIST: CloseFigure = {
  look: 'archivist',
  x: 130,
  y: 290,
  size: 3,
  facing: 'left',
  light: LIGHT,
  emotion: 'angry',
  tilt: 0.16,
};
const OCTAVIO: CloseFigure = {
  look: 'octavio',
  x: -240,
  y: 590,
  size: 1.9,
  facing: 'right',
  light: LIGHT,
  emotion: 'afraid',
  tilt: -0.25,
  lean: -0.2,
  face: EYES_SHUT,
};

function paintBurst(ctx: Ctx, frame: Frame): void {
  const { random } = frame;
  paintBackdrop(ctx, frame, bedside, { on: [0, 500], zoom: 1.2, tint: '#08082060' });
  additive(ctx, () => paintRays(ctx, 130, 460, 900, MOTH_GOLD, 0.4));
  onSheet(ctx, (sheet) => {
    paintPerson(
      sheet,
      ARCHIVIST,
      { from: 'leading', elbow: [-50, 500], wrist: [-150, 370], shape: 'spread' },
      { from: 'trailing', elbow: [320, 520], wrist: [370, 380], shape: 'spread', flip: true },
    );
    for (const x of [-40, 130, 320]) tearAway(sheet, random, [130, 520, 130, 600, x, 680, x, 820], 90, 130);
    rubOut(sheet, [130, 560], [130, 860], 1);
  });
  litBy(ctx, { x: 0, y: 480, reach: 800, color: MOTH_GOLD }, (sheet) => {
    paintBody(sheet, OCTAVIO);
    paintArm(sheet, OCTAVIO, { from: 'leading', elbow: [-120, 710], wrist: [-110, 610], shape: 'spread' });
  });
  repeat(230, (index) => {
    const [angle, reach] = [random() * Math.PI * 2, 60 + random() ** 1.2 * 860];
    const [x, y] = [130 + Math.cos(angle) * reach, 600 + Math.sin(angle) * reach * 0.7];
    if (Math.hypot(x - ARCHIVIST.x, y - ARCHIVIST.y) < 170 || Math.hypot(x - OCTAVIO.x, y - OCTAVIO.y) < 90) return;
    at(ctx, x, y, { angle: angle + Math.PI / 2, scale: random.between(0.6, 1.2) + reach / 700 }, () =>
      paintMoth(ctx, index % 3 ? '#c8bcb0' : MOTH_GOLD),
    );
  });
}

export default {
  light: LIGHT,
  back: [paintBurst],
  front: [vignette],
  motion: () => [moths({ x: -380, y: 160, width: 760, height: 560 }, 16)],
} satisfies Setting;
