import {
  additive,
  at,
  fill,
  glow,
  haze,
  linear,
  oval,
  repeat,
  rimmed,
  slab,
  sparkle,
  stroke,
  vignette,
  wash,
} from '#art/brush.ts';
import { dust, lightPool } from '#art/lighting.ts';
import { AMBER, CREAM, fade, GOLD, INK, mix, ROSE, SILVER } from '#art/palette.ts';
import type { Spots } from '#art/positions.ts';
import type { Ctx, Frame, Motion, Setting } from '#art/types.ts';
import { bookcase, bookPile, openBook } from '../../../art/props/books.ts';
import { flicker, lantern } from '../../../art/props/candle.ts';
import { boardFloor } from '../../../art/props/floor.ts';
import { loosePages } from '../../../art/props/pages.ts';
import { table } from '../../../art/props/table.ts';
import { archedWindow, lightShaft } from '../../../art/props/window.ts';
import { paintDaylight, panesIn } from '../props/daylight.ts';
import { schoolPlan } from '../props/school-map.ts';

const MAP_LIGHT = '#7ff0e8';

const SPOTS = {
  map: { x: 0, y: 620, size: 360 },
  book: { x: 30, y: 290, size: 340 },
};

function paintShelves(ctx: Ctx, frame: Frame): void {
  const { random } = frame;
  wash(ctx, frame, 0, 700, '#150f3c', '#33287a', '#5a3c8c');
  archedWindow(ctx, 0, 600, 170, 520, '#1c1650', panesIn(frame, ['#141858', '#3038a0', '#6a50b0']), () => {
    repeat(30, () => fill(ctx, sparkle(random.between(-85, 85), random.between(90, 560), random() * 5), SILVER));
  });
  boardFloor(ctx, frame, 690, '#46305e', '#140a26');
  // Each nearer case leans further in, as tall things do when seen from below.
  repeat(3, (rank) => {
    for (const flip of [false, true]) {
      at(ctx, 0, 696 + rank * 40, { flip }, () => {
        const [x, width] = [135 + rank * rank * 35 + rank * 75, 150 + rank * 70];
        ctx.transform(1, 0.05 * -rank, 0.04 + rank * 0.035, 1, 0, x * 0.05 * rank);
        haze(ctx, x, -400, 70, 700, INK, 0.6);
        for (let left = x; left < (rank < 2 ? x + 1 : frame.right + 90); left += width) {
          bookcase(ctx, random, left, 0, width, 840, 17 - rank * 4, [
            mix('#40308a', '#160c30', rank / 2),
            0.76 - rank * 0.07,
          ]);
        }
      });
    }
  });
  repeat(14, (rung) => stroke(ctx, `M${560 - rung * 10} ${760 - rung * 56}h62`, '#7a4c50', 6));
  stroke(ctx, 'M568 806L420-20M630 806L482-20', '#8a5650', 9);
  haze(ctx, 0, 420, 300, 380, '#2a2470', 0.55);
  for (const x of [-620, -262, 286, 720]) {
    const y = 330 + (x % 50);
    lightPool(ctx, x, y, 260, 300, '#c88438');
    lantern(ctx, x, y, 0.75, GOLD, 400);
  }
  loosePages(ctx, random, { x: -700, y: 790, width: 1400, height: 70 }, 12, '#8070a8');
}

