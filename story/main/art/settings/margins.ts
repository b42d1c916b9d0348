import {
  at,
  cutout,
  fill,
  glow,
  haze,
  oval,
  radial,
  repeat,
  rimmed,
  slab,
  sparkle,
  stroke,
  vignette,
  within,
} from '#art/brush.ts';
import { write } from '#art/lettering.ts';
import { lightPool } from '#art/lighting.ts';
import { AMBER, CREAM, fade, GOLD, INK, SILVER } from '#art/palette.ts';
import type { Spots } from '#art/positions.ts';
import type { Ctx, Frame, Motion, Random, Setting } from '#art/types.ts';
import { HANDS } from '../../../art/hands.ts';
import { bookcase, bookPile } from '../../../art/props/books.ts';
import { candle, flicker } from '../../../art/props/candle.ts';
import { drape } from '../../../art/props/cloth.ts';
import { boardFloor } from '../../../art/props/floor.ts';
import { archway, stoneWall } from '../../../art/props/masonry.ts';
import { paintStars } from '../../../art/props/sky.ts';
import { archedWindow } from '../../../art/props/window.ts';
import { footprint } from '../../../art/things/parts/papers.ts';
import { schoolPlan } from '../props/school-map.ts';

const SHEEN = '#98b8ff';
const LETTERS = [
  'c12-6 8-12 4-7s0 10 7 7',
  'q6-3 7-8q-2 10 4 8',
  'q5-3 6-8c-4 12 3 8 5 1q-2 7 0 7',
  'q3-3 5-8l-2 8q6-12 6-6t2 6',
  'c20-20 10-26 6-15s-3 19 5 15',
  'q4-2 8-8c-4 30-18 22-6 13l9-5',
] as const;

const SPOTS = {
  map: { x: 0, y: 360, size: 560 },
  writing: { x: -130, y: 176, size: 170 },
  slip: { x: 76, y: 566, size: 110 },
  keyhole: { x: -205, y: 373, size: 120 },
  candle: { x: 0, y: 645, size: 120 },
};

function paintNook(ctx: Ctx, frame: Frame): void {
  stoneWall(ctx, frame, 760, '#120e34', '#241c54', '#2c1c48');
  boardFloor(ctx, frame, 760, '#3c2444', '#140a24');
  archway(ctx, 0, 760, 640, 800, '#2c2258', '#0c0a28', '#2c1840');
  archedWindow(ctx, 0, 640, 420, 620, '#181240', ['#182070', '#4840a8'], () => paintStars(ctx, frame, 400));
  for (const x of [-900, 600]) bookcase(ctx, frame.random, x, 770, 300, 620, 7, ['#1c1440', 0.7]);
  rimmed(ctx, slab(-330, 690, 660, 84, 10), '#341c3c', '#7a4450', 0, -8);
  repeat(5, (panel) => stroke(ctx, slab(panel * 126 - 306, 712, 108, 46, 8), fade(INK, 0.4), 3));
  rimmed(ctx, 'M90 694q-8-44 8-78q44 12 84 4q-4 40 12 74z', '#5c2c68', AMBER, -3, -1);
  bookPile(ctx, frame.random, -100, 694, 2, ['#24164a', 0.4], 0.8);
  lightPool(ctx, 0, 560, 620, 460, '#b87030');
}

