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

function paintKettle(ctx: Ctx): void {
  const pen = penFor(ctx, { ...LIGHT, from: 'left' });
  piece(pen, slab(50, 770, 620, 300, 16), '#241430');
  piece(pen, slab(30, 752, 660, 34, 10), '#48304c');
  glow(ctx, 290, 900, 190, '#ff6a2c', 0.8);
  repeat(6, (bar) => fill(ctx, slab(190 + bar * 36, 850, 16, 90, 8), '#ff9a44'));
  glow(ctx, 280, 750, 170, '#ff6a2c', 0.7);
  at(ctx, 290, 655, { scale: 1.62, angle: 0.13 }, () => {
    stroke(ctx, 'M-40-44C-50-124 54-124 44-44', '#3a1828', 11);
    stroke(ctx, 'M-41-46C-50-124 54-124 44-46', '#b8683c', 4);
    piece(pen, 'M-58 30Q-92 14-94-38L-108-58L-96-54L-94-66L-86-56L-78-60L-76-42Q-72-12-52-10z', '#dc7c40');
    piece(pen, 'M-62 56C-92 10-66-48 0-48S92 10 62 56Q0 68-62 56z', '#dc7c40', 16, () => {
      haze(ctx, -34, -12, 22, 34, CREAM, 0.85);
      stroke(ctx, 'M-74 34Q0 52 74 34', '#7a3428', 2);
    });
    piece(pen, 'M-40-42Q0-76 40-42Q0-32-40-42z', '#ec9850');
    piece(pen, oval(0, -66, 9), '#54283c', 3);
    const string = 'M-4-60Q-46-20-30 61M4-60Q44-20 32 61M-42-56L44-58M0-60c-34-34-38 8 0 0c32-36 40 4 0 0l16 22';
    stroke(ctx, string, '#5c3030', 5);
    stroke(ctx, string, CREAM, 3);
  });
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
  // The jet stops at the palm, and boils up from there.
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
  fill(ctx, 'M152 560L12 548L36 534L6 520L40 512L26 484L62 498L66 462L96 502L160 544z', CREAM);
  glow(ctx, 80, 520, 110, GOLD, 0.5);
  repeat(26, () =>
    at(ctx, 50, 520, { angle: random.between(-1.5, 1.6) }, () =>
      fill(ctx, `M${random.between(70, 260)} 0l${random.between(24, 56)} -4q8 4 0 8z`, fade(CREAM, 0.85)),
    ),
  );
  haze(ctx, 0, 1040, 900, 200, INK, 0.6);
}

export default {
  light: LIGHT,
  back: [paintKitchen, paintKettle, paintPair, paintSteam],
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
