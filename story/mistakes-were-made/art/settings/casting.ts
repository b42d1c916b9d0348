import {
  across,
  arch,
  at,
  cutout,
  fill,
  glow,
  haze,
  linear,
  repeat,
  rimmed,
  slab,
  sparkle,
  stroke,
  vignette,
  wash,
  within,
} from '#art/brush.ts';
import { dust, lightPool } from '#art/lighting.ts';
import { GOLD, INK, SILVER } from '#art/palette.ts';
import type { Ctx, Frame, Motion, Setting, Spot } from '#art/types.ts';
import { bookcase } from '../../../art/props/books.ts';
import { boardFloor } from '../../../art/props/floor.ts';
import { paintHills } from '../../../art/props/hills.ts';
import { archway, stoneWall } from '../../../art/props/masonry.ts';
import { elbowRoom } from '../../../art/props/people.ts';
import { paintForest } from '../../../art/props/pine.ts';
import { paintWriting } from '../../../art/props/scribble.ts';
import { paintCloud } from '../../../art/props/sky.ts';
import { lightShaft } from '../../../art/props/window.ts';
import { absence } from '../props/absence.ts';
import { mailBird, nosePrint, wallClock } from '../props/casting-clues.ts';
import { chick, EGG_CUP, egg, eggCup, eggOnHandkerchief, smile } from '../props/eggs.ts';
import { nearTimbers, paneling, plankDoor, timber } from '../props/joinery.ts';
import { inkBottle } from '../props/marking-clues.ts';
import { numeral } from '../props/numerals.ts';

const SUN = '#ffe0a0';
const DESK_TOP = 622;
const FLOATING = 34;

function deskAt(frame: Frame, desk: number): number {
  return (desk * 160 - 240) * elbowRoom(frame);
}

function windowAt(frame: Frame): number {
  return deskAt(frame, 3) + 20 * elbowRoom(frame) ** 4;
}

function clockAt(frame: Frame): number {
  return -335 * elbowRoom(frame) ** 1.5;
}

function paintWindow(ctx: Ctx, frame: Frame): void {
  const x = windowAt(frame);
  const pane = arch(x, 560, 216, 440);
  archway(ctx, x, 560, 216, 440, '#9890b8', '#4890e8', '#90c8f8', '#ffecc8');
  within(ctx, pane, () => {
    paintCloud(ctx, frame.random, x - 20, 260, 220, '#ffffff', '#e8d8f0');
    paintHills(ctx, frame, 490, 50, '#88a8d8', '#c8e0d8');
    paintForest(ctx, frame, 520, 60, '#386888', '#387078');
    wash(ctx, frame, 518, 560, '#387078', '#285868');
    for (const [along, y] of [
      [-44, 392],
      [66, 366],
      [52, 424],
    ] as const)
      at(ctx, x + along, y, { angle: -0.1 }, () => mailBird(ctx, y > 400));
    stroke(
      ctx,
      `M${x - 108} 312h216M${x} 312V120M${x - 108} 312q0-80 54-110q54 30 54 110q0-80 54-110q54 30 54 110`,
      '#686098',
      6,
    );
    at(ctx, x + 30, 512, { scale: 0.9 }, () => nosePrint(ctx));
  });
  stroke(ctx, pane, '#e8dcd0', 4);
  rimmed(ctx, slab(x - 150, 558, 300, 20, 6), '#706498', '#f8e8c8', 0, -6);
}

function paintRoom(ctx: Ctx, frame: Frame): void {
  const { random, left, right, scenery } = frame;
  stoneWall(ctx, frame, 720, '#283870', '#5068a0', '#506090');
  paneling(ctx, frame, 570, 722, '#504470', SUN);
  boardFloor(ctx, frame, 720, '#84586c', '#24142c', 200);
  lightPool(ctx, windowAt(frame) - 80, 400, 640, 560, '#a88840');
  bookcase(ctx, random, 590, 730, 210, 520, 6, ['#2c2860', 0.45]);
  plankDoor(ctx, -790, 724, 1, '#684058', '#484880');
  at(ctx, -20 * elbowRoom(frame), 300, { scale: 0.45 + elbowRoom(frame) * 0.55 }, () => {
    cutout(ctx, slab(-150, -110, 290, 220, 10), '#a06c58');
    fill(ctx, slab(-140, -100, 270, 200, 5), linear(ctx, -140, 0, 130, 0, '#142840', '#205058'));
    repeat(6, () => haze(ctx, random.between(-80, 70), random.between(-70, 70), 56, 18, SILVER, 0.09));
    numeral(ctx, scenery.includes('mmNoEgg') ? 41 : 42, 24, -20, 56, '#e0f4ec');
    at(ctx, 78, -18, { scale: 1.15 }, () => {
      for (const shape of [EGG_CUP, 'M-14-31C-14-62 14-62 14-31z']) fill(ctx, shape, '#e0f4ecbb');
    });
    paintWriting(ctx, random, { x: -120, y: 0, width: 230, height: 80 }, 25, '#e0f4ecaa');
    stroke(ctx, 'M-154 110H144', '#c89068', 8);
  });
  at(ctx, clockAt(frame), 330, {}, () => wallClock(ctx, 35));
  across(frame, 300, (x) => {
    for (const side of [-1, 1]) timber(ctx, random, [x, 80, x + side * 150, -30], 22, '#382850', SUN);
  });
  timber(ctx, random, [left - 20, 84, right + 20, 84], 40, '#54344c', SUN);
}

