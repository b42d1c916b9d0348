import { additive, at, fill, glow, haze, linear, oval, repeat, slab, stroke, vignette, wash } from '#art/brush.ts';
import { piece, tuft } from '#art/figures/pen.ts';
import { paintRays } from '#art/lighting.ts';
import { AMBER, CREAM, fade, GOLD, INK } from '#art/palette.ts';
import type { Ctx, Frame, Light, Motion, Setting } from '#art/types.ts';
import { type CloseFigure, GRITTED, paintPerson, penFor } from '../../../art/props/close-figures.ts';
import { litBy } from '../../../art/props/moment.ts';

const LIGHT: Light = { color: '#ffe2b0', from: 'right' };
const BLAST = { x: 92, y: 470, reach: 760, color: AMBER };
const FATHER: CloseFigure = {
  look: 'father',
  x: -205,
  y: 225,
  size: 2.15,
  facing: 'right',
  light: LIGHT,
  tilt: 0.16,
  lean: 0.06,
  emotion: 'determined',
  face: { ...GRITTED, open: 17, slant: 2, lower: 9, iris: 0.8, gaze: [4, 3], brow: [3, -1, 1], accent: 'sweat' },
};
const BOY: CloseFigure = {
  look: 'octavio/home',
  x: -240,
  y: 600,
  size: 2.1,
  facing: 'right',
  light: LIGHT,
  tilt: -0.2,
  lean: -0.1,
  emotion: 'afraid',
  face: { gaze: [4, -1], mouth: 'M-8 6C-8-7 8-7 8 6C7 15-7 15-8 6z' },
};

function paintKitchen(ctx: Ctx, frame: Frame): void {
  const { random } = frame;
  wash(ctx, frame, 0, 1000, '#1c1040', '#4a2458', '#6a3050', '#1c0c2c');
  for (let x = -1100; x < 1100; x += 74)
    for (let y = 330; y < 900; y += 74) fill(ctx, slab(x, y, 69, 69, 7), fade('#e8a888', random.between(0.03, 0.12)));
  const pen = penFor(ctx, LIGHT);
  piece(pen, slab(130, 190, 1100, 20), '#6a3848');
  repeat(9, (index) => {
    const x = 220 + index * 118;
    at(ctx, x, 140, { angle: random.between(-0.2, 0.2) }, () => {
      piece(pen, oval(0, 0, 48), '#8a6a9c');
      stroke(ctx, oval(0, 0, 33), '#4a4488', 5);
    });
    if (index < 2) return;
    stroke(ctx, `M${x} 210v${70 + (index % 3) * 26}`, '#2c1430', 9);
    piece(pen, oval(x, 310 + (index % 3) * 26, 26 + (index % 2) * 16), '#94503c');
  });
  piece(pen, slab(-1300, 330, 790, 700, 14), '#341830');
  piece(pen, slab(-1300, 600, 820, 62, 5), '#b8a0a8');
  repeat(22, (key) => fill(ctx, slab(-520 - key * 34, 600, key % 7 === 2 || key % 7 === 6 ? 2 : 17, 38), '#1c0c24'));
  piece(pen, 'M-800 420l150-10 8 160-150 8z', '#a890a0');
  repeat(5, (row) => stroke(ctx, `M-784 ${446 + row * 26}l122-8`, '#4a3058', 2));
  glow(ctx, BLAST.x, BLAST.y, 700, AMBER, 0.5);
  additive(ctx, () => paintRays(ctx, BLAST.x, BLAST.y, 900, GOLD, 0.4));
}

function paintStove(ctx: Ctx): void {
  const pen = penFor(ctx, { ...LIGHT, from: 'left' });
  piece(pen, slab(50, 770, 620, 300, 16), '#241430');
  piece(pen, slab(30, 752, 660, 34, 10), '#48304c');
  glow(ctx, 290, 900, 190, '#ff6a2c', 0.8);
  repeat(6, (bar) => fill(ctx, slab(190 + bar * 36, 850, 16, 90, 8), '#ff9a44'));
  glow(ctx, 280, 750, 170, '#ff6a2c', 0.7);
}

