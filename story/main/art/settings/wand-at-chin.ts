import { at, fill, glow, haze, linear, oval, repeat, rimmed, stroke, vignette, within } from '#art/brush.ts';
import { lookFor } from '#art/figures/looks.ts';
import { piece } from '#art/figures/pen.ts';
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
  x: -165,
  y: 335,
  size: 1.75,
  facing: 'right',
  light: { ...LIGHT, from: 'right' },
  emotion: 'afraid',
  tilt: -0.32,
  lean: -0.08,
  face: { gaze: [4, -3], iris: 0.85, mouth: 'M-7 3Q0-2 7 3', brow: [-5, -1, 1] },
};
const MASKED: CloseFigure = {
  look: 'masked',
  x: 55,
  y: 190,
  size: 1.8,
  facing: 'left',
  light: LIGHT,
  emotion: 'tender',
  tilt: 0.3,
  lean: 0.2,
  face: { gaze: [3, 3] },
  dress: {
    outfit: {
      cloth: '#48385c',
      trim: '#8f68bc',
      length: 0.2,
      flare: 0.7,
      cuff: 10,
      gloves: '#c8b8e0',
      legs: '#282038',
      boots: '#2e1c38',
    },
    cape: undefined,
    collar: (pen) => piece(pen, 'M-13-8H13L15 8Q0 15-15 8z', '#241838', 3),
    // A close black cap still hides his hair.
    head: (pen) => {
      piece(pen, oval(2, 2, 50, 56), '#241838');
      lookFor('masked').disguise?.mask(pen);
    },
  },
};

function paintArena(ctx: Ctx, frame: Frame): void {
  paintBackdrop(ctx, frame, battle, { on: [0, 690], zoom: 1.7, tint: '#28041ca0' });
  glow(ctx, 60, 240, 700, RED, 0.45);
  at(ctx, 0, 300, {}, () => paintSpellRing(ctx, 430, { ...frame.magic, color: RED, core: '#ffb0b8' }));
  for (const x of [-980, -790, -590, 600, 790, 980])
    at(ctx, x, 800, { scale: 0.8 + Math.abs(x) / 2400, flip: x > 0 }, () =>
      paintHooded(ctx, { robe: '#200c30', rim: RED }),
    );
}

function paintCloak(ctx: Ctx): void {
  const cloak =
    'M-250 700Q-170 672-100 700Q-30 720 0 790Q-40 826-90 804Q-140 846-200 816Q-270 850-320 812Q-390 826-410 790Q-340 770-250 700z';
  rimmed(ctx, cloak, linear(ctx, 0, 680, 0, 840, '#50307c', '#2c1848'), '#a078d0', 0, -4);
  within(ctx, cloak, () => {
    fill(ctx, 'M-172 706Q-200 770-262 850H-130Q-164 770-172 706z', '#901c40');
    stroke(ctx, 'M-172 706Q-200 770-262 850M-172 706Q-164 770-130 850', '#b890e8', 5);
    stroke(ctx, 'M-230 724Q-270 780-330 812M-120 722Q-80 760-80 806', '#1c1030', 6);
  });
  rimmed(ctx, 'M-240 706Q-250 660-205 646L-230 622Q-110 626-104 704Q-170 730-240 706z', '#452a68', '#a078d0', 0, -4);
  fill(ctx, oval(-170, 686, 42, 24), '#140a26');
  stroke(ctx, oval(-170, 686, 42, 24), '#b890e8', 4);
  stroke(ctx, oval(-172, 724, 9), '#e2c6ff', 4);
}

function paintPair(ctx: Ctx): void {
  haze(ctx, -100, 830, 760, 150, '#e86878', 0.8);
  litBy(ctx, { x: -80, y: 450, reach: 900, color: RED, shade: '#1c0420' }, (sheet) => {
    paintPerson(sheet, MASKED, { from: 'trailing', elbow: [215, 420], wrist: [230, 530], shape: 'clutch' });
    paintPerson(
      sheet,
      LUNA,
      { from: 'leading', elbow: [-95, 530], wrist: [-85, 590], shape: 'fist' },
      { from: 'trailing', elbow: [-205, 540], wrist: [-200, 610], shape: 'fist' },
    );
    at(sheet, -40, 62, {}, () => paintCloak(sheet));
    paintWand(sheet, [30, 490], [-118, 412], '#d8c0f0');
    paintArm(sheet, MASKED, {
      from: 'leading',
      elbow: [100, 430],
      wrist: [40, 470],
      angle: 2.9,
      shape: 'fist',
      flip: true,
    });
  });
  glow(ctx, -118, 412, 60, RED, 0.8);
  // The charms are screaming.
  repeat(3, (ring) => {
    const arc = new Path2D();
    arc.arc(-220, 470, 66 + ring * 26, 2.3, 3.9);
    stroke(ctx, arc, fade(SILVER, 0.9 - ring * 0.22), 5);
  });
}

export default {
  light: LIGHT,
  back: [paintArena, paintPair],
  front: [vignette],
  motion: ({ left, width }: Frame) => [dust({ x: left, y: 0, width, height: 800 }, RED)],
} satisfies Setting;
