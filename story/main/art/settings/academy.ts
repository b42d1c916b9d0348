import { at, fill, haze, linear, oval, repeat, rimmed, slab, sparkle, stroke, vignette } from '#art/brush.ts';
import { write, writeOver } from '#art/lettering.ts';
import { AMBER, CREAM, fade, INK, mix, SILVER } from '#art/palette.ts';
import type { Spots } from '#art/positions.ts';
import type { Ctx, Frame, Motion, Setting } from '#art/types.ts';
import { HANDS } from '../../../art/hands.ts';
import { flicker, lantern } from '../../../art/props/candle.ts';
import { fireflies, paintFerns, paintGrass, paintLeaves } from '../../../art/props/foliage.ts';
import { paintGateLeaf } from '../../../art/props/gate.ts';
import { driftingMist, paintHills, paintMist } from '../../../art/props/hills.ts';
import { lunasTrunk } from '../../../art/props/luggage.ts';
import { column } from '../../../art/props/masonry.ts';
import { paintMoon } from '../../../art/props/moon.ts';
import { paintForest, paintPine } from '../../../art/props/pine.ts';
import { paintRoad, type Road, roadAt } from '../../../art/props/road.ts';
import { paintSchool, SEVENTH_LANTERN } from '../../../art/props/school.ts';
import { paintCloud, paintGalaxy, paintSky, twinkles } from '../../../art/props/sky.ts';
import { breadCart, softShoe, wheelbarrow, wheelTrack } from '../props/gate-clues.ts';
import { paintOwl } from '../props/owl.ts';

const SCHOOL = { y: 552, scale: 0.84 };
const ROAD: Road = { far: [0, 572], near: [0, 960], wind: 70, half: 330 };

const SPOTS = {
  trunk: { x: 48, y: 800, size: 160 },
  gate: { x: 330, y: 440, size: 140 },
  notice: { x: 312, y: 590, size: 130 },
  barrow: { x: -262, y: 730, size: 170 },
  cart: { x: 232, y: 735, size: 170 },
  track: { x: -112, y: 842, size: 150 },
  shoe: { x: 190, y: 872, size: 70 },
};

function paintDistance(ctx: Ctx, frame: Frame): void {
  const { random } = frame;
  const isDawn = frame.scenery.includes('dawn');
  paintSky(ctx, frame, 620, isDawn ? ['#1c2068', '#4040a0', '#9068c0', '#f098b4', '#ffdcb0'] : undefined);
  paintGalaxy(ctx, random, -330, 170, -0.42);
  if (!isDawn) paintMoon(ctx, 232, 176, 96);
  paintCloud(ctx, random, 430, 280, 330);
  paintCloud(ctx, random, -330, 400, 420, '#f5a8dc', '#7a3aa8');
  paintCloud(ctx, random, 720, 420, 520, '#f5a8dc', '#7a3aa8');
  paintHills(ctx, frame, 600, 170, '#6a40a8', '#cf74bc');
  paintForest(ctx, frame, 630, 90, '#4a2f94', '#9a58b4');
}

/** At the top of the dark tower, a window stands open and ivy has come over its sill. */
function paintOpenWindow(ctx: Ctx, { random }: Frame): void {
  at(ctx, SEVENTH_LANTERN.x * SCHOOL.scale, SCHOOL.y + SEVENTH_LANTERN.y * SCHOOL.scale, {}, () => {
    fill(ctx, 'M15-14l15-5v27l-15-2z', '#8c90d8aa');
    stroke(ctx, 'M15-14l15-5v27l-15-2zM15-4l15-1', '#241a60', 1.6);
    repeat(7, (clump) => paintLeaves(ctx, random, 10 - (clump % 3) * 5, 8 + clump * 9, 6, ['#183850', '#2c6468']));
  });
}

