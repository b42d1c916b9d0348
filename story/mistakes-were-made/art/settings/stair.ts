import { at, fill, oval, radial, rimmed, slab, stroke, vignette, within } from '#art/brush.ts';
import { dust, lightPool } from '#art/lighting.ts';
import { CREAM, GOLD, INK } from '#art/palette.ts';
import type { Ctx, Frame, Motion, Setting, Spot } from '#art/types.ts';
import { flicker, lantern } from '../../../art/props/candle.ts';
import { bystander } from '../../../art/props/crowd.ts';
import { boardFloor } from '../../../art/props/floor.ts';
import { archway } from '../../../art/props/masonry.ts';
import { elbowRoom } from '../../../art/props/people.ts';
import { paintCloud } from '../../../art/props/sky.ts';
import { archedWindow, lightShaft } from '../../../art/props/window.ts';
import { isGone } from '../props/absence.ts';
import { cobweb, framedPicture, nearTimbers, paneling, plankDoor, timber, wallpaper } from '../props/joinery.ts';
import { RISE, RUN, shortStair } from '../props/short-stair.ts';
import { candleWall, chalkArrow, drippingScrews, hatch, pillow } from '../props/stair-clues.ts';

const MORNING = '#ffe8c0';
const LANDING = { x: 130, y: 304 };
const CUPBOARD = { x: 40, y: 650 };
const OPENING = 'M-130-108H130V112H-130z';

function sconceAt(frame: Frame): number {
  return -270 * elbowRoom(frame);
}

function paintWall(ctx: Ctx, frame: Frame): void {
  wallpaper(ctx, frame, 750, '#202858', '#385078', '#34406c');
  paneling(ctx, frame, 600, 752, '#403060', MORNING);
  boardFloor(ctx, frame, 750, '#6c4868', '#1c122c');
  lightPool(ctx, -90, 260, 560, 480, '#a08848');
  archedWindow(ctx, -90, 260, 130, 220, '#585890', ['#68a0e8', '#c0dcf8', '#ffecc8'], () =>
    paintCloud(ctx, frame.random, -90, 210, 150, '#ffffff', '#f8d8e0'),
  );
  for (const x of [290, 530, 770]) plankDoor(ctx, x, 276, 0.62, '#805058', '#484878');
  if (frame.scenery.includes('mmGreenDoor')) plankDoor(ctx, 172, 276, 0.5, '#38986c', '#484878');
  for (const x of [410, 650]) lantern(ctx, x, 120, 0.45, GOLD, 120);
  archway(ctx, -740, 752, 160, 390, '#404070', '#0c0820', '#30204c', '#a06858');
  framedPicture(ctx, -680, 190, 110, 130, () => {
    fill(ctx, slab(-60, -70, 120, 140), '#283058');
    bystander(ctx, frame.random, 0, 70, 1.1, '#382850', GOLD, true);
  });
}

function paintArrows(ctx: Ctx, frame: Frame): void {
  const x = sconceAt(frame);
  for (const [along, y] of [
    [-90, 470],
    [-190, 530],
  ] as const)
    at(ctx, x + along, y, { scale: 0.42, angle: -0.2 }, () => chalkArrow(ctx));
  at(ctx, x, 280, { scale: 1.1 }, () => candleWall(ctx));
}

/** The carpet, torn through where the top step should have held it up. */
function paintHole(ctx: Ctx): void {
  fill(ctx, `M0 ${RISE}l-30-30h${-RUN}l30 30v${RISE * 0.8}H0z`, '#140818');
  fill(
    ctx,
    `M-26 ${RISE - 26}l20 20-4 34-7-12-6 16-5-22zM${-RUN - 24} ${RISE - 24}l19 19 9 26 2-22 7 4-10-27z`,
    '#c03048',
  );
}

