import {
  at,
  cutout,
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
import { lightPool } from '#art/lighting.ts';
import { AMBER, CREAM, fade, INK, mix } from '#art/palette.ts';
import type { Ctx, Frame, Motion, Setting, Spot } from '#art/types.ts';
import { bookcase } from '../../../art/props/books.ts';
import { candle, flame, flicker } from '../../../art/props/candle.ts';
import { drape } from '../../../art/props/cloth.ts';
import { boardFloor } from '../../../art/props/floor.ts';
import { archway } from '../../../art/props/masonry.ts';
import { elbowRoom } from '../../../art/props/people.ts';
import { paintForest } from '../../../art/props/pine.ts';
import { table } from '../../../art/props/table.ts';
import { archedWindow } from '../../../art/props/window.ts';
import { wire } from '../../../art/things/parts/solids.ts';
import { isGone } from '../props/absence.ts';
import { framedPicture, nearTimbers, paneling } from '../props/joinery.ts';
import { blotter, classPhotograph, gullPen, inkBottle, markList } from '../props/marking-clues.ts';
import { placeThing } from '../props/placed-thing.ts';
import paintBasket from '../things/wastebasket.ts';

const FIRE = '#ffb060';
const TABLE = 668;
const PLACE = 104;
const BASKET = { x: -150, y: 775, size: 110 };
const BLOTTER = { x: -228, y: 630 };

function easelAt(frame: Frame): number {
  return -225 * elbowRoom(frame);
}

function hearthAt(frame: Frame): number {
  return 235 * elbowRoom(frame) ** 1.4;
}

function paintRoom(ctx: Ctx, frame: Frame): void {
  for (const top of [0, 250, 500]) paneling(ctx, frame, top, top + 250, mix('#282040', '#583444', top / 500), FIRE);
  boardFloor(ctx, frame, 748, '#583448', '#1c1028');
  fill(ctx, oval(0, 830, 560, 66), '#1c4048');
  for (const ring of [0.94, 0.8]) stroke(ctx, oval(0, 830, 560 * ring, 66 * ring), '#c8985866', 4);
  archedWindow(ctx, 0, 440, 130, 330, '#403058', ['#283878', '#6878b8', '#b8a8c8'], () =>
    paintForest(ctx, frame, 440, 70, '#384080', '#8888b8'),
  );
  for (const side of [-1, 1]) drape(ctx, side * 96, 90, -side * 56, 400, '#184048', '#58a088');
  stroke(ctx, 'M-106 90H106', '#c89050', 6);
  bookcase(ctx, frame.random, -860, 752, 280, 600, 7, ['#281838', 0.5]);
  bookcase(ctx, frame.random, 660, 752, 240, 600, 7, ['#281838', 0.5]);
  lightPool(ctx, hearthAt(frame) - 60, 620, 700, 560, '#a08850');
}

function paintHearth(ctx: Ctx, frame: Frame): void {
  at(ctx, hearthAt(frame), 760, {}, () => {
    cutout(ctx, 'M-130 0v-280h260V0z', linear(ctx, 0, -280, 0, 0, '#685070', '#a87068'));
    archway(ctx, 0, 0, 150, 200, '#886068', '#140818', '#581c28', '#f08038');
    repeat(6, (tongue, share) =>
      at(ctx, share * 80 - 40, -16, { scale: 1.8, scaleY: 1.2 + Math.sin(share * 3.1) * 1.5 }, () =>
        flame(ctx, tongue % 2 ? AMBER : '#ff6a3c'),
      ),
    );
    stroke(ctx, 'M-58 0v-36M58 0v-36M-58-14H58M-29 0v-24M0 0v-24M29 0v-24', INK, 4);
    rimmed(ctx, 'M-150-296h300v14l-16 16h-268l-16-16z', '#583040', FIRE, 0, 4);
    for (const x of [-130, 130]) candle(ctx, x, -296, 0.8);
    glow(ctx, 0, -40, 220, AMBER, 0.4);
    framedPicture(ctx, 0, -410, 206, 132, () => classPhotograph(ctx, frame.random, isGone(frame, 'mmNoNoll')));
  });
}

function paintArmchair(ctx: Ctx, x: number, leather: string): void {
  at(ctx, x, 792, {}, () => {
    const toward = -Math.sign(x) * 3;
    const rim = mix(leather, FIRE, 0.5);
    haze(ctx, 0, 0, 130, 20, INK, 0.8);
    stroke(ctx, 'M-62-24l-6 24M62-24l6 24', '#201020', 11);
    rimmed(ctx, 'M-62-80l-16-110q-4-36 24-38q54-30 108 0q28 2 24 38L62-80z', mix(leather, INK, 0.25), rim, toward, -2);
    repeat(9, (button) =>
      fill(ctx, sparkle((button % 3) * 34 - 34, Math.floor(button / 3) * 36 - 200, 8), fade(INK, 0.45)),
    );
    rimmed(ctx, slab(-70, -60, 140, 42, 8), mix(leather, INK, 0.4), leather, 0, -2);
    rimmed(ctx, slab(-60, -88, 120, 34, 16), leather, rim, 0, -4);
    for (const side of [-1, 1])
      rimmed(ctx, `M${side * 72 - 13} -20v-76a21 21 0 1 1 26 0v76z`, leather, rim, toward, -2);
  });
}

function paintSeatsAndEasel(ctx: Ctx, frame: Frame): void {
  const x = easelAt(frame);
  stroke(ctx, `M${x - 100} 770L${x - 10} 150M${x + 100} 770L${x + 10} 150`, '#96604c', 13);
  haze(ctx, x, 330, 220, 240, FIRE, 0.16);
  at(ctx, x, 326, { scale: 1.5, angle: -0.015 }, () => markList(ctx, frame.writing));
  rimmed(ctx, slab(x - 124, 464, 248, 15), '#784440', FIRE, 0, -3);
  paintArmchair(ctx, x - 190, '#782c40');
  paintArmchair(ctx, -740, '#28585c');
  paintArmchair(ctx, hearthAt(frame) + 230, '#785038');
}

function paintPlaces(ctx: Ctx): void {
  for (const [x, ink, pens] of [
    [-PLACE, '#10b868', ['#484068', '#a8e0f0']],
    [0, '#f03048', ['#e8d8b8', '#c84838']],
    [PLACE, '#985020', ['#283058']],
  ] as const) {
    fill(ctx, `M${x - 48} 12l6-30h84l6 30z`, CREAM);
    inkBottle(ctx, x - 26, -10, 1.15, ink);
    for (const [index, color] of pens.entries()) wire(ctx, `M${x - 22} ${6 - index * 9}l58-4`, color, 4);
  }
  at(ctx, PLACE - 4, -6, { scale: 0.36, angle: 0.9 }, () => gullPen(ctx));
}

function paintTable(ctx: Ctx): void {
  table(ctx, -52, TABLE + 14, 490, 120, '#784440', FIRE);
  at(ctx, 0, TABLE, {}, () => paintPlaces(ctx));
  placeThing(ctx, BASKET, paintBasket);
  at(ctx, BLOTTER.x, BLOTTER.y, { scale: 0.56, angle: -0.04 }, () => blotter(ctx));
  rimmed(ctx, slab(BLOTTER.x - 56, TABLE - 4, 112, 9), '#583040', FIRE, 0, -2);
}

export default {
  light: { color: '#ffc888', from: 'right' },
  back: [paintRoom, paintHearth, paintSeatsAndEasel, paintTable],
  front: [(ctx: Ctx, frame: Frame): void => nearTimbers(ctx, frame, '#684040'), vignette],
  motion: (frame: Frame): Motion[] => [
    flicker(hearthAt(frame), 710, 340),

    {
      sprite: { shape: 'ember', color: AMBER },
      size: 10,
      area: { x: hearthAt(frame) - 36, y: 700, width: 72, height: 20 },
      count: 6,
      life: 2,
      velocity: [0, -44],
      wander: 8,
      additive: true,
    },
  ],
  spots: (frame: Frame): Record<string, Spot> => ({
    list: { x: easelAt(frame), y: 326, size: 220 },
    blotter: { ...BLOTTER, size: 100 },
    greenInk: { x: -PLACE, y: TABLE - 16, size: 100 },
    redInk: { x: 0, y: TABLE - 16, size: 100 },
    pens: { x: PLACE, y: TABLE - 16, size: 100 },
    basket: BASKET,
    photo: { x: hearthAt(frame), y: 352, size: 170 },
  }),
} satisfies Setting;
