import { fill, linear, slab, stroke, vignette, wash } from '#art/brush.ts';
import { dust, lightPool } from '#art/lighting.ts';
import { AMBER, fade, GOLD, SILVER } from '#art/palette.ts';
import type { Ctx, Frame, Motion, Setting, Spot } from '#art/types.ts';
import { flicker, lantern } from '../../../art/props/candle.ts';
import { bystander } from '../../../art/props/crowd.ts';
import { boardFloor } from '../../../art/props/floor.ts';
import { elbowRoom } from '../../../art/props/people.ts';
import { paintForest } from '../../../art/props/pine.ts';
import { table } from '../../../art/props/table.ts';
import { archedWindow, lightShaft } from '../../../art/props/window.ts';
import { framedPicture, nearTimbers, paneling, plankDoor, wallpaper } from '../props/joinery.ts';
import { placeThing } from '../props/placed-thing.ts';
import { knocker, pigeonholes, scuttle } from '../props/staff-china.ts';
import paintCups from '../things/cups.ts';

const LAMP = '#ffc070';

function plan(frame: Frame): Record<'pigeonholes' | 'knocker' | 'cups' | 'scuttle', Spot> {
  const side = 255 * elbowRoom(frame);
  return {
    pigeonholes: { x: -side, y: 440, size: 220 },
    knocker: { x: 0, y: 450, size: 120 },
    cups: { x: side, y: 560, size: 140 },
    scuttle: { x: 30 - side, y: 740, size: 150 },
  };
}

function paintPassage(ctx: Ctx, frame: Frame): void {
  const { random } = frame;
  const { cups, pigeonholes: holes } = plan(frame);
  wallpaper(ctx, frame, 750, '#182040', '#284858', '#284050');
  paneling(ctx, frame, 560, 752, '#503048', LAMP);
  boardFloor(ctx, frame, 750, '#60405c', '#1c1028');
  wash(ctx, frame, 800, 880, '#782438', '#48182c');
  for (const y of [808, 872]) stroke(ctx, `M${frame.left} ${y}H${frame.right}`, '#c8985866', 3);
  for (const side of [-1, 1]) {
    archedWindow(ctx, side * 720, 520, 140, 340, '#403058', ['#182060', '#4858a0', '#8888c0'], () =>
      paintForest(ctx, frame, 520, 70, '#283068', '#6868a8'),
    );
    lightShaft(ctx, side * 720, 500, 140, side * 600, 900, 260, SILVER, 0.08);
  }
  plankDoor(ctx, 0, 752, 1.36, '#804c48', '#585078');
  for (const [x, y] of [
    [holes.x, 230],
    [cups.x, 300],
  ] as const)
    framedPicture(ctx, x, y, 104, 128, () => {
      fill(ctx, slab(-60, -70, 120, 140), '#382850');
      bystander(ctx, random, 0, 70, 1.1, '#201838', LAMP, true);
    });
  lantern(ctx, 0, 130, 0.6, GOLD, 130);
  lightPool(ctx, 0, 380, 620, 520, '#a08048');
  stroke(ctx, 'M-98 751H98', '#ffd890', 4);
  fill(ctx, 'M-100 753H100l120 130H-220z', linear(ctx, 0, 753, 0, 883, fade(AMBER, 0.45), fade(AMBER, 0)));
}

function paintThings(ctx: Ctx, frame: Frame): void {
  const spots = plan(frame);
  table(ctx, spots.cups.x, 640, 180, 140, '#784440', LAMP);
  for (const [spot, painter] of [
    [spots.pigeonholes, pigeonholes],
    [spots.knocker, knocker],
    [spots.cups, paintCups],
    [spots.scuttle, scuttle],
  ] as const)
    placeThing(ctx, spot, painter);
}

export default {
  light: { color: LAMP, from: 'left' },
  back: [paintPassage, paintThings],
  front: [(ctx: Ctx, frame: Frame): void => nearTimbers(ctx, frame, '#485060'), vignette],
  motion: (): Motion[] => [
    flicker(0, 130, 220),
    flicker(0, 760, 180),
    dust({ x: -200, y: 200, width: 400, height: 400 }, GOLD, 16),
  ],
  spots: plan,
} satisfies Setting;
