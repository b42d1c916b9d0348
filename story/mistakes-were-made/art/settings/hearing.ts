import {
  arch,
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
} from '#art/brush.ts';
import { dust, lightPool } from '#art/lighting.ts';
import { fade, GOLD, INK, NAVY, ROSE } from '#art/palette.ts';
import type { Ctx, Frame, Motion, Setting, Spot } from '#art/types.ts';
import { candle, flicker, lantern } from '../../../art/props/candle.ts';
import { banner } from '../../../art/props/cloth.ts';
import { paintCrest } from '../../../art/props/crest.ts';
import { crowd } from '../../../art/props/crowd.ts';
import { paintMeteor } from '../../../art/props/fair.ts';
import { flagFloor } from '../../../art/props/floor.ts';
import { paintLeaves } from '../../../art/props/foliage.ts';
import { column, stoneWall } from '../../../art/props/masonry.ts';
import { page } from '../../../art/props/pages.ts';
import { elbowRoom } from '../../../art/props/people.ts';
import { archedWindow, lightShaft } from '../../../art/props/window.ts';
import paintTrophy from '../../../art/things/trophy.ts';
import { yellowButton } from '../props/button.ts';
import { glove } from '../props/garden-things.ts';
import { notepaper } from '../props/governors-paper.ts';
import { nearTimbers } from '../props/joinery.ts';
import { inkBottle } from '../props/marking-clues.ts';

const COLD = '#c8d4ff';
const CHAIR = 836;
const TABLE = 520;

function isEmpty({ scenery }: Frame): boolean {
  return scenery.includes('mmHallEmpty');
}

function galleryAt(frame: Frame): number {
  return 130 + 110 * elbowRoom(frame);
}

function paintHall(ctx: Ctx, frame: Frame): void {
  stoneWall(ctx, frame, 690, '#141038', '#302460', '#281c50');
  flagFloor(ctx, frame, 690, '#403470', '#140e2c');
  lightPool(ctx, 0, 300, 420, 420, '#8880a8');
  archedWindow(ctx, 0, 200, 190, 190, '#383070', ['#101050', '#4038a8', '#a868c0'], () => {
    for (const [x, y] of [
      [-52, 130],
      [20, 168],
      [44, 100],
    ] as const)
      at(ctx, x, y, {}, () => paintMeteor(ctx, 110, GOLD));
  });
  paintCrest(ctx, 0, 300, 0.52);
  for (const side of [-1, 1]) banner(ctx, side * 160, 130, 0.8, '#782048');
}

function paintGalleries(ctx: Ctx, frame: Frame): void {
  const { random, right } = frame;
  const start = galleryAt(frame);
  const length = right - start + 40;
  for (const flip of [false, true])
    at(ctx, flip ? -start : start, 0, { flip }, () => {
      for (const [y, slope] of [
        [230, -0.12],
        [440, -0.03],
        [660, 0.07],
      ] as const)
        at(ctx, 0, y, {}, () => {
          ctx.transform(1, slope, 0, 1, 0, 0);
          fill(ctx, slab(0, -170, length, 170, 0), linear(ctx, 0, -170, 0, 0, '#100a28', '#482850', '#a85858'));
          if (!isEmpty(frame)) {
            crowd(ctx, random, 30, length, -30, 0.62, '#382450', '#d89080', true);
            crowd(ctx, random, 24, length, 2, 0.78, '#1c1238', '#e8a888', true);
          }
          rimmed(ctx, slab(-8, -6, length + 8, 54), '#38203c', '#c88868', 0, -4);
          for (let x = 22; x < length; x += 44) fill(ctx, arch(x, 40, 24, 32), '#1c1028');
        });
      for (let x = 0; x < length; x += 290) {
        column(ctx, x, 716 + x * 0.07, 26 + x / 30, 760, '#302458', COLD, -1);
        lantern(ctx, x, 320 - x * 0.07, 0.4);
      }
    });
}

