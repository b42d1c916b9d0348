import { at, fill, glow, repeat, rimmed, stroke, vignette } from '#art/brush.ts';
import { write } from '#art/lettering.ts';
import { dust } from '#art/lighting.ts';
import { AMBER, CREAM, fade, GOLD, INK } from '#art/palette.ts';
import type { Ctx, Frame, Light, Setting } from '#art/types.ts';
import { HANDS } from '../../../art/hands.ts';
import { type CloseFigure, paintPerson } from '../../../art/props/close-figures.ts';
import { litBy, paintBackdrop } from '../../../art/props/moment.ts';
import hall from './hall.ts';

const LIGHT: Light = { color: GOLD, from: 'left' };
const GARROW: CloseFigure = {
  look: 'garrow',
  x: 150,
  y: 320,
  size: 2.8,
  facing: 'left',
  light: LIGHT,
  emotion: 'sad',
  tilt: 0.14,
  face: { gaze: [5, 2] },
};

function paintSnipping(ctx: Ctx, word: string | undefined): void {
  fill(ctx, 'M-15-19L16-21 14 20-16 18z', CREAM);
  stroke(ctx, 'M-15-19L16-21 14 20-16 18z', fade(INK, 0.3), 0.8);
  write(ctx, word, HANDS.print, { x: -12, y: -16, width: 24, height: 32 });
}

function paintChoice(ctx: Ctx, frame: Frame): void {
  const { random, writing } = frame;
  paintBackdrop(ctx, { ...frame, scenery: ['mmEvening'] }, hall, { on: [-100, 420], zoom: 1.5, tint: '#10082870' });
  glow(ctx, -110, 400, 420, AMBER, 0.4);
  litBy(ctx, { x: -110, y: 420, reach: 860, color: GOLD }, (sheet) =>
    paintPerson(
      sheet,
      GARROW,
      { from: 'leading', elbow: [10, 650], wrist: [-80, 520], shape: 'fist', flip: true },
      { from: 'trailing', elbow: [260, 670], wrist: [200, 760], shape: 'flat', flip: true },
    ),
  );
  at(ctx, -122, 410, { scale: 2.8, angle: -0.12 }, () => paintSnipping(ctx, writing.word));
  repeat(60, (_, share) =>
    at(
      ctx,
      -240 + random.between(-130, 130) * (0.4 + share * 0.6),
      610 + share * 80,
      { angle: random.between(-1, 1) },
      () => paintSnipping(ctx, writing.word),
    ),
  );
  rimmed(ctx, 'M-390 690Q-240 730-90 690L-130 960H-350z', '#784830', AMBER, 0, -8);
  repeat(9, (cane) => stroke(ctx, `M${-370 + cane * 32} 712L${-340 + cane * 25} 960`, fade(INK, 0.4), 4));
}

export default {
  light: LIGHT,
  back: [paintChoice],
  front: [vignette],
  motion: () => [dust({ x: -420, y: 80, width: 840, height: 620 }, GOLD, 18)],
} satisfies Setting;
