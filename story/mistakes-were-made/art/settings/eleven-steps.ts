import { fill, glow, oval, repeat, sparkle, stroke, vignette } from '#art/brush.ts';
import { dust } from '#art/lighting.ts';
import { fade, SILVER } from '#art/palette.ts';
import type { Ctx, Frame, Light, Setting } from '#art/types.ts';
import { type CloseFigure, paintPerson } from '../../../art/props/close-figures.ts';
import { blended, EVERYWHERE, litBy, onSheet, paintBackdrop, rubOut } from '../../../art/props/moment.ts';
import cloister from './cloister.ts';

const LIGHT: Light = { color: '#ffe8c0', from: 'right' };
const MOTHER: CloseFigure = {
  look: 'elara',
  x: 200,
  y: 400,
  size: 1.9,
  facing: 'left',
  light: LIGHT,
  emotion: 'happy',
  tilt: 0.14,
  lean: 0.16,
};
const LUNA: CloseFigure = {
  look: 'luna',
  x: -215,
  y: 290,
  size: 2.3,
  facing: 'right',
  light: LIGHT,
  emotion: 'awed',
  tilt: 0.1,
  face: { accent: 'tear', gaze: [4, 3] },
};

/** Her mother is drawn in the charms' silver, down on the stones with her arms out. */
function paintSteps(ctx: Ctx, frame: Frame): void {
  const { random } = frame;
  paintBackdrop(ctx, { ...frame, scenery: [] }, cloister, { on: [0, 540], zoom: 1.4, tint: '#28185060' });
  glow(ctx, 190, 480, 420, SILVER, 0.4);
  onSheet(ctx, (sheet) => {
    paintPerson(
      sheet,
      MOTHER,
      { from: 'leading', elbow: [110, 580], wrist: [20, 560], shape: 'spread', flip: true },
      { from: 'trailing', elbow: [170, 670], wrist: [60, 670], shape: 'spread', flip: true },
    );
    blended(sheet, 'source-atop', () => fill(sheet, EVERYWHERE, fade(SILVER, 0.5)));
    rubOut(sheet, [200, 120], [200, 900], 1);
  });
  litBy(ctx, { x: 0, y: 420, reach: 900, color: SILVER }, (sheet) =>
    paintPerson(
      sheet,
      LUNA,
      { from: 'leading', elbow: [-140, 550], wrist: [-80, 590], shape: 'spread' },
      { from: 'trailing', elbow: [-300, 570], wrist: [-230, 530], shape: 'flat' },
    ),
  );
  repeat(4, (ring) => stroke(ctx, oval(-290, 440, 70 + ring * 46), fade(SILVER, 0.4 - ring * 0.09), 2.5));
  repeat(40, () =>
    fill(ctx, sparkle(random.between(-380, 400), random.between(220, 760), random.between(3, 10)), fade(SILVER, 0.8)),
  );
}

export default {
  light: LIGHT,
  back: [paintSteps],
  front: [vignette],
  motion: () => [dust({ x: -420, y: 160, width: 840, height: 560 }, SILVER, 22)],
} satisfies Setting;
