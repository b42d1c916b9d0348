import { at, fill, glow, repeat, slab, stroke, vignette } from '#art/brush.ts';
import { piece } from '#art/figures/pen.ts';
import { dust } from '#art/lighting.ts';
import { fade, GOLD, SILVER } from '#art/palette.ts';
import type { Ctx, Frame, Light, Setting } from '#art/types.ts';
import { type CloseFigure, paintPerson, penFor } from '../../../art/props/close-figures.ts';
import { litBy, paintBackdrop, paintNote } from '../../../art/props/moment.ts';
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
      { from: 'trailing', elbow: [185, 480], wrist: [180, 545], shape: 'flat' },
    ),
  );
  // Her charms swing out from the braid, ringing.
  repeat(5, (charm) =>
    at(ctx, 170, 350 + charm * 20, { angle: 2.5 - charm * 0.36 }, () => {
      stroke(ctx, 'M0 0V70', GOLD, 2);
      glow(ctx, 0, 86, 50, GOLD, 0.4);
      fill(ctx, 'M-17 100Q-10 92-10 80Q0 62 10 80Q10 92 17 100zM-4 102a4 4 0 0 0 8 0', GOLD);
      stroke(ctx, 'M-20 114q20 12 40 0M-28 126q28 16 56 0', fade(GOLD, 0.7), 3);
    }),
  );
  repeat(6, (note) => paintNote(ctx, -20 - note * 60, 330 + note * 48 - (note % 2) * 70, 1.5 - note * 0.12));
}

export default {
  light: LIGHT,
  back: [paintSteps],
  front: [vignette],
  motion: () => [dust({ x: -420, y: 160, width: 840, height: 560 }, SILVER, 22)],
} satisfies Setting;