/** It has split down the middle, and the lid has snapped its string. */
function paintKettle(ctx: Ctx): void {
  const pen = penFor(ctx, { ...LIGHT, from: 'left' });
  const string = (shape: string): void => {
    stroke(ctx, shape, '#5c3030', 5);
    stroke(ctx, shape, CREAM, 3);
  };
  at(ctx, 245, 662, { scale: 1.7, angle: -0.2 }, () => {
    piece(pen, 'M-58 30Q-92 14-94-38L-108-58L-86-56L-76-42Q-72-12-52-10z', '#dc7c40');
    piece(pen, 'M-62 56C-92 10-66-44-22-46L-4-26L-22-8L2 8L-14 28L4 62Q-30 64-62 56z', '#dc7c40', 16, () =>
      haze(ctx, -44, -2, 18, 30, CREAM, 0.8),
    );
    string('M-30 61Q-50-10-34-46q4-20-14-28');
  });
  at(ctx, 300, 660, { scale: 1.7, angle: 0.24 }, () => {
    stroke(ctx, 'M44-40C54-110-10-120-30-84', '#3a1828', 11);
    piece(pen, 'M62 56C92 10 66-44 14-46L-4-26L14-10L-6 8L8 28L-4 62Q30 64 62 56z', '#dc7c40', 16);
    string('M32 61Q50-10 30-46q-4-18 10-26');
  });
  at(ctx, 330, 320, { scale: 2.1, angle: 0.5 }, () => {
    stroke(ctx, 'M-14 20l24 44M8 18l24 44M28 14l20 36', fade(CREAM, 0.8), 2);
    piece(pen, 'M-40 0Q0-34 40 0Q0 10-40 0z', '#ec9850');
    piece(pen, oval(0, -24, 9), '#54283c', 3);
    string('M0-18c-34-34-38 8 0 0c32-36 40 4 0 0Q-44-8-52 22M0-18Q44-14 58 8');
  });
  for (const [x, y, angle] of [
    [150, 400, 1],
    [385, 450, 2.4],
    [110, 610, 4],
    [215, 470, 5],
  ] as const)
    at(ctx, x, y, { angle }, () => piece(pen, 'M-22-10L4-20L24 2L2 6L-6 20z', '#dc7c40', 3));
}

function paintPair(ctx: Ctx): void {
  litBy(ctx, BLAST, (sheet) => {
    paintPerson(
      sheet,
      FATHER,
      { from: 'trailing', elbow: [-385, 560], wrist: [-345, 680], angle: 0.7, shape: 'clutch' },
      {
        from: 'leading',
        elbow: [-120, 440],
        wrist: [-42, 478],
        angle: 0.95,
        flip: true,
        shape: 'spread',
        palm: true,
        scale: 2.1,
      },
    );
    paintPerson(
      sheet,
      BOY,
      { from: 'leading', elbow: [-125, 835], wrist: [-85, 770], angle: -1.3, shape: 'spread' },
      { from: 'trailing', elbow: [-275, 860], wrist: [-205, 825], shape: 'clutch' },
    );
  });
}

function paintSteam(ctx: Ctx, { random }: Frame): void {
  // The blast stops at the palm, and boils up from there.
  repeat(22, (_, share) => {
    const near = 1 - share;
    const [x, y] = [95 + near * 170 + random.between(-70, 70) * near, 450 - near * 400];
    const size = 24 + near * 62;
    fill(
      ctx,
      tuft(x, y, size, size * 0.85, 6, 1.42),
      linear(ctx, x - size, y + size, x + size, y - size, '#fff6e0f0', '#e8b8c0c0', '#a8689860'),
    );
  });
  haze(ctx, -2, 525, 52, 52, '#ff2c3c', 0.8);
  const burst = 'M272 750L190 600L14 535L160 525L90 450L210 500L205 400L268 490L335 410L330 520L420 490L350 590z';
  stroke(ctx, burst, '#ff9a44', 14);
  fill(ctx, burst, CREAM);
  glow(ctx, 240, 560, 220, GOLD, 0.25);
  repeat(26, () =>
    at(ctx, 260, 570, { angle: random.between(-2.8, 0.4) }, () =>
      fill(ctx, `M${random.between(190, 330)} 0l${random.between(24, 56)} -4q8 4 0 8z`, fade(CREAM, 0.85)),
    ),
  );
  haze(ctx, 0, 1040, 900, 200, INK, 0.6);
}

export default {
  light: LIGHT,
  back: [paintKitchen, paintStove, paintPair, paintSteam, paintKettle],
  front: [vignette],
  motion: (): Motion[] => [
    {
      sprite: { shape: 'mist', color: CREAM },
      size: 170,
      area: { x: 130, y: 260, width: 160, height: 160 },
      count: 5,
      life: 3,
      velocity: [30, -80],
      alpha: 0.4,
    },
  ],
} satisfies Setting;