function paintMapTable(ctx: Ctx, { random }: Frame): void {
  table(ctx, 0, 722, 480, 104, '#502a48', AMBER);
  fill(ctx, 'M-240 722l56-92h368l56 92z', linear(ctx, 0, 630, 0, 722, '#4a2848', '#96584c'));
  const sheet = 'M-140 636q140-8 280 0l34 84q-6 22 2 50q-176-14-352 0q8-28 2-50z';
  fill(ctx, sheet, linear(ctx, 0, 636, 0, 770, '#143c64', '#1c6484', '#143c64'));
  stroke(ctx, sheet, fade(MAP_LIGHT, 0.7));
  stroke(ctx, 'M-178 770q178-14 356 0', '#58a8b8', 11);
  at(ctx, -8, 684, { scale: 0.62, scaleY: 0.25 }, () => schoolPlan(ctx, random, '#d8fff8', ROSE));
  lightPool(ctx, 0, 600, 340, 300, '#206868');
  lightShaft(ctx, 0, 700, 250, 0, 300, 380, MAP_LIGHT, 0.12);
  additive(ctx, () =>
    repeat(7, (tower) => {
      const [x, y] = [tower * 33 - 92, 672 + (tower % 2) * 22];
      const tall = 170 - Math.abs(tower - 3) * 28;
      const color = tower < 6 ? MAP_LIGHT : ROSE;
      const outline = `M${x - 11} ${y}v${-tall}h-5q12-16 16-44q4 28 16 44h-5V${y}`;
      fill(ctx, outline, linear(ctx, 0, y, 0, y - tall - 40, fade(color, 0), fade(color, 0.45)));
      stroke(ctx, `${outline}m0 ${-tall}h-22`, fade(color, 0.7), 1.4);
      if (tower < 6) repeat(2, (floor) => fill(ctx, slab(x - 2, y - tall + 10 + floor * 22, 5, 10), CREAM));
    }),
  );
  bookPile(ctx, random, 176, 660, 3, ['#24164a', 0.3], 0.6);
  stroke(ctx, 'M-170 664v-70m-14 72h28', '#c08848', 6);
  glow(ctx, -170, 610, 130, AMBER, 0.6);
  rimmed(ctx, 'M-206 602q4-42 36-44q32 2 36 44z', AMBER, CREAM, 0, 5);
}

function paintNearBooks(ctx: Ctx, { random, left, right }: Frame): void {
  bookPile(ctx, random, left + 14, 1010, 7, [INK, 0.88], 1.8);
  bookPile(ctx, random, right - 10, 1010, 5, [INK, 0.88], 2.1);
}

function paintQuill(ctx: Ctx): void {
  haze(ctx, 0, 0, 80, 80, ROSE, 0.25);
  fill(
    ctx,
    'M-32 46Q-38-6 4-44l2 12 6-18Q36-72 66-80Q58-44 38-18l-14 2 8 7Q8 28-32 46z',
    linear(ctx, -30, 40, 60, -70, CREAM, '#f8c8e8', '#b070e0'),
  );
  stroke(ctx, 'M-46 72Q-10-10 58-72', '#9a68a8', 1.6);
  stroke(ctx, 'M-48 76l10-20', GOLD, 4);
  fill(ctx, oval(-50, 80, 3), CREAM);
}

function motion({ random }: Frame): Motion[] {
  const book = (ctx: Ctx): void => {
    haze(ctx, 0, 0, 170, 150, GOLD, 0.55);
    at(ctx, 0, 0, { angle: -0.16, scale: 1.1 }, () => {
      stroke(ctx, 'M0 60q14 24-4 40t2 30', '#d84868', 6);
      openBook(ctx, random, '#8a2c58');
      fill(ctx, 'M0-42Q10-96 56-104Q50-50 64-6Q14 6 0 58z', linear(ctx, 0, 0, 60, -30, '#e0b890', '#ffffff'));
    });
  };
  return [
    { sprite: { paint: book }, size: 340, x: SPOTS.book.x - 60, y: SPOTS.book.y + 30, period: 6, bob: 12, sway: 0.04 },
    {
      sprite: { paint: paintQuill },
      size: 180,
      x: SPOTS.book.x + 98,
      y: SPOTS.book.y - 64,
      period: 2.2,
      bob: 5,
      drift: 9,
      sway: 0.1,
    },
    flicker(0, 640, 380, MAP_LIGHT, 0.12),
    flicker(-262, 318, 200),
    flicker(286, 366, 200),
    {
      sprite: { shape: 'sparkle', color: MAP_LIGHT },
      size: 24,
      area: { x: -130, y: 540, width: 260, height: 140 },
      count: 14,
      life: 4,
      velocity: [0, -36],
      additive: true,
    },
    dust({ x: -240, y: 140, width: 480, height: 340 }, GOLD),
  ];
}

export default {
  light: { color: MAP_LIGHT, from: 'right' },
  back: [paintShelves, paintMapTable, paintDaylight],
  front: [paintNearBooks, vignette],
  motion,
  spots: (): Spots => SPOTS,
} satisfies Setting;
