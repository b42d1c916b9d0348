import { at, glow, repeat, stroke, vignette } from '#art/brush.ts';
import { dust } from '#art/lighting.ts';
import { fade, SILVER } from '#art/palette.ts';
import type { Ctx, Frame, Light, Setting } from '#art/types.ts';
import { type CloseFigure, paintArm, paintPerson } from '../../../art/props/close-figures.ts';
import { paintHooded } from '../../../art/props/hooded.ts';
import { litBy, paintBackdrop, paintWand } from '../../../art/props/moment.ts';
import { paintSpellRing } from '../props/spell-ring.ts';
import battle from './battle.ts';

const RED = '#ff4468';
const LIGHT: Light = { color: '#ff9cac', from: 'left' };
const LUNA: CloseFigure = {
  look: 'luna',
  x: -185,
  y: 470,
  size: 2.6,
  facing: 'right',
  light: { ...LIGHT, from: 'right' },
  emotion: 'afraid',
  tilt: -0.32,
  lean: -0.08,
  face: { gaze: [4, -3], iris: 0.85, mouth: 'M-7 3Q0-2 7 3', brow: [-5, -1, 1] },
};
const MASKED: CloseFigure = {
  look: 'masked',
  x: 150,
  y: 255,
  size: 2.7,
  facing: 'left',
  light: LIGHT,
  emotion: 'tender',
  tilt: 0.3,
  lean: 0.3,
  face: { gaze: [3, 3] },
  dress: { cape: undefined },
};

function paintArena(ctx: Ctx, frame: Frame): void {
  paintBackdrop(ctx, frame, battle, { on: [0, 690], zoom: 1.7, tint: '#28041ca0' });
  glow(ctx, 60, 240, 700, RED, 0.45);
  at(ctx, 90, 260, {}, () => paintSpellRing(ctx, 430, { ...frame.magic, color: RED, core: '#ffb0b8' }));
  for (const x of [-980, -790, -590, 600, 790, 980])
    at(ctx, x, 1000, { scale: 1.1 + Math.abs(x) / 2400, flip: x > 0 }, () =>
      paintHooded(ctx, { robe: '#200c30', rim: RED }),
    );
}

function paintPair(ctx: Ctx): void {
  litBy(ctx, { x: -40, y: 420, reach: 700, color: RED, shade: '#1c0420' }, (sheet) => {
    paintPerson(sheet, MASKED, { from: 'trailing', elbow: [400, 620], wrist: [410, 790], shape: 'clutch' });
    paintPerson(
      sheet,
      LUNA,
      { from: 'leading', elbow: [-70, 760], wrist: [-50, 860], shape: 'fist' },
      { from: 'trailing', elbow: [-240, 780], wrist: [-230, 890], shape: 'fist' },
    );
    paintWand(sheet, [150, 690], [-112, 582], '#b8a0d8');
    paintArm(sheet, MASKED, {
      from: 'leading',
      elbow: [290, 590],
      wrist: [175, 645],
      angle: 2.6,
      shape: 'fist',
      flip: true,
      scale: 1.15,
    });
  });
  glow(ctx, -112, 582, 80, RED, 0.8);
  // The charms are screaming.
  repeat(3, (ring) => {
    const arc = new Path2D();
    arc.arc(-260, 680, 70 + ring * 26, 2.3, 3.9);
    stroke(ctx, arc, fade(SILVER, 0.8 - ring * 0.22), 4);
  });
}

export default {
  light: LIGHT,
  back: [paintArena, paintPair],
  front: [vignette],
  motion: ({ left, width }: Frame) => [dust({ x: left, y: 0, width, height: 800 }, RED)],
} satisfies Setting;
