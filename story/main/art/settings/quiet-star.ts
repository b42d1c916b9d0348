import { at, fill, glow, haze, linear, repeat, rimmed, slab, stroke, vignette, wash, within } from '#art/brush.ts';
import { dust, lightPool } from '#art/lighting.ts';
import { AMBER, CREAM, fade, GOLD, INK, mix, ROSE } from '#art/palette.ts';
import type { Ctx, Frame, Light, Motion, Setting } from '#art/types.ts';
import { bookcase, bookPile, openBook } from '../../../art/props/books.ts';
import { candle, flicker, lantern } from '../../../art/props/candle.ts';
import { boardFloor } from '../../../art/props/floor.ts';
import { paintHills } from '../../../art/props/hills.ts';
import { loosePages, page } from '../../../art/props/pages.ts';
import { faceSpots, type PlacedFigure, paintFigures, reachOf } from '../../../art/props/people.ts';
import { paintForest } from '../../../art/props/pine.ts';
import { paintCloud, paintStar } from '../../../art/props/sky.ts';
import { steam, teacup } from '../../../art/props/tableware.ts';
import { leading, lightShaft } from '../../../art/props/window.ts';

const DAWN: Light = { color: '#ffd0a0', from: 'right' };
const STONE = '#30204c';
const CAST = { light: DAWN, wand: false, facing: 'right' } as const;
const OCTAVIO: PlacedFigure = {
  ...CAST,
  look: 'octavio',
  emotion: 'neutral',
  pose: 'sit',
  x: -190,
  y: 690,
  scale: 1.25,
};
const MIRA: PlacedFigure = {
  ...CAST,
  look: 'mira',
  emotion: 'neutral',
  pose: 'asleep',
  blink: true,
  x: -110,
  y: 838,
  scale: 1.1,
};
const LUNA: PlacedFigure = {
  ...CAST,
  light: { ...DAWN, from: 'left' },
  look: 'luna',
  emotion: 'neutral',
  pose: 'cast',
  facing: 'left',
  x: 240,
  y: 830,
  scale: 1.3,
};

function paintDawn(ctx: Ctx, frame: Frame): void {
  const { random } = frame;
  const bay = 'M-350 670V400a350 350 0 0 1 700 0V670z';
  wash(ctx, frame, 0, 780, '#140c30', STONE);
  for (const flip of [false, true]) {
    at(ctx, 0, 780, { flip }, () => {
      ctx.transform(1, 0, 0.05, 1, 0, 0);
      for (let x = 420; x < frame.right + 50; x += 260) bookcase(ctx, random, x, 0, 260, 800, 9, [STONE, 0.62]);
    });
  }
  repeat(3, (molding) => stroke(ctx, bay, mix(STONE, '#d8889c', molding * 0.22 + 0.08), 84 - molding * 30));
  within(ctx, bay, () => {
    wash(ctx, frame, 40, 680, '#1c1c64', '#3c3c98', '#8860b8', '#f090a8', '#ffd8a0', '#ffd8a0');
    glow(ctx, 50, 560, 260, AMBER, 0.3);
    for (const [x, y] of [
      [-250, 400],
      [270, 340],
      [-60, 490],
    ] as const)
      paintCloud(ctx, random, x, y, 300, '#ffd8c0', '#c878b0');
    paintHills(ctx, frame, 610, 70, '#d888b0', '#ffc8a8');
    paintForest(ctx, frame, 664, 60, '#9860a0', '#e098a8');
    for (const x of [-480, 480]) leading(ctx, slab(x - 300, 0, 600, 700), x, 350, 350, 54, fade(STONE, 0.25));
    stroke(
      ctx,
      'M-180 670V330Q-180 130 0 50Q180 130 180 330V670M-180 330q-10-100-90-150M180 330q10-100 90-150',
      STONE,
      9,
    );
  });
  paintStar(ctx, 0, 200, 13, '#c8d8ff');
  boardFloor(ctx, frame, 776, '#583458', '#180c28');
  fill(ctx, slab(-400, 690, 800, 90), '#34203c');
  rimmed(
    ctx,
    'M-370 660h740l40 40v14h-820v-14z',
    linear(ctx, -400, 0, 400, 0, '#7c4870', '#e8a088', '#7c4870'),
    '#50304c',
    0,
    14,
  );
  lightShaft(ctx, 50, 500, 300, -40, 940, 900, AMBER, 0.16);
}