function paintMap(ctx: Ctx, { random, writing }: Frame): void {
  const sheet = 'M-296 112Q0 168 300 104q-16 230 4 440l-40 50q-130-14-210 2l-12-16-6 17q-180 8-336-14q20-240 4-471z';
  stroke(ctx, 'M-330 100Q0 186 330 92', '#8a6a68', 2.5);
  cutout(ctx, sheet, radial(ctx, 0, 420, 440, '#fff0c0', '#f0c078', '#a06858', '#443060'), 40);
  within(ctx, sheet, () => {
    repeat(12, (band) => stroke(ctx, sheet, fade('#382058', 0.1), 50 + band * 11));
    stroke(ctx, 'M-100 100v520M100 100v520M-300 360q300 20 600 0', fade('#682c38', 0.14), 3);
    at(ctx, SPOTS.map.x - 4, SPOTS.map.y + 2, { scale: 0.94 }, () => schoolPlan(ctx, random, '#5c2c40', '#b01838'));
    stroke(ctx, oval(176, 236, 28), fade('#783818', 0.25), 5);
  });
  repeat(3, (night) => {
    for (const side of [-1, 1])
      footprint(
        ctx,
        SPOTS.keyhole.x + side * 5 + 22 - night * 10,
        SPOTS.keyhole.y + 84 - night * 26,
        0.8,
        -0.3,
        '#5868b8',
      );
  });
  fill(ctx, 'M304 544l-40 50q8-26-4-48q26 8 44-2z', '#c8a088');
  for (const y of [166, 188, 556, 578]) at(ctx, 0, y, {}, () => silverLine(ctx, random, -260, 500));
  for (const side of [-1, 1]) {
    for (const x of [252, 276])
      at(ctx, side * x, 360, { angle: side * 1.57 }, () => silverLine(ctx, random, -170, 340));
  }
  at(ctx, SPOTS.slip.x, SPOTS.slip.y, { angle: -0.06 }, () => {
    fill(ctx, slab(-44, -20, 88, 40), '#e8d8c8');
    write(ctx, writing.slip, HANDS.print, { x: -41, y: -18, width: 82, height: 36 });
  });
  for (const x of [-280, -90, 100, 284]) stroke(ctx, `M${x} ${124 - (x * x) / 3000}v26`, '#d8a068', 8);
  candle(ctx, SPOTS.candle.x, SPOTS.candle.y + 45, 1.2);
  fill(ctx, 'M-30 684h60q-6 12-30 12t-30-12z', GOLD);
}

/** Elara’s hand: loops that lean with speed. Each letter ends where the next begins. */
function silverLine(ctx: Ctx, random: Random, x: number, width: number): void {
  let words = `M${x} 0`;
  repeat(Math.floor(width / 11), (letter) => {
    words += letter % 6 === 5 || random() < 0.05 ? 'm11 0' : random.pick(LETTERS);
  });
  stroke(ctx, words, fade(SHEEN, 0.14), 7);
  stroke(ctx, words, '#f4f8ff', 1.4);
}

/** A sentence that strolls off the page, turning more tightly as it goes. */
function paintCurl(ctx: Ctx, random: Random, words: number, turn: number): void {
  repeat(words, (_, share) => {
    haze(ctx, 20, 0, 50, 34, SHEEN, 0.16);
    silverLine(ctx, random, 0, 44);
    ctx.translate(54, 0);
    ctx.rotate(turn * (share * share * 1.2 - 0.14));
    ctx.scale(0.98, 0.98);
  });
  glow(ctx, 0, 0, 40, SHEEN);
  fill(ctx, sparkle(0, 0, 14), CREAM);
}

function paintStrayWriting(ctx: Ctx, { random }: Frame): void {
  const curls = [
    [-250, 140, -0.9, 8, 1.3],
    [60, 140, -0.3, 8, -1.3],
    [296, 330, -0.5, 12, -1],
    [-296, 420, 3.4, 13, 1],
    [300, 500, 0.1, 17, -0.8],
    [-300, 230, 3.3, 15, -0.8],
  ] as const;
  for (const [x, y, angle, words, turn] of curls)
    at(ctx, x, y, { angle, scale: 1.1 }, () => paintCurl(ctx, random, words, turn));
  at(ctx, -110, 820, { scaleY: 0.5, alpha: 0.6 }, () => paintCurl(ctx, random, 9, 1));
}

function paintCurtains(ctx: Ctx, { left, right }: Frame): void {
  const reach = right / 8 + 10;
  drape(ctx, left, 0, reach, 1000, '#140a24', '#7a4450');
  drape(ctx, right, 0, -reach, 1000, '#140a24', '#7a4450');
}

function motion({ random }: Frame): Motion[] {
  const word = { paint: (ctx: Ctx): void => silverLine(ctx, random, -32, 64) };
  return [
    flicker(0, 560, 520, AMBER, 0.22),
    ...[-340, 250].map((x) => ({
      sprite: word,
      size: 76,
      area: { x, y: 160, width: 90, height: 280 },
      count: 4,
      life: 7,
      velocity: [x / 40, -18] as const,
      wander: 14,
      angle: x / 900,
    })),
    {
      sprite: { shape: 'sparkle', color: SILVER },
      size: 28,
      area: { x: -340, y: 60, width: 680, height: 520 },
      count: 16,
      life: 3,
      additive: true,
    },
  ];
}

export default {
  light: { color: GOLD, from: 'right' },
  back: [paintNook, paintMap, paintStrayWriting],
  front: [paintCurtains, vignette],
  motion,
  spots: (): Spots => SPOTS,
} satisfies Setting;
