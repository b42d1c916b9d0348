import { at, cutout, fill, glow, haze, linear, oval, repeat, rimmed, slab, stroke, vignette } from '#art/brush.ts';
import { dust, lightPool } from '#art/lighting.ts';
import { CREAM, fade, GOLD, INK, SILVER } from '#art/palette.ts';
import type { Ctx, Frame, Motion, Random, Setting, Spot } from '#art/types.ts';
import { bookcase, bookPile } from '../../../art/props/books.ts';
import { flicker } from '../../../art/props/candle.ts';
import { boardFloor } from '../../../art/props/floor.ts';
import { elbowRoom } from '../../../art/props/people.ts';
import { table } from '../../../art/props/table.ts';
import { archedWindow, lightShaft } from '../../../art/props/window.ts';
import { smile } from '../props/eggs.ts';
import { framedPicture, nearTimbers, paneling, timber, wallpaper } from '../props/joinery.ts';
import { cottage, seascape } from '../props/seaside.ts';

const LAMP = '#ffc878';
const DESK = 676;

function calendarAt(frame: Frame): number {
  return -60 - 130 * elbowRoom(frame);
}

function paintWalls(ctx: Ctx, frame: Frame): void {
  wallpaper(ctx, frame, 750, '#182440', '#305058', '#304450');
  paneling(ctx, frame, 600, 752, '#483444', LAMP);
  boardFloor(ctx, frame, 750, '#684850', '#181024');
  fill(ctx, 'M-190 770h380l150 150h-680z', '#582838');
  stroke(ctx, 'M-176 780h352l128 130h-608z', '#d8a05855', 4);
  archedWindow(ctx, 120 + 110 * elbowRoom(frame), 430, 110, 290, '#304058', ['#202868', '#6858a8', '#e098b0']);
  lightPool(ctx, 0, 500, 560, 520, isLampLit(frame) ? '#988048' : '#303058');
  timber(ctx, frame.random, [frame.left, 56, frame.right, 56], 36, '#382438', LAMP);
}

function paintCalendar(ctx: Ctx, frame: Frame): void {
  const { random } = frame;
  at(ctx, calendarAt(frame), 110, {}, () => {
    cutout(ctx, 'M-160 0H160q-4 200 2 400H-158q-6-200-2-400z', linear(ctx, -160, 0, 160, 400, '#a89890', '#f4e0b8'));
    stroke(ctx, 'M-168 0H168M-166 400H170', '#583038', 9);
    let [squares, crosses] = ['', ''];
    repeat(21 * 26, (day) => {
      const [x, y] = [(day % 21) * 14 - 147, Math.floor(day / 21) * 14 + 20];
      squares += `M${x} ${y}h14v14h-14z`;
      if (day < 453)
        crosses += `M${x + random.between(2, 4)} ${y + 3}l8 ${random.between(7, 9)}M${x + 11} ${y + random.between(2, 4)}l-8 8`;
    });
    if (frame.scenery.includes('mmFacesOnCalendar'))
      repeat(21 * 4, (day) => smile(ctx, (day % 21) * 14 - 140, Math.floor(day / 21) * 14 + 335, 5.5));
    stroke(ctx, squares, '#68587888', 0.6);
    stroke(ctx, crosses, '#584060', 1.1);
    fill(ctx, slab(133, 370, 14, 14, 0), '#58b8d8');
    stroke(ctx, oval(140, 377, 12), '#d02840', 1.8);
  });
}

function paintTeaChest(ctx: Ctx, random: Random, x: number, bottom: number, isOpen: boolean): void {
  at(ctx, x, bottom, {}, () => {
    haze(ctx, 0, 0, 110, 14, INK, 0.7);
    if (isOpen) {
      bookPile(ctx, random, -10, -112, 3, ['#382838', 0.25], 0.8);
      repeat(30, () =>
        stroke(
          ctx,
          `M${random.between(-58, 58)}-120q${random.between(-14, 14)}-22 ${random.between(-22, 22)}-12`,
          '#e0b868',
          1.3,
        ),
      );
    }
    const way = Math.sign(x) * 66;
    fill(ctx, slab(-66, -124, 132, 124), linear(ctx, -way, 0, way, 0, '#b88050', '#584038'));
    stroke(ctx, slab(-64, -122, 128, 120), '#787890', 6);
    repeat(6, (rivet) => stroke(ctx, `M-64 ${rivet * 21 - 114}v.1M64 ${rivet * 21 - 114}v.1`, SILVER, 2.5));
    stroke(ctx, 'M0-98l34 36L0-26l-34-36zM-11-52q-2-22 22-22q2 22-22 22l14-14', fade(INK, 0.45), 3);
  });
}

