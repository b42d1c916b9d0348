import { slab, vignette } from '#art/brush.ts';
import { lookFor } from '#art/figures/looks.ts';
import { piece } from '#art/figures/pen.ts';
import { dust } from '#art/lighting.ts';
import { GOLD } from '#art/palette.ts';
import type { Ctx, Frame, Light, Setting } from '#art/types.ts';
import { type CloseFigure, paintPerson, penFor } from '../../../art/props/close-figures.ts';
import { litBy, paintBackdrop } from '../../../art/props/moment.ts';
import { smile } from '../props/eggs.ts';
import hall from './hall.ts';

const LIGHT: Light = { color: GOLD, from: 'right' };
const NOLL: CloseFigure = {
  look: 'noll',
  x: 150,
  y: 370,
  size: 3,
  facing: 'left',
  light: LIGHT,
  emotion: 'happy',
  tilt: -0.1,
};

function paintThumb(ctx: Ctx, frame: Frame): void {
  const { skin } = lookFor('noll');
  paintBackdrop(ctx, frame, hall, { on: [0, 420], zoom: 1.4, tint: '#20104020' });
  litBy(ctx, { x: 0, y: 400, reach: 1000, color: GOLD }, (sheet) => {
    paintPerson(sheet, NOLL, { from: 'leading', elbow: [-20, 740], wrist: [-130, 650], shape: 'fist', scale: 0.5 });
    const pen = penFor(sheet, LIGHT);
    piece(
      pen,
      'M-176 560Q-204 500-184 468Q-150 438-116 470Q-100 500-104 540Q-62 580-76 660Q-110 716-200 704z',
      skin,
      10,
    );
    for (const finger of [3, 2, 1, 0])
      piece(pen, slab(finger * 7 - 272, 548 + finger * 39, 136 - finger * 9, 44, 22), skin, 6);
    smile(sheet, -148, 496, 28);
  });
}

export default {
  light: LIGHT,
  back: [paintThumb],
  front: [vignette],
  motion: () => [dust({ x: -420, y: 80, width: 840, height: 620 }, GOLD, 18)],
} satisfies Setting;
