import { across, at, fill, glow, haze, linear, oval, repeat, rimmed, sparkle, stroke, vignette } from '#art/brush.ts';
import { lightPool } from '#art/lighting.ts';
import { SILVER } from '#art/palette.ts';
import type { Spots } from '#art/positions.ts';
import type { Ctx, Frame, Light, Motion, Random, Setting } from '#art/types.ts';
import { flicker, lantern } from '../../../art/props/candle.ts';
import { paintCrest, SEVENTH_PLACE } from '../../../art/props/crest.ts';
import { paintFerns, paintGrass } from '../../../art/props/foliage.ts';
import { paintHills } from '../../../art/props/hills.ts';
import { column } from '../../../art/props/masonry.ts';
import { faceOf, type PlacedFigure, paintFigures, reachOf } from '../../../art/props/people.ts';
import { paintForest, paintPine } from '../../../art/props/pine.ts';
import { paintSchool } from '../../../art/props/school.ts';
import { paintCloud, paintSky } from '../../../art/props/sky.ts';

const SNOW = '#dfe8ff';
const CREST = { x: -84, y: 300, scale: 1.85 };
const BARE = { x: CREST.x + SEVENTH_PLACE.x * CREST.scale, y: CREST.y + SEVENTH_PLACE.y * CREST.scale };
const RAIL = 600;
const IRON = '#141238';
const LIGHT: Light = { color: '#ffd9a0', from: 'left' };
const LUNA: PlacedFigure = {
  look: 'luna',
  emotion: 'sad',
  pose: 'cast',
  facing: 'left',
  wand: false,
  light: LIGHT,
  x: 170,
  y: RAIL - 6,
  scale: 1.08,
};
const OCTAVIO: PlacedFigure = {
  look: 'octavio',
  emotion: 'sad',
  pose: 'reach',
  facing: 'right',
  wand: false,
  light: { ...LIGHT, from: 'right' },
  x: -230,
  y: 880,
  scale: 1.1,
};

function paintDrift(ctx: Ctx, random: Random, x: number, y: number, width: number): void {
  const drift = new Path2D();
  repeat(Math.round(width / 14), (_, share) =>
    drift.addPath(oval(x + share * width, y + random() * 5, 18, random.between(5, 11))),
  );
  fill(ctx, drift, linear(ctx, 0, y - 10, 0, y + 14, SNOW, '#8a94d0'));
}

function paintWinter(ctx: Ctx, frame: Frame): void {
  const { random, right } = frame;
  paintSky(ctx, frame, 740, ['#10164c', '#283888', '#6870c0', '#e0b0d0']);
  across(frame, 520, (x) => paintCloud(ctx, random, x + 260, random.between(200, 420), 560, '#c0c4f4', '#4850a4'));
  paintHills(ctx, frame, 700, 150, '#9ca0dc', '#d8c0e4');
  const wide = right > 700;
  paintSchool(ctx, wide ? 620 : 110, 780, wide ? 0.72 : 0.3, { air: '#7878bc', distance: 0.35 });
  paintForest(ctx, frame, 800, 70, '#48509c', '#b8b8e8');
  for (const x of [-900, -740, -570, 1060]) paintPine(ctx, random, x, 820, Math.abs(x) * 0.74, '#1c2468', '#ffffff');
}

function paintGate(ctx: Ctx, frame: Frame): void {
  const { random } = frame;
  at(ctx, CREST.x / 2, 0, {}, () => {
    repeat(19, (bar) => {
      const x = bar * 36 - 324;
      const top = 330 + (x / 26) ** 2;
      stroke(ctx, `M${x} 820V${top}`, IRON, 6);
      fill(ctx, sparkle(x, top, 20), IRON);
      stroke(ctx, oval(x + 18, RAIL + 24, 15), IRON, 4);
    });
    stroke(ctx, `M-350 ${RAIL}H350m0 46H-350M-350 780H350M-350 560Q0 220 350 560`, IRON, 10);
    paintDrift(ctx, random, -340, RAIL - 8, 680);
    for (const side of [-1, 1]) {
      column(ctx, side * 384, 830, 84, 440, '#343878', '#c8c8f8', -side);
      rimmed(ctx, oval(side * 384, 352, 36), '#343878', SNOW, 0, -16);
      paintDrift(ctx, random, side * 384 - 52, 386, 104);
    }
  });
  paintCrest(ctx, CREST.x, CREST.y, CREST.scale, 'bare');
  at(ctx, CREST.x, CREST.y, CREST, () =>
    fill(
      ctx,
      'M-107-117q4-10 16-7Q-44-122 0-146Q44-122 91-124q12-3 16 7q-10 8-22 4q-12 9-26 0q-16 3-28-6Q12-122 0-131Q-14-120-30-119q-14 10-30 6q-14 8-26 0q-12 4-21-4z',
      SNOW,
    ),
  );
}

function paintSnow(ctx: Ctx, { left, right }: Frame): void {
  fill(
    ctx,
    `M${left} 800Q-300 770-60 816T${right} 810V1000H${left}z`,
    linear(ctx, 0, 780, 0, 1000, '#e0e4ff', '#8c94d8', '#343a7c'),
  );
  repeat(9, (index) => fill(ctx, oval(-90 + index * 34, 850 + index ** 1.9 + (index % 2) * 12, 13, 4), '#3a408466'));
  const { x, y } = reachOf(OCTAVIO);
  lightPool(ctx, x, y - 120, 320, 320, '#a86830', 0.6);
  haze(ctx, x, 840, 300, 60, '#ffc070', 0.8);
  glow(ctx, BARE.x, BARE.y, 110, '#9ab8ff', 0.5);
}

function paintMourners(ctx: Ctx, frame: Frame): void {
  paintFigures(ctx, frame, [LUNA, OCTAVIO], '#1c2260');
  const hand = reachOf(OCTAVIO);
  lantern(ctx, hand.x + 4, hand.y + 50, 0.9);
  const fingers = reachOf(LUNA);
  stroke(ctx, `M${fingers.x} ${fingers.y}L${BARE.x} ${BARE.y}v14`, SILVER, 1.5);
  at(ctx, BARE.x, BARE.y + 26, {}, () => {
    glow(ctx, 0, 0, 50, SILVER, 0.5);
    for (const flip of [false, true])
      at(ctx, 0, 0, { flip }, () => fill(ctx, 'M0-8q22-14 18 2q-2 6-10 7q8 12-2 12q-4-2-6-8z', '#ffffff'));
  });
  paintFerns(ctx, frame, '#141440');
  paintGrass(ctx, frame, 960, '#141440', 50);
}

export default {
  light: LIGHT,
  back: [paintWinter, paintGate, paintSnow],
  front: [paintMourners, vignette],
  motion: ({ left: x, width }: Frame): Motion[] => {
    const snowfall = { area: { x, y: -60, width, height: 800 }, life: 9, wander: 18 };
    const hand = reachOf(OCTAVIO);
    return [
      { ...snowfall, sprite: { shape: 'mote', color: SNOW }, size: 18, count: 44, velocity: [-6, 26] },
      {
        ...snowfall,
        sprite: { shape: 'flake', color: SNOW },
        size: 26,
        count: 22,
        velocity: [-10, 44],
        tumble: 0.5,
        front: true,
      },
      { ...flicker(hand.x, hand.y + 50, 260), front: true },
    ];
  },
  spots: (): Spots => ({
    charm: { x: BARE.x, y: BARE.y + 16, size: 120 },
    luna: faceOf(LUNA),
    lantern: { ...reachOf(OCTAVIO), size: 360 },
  }),
} satisfies Setting;
