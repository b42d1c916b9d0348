import { at, haze, oval, repeat, stroke, vignette } from '#art/brush.ts';
import type { Look } from '#art/figures/look.ts';
import { hair, piece } from '#art/figures/pen.ts';
import { dust, lightPool } from '#art/lighting.ts';
import { CREAM, GOLD, INK } from '#art/palette.ts';
import type { Ctx, Frame, Light, Setting } from '#art/types.ts';
import { type CloseFigure, paintPerson } from '../../../art/props/close-figures.ts';
import { litBy, paintBackdrop } from '../../../art/props/moment.ts';
import cloister from './cloister.ts';

const LIGHT: Light = { color: '#ffe8c0', from: 'left' };
const HAIR = ['#6c4028', '#d8a070'] as const;
const STRANGER: Partial<Look> = {
  tresses: undefined,
  mane: undefined,
  chest: undefined,
  cape: undefined,
  collar: (pen) => piece(pen, oval(2, 6, 22, 10), CREAM, 2),
};
const BABY: CloseFigure = {
  look: 'wren',
  x: -190,
  y: 470,
  size: 1.6,
  facing: 'right',
  light: LIGHT,
  emotion: 'laughing',
  lean: 0.2,
  dress: {
    ...STRANGER,
    build: { legs: 0.4, torso: 0.6, girth: 0.9, head: 1 },
    outfit: { cloth: '#fff0d0', trim: '#f8b8c8', length: 0.6, flare: 1.2, cuff: 10, legs: '#f4c8a4', boots: '#f8b8c8' },
    head: (pen) => hair(pen, 'M-10-46Q-16-70 8-70Q22-66 14-56Q4-64 4-46z', ...HAIR, ''),
  },
};
const SISTER: CloseFigure = {
  look: 'wren',
  x: 190,
  y: 370,
  size: 1.9,
  facing: 'left',
  light: LIGHT,
  emotion: 'happy',
  tilt: 0.2,
  lean: 0.2,
  dress: {
    ...STRANGER,
    build: { legs: 0.5, torso: 1.2, girth: 1.05, head: 0.9 },
    outfit: { cloth: '#388888', trim: '#a8d8c8', length: 1, flare: 2, cuff: 10, legs: '#388888', boots: '#286868' },
    mane: (pen) => hair(pen, 'M-56-20Q-74 40-46 56H44Q70 30 54-24Q0-90-56-20z', ...HAIR, ''),
    head: (pen) => hair(pen, 'M-48 20Q-66-30-30-54Q14-74 46-42Q60-18 49 10Q46-18 30-34Q0-14-38-14z', ...HAIR, ''),
  },
};

function paintLesson(ctx: Ctx, frame: Frame): void {
  paintBackdrop(ctx, { ...frame, scenery: [] }, cloister, { on: [-100, 620], zoom: 1.7, tint: '#40204010' });
  lightPool(ctx, 0, 730, 520, 120, '#906830');
  for (const x of [-200, 230]) haze(ctx, x, 730, 150, 20, INK, 0.5);
  repeat(7, (step) =>
    at(ctx, step * 70 - 330, 744, { scaleY: 0.5 }, () => stroke(ctx, 'M-14-4l11 14 19-30', '#ffffff', 5)),
  );
  litBy(ctx, { x: -40, y: 460, reach: 1000, color: GOLD }, (sheet) => {
    paintPerson(
      sheet,
      BABY,
      { from: 'leading', elbow: [-135, 585], wrist: [-100, 555], shape: 'spread', scale: 0.7 },
      { from: 'trailing', elbow: [-270, 590], wrist: [-305, 555], shape: 'spread', scale: 0.7, flip: true },
    );
    paintPerson(
      sheet,
      SISTER,
      { from: 'leading', elbow: [100, 545], wrist: [25, 530], shape: 'spread', flip: true },
      { from: 'trailing', elbow: [170, 620], wrist: [70, 625], shape: 'spread', flip: true },
    );
  });
}

export default {
  light: LIGHT,
  back: [paintLesson],
  front: [vignette],
  motion: () => [dust({ x: -420, y: 80, width: 840, height: 620 }, GOLD, 18)],
} satisfies Setting;