function paintSides(ctx: Ctx, frame: Frame): void {
  const { random, right } = frame;
  const wall = 30 + 340 * elbowRoom(frame);
  for (const flip of [false, true])
    at(ctx, wall * (flip ? -1 : 1), 770, { flip }, () => {
      for (let bay = 0; wall + bay * 170 < right; bay++)
        at(ctx, bay * 170, bay * 26, {}, () =>
          bookcase(ctx, random, 0, 0, 176, 740 + bay * 70, 8, ['#140c24', Math.min(0.9, 0.5 + bay * 0.14)]),
        );
    });
  paintTeaChest(ctx, random, wall - 90, 790, false);
  paintTeaChest(ctx, random, wall - 76, 666, true);
  const isNollGone = frame.scenery.includes('mmNoNoll');
  paintTeaChest(ctx, random, 86 - wall, 796, !isNollGone);
  if (isNollGone)
    for (const x of [58, 114])
      at(ctx, x - wall, 671, {}, () => {
        stroke(ctx, 'M14-24c16-2 14 16-2 16M-20 0h40', CREAM, 3.5);
        rimmed(ctx, 'M-17-30h34q0 28-17 28t-17-28z', CREAM, LAMP, 2, 0);
        stroke(ctx, 'M-15-22h30', '#e0b030', 4);
      });
}

/** He does not light the lamp while Noll is gone. */
function isLampLit({ scenery }: Frame): boolean {
  return !scenery.includes('mmNoNoll');
}

function paintDesk(ctx: Ctx, frame: Frame): void {
  at(ctx, 96, 570, { scale: 0.72, angle: 0.02 }, () => framedPicture(ctx, 0, 0, 170, 120, () => seascape(ctx)));
  table(ctx, 0, DESK, 350, 116, '#704040', LAMP);
  stroke(ctx, 'M66 616l-8 42M126 616l8 42M40 617H152', '#a87048', 5);
  rimmed(ctx, slab(-112, DESK - 20, 150, 10, 4), '#488858', '#a8d080', 0, -4);
  if (!frame.scenery.includes('mmNoCottage')) at(ctx, -36, DESK - 18, {}, () => cottage(ctx));
  fill(ctx, slab(66, DESK - 16, 28, 11, 1), '#d8b048');
  stroke(ctx, `M100 ${DESK - 5}l18-3m-12 6l19 1`, '#f8dca8', 1.6);
  stroke(ctx, 'M20 70V400', '#1c1030', 3);
  if (isLampLit(frame)) glow(ctx, 20, 440, 150, LAMP, 0.25);
  fill(ctx, oval(20, 440, 16), isLampLit(frame) ? CREAM : '#585870');
  rimmed(ctx, 'M-36 438Q-30 400 8 394v-10h24v10q38 6 44 44z', '#207858', '#d8f0a0', 0, 4);
  if (isLampLit(frame)) lightShaft(ctx, 20, 430, 100, 10, 760, 400, LAMP, 0.08);
}

export default {
  light: { color: LAMP, from: 'right' },
  back: [paintWalls, paintCalendar, paintSides, paintDesk],
  front: [(ctx: Ctx, frame: Frame): void => nearTimbers(ctx, frame, '#484048'), vignette],
  motion: (frame: Frame): Motion[] => [
    ...(isLampLit(frame) ? [flicker(20, 446, 180, LAMP, 0.2)] : []),
    dust({ x: -120, y: 450, width: 280, height: 160 }, GOLD, 12),
    { sprite: { shape: 'moth', color: CREAM }, size: 22, x: 50, y: 460, period: 5, drift: 50, bob: 16 },
  ],
  spots: (frame: Frame): Record<string, Spot> => ({
    cottage: { x: 24, y: 604, size: 210 },
    calendar: { x: calendarAt(frame), y: 350, size: 280 },
  }),
} satisfies Setting;
