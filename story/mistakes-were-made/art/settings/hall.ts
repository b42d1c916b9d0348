import {
  arch,
  at,
  fill,
  glow,
  haze,
  linear,
  oval,
  radial,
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
import { CREAM, fade, GOLD, INK, NAVY, SILVER } from '#art/palette.ts';
import type { Ctx, Frame, Motion, Setting, Spot } from '#art/types.ts';
import { lantern } from '../../../art/props/candle.ts';
import { banner } from '../../../art/props/cloth.ts';
import { crowd } from '../../../art/props/crowd.ts';
import { flagFloor } from '../../../art/props/floor.ts';
import { paintLeaves } from '../../../art/props/foliage.ts';
import { paintHills } from '../../../art/props/hills.ts';
import { archway, column, stoneWall } from '../../../art/props/masonry.ts';
import { BLOOM } from '../../../art/props/moonflowers.ts';
import { elbowRoom } from '../../../art/props/people.ts';
import { paintForest } from '../../../art/props/pine.ts';
import { paintCloud } from '../../../art/props/sky.ts';
import { lightShaft } from '../../../art/props/window.ts';
import { absence } from '../props/absence.ts';
import { BELL, bell } from '../props/bell.ts';
import { yellowButton } from '../props/button.ts';
import { paintCrutch } from '../props/crutch.ts';
import { eggCup } from '../props/eggs.ts';
import { plankDoor, timber } from '../props/joinery.ts';
import { bareBoard, freshNotices, lastNotice, noticeBoard, scraps } from '../props/notices.ts';
import { shortStair } from '../props/short-stair.ts';

const SUN = '#ffc878';
const STONE = '#6c5490';
const SILL = 500;
const PEGS = 545;
const COAT = 'M0 0Q-14 2-16 18Q-30 24-34 78l11 2 3-20-7 52Q0 120 27 112l-7-52 3 20 11-2Q30 24 16 18Q14 2 0 0z';
const GLASSHOUSE = 'M-50 0v-24q6-14 24-15q0-30 26-35q26 5 26 35q18 1 24 15V0z';

/** Where the board, the window and the landing's corner are. */
function plan(frame: Frame): { board: number; window: number; stair: number; size: number } {
  const room = elbowRoom(frame);
  return { board: -180 * room, window: 60 + 130 * room, stair: Math.min(frame.right - 56, 700), size: 0.4 + room / 2 };
}

function isEvening({ scenery }: Frame): boolean {
  return scenery.includes('mmEvening');
}

/** The egg comes back as it was told: whole, cracked, or not quite an egg. */
function paintEgg(ctx: Ctx, { scenery }: Frame): void {
  eggCup(ctx, 0, 0, true);
  if (scenery.includes('mmCrackedEgg')) stroke(ctx, 'M1-55l-4 7 6 4-6 6 5 5-3 8', '#584060', 1.1);
  if (scenery.includes('mmWrongEgg'))
    fill(ctx, 'M-16-28C-24-62 24-62 16-28Q0-20-16-28z', radial(ctx, 4, -44, 26, '#d0d4d0', '#8c9498'));
}

function paintBellTower(ctx: Ctx, isBellGone: boolean): void {
  const tower = new Path2D(`M-40 240V-52h80V240z${arch(0, 36, 54, 78)}`);
  ctx.fillStyle = linear(ctx, -40, 0, 40, 0, '#6858a4', '#9078b4', '#f0c0b0');
  ctx.fill(tower, 'evenodd');
  fill(ctx, arch(0, 36, 54, 78), linear(ctx, 0, -40, 0, 36, '#302464', '#6858a4'));
  rimmed(ctx, 'M-50-50Q-14-72 0-126Q14-72 50-50z', '#484094', '#ffd8b8', 4, 0);
  stroke(ctx, 'M-45 42h90M-43 104h86M-22-19h44M0-126v-14', '#50448c', 4);
  fill(ctx, arch(0, 90, 12, 30), '#40347c');
  at(ctx, 0, -18, { scale: 0.165 }, () => (isBellGone ? absence(ctx, BELL, 6, 0.2) : bell(ctx)));
}

function paintGreenhouse(ctx: Ctx, isNightGone: boolean): void {
  haze(ctx, 0, 2, 70, 10, '#205048', 0.7);
  fill(ctx, GLASSHOUSE, isNightGone ? '#dce4e4' : linear(ctx, 0, -74, 0, 0, '#0c1040', '#2434a0'));
  if (!isNightGone) {
    haze(ctx, 0, -48, 22, 22, SILVER, 0.6);
    fill(ctx, oval(0, -48, 7.5), CREAM);
    repeat(9, (star) => fill(ctx, sparkle(star * 10.4 - 42, -7 - ((star * 7) % 22), 2.6), BLOOM));
  }
  const ribs = 'M-50-22H50M-26 0v-39h52V0M-11 0v-39q0-26 11-35q11 9 11 35V0M-38 0v-35M38 0v-35M0-74v-9';
  stroke(ctx, GLASSHOUSE + ribs, isNightGone ? '#98a4b0' : '#e8f0ff', 1.1);
}

function paintWindow(ctx: Ctx, frame: Frame): void {
  const { random, scenery } = frame;
  const x = plan(frame).window;
  const pane = arch(x, SILL, 270, 450);
  archway(ctx, x, SILL, 270, 450, '#9874a0', '#5890e0', '#a8c8f0', '#ffe0c0', '#fff0c8');
  within(ctx, pane, () => {
    glow(ctx, x + 110, 270, 170, SUN, 0.7);
    paintCloud(ctx, random, x + 60, 200, 200, '#ffffff', '#f8c8d0');
    paintHills(ctx, frame, 400, 60, '#a0a0dc', '#f8dcd0');
    paintForest(ctx, frame, 424, 44, '#6088a8', '#b8d0b8');
    wash(ctx, frame, 420, SILL, '#b8d888', '#58a070');
    at(ctx, x - 66, 270, {}, () => paintBellTower(ctx, scenery.includes('mmNoBell')));
    at(ctx, x + 72, 456, {}, () => paintGreenhouse(ctx, scenery.includes('mmNoNight')));
    paintLeaves(ctx, random, x - 100, 492, 40, ['#387868', '#58a070']);
    if (isEvening(frame)) {
      wash(ctx, frame, 40, SILL, '#0c1048', fade('#181860', 0.86), fade('#181860', 0.7));
      repeat(12, () =>
        fill(ctx, sparkle(x + random.between(-10, 120), random.between(110, 320), random.between(2, 5)), CREAM),
      );
    }
    stroke(ctx, `M${x} ${SILL}V210q0-90-90-110M${x} 210q0-90 90-110`, STONE, 7);
    stroke(ctx, oval(x, 100, 26), STONE, 5);
  });
  stroke(ctx, pane, '#e8b8a0', 4);
  rimmed(ctx, `M${x - 184} ${SILL + 14}l14-18h340l14 18v12l-16 14h-336l-16-14z`, '#785484', '#f8d0a8', 0, -18);
  at(ctx, x - 56, SILL + 9, {}, () => {
    if (scenery.includes('mmNoEgg'))
      absence(ctx, 'M-12 0l8-5v-4Q-16-12-16-28C-16-64 16-64 16-28Q16-12 4-9v4l8 5z', 1.2, 0.4);
    else paintEgg(ctx, frame);
  });
}

function paintWalls(ctx: Ctx, frame: Frame): void {
  const { window } = plan(frame);
  stoneWall(ctx, frame, 740, '#282060', '#584484', '#544078');
  flagFloor(ctx, frame, 740, '#785880', '#201434', window);
  lightPool(ctx, window - 60, 380, 640, 600, '#988848');
  archway(ctx, -745, 742, 170, 400, '#483870', '#06030e', '#140c30', '#281c50');
  repeat(3, (depth) => stroke(ctx, arch(-745, 734 - depth * 16, 130 - depth * 34, 340 - depth * 70), '#48387055', 3));
  lantern(ctx, -745, 200, 0.7, GOLD, 180);
  for (const x of [-590, 500]) if (frame.right > 600) column(ctx, x, 750, 52, 780, '#483870', SUN, -Math.sign(x));
  banner(ctx, 610, 60, 1.05, '#8c2850');
  banner(ctx, 780, 60, 1.05, '#284888');
}

function paintBoard(ctx: Ctx, frame: Frame): void {
  const { board, size } = plan(frame);
  at(ctx, board, 305, { scale: size }, () => {
    if (frame.writing.onlyNotice) {
      bareBoard(ctx);
      at(ctx, 0, 0, { scale: 1.3 }, () => lastNotice(ctx, frame.writing.onlyNotice));
      return;
    }
    noticeBoard(ctx, frame.random, ['#f0e4d8', '#e4d8d8', '#e8dcc4', '#d8d0dc']);
    freshNotices(ctx, frame);
  });
}

function paintRaincoat(ctx: Ctx): void {
  rimmed(ctx, COAT, linear(ctx, -30, 0, 30, 0, '#d89018', '#ffd838'), '#fff4b0', 2, -1);
  stroke(ctx, 'M-14 18Q0 34 14 18M0 28v86M-20 60l2-22M20 60l-2-22M-19 86h11M8 86h11', '#a06010', 1.5);
  repeat(4, (button) => fill(ctx, oval(4, 42 + button * 16, 2), '#704018'));
}

function paintPegs(ctx: Ctx, frame: Frame): void {
  const { random, scenery } = frame;
  const first = plan(frame).board * 2 - 10;
  timber(ctx, random, [first - 20, PEGS, 30, PEGS], 22, '#6c3c48', SUN);
  for (let peg = 0, x = -6; x > first; peg++, x -= 66) {
    const isNolls = peg === 1;
    if (isNolls && scenery.includes('mmNoNoll')) {
      at(ctx, x, PEGS, { scale: 0.9 }, () => absence(ctx, COAT, 1.5, 0.16));
      continue;
    }
    at(ctx, x, PEGS, { scale: isNolls ? 0.9 : 1, scaleY: isNolls ? 0.9 : random.between(1.2, 1.4) }, () => {
      if (isNolls) return paintRaincoat(ctx);
      const cloth = random.pick(['#282460', '#382058', '#203058']);
      rimmed(ctx, 'M0 0Q-16 4-17 22Q-28 60-29 116q14 8 28 2q16 6 30-3Q28 60 17 22Q16 4 0 0z', cloth, '#a878a0', 2, 0);
      stroke(ctx, 'M-15 22Q0 40 15 22M-6 40l-7 72M7 40l5 72', fade(INK, 0.45), 2);
    });
    rimmed(ctx, oval(x, PEGS, 5.5), '#a86838', GOLD, 2, -2);
  }
}

function paintStair(ctx: Ctx, frame: Frame): void {
  const { stair } = plan(frame);
  plankDoor(ctx, stair + 110, 566, 0.6, frame.scenery.includes('mmGreenDoor') ? '#38986c' : '#784848', '#584080');
  at(ctx, stair, 585, { scale: 0.7 }, () =>
    shortStair(ctx, 4, (frame.right - stair) / 0.7 + 40, frame.scenery.includes('mmNoStep')),
  );
  if (frame.scenery.includes('mmNoStep') && frame.scenery.includes('mmNoNoll'))
    at(ctx, stair - 170, 770, { scale: 0.8, angle: 0.25 }, () => paintCrutch(ctx));
}

function paintSun(ctx: Ctx, frame: Frame): void {
  const { window } = plan(frame);
  if (isEvening(frame)) {
    wash(ctx, frame, 0, 1000, fade(NAVY, 0.5), fade(NAVY, 0.3));
    lantern(ctx, window - 204, 130, 0.7, GOLD, 140);
    lightPool(ctx, -60, 700, 520, 300, '#885020');
    return;
  }
  lightShaft(ctx, window, 480, 270, window - 330, 930, 480, SUN, 0.24);
  lightPool(ctx, window - 240, 810, 400, 110, '#b88030');
  for (const pane of [0, 150]) fill(ctx, `M${window - 320 + pane} 790h136l-70 86h-166z`, fade(GOLD, 0.2));
}

function paintCrowd(ctx: Ctx, { random, left, right, scenery }: Frame): void {
  if (!scenery.includes('mmCrowd')) return;
  crowd(ctx, random, left, right, 764, 1.15, '#403068', SUN);
  crowd(ctx, random, left + 30, right, 786, 1.3, '#302458', SUN);
}

function paintBootBox(ctx: Ctx, { scenery }: Frame): void {
  if (!scenery.includes('mmBootBox')) return;
  haze(ctx, 0, 884, 130, 16, INK, 0.7);
  rimmed(ctx, slab(-76, 826, 152, 58), '#6c3c48', SUN, 2, 0);
  rimmed(ctx, 'M-84 830l14-26H70l14 26v8H-84z', '#784848', '#c08860', 0, -26);
  fill(ctx, 'M-14 874v-26H2v15q16 2 16 11z', fade(GOLD, 0.7));
}

function paintButton(ctx: Ctx, { scenery }: Frame): void {
  if (scenery.includes('mmButton')) yellowButton(ctx, 70, 700, 14);
}

export default {
  light: { color: GOLD, from: 'right' },
  back: [paintWalls, paintSun, paintWindow, paintBoard, paintPegs, paintStair, paintCrowd, paintBootBox, paintButton],
  front: [vignette],
  motion: (frame: Frame): Motion[] => [
    dust({ x: -120, y: 380, width: 420, height: 400 }, GOLD, 24),
    scraps(frame, 730),
  ],
  spots: (frame: Frame): Record<string, Spot> => {
    const { board, window, stair, size } = plan(frame);
    return {
      board: { x: board, y: 305, size: 300 * size },
      tower: { x: window - 66, y: 262, size: 130 },
      glasshouse: { x: window + 72, y: 422, size: 110 },
      stair: { x: stair - 50, y: 640, size: 200 },
      pegs: { x: -72, y: 604, size: 170 },
      bootBox: { x: 0, y: 820, size: 150 },
      button: { x: 70, y: 700, size: 110 },
      sill: { x: window - 56, y: SILL - 18, size: 80 },
    };
  },
} satisfies Setting;