function paintHighTable(ctx: Ctx, frame: Frame): void {
  const gap = galleryAt(frame) * 0.36;
  const half = gap * 2.6;
  repeat(5, (seat) =>
    at(ctx, (seat - 2) * gap, TABLE, {}, () => {
      const height = seat === 2 ? 150 : 132;
      rimmed(ctx, arch(0, 0, 70, height), '#482838', '#e0b070', 0, -3);
      fill(ctx, arch(0, 0, 50, height - 16), linear(ctx, 0, -130, 0, 0, '#b03050', '#581838'));
      fill(ctx, sparkle(0, -height - 6, 10), GOLD);
      if (seat === 2 || isEmpty(frame)) return;
      rimmed(ctx, 'M-38 0q0-44 26-50a18 21 0 1 1 24 0q26 6 26 50z', '#140c28', '#8880c0', 0, -2);
      const hat =
        [
          'M-30-88L0-98l30 10L0-78z',
          'M-20-66q-12-34 20-28q32-6 20 28q-20-22-40 0z',
          '',
          'M-26-80h10v-28h32v28h10v5h-52z',
          'M-9-88a10 10 0 1 1 18 0z',
        ][seat] ?? '';
      rimmed(ctx, hat, '#140c28', '#8880c0', 0, -2);
      fill(ctx, 'M-2-46l-5 16h5zM2-46l5 16H2z', '#b8b0d8');
      for (const eye of [-7, 7]) stroke(ctx, oval(eye, -67, 4), fade(GOLD, 0.6), 1);
    }),
  );
  repeat(3, (step) =>
    rimmed(
      ctx,
      slab(-half - 10 - step * 16, 640 + step * 22, (half + 10 + step * 16) * 2, 24),
      '#282050',
      '#7068a8',
      0,
      -4,
    ),
  );
  rimmed(
    ctx,
    `M${-half} 642V${TABLE + 14}l14-18H${half - 14}l14 18V642z`,
    linear(ctx, 0, TABLE, 0, 642, '#781c40', '#30102c'),
    '#c85868',
    0,
    -18,
  );
  repeat(5, (swag) =>
    stroke(ctx, `M${-half + swag * half * 0.4} ${TABLE + 18}q${half * 0.2} 44 ${half * 0.4} 0`, '#d8a058', 2.5),
  );
  for (const seat of isEmpty(frame) ? [-2, -1, 0, 1] : [0]) {
    at(ctx, seat * gap - 4, TABLE + 5, { scale: 0.8, scaleY: 0.26 }, () => page(ctx, frame.random));
    inkBottle(ctx, seat * gap + 26, TABLE + 6, 0.5, NAVY);
  }
  if (isEmpty(frame))
    at(ctx, galleryAt(frame) + 70, 684, { scale: 0.48, angle: 0.1 }, () =>
      notepaper(ctx, '#ffffff', 'roses', frame.writing.petition),
    );
  for (const side of [-1, 1]) candle(ctx, side * gap * 1.5, TABLE + 6, 0.6);
}

function paintChair(ctx: Ctx): void {
  lightShaft(ctx, 0, 330, 90, 0, 900, 400, COLD, 0.14);
  lightPool(ctx, 0, CHAIR - 14, 340, 100, '#c0c0d0');
  fill(ctx, oval(0, CHAIR - 12, 200, 44), fade(COLD, 0.2));
  at(ctx, 0, CHAIR, {}, () => {
    haze(ctx, 0, -2, 70, 14, INK, 0.8);
    const legs = 'M-30-10V-166M30-10V-166M-30-156q30-10 60 0M-30-126q30-8 60 0M-37 0l2-66M37 0l-2-66M-36-26h72';
    stroke(ctx, legs, '#583840', 8);
    at(ctx, -1.5, -1.5, {}, () => stroke(ctx, legs, '#c09878', 2.5));
    rimmed(ctx, 'M-42-60v-8l10-12h64l10 12v8z', '#684048', '#e0c098', 0, -12);
  });
}

/** What has been owned up to, dropping out of the air. */
function paintReturns(ctx: Ctx, { random, scenery }: Frame): void {
  if (scenery.includes('mmButton')) yellowButton(ctx, 40, 150, 9);
  if (!scenery.includes('mmThingsReturn')) return;
  const roses = (): void => {
    fill(ctx, oval(0, 70, 40, 26), '#583828');
    stroke(ctx, 'M0 70V0M0 40l-30-40M0 44l34-44', '#386848', 6);
    paintLeaves(ctx, random, 0, -20, 70, ['#286848', '#48986c']);
    repeat(7, () => rimmed(ctx, oval(random.between(-50, 50), random.between(-66, 10), 12), '#e04070', ROSE, 2, -3));
  };
  for (const [x, y, angle, paint] of [
    [-250, 330, -0.4, () => paintTrophy(ctx)],
    [-40, 220, 0.7, () => glove(ctx)],
    [240, 300, 0.3, roses],
  ] as const) {
    glow(ctx, x, y, 170, GOLD, 0.45);
    stroke(ctx, `M${x - 30} ${y - 90}v-70m30 56v-90m30 100v-60`, fade(GOLD, 0.6), 3);
    at(ctx, x, y, { angle, scale: 0.85 }, paint);
  }
}

export default {
  light: { color: '#e4e4ff', from: 'left' },
  back: [paintHall, paintGalleries, paintHighTable, paintChair, paintReturns],
  front: [(ctx: Ctx, frame: Frame): void => nearTimbers(ctx, frame, '#403468'), vignette],
  motion: (frame: Frame): Motion[] => [
    dust({ x: -130, y: 480, width: 260, height: 320 }, COLD, 20),
    ...[-1, 1].map((side) => flicker(side * galleryAt(frame), 320, 150)),
  ],
  spots: (frame: Frame): Record<string, Spot> => ({
    chair: { x: 0, y: CHAIR, size: 120 },
    seat: { x: 0, y: CHAIR - 84, size: 130 },
    petition: { x: galleryAt(frame) + 70, y: 684, size: 90 },
    table: { x: 0, y: 490, size: 180 },
    gallery: { x: (galleryAt(frame) + Math.min(frame.right, 700)) / 2, y: 390, size: 150 * elbowRoom(frame) },
  }),
} satisfies Setting;
