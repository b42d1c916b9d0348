import { across, at, fill, glow, oval, repeat, rimmed, sparkle, stroke, vignette } from '#art/brush.ts';
import { headAt } from '#art/figures/figure.ts';
import { dust, lightPool } from '#art/lighting.ts';
import { AMBER, CREAM, fade, GOLD, mix } from '#art/palette.ts';
import type { Ctx, Frame, Light, Motion, Setting } from '#art/types.ts';
import { openBook } from '../../../art/props/books.ts';
import { banner } from '../../../art/props/cloth.ts';
import { crowd } from '../../../art/props/crowd.ts';
import { flagFloor } from '../../../art/props/floor.ts';
import { driftingMist, paintMist } from '../../../art/props/hills.ts';
import { column, stoneWall } from '../../../art/props/masonry.ts';
import { elbowRoom, type PlacedFigure, paintFigures, reachOf } from '../../../art/props/people.ts';
import { table } from '../../../art/props/table.ts';
import { teacup } from '../../../art/props/tableware.ts';
import { archedWindow, lightShaft } from '../../../art/props/window.ts';
import { wisp } from '../../../art/things/parts/solids.ts';
import { nearTimbers } from '../props/joinery.ts';
import { inkBottle } from '../props/marking-clues.ts';

const LIGHT: Light = { color: '#ffe4d8', from: 'left' };
const OCTAVIO: PlacedFigure = {
  look: 'octavio',
  pose: 'seated',
  emotion: 'weary',
  facing: 'right',
  wand: false,
  light: LIGHT,
  x: -90,
  y: 770,
  scale: 1.15,
};

function ringOf(frame: Frame): number {
  return 290 * elbowRoom(frame) ** 1.5;
}

function paintRefectory(ctx: Ctx, frame: Frame): void {
  stoneWall(ctx, frame, 590, '#1c143c', '#4c3060', '#402850');
  flagFloor(ctx, frame, 590, '#50385c', '#181028');
  across(frame, 260, (x) => {
    archedWindow(ctx, x - 90, 400, 120, 320, '#483460', ['#282868', '#7860a8', '#e8a0b0']);
    column(ctx, x + 40, 596, 34, 640, '#382450', '#e8a0b0', -1);
    banner(ctx, x + 40, 110, 0.62, '#882040');
  });
  paintMist(ctx, frame, 560, 110, '#b878a8', 0.25);
  crowd(ctx, frame.random, frame.left, frame.right, 604, 0.66, '#443060', '#b888a8');
  for (const side of [-1, 1])
    repeat(3, (row) => {
      const from = ringOf(frame) * 0.8 + row * 110;
      crowd(
        ctx,
        frame.random,
        side * (from + 400) - 400,
        side * (from + 400) + 400,
        640 + row * 56,
        0.8 + row * 0.2,
        mix('#382450', '#140c28', row / 2),
        '#a87898',
      );
    });
}

function paintRing(ctx: Ctx, frame: Frame): void {
  const ring = ringOf(frame);
  lightShaft(ctx, -90, 120, 120, -60, 860, ring * 1.7, '#ffd0c8', 0.2);
  lightPool(ctx, -60, 780, ring * 1.5, 190, '#c0a098');
  fill(ctx, oval(-60, 780, ring, 112), fade('#ffe0d8', 0.16));
  stroke(ctx, oval(-60, 780, ring, 112), fade(CREAM, 0.3), 2);
  table(ctx, -80, 706, ring * 1.3, 70, '#483040', '#c89888');
}

function paintPair(ctx: Ctx, frame: Frame): void {
  const luna: PlacedFigure = {
    ...OCTAVIO,
    look: 'luna',
    pose: 'hold',
    emotion: 'wary',
    facing: 'left',
    x: ringOf(frame) - 4,
    y: 872,
    scale: 1.12,
  };
  paintFigures(ctx, frame, [OCTAVIO, luna], '#281440');
  const head = headAt(OCTAVIO);
  at(ctx, OCTAVIO.x + head.x * OCTAVIO.scale, OCTAVIO.y + head.y * OCTAVIO.scale, { scale: OCTAVIO.scale }, () => {
    rimmed(ctx, 'M-34 66l16-5Q4 100 32 122l-6 20Q-10 112-34 66z', '#c81c3c', GOLD, 1, -1.5);
    fill(ctx, sparkle(-8, 93, 8), GOLD);
  });
  table(ctx, -80, 726, ringOf(frame) * 1.45, 100, '#784850', '#ffd0b0');
  at(ctx, -60, 700, { scale: 0.56, scaleY: 0.3 }, () => openBook(ctx, frame.random, '#7c4830'));
  inkBottle(ctx, 30, 712, 0.7, '#c81c3c');
  const hand = reachOf(luna);
  glow(ctx, hand.x, hand.y - 16, 90, AMBER, 0.35);
  teacup(ctx, hand.x, hand.y - 2, 1);
  for (const x of [-6, 6]) wisp(ctx, hand.x + x, hand.y - 30, 40 + x);
  nearTimbers(ctx, frame, '#503050');
}

export default {
  light: LIGHT,
  back: [paintRefectory, paintRing],
  front: [paintPair, vignette],
  motion: (): Motion[] => [
    dust({ x: -260, y: 240, width: 380, height: 420 }, CREAM, 26),
    driftingMist(0, 600, '#b878a8'),
  ],
} satisfies Setting;
