import {
  arch,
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
import { AMBER, fade, INK, mix, SILVER } from '#art/palette.ts';
import type { Ctx, Frame, Motion, Random, Setting, Spot } from '#art/types.ts';
import { bookcase } from '../../../art/props/books.ts';
import { candle, flame, flicker } from '../../../art/props/candle.ts';
import { drape } from '../../../art/props/cloth.ts';
import { bystander, crowd } from '../../../art/props/crowd.ts';
import { boardFloor } from '../../../art/props/floor.ts';
import { archway } from '../../../art/props/masonry.ts';
import { elbowRoom } from '../../../art/props/people.ts';
import { paintForest } from '../../../art/props/pine.ts';
import { table } from '../../../art/props/table.ts';
import { steam, teacup } from '../../../art/props/tableware.ts';
import { archedWindow } from '../../../art/props/window.ts';
import { absence } from '../props/absence.ts';
import { smile } from '../props/eggs.ts';
import { framedPicture, nearTimbers, paneling } from '../props/joinery.ts';
import { blotter, gullPen, inkBottle, markList, seashell } from '../props/marking-clues.ts';
import { cottage, seascape } from '../props/seaside.ts';

const FIRE = '#ffb060';
const TABLE = 668;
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

function paintPhotograph(ctx: Ctx, random: Random, isNollGone: boolean): void {
  fill(ctx, slab(-110, -70, 220, 140), linear(ctx, 0, -70, 0, 70, '#e8d4b0', '#b09480'));
  fill(ctx, arch(0, 10, 60, 70), '#98786c');
  stroke(ctx, 'M-110 22h220M-110 40h220M-110 56h220', '#806460', 1.5);
  crowd(ctx, random, -88, 88, 24, 0.33, '#584450', '#e8d4b0');
  for (const x of [-84, -58, 36, 62, 86]) bystander(ctx, random, x, 58, 0.35, '#302438', '#e8d4b0');
  at(ctx, -32, 58, { angle: 0.2 }, () => {
    bystander(ctx, random, 0, 0, 0.35, '#302438', '#e8d4b0');
    stroke(ctx, 'M5-41l17-2-8-8', '#302438', 4.5);
  });
  at(ctx, 6, 58, {}, () => {
    const boy = 'M-11 0l4-26q-5-4-3-10q0-9 7-11a4 4 0 1 1 6 0q7 2 7 11q2 6-3 10l4 26z';
    if (isNollGone) return absence(ctx, boy, 0.6, 0.35);
    fill(ctx, boy, '#302438');
    stroke(ctx, 'M6-22l10-12', '#302438', 4);
    for (const skin of [oval(0, -32, 8, 7), oval(17, -37, 2.8)]) fill(ctx, skin, '#f8dcb8');
    fill(ctx, 'M-10-35q0-10 7-12a4 4 0 1 1 6 0q7 2 7 12z', '#ffd020');
    smile(ctx, 0, -31, 4.5);
  });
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
    framedPicture(ctx, 0, -410, 206, 132, () => paintPhotograph(ctx, frame.random, frame.scenery.includes('mmNoNoll')));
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
  at(ctx, x, 326, { scale: 1.5, angle: -0.015 }, () => markList(ctx, frame.scenery.includes('mmNoNoll')));
  rimmed(ctx, slab(x - 124, 464, 248, 15), '#784440', FIRE, 0, -3);
  paintArmchair(ctx, x - 190, '#782c40');
  paintArmchair(ctx, -740, '#28585c');
  paintArmchair(ctx, hearthAt(frame) + 230, '#785038');
}

function paintPlaces(ctx: Ctx): void {
  for (const x of [-104, 0, 104]) fill(ctx, `M${x - 50} 12l6-30h88l6 30z`, '#282448');
  inkBottle(ctx, -130, -6, 0.8, '#10b868');
  teacup(ctx, -84, -6, 0.75);
  stroke(ctx, 'M-124 5l50-3', '#a8b4d0', 2.6);
  fill(ctx, 'M-140 6l16-4v5z', SILVER);

  inkBottle(ctx, -28, -6, 0.8, '#f03048');
  stroke(ctx, 'M2-6v-38L38-6zM9-12v-15l14 15z', '#e8c078', 3);
  stroke(ctx, 'M-16 5l50-2', '#b87848', 3);
  stroke(ctx, 'M-16 5q-8-5-20 1q12 3 20-1', SILVER, 1.3);

  at(ctx, 130, -32, { scale: 0.3 }, () =>
    framedPicture(ctx, 0, 0, 150, 120, () => {
      seascape(ctx);
      at(ctx, -8, 52, { scale: 0.8 }, () => cottage(ctx));
    }),
  );
  inkBottle(ctx, 72, -9, 0.8, '#985020');
  seashell(ctx, 100, -8, 0.42);
  at(ctx, 56, 7, { scale: 0.6, angle: 1.5 }, () => gullPen(ctx));
}

function paintTable(ctx: Ctx): void {
  table(ctx, -52, TABLE + 14, 490, 120, '#784440', FIRE);
  at(ctx, 0, TABLE, {}, () => paintPlaces(ctx));
  at(ctx, BLOTTER.x, BLOTTER.y, { scale: 0.56, angle: -0.04 }, () => blotter(ctx));
  rimmed(ctx, slab(BLOTTER.x - 56, TABLE - 4, 112, 9), '#583040', FIRE, 0, -2);
}

export default {
  light: { color: '#ffc888', from: 'right' },
  back: [paintRoom, paintHearth, paintSeatsAndEasel, paintTable],
  front: [(ctx: Ctx, frame: Frame): void => nearTimbers(ctx, frame, '#684040'), vignette],
  motion: (frame: Frame): Motion[] => [
    flicker(hearthAt(frame), 710, 340),
    steam(-84, TABLE - 36, 26),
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
    pens: { x: 6, y: TABLE - 16, size: 236 },
    photo: { x: hearthAt(frame), y: 352, size: 170 },
  }),
} satisfies Setting;