function paintSchoolHill(ctx: Ctx, frame: Frame): void {
  const { random } = frame;
  paintSchool(ctx, 0, SCHOOL.y, SCHOOL.scale);
  const hill = 'M-1300 730Q-620 720-330 604Q-200 564 0 570Q200 564 330 604Q620 720 1300 730V1000H-1300z';
  rimmed(ctx, hill, linear(ctx, 0, 570, 0, 860, '#1c1450', '#2c1c68', '#170f3c'), '#7a62c8', 0, -2);
  haze(ctx, 0, 590, 190, 36, AMBER, 0.4);
  for (const side of [-1, 1]) {
    repeat(18, (_, share) => {
      const [x, y] = [side * (235 + share * 950), 596 + Math.sqrt(share) * 140];
      paintPine(ctx, random, x, y, random.between(90, 140) + share * 190, '#1e1658', '#a9a2ec');
    });
  }
  paintMist(ctx, frame, 720, 70, '#8f62d0', 0.4);
  paintGrass(ctx, frame, 772, '#1a1146', 0);
  paintRoad(ctx, random, ROAD, '#ffd9a0', '#b47aa8', '#6a4896', '#2c1c5c');
  for (const share of [0.17, 0.33, 0.5]) {
    const { x, y, half } = roadAt(ROAD, share);
    for (const post of [x - half - 14, x + half + 14]) {
      stroke(ctx, `M${post} ${y}v${-share * 70}`, INK, share * 6);
      lantern(ctx, post, y - share * 80, share * 0.42);
    }
  }
}

function paintOuterGates(ctx: Ctx, frame: Frame): void {
  for (const flip of [false, true]) {
    at(ctx, 0, 820, { flip }, () => {
      for (let x = 430; x < frame.right + 20; x += 26) {
        const top = -230 + 34 * Math.abs(Math.sin((x - 430) / 83));
        stroke(ctx, `M${x} -80V${top}M${x} -170h26`, '#0e0926', 4);
        fill(ctx, sparkle(x, top, 12), '#0e0926');
      }
      rimmed(ctx, slab(400, -96, 1000, 110), linear(ctx, 0, -96, 0, 10, '#2a1d60', '#110b30'), '#6a58b4', 0, -4);
      at(ctx, 350, 0, { scale: 0.72, scaleY: 0.84, flip: true }, () => {
        ctx.transform(1, -0.3, 0, 1, 0, 0);
        paintGateLeaf(ctx);
      });
      column(ctx, 382, 14, 66, 380, '#281b5e', '#c98a9c', -1);
      fill(ctx, 'M346-366q30-8 28-26h16q-2 18 28 26z', '#1c1030');
      lantern(ctx, 382, -418, 0.8);
      haze(ctx, 320, 24, 190, 34, AMBER, 0.2);
      repeat(9, (index) =>
        paintLeaves(ctx, frame.random, 410 + index ** 2 * 9, Math.min(-84, index * 70 - 290), 44, [
          '#120c34',
          '#231a5c',
          '#3a3080',
        ]),
      );
    });
  }
  paintOwl(ctx, -640, 598, 0.9);
}

function paintVerge(ctx: Ctx, frame: Frame): void {
  if (frame.right > 640) {
    for (const x of [frame.left + 10, frame.right]) paintPine(ctx, frame.random, x, 990, 860, INK, '#453a94');
  }
  paintGrass(ctx, frame, 915);
  paintFerns(ctx, frame);
}

function paintTrunk(ctx: Ctx, frame: Frame): void {
  if (!frame.scenery.includes('firstEvening')) return;
  at(ctx, SPOTS.trunk.x - 4, SPOTS.trunk.y + 38, { angle: -0.04 }, () => {
    if (frame.scenery.includes('noTrunk')) {
      ctx.setLineDash([3, 9]);
      stroke(ctx, 'M-62 0v-50q0-28 22-28h80q22 0 22 28V0z', fade(SILVER, 0.6), 2);
      ctx.setLineDash([]);
      return;
    }
    lunasTrunk(ctx);
    fill(ctx, slab(-36, -72, 72, 20), '#e8d4c0');
    write(ctx, frame.writing.name, HANDS.painted, { x: -33, y: -70, width: 66, height: 16 }, { color: INK });
    if (!frame.scenery.includes('trunkMended'))
      rimmed(ctx, 'M-62-40l14 8 8-6 10 14 14-2-12 10-12-8-8 10-14-6z', INK, '#f0c898', 1, 2);
  });
}