function paintStair(ctx: Ctx, frame: Frame): void {
  const isStepGone = isGone(frame, 'mmNoStep');
  at(ctx, LANDING.x, LANDING.y, {}, () => {
    shortStair(ctx, 8, frame.right, isStepGone);
    for (let x = 130; x < frame.right; x += 150)
      framedPicture(ctx, x + 60, 124, 84, 108, () => {
        fill(ctx, slab(-50, -60, 100, 120), frame.random.pick(['#285058', '#483060', '#303868']));
        bystander(ctx, frame.random, 0, 58, 0.95, '#281c40', '#e8b888', true);
      });
    timber(ctx, frame.random, [80, 216, frame.right, 216], 16, '#6c3c48', MORNING);
    if (frame.scenery.includes('mmHoleInCarpet') && !isStepGone) paintHole(ctx);
    if (!isStepGone) return;
    for (const x of [-RUN - 10, 10])
      for (const y of [RISE * 2.32, RISE * 2.62]) rimmed(ctx, oval(x, y, 4.4), INK, '#f0d0a0', 1, 1.4);
  });
  for (const [x, color] of [
    [470, '#583030'],
    [560, '#282848'],
    [690, '#583030'],
  ] as const)
    for (const boot of [0, 26]) rimmed(ctx, `M${x + boot} 786v-54h22v34q20 4 20 20z`, color, '#b88878', -2, -1);
}

function paintInside(ctx: Ctx): void {
  fill(ctx, OPENING, radial(ctx, 0, -20, 190, '#484070', '#181030'));
  for (const [x, kind] of [
    [18, 'chute'],
    [84, 'lift'],
  ] as const)
    at(ctx, x, -26, { scale: 0.72, alpha: 0.7 }, () => hatch(ctx, kind));
  for (const [x, y, angle] of [
    [-86, 92, 0.1],
    [0, 98, -0.1],
    [86, 92, 0.15],
    [-46, 62, -0.2],
    [44, 62, 0.12],
  ] as const)
    pillow(ctx, x, y, angle);
}

function paintCupboard(ctx: Ctx): void {
  at(ctx, CUPBOARD.x, CUPBOARD.y, {}, () => {
    within(ctx, OPENING, () => {
      paintInside(ctx);
      rimmed(ctx, slab(-130, -10, 120, 12), '#684048', '#c89068', 0, -5);
      at(ctx, -65, -28, { scale: 0.44 }, () => drippingScrews(ctx));
      // The slats are spaced so that the screws show through one opening.
      for (const [color, width] of [
        ['#482838', 6],
        ['#b07858', 3],
      ] as const)
        stroke(
          ctx,
          'M-112-108v220M-18-108v220M116-108v220M-130-70h260M-130 16h260M-130 92h260M-130-108l38 38 38-38 38 38 38-38 38 38 38-38 38 38M-130 92l38-76 38 76 38-76 38 76 38-76 38 76 38-76',
          color,
          width,
        );
    });
    stroke(ctx, slab(-138, -116, 276, 234), '#281428', 20);
    stroke(ctx, slab(-133, -111, 266, 224), '#a06850', 11);
    stroke(ctx, slab(122, 22, 34, 9), '#30304c', 7);
    stroke(ctx, 'M133 44v-8a8 9 0 0 1 16 0v8', '#c0c8e0', 3.5);
    rimmed(ctx, slab(127, 42, 28, 24, 5), '#c08838', GOLD, -2, -2);
    stroke(ctx, 'M141 51v7', INK, 3.5);
    at(ctx, 140, -76, {}, () => cobweb(ctx, 40, 4));
  });
  lightShaft(ctx, -90, 240, 130, 60, 900, 460, MORNING, 0.1);
  lightPool(ctx, 20, 810, 380, 90, '#909050');
}

export default {
  light: { color: MORNING, from: 'left' },
  back: [paintWall, paintArrows, paintStair, paintCupboard],
  front: [(ctx: Ctx, frame: Frame): void => nearTimbers(ctx, frame, '#404878'), vignette],
  motion: (): Motion[] => [
    dust({ x: -180, y: 200, width: 320, height: 360 }, CREAM, 22),
    flicker(410, 120, 150),
    {
      sprite: { shape: 'drop', color: '#7cd038' },
      size: 5,
      area: { x: CUPBOARD.x - 100, y: CUPBOARD.y - 4, width: 70, height: 2 },
      count: 3,
      life: 1.2,
      velocity: [0, 26],
    },
  ],
  spots: (frame: Frame): Record<string, Spot> => ({
    gap: { x: LANDING.x - 40, y: LANDING.y + 66, size: 170 },
    arrows: { x: sconceAt(frame), y: 280, size: 220 },
    cupboard: { x: CUPBOARD.x + 70, y: CUPBOARD.y + 20, size: 170 },
    screws: { x: CUPBOARD.x - 65, y: CUPBOARD.y - 28, size: 90 },
  }),
} satisfies Setting;