/** A school desk whose top is at the origin. `inside` shows under a lid that is ajar. */
function paintDesk(ctx: Ctx, inside?: () => void): void {
  stroke(ctx, 'M-52 40q10 44-4 90h-10M52 40q-10 44 4 90h10M-48 96h96', '#281838', 7);
  fill(ctx, 'M-68 6H68V44q-68 14-136 0z', linear(ctx, -68, 0, 68, 0, '#583044', '#98584c'));
  rimmed(ctx, 'M-72 10l10-30H62l10 30z', linear(ctx, -70, 0, 70, 0, '#c08860', '#f0c088'), '#885048', 0, 4);
  if (!inside) return;
  fill(ctx, 'M-62 5l7-21H26l4 21z', '#281428');
  within(ctx, slab(-70, -60, 140, 65), inside);
  rimmed(ctx, 'M-55-18L-68-46H34L26-18z', '#683844', '#f0c088', 0, -5);
  within(ctx, slab(-70, -38, 140, 43), inside);
  stroke(ctx, 'M-28-46q11-12 22 0', GOLD, 3);
}

function paintDesks(ctx: Ctx, frame: Frame): void {
  const isEggGone = frame.scenery.includes('mmNoEgg');
  const desk = (index: number, lift: number, draw: () => void): void => {
    haze(ctx, deskAt(frame, index) - 10, 754, 96, 14, INK, 0.7);
    at(ctx, deskAt(frame, index), DESK_TOP - lift, { angle: lift / 900 }, draw);
  };
  desk(0, 0, () => {
    paintDesk(ctx);
    eggCup(ctx, 0, 0);
    stroke(ctx, 'M0-560V-110m-3-448v42m6-42v42', SILVER, 1.5);
    glow(ctx, 0, -100, 50, SILVER, 0.3);
    egg(ctx, 0, -78);
    stroke(ctx, 'M0-118q-8 20 0 40M-15-96q15 6 30 0', '#8890d0', 1.2);
  });
  desk(1, FLOATING, () => {
    paintDesk(ctx, () => egg(ctx, -16, 10));
    eggCup(ctx, 48, 2);
    for (const x of [-50, -8, 44]) fill(ctx, sparkle(x, 146 - Math.abs(x) / 9, 7), '#a8f8d8');
  });
  desk(2, 0, () => {
    paintDesk(ctx);
    eggCup(ctx, -20, 0, !isEggGone);
    inkBottle(ctx, 30, -4, 0.8, '#8890d8');
    if (frame.scenery.includes('mmNoNoll')) return;
    for (const [x, y, radius] of [
      [-20, -17, 6],
      [30, -13, 7],
      [-50, -3, 7],
      [6, -2, 5],
      [56, -1, 6],
      [-40, 28, 11],
      [2, 32, 9],
      [42, 27, 12],
    ] as const)
      smile(ctx, x, y, radius);
  });
  desk(3, 0, () => {
    paintDesk(ctx);
    stroke(ctx, 'M40 2l-3-16M47 2l-3-16M54 2l-3-16', '#a82840', 2.6);
    if (isEggGone) at(ctx, -16, -2, {}, () => eggOnHandkerchief(ctx));
    else eggCup(ctx, -16, 0, true);
  });
}

function paintFloor(ctx: Ctx, frame: Frame): void {
  lightShaft(ctx, windowAt(frame), 560, 220, windowAt(frame) - 380, 930, 460, SUN, 0.2);
  lightPool(ctx, 40, 810, 440, 100, '#909050');
  if (frame.scenery.includes('mmNoEgg'))
    at(ctx, deskAt(frame, 3) + 64, 772, {}, () =>
      absence(ctx, 'M-46 0q-8-12 16-11q16-8 34-2q30-4 30 6q22 6 4 14q-6 10-34 6q-30 6-34-4q-22 0-16-9z', 1.2, 0.45),
    );
  lightPool(ctx, clockAt(frame), 760, 150, 110, '#606040');
  chick(ctx, clockAt(frame), 796);
}

export default {
  light: { color: SUN, from: 'right' },
  back: [paintRoom, paintWindow, paintFloor, paintDesks],
  front: [(ctx: Ctx, frame: Frame): void => nearTimbers(ctx, frame, '#485080'), vignette],
  motion: (frame: Frame): Motion[] => [
    dust({ x: -100, y: 300, width: 460, height: 440 }, GOLD, 24),
    {
      sprite: { shape: 'feather', color: '#ffe070' },
      size: 16,
      area: { x: clockAt(frame) - 40, y: 640, width: 90, height: 60 },
      count: 3,
      life: 6,
      velocity: [4, 14],
      tumble: 0.8,
    },
  ],
  spots: (frame: Frame): Record<string, Spot> => ({
    rafter: { x: deskAt(frame, 0), y: 585, size: 140 },
    lid: { x: deskAt(frame, 1), y: DESK_TOP - FLOATING, size: 140 },
    blackboard: { x: -20 * elbowRoom(frame), y: 300, size: 270 },
    clock: { x: clockAt(frame), y: 345, size: 110 },
    doodles: { x: deskAt(frame, 2), y: DESK_TOP, size: 130 },
    neatDesk: { x: deskAt(frame, 3) + 16, y: DESK_TOP, size: 140 },
    window: { x: windowAt(frame) + 10, y: 440, size: 170 },
    chick: { x: clockAt(frame), y: 760, size: 110 },
  }),
} satisfies Setting;