function paintNotes(ctx: Ctx, { random, left, right }: Frame): void {
  for (const [x, count] of [
    [-342, 11],
    [-470, 14],
    [400, 9],
    [520, 13],
  ] as const)
    bookPile(ctx, random, x, Math.abs(x) > 390 ? 810 : 690, count, [STONE, 0.4], 0.9);
  loosePages(ctx, random, { x: -320, y: 668, width: 640, height: 26 }, 26, '#ffe0c8');
  for (const x of [left + 60, -330, 90, right - 80]) {
    repeat(7, (layer) =>
      loosePages(
        ctx,
        random,
        { x: x - 30 - layer * 24, y: 730 + layer * 16, width: 60 + layer * 48, height: 16 },
        3 + layer,
        mix('#f0c0b8', STONE, Math.abs(x) / 1700 + layer / 22),
        0.6,
      ),
    );
  }
  lightPool(ctx, 0, 720, 700, 240, '#603820');
  for (const x of [-660, 700]) {
    lightPool(ctx, x, 330, 260, 320, '#a06830');
    lantern(ctx, x, 330, 0.7, GOLD, 300);
  }
  for (const x of [10, 66]) teacup(ctx, x, 690 - x / 9, 1);
  candle(ctx, -342, 502, 0.6, null);
  at(ctx, 0, 822, { scale: 0.9, scaleY: 0.4 }, () => openBook(ctx, random, '#35708a'));
}

function paintReaders(ctx: Ctx, frame: Frame): void {
  const { random, magic } = frame;
  const [held, knee] = [reachOf(LUNA), reachOf(OCTAVIO)];
  at(ctx, held.x - 22, held.y - 50, { scale: 1.9, angle: -0.25 }, () => {
    haze(ctx, 0, 0, 70, 70, CREAM, 0.7);
    page(ctx, random, '#fffcf0');
    stroke(ctx, 'M-16 3q14 3 30 0', '#c83858', 1);
  });
  const mira: PlacedFigure = frame.scenery.includes('miraAwake')
    ? { ...MIRA, pose: 'sit', emotion: 'happy', blink: false }
    : MIRA;
  paintFigures(ctx, frame, [OCTAVIO, LUNA, mira], STONE);
  at(ctx, knee.x + 14, knee.y - 8, { angle: -0.3 }, () => {
    rimmed(ctx, slab(-8, -34, 62, 42), '#e8c8b0', '#8c5868', -2, 2);
    stroke(ctx, 'M-6-32l29 20 29-20M4 0h16m5 0h14', '#a07868', 1.5);
    paintStar(ctx, 23, -13, 7, magic.color, magic.core);
  });
  loosePages(ctx, random, { x: -300, y: 840, width: 640, height: 30 }, 16, '#a880a8');
  bookPile(ctx, random, frame.left + 10, 1010, 4, [INK, 0.88], 2);
  bookPile(ctx, random, frame.right, 1010, 3, [INK, 0.88], 2.2);
}

function motion({ magic }: Frame): Motion[] {
  return [
    { sprite: { shape: 'sparkle', color: CREAM }, size: 60, x: 0, y: 200, period: 4, flicker: 0.7, additive: true },
    flicker(50, 570, 360, ROSE, 0.12),
    steam(10, 650, 40),
    {
      sprite: { shape: magic.particle, color: magic.color },
      size: 22,
      area: { x: -110, y: 500, width: 70, height: 50 },
      count: 6,
      life: 4,
      velocity: [4, -14],
      wander: 8,
      additive: true,
      front: true,
    },
    dust({ x: -340, y: 340, width: 680, height: 400 }, GOLD, 20),
  ];
}

export default {
  light: DAWN,
  back: [paintDawn, paintNotes],
  front: [paintReaders, vignette],
  motion,
  spots: () => ({ ...faceSpots([OCTAVIO, LUNA]), star: { x: 0, y: 200, size: 220 } }),
} satisfies Setting;
