import { additive, at, fill, glow, oval, radial, repeat, vignette } from '#art/brush.ts';
import { paintRays } from '#art/lighting.ts';
import { CREAM } from '#art/palette.ts';
import type { Ctx, Frame, Light, Setting } from '#art/types.ts';
import { flicker } from '../../../art/props/candle.ts';
import { type CloseFigure, paintPerson } from '../../../art/props/close-figures.ts';
import { litBy, paintBackdrop, paintDraft, paintThread, paintWand } from '../../../art/props/moment.ts';
import { paintStar } from '../../../art/props/sky.ts';
import clocktower from './clocktower.ts';

const SPELL = { x: -110, y: 290, color: '#ff6078' };
const LIGHT: Light = { color: '#ffc0c8', from: 'left' };
const CASSIAN: CloseFigure = {
  look: 'cassian',
  x: 250,
  y: 500,
  size: 2.1,
  facing: 'left',
  light: LIGHT,
  emotion: 'afraid',
  tilt: -0.26,
  lean: -0.2,
  face: { gaze: [4, -4] },
};

function paintSpell(ctx: Ctx, frame: Frame): void {
  const { random } = frame;
  const { x, y, color } = SPELL;
  paintBackdrop(ctx, frame, clocktower, { on: [-330, 480], zoom: 1.3, tint: '#140a3880' });
  additive(ctx, () => paintRays(ctx, x, y, 900, color, 0.5));
  glow(ctx, x, y, 520, color, 0.6);
  fill(ctx, oval(x, y, 230), radial(ctx, x, y, 230, '#ffffff', '#ffd0c0', '#f04060', '#a01848'));
  repeat(16, (bolt) =>
    at(ctx, x, y, { angle: bolt * 0.4 + random() * 0.3 }, () => {
      const points = Array.from({ length: 7 }, (_, joint) => `${60 + joint * 36} ${random.between(-20, 20)}`);
      paintThread(ctx, `M${points}`, random.between(1, 3), '#ffb0b8');
    }),
  );
  paintDraft(ctx, random, [-700, 900, -500, 640, -200, 760, 500, 940], 90, [CREAM, '#78c0f0']);
}

function paintBoy(ctx: Ctx): void {
  litBy(ctx, { ...SPELL, reach: 1100 }, (sheet) => {
    paintWand(sheet, [62, 640], [-4, 492], '#8c6890');
    paintPerson(
      sheet,
      CASSIAN,
      { from: 'leading', elbow: [160, 700], wrist: [92, 640], shape: 'fist', flip: true },
      { from: 'trailing', elbow: [220, 770], wrist: [122, 690], shape: 'clutch', flip: true },
    );
  });
  paintStar(ctx, -4, 492, 44, SPELL.color);
}

export default {
  light: LIGHT,
  back: [paintSpell, paintBoy],
  front: [vignette],
  motion: () => [flicker(SPELL.x, SPELL.y, 700, SPELL.color, 0.3)],
} satisfies Setting;
