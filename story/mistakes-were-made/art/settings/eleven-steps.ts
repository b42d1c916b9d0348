import { at, glow, oval, repeat, slab, stroke, vignette } from '#art/brush.ts';
import { piece } from '#art/figures/pen.ts';
import { dust } from '#art/lighting.ts';
import { fade, SILVER } from '#art/palette.ts';
import type { Ctx, Frame, Light, Setting } from '#art/types.ts';
import { type CloseFigure, paintPerson, penFor } from '../../../art/props/close-figures.ts';
import { litBy, paintBackdrop } from '../../../art/props/moment.ts';
import cloister from './cloister.ts';

const LIGHT: Light = { color: '#ffe8c0', from: 'right' };
const LUNA: CloseFigure = {
  look: 'luna',
  x: 235,
  y: 265,
  size: 1.8,
  facing: 'right',
  light: LIGHT,
  emotion: 'awed',
  tilt: 0.24,
  face: { accent: 'tear', gaze: [2, 5] },
};

/** Eleven chalk marks, from the bench to the fountain. */
function paintSteps(ctx: Ctx, frame: Frame): void {
  const pen = penFor(ctx, LIGHT);
  paintBackdrop(ctx, { ...frame, scenery: [] }, cloister, { on: [-260, 620], zoom: 1.7, tint: '#28185060' });
  for (const x of [-470, -330]) piece(pen, slab(x, 590, 30, 90), '#685888');
  piece(pen, slab(-500, 566, 230, 32, 8), '#8c7ca8');
  repeat(11, (_, share) =>
    at(ctx, -350 + share * 600, 715 + share * 75, {}, () => {
      glow(ctx, 0, 0, 50, SILVER, 0.3);
      stroke(ctx, 'M-16-10L16 10M16-10L-16 10', '#ffffff', 5);
    }),
  );
  litBy(ctx, { x: 100, y: 420, reach: 900, color: SILVER }, (sheet) =>
    paintPerson(
      sheet,
      LUNA,
      { from: 'leading', elbow: [310, 455], wrist: [350, 500], shape: 'spread' },
      { from: 'trailing', elbow: [135, 460], wrist: [70, 480], shape: 'spread', flip: true },
    ),
  );
  repeat(4, (ring) => stroke(ctx, oval(175, 390, 70 + ring * 46), fade(SILVER, 0.55 - ring * 0.12), 3));
}

export default {
  light: LIGHT,
  back: [paintSteps],
  front: [vignette],
  motion: () => [dust({ x: -420, y: 160, width: 840, height: 560 }, SILVER, 22)],
} satisfies Setting;