/** A grown man, 250 tall, in an apron and a hat. */
function paintWorker(ctx: Ctx, coat: string, cloth: string, hat: string): void {
  haze(ctx, 0, 0, 70, 12, INK, 0.7);
  stroke(ctx, 'M-16-70V-4h-10M16-70V-4h10', '#1c1238', 18);
  rimmed(ctx, 'M-46-64Q-58-170-18-184H18Q58-170 46-64z', coat, AMBER, 2, -2);
  fill(ctx, 'M-20-160H20L32-50H-32z', cloth);
  stroke(ctx, 'M-38-160Q-62-116-24-108M38-160Q62-116 24-108', mix(coat, INK, 0.3), 17);
  for (const x of [-18, 18]) fill(ctx, oval(x, -108, 9), '#d8a088');
  rimmed(ctx, oval(0, -206, 28, 30), '#d8a088', CREAM, 1, -1);
  stroke(ctx, 'M-10-210v3M10-210v3M-13-192q13-10 26 0', '#38203c', 4.5);
  rimmed(ctx, hat, cloth, CREAM, 1, -2);
}

function paintClues(ctx: Ctx, frame: Frame): void {
  if (!frame.scenery.includes('firstEvening')) return;
  at(ctx, 150, 730, { scale: 0.66 }, () =>
    paintWorker(ctx, '#8c6888', '#e8dce8', 'M-26-222v-20q-22-26 6-32q20-20 40 0q28 6 6 32v20z'),
  );
  at(ctx, -140, 716, { scale: 0.66 }, () =>
    paintWorker(ctx, '#283068', '#485090', 'M-30-220l-4-26q34-14 68 0l-4 20 16 8z'),
  );
  for (const [{ x, y, size }, paint, flattening] of [
    [SPOTS.barrow, wheelbarrow, 1],
    [SPOTS.cart, breadCart, 1],
    [SPOTS.track, wheelTrack, 0.45],
    [SPOTS.shoe, softShoe, 1],
  ] as const) {
    haze(ctx, x, y + size * 0.38 * flattening, size * 0.6, size * 0.1, INK, 0.7);
    at(ctx, x, y, { scale: size / 190, scaleY: (size / 190) * flattening }, () => paint(ctx));
  }
}

function paintNotice(ctx: Ctx, frame: Frame): void {
  const { notice, truth } = frame.writing;
  if (!notice) return;
  at(ctx, SPOTS.notice.x, SPOTS.notice.y, { angle: 0.05 }, () => {
    rimmed(ctx, slab(-52, -40, 104, 80), '#e8d4b0', CREAM, 2, -2);
    fill(ctx, sparkle(0, -36, 6), '#c4344e');
    writeOver(ctx, [notice, HANDS.plain], [truth, HANDS.octavio], { x: -46, y: -30, width: 92, height: 64 });
  });
}

export default {
  light: { color: SILVER, from: 'right' },
  back: [paintDistance, paintSchoolHill, paintOpenWindow, paintOuterGates, paintNotice, paintClues, paintTrunk],
  front: [paintVerge, vignette],
  motion: (frame: Frame): Motion[] => [
    twinkles(frame, 260),
    fireflies(frame),
    driftingMist(-130, 690),
    flicker(-382, 402, 200),
    flicker(382, 402, 200),
    flicker(0, 545, 150),
  ],
  spots: (): Spots => ({
    ...SPOTS,
    darkTower: { x: SEVENTH_LANTERN.x * SCHOOL.scale, y: SCHOOL.y + SEVENTH_LANTERN.y * SCHOOL.scale, size: 190 },
  }),
} satisfies Setting;
