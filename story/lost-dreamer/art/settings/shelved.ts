import {
  across,
  at,
  cutout,
  fill,
  glow,
  haze,
  linear,
  repeat,
  rimmed,
  slab,
  stroke,
  vignette,
  wash,
  within,
} from '#art/brush.ts';
import { handAt, paintFigure } from '#art/figures/figure.ts';
import { lightPool } from '#art/lighting.ts';
import { AMBER, CREAM } from '#art/palette.ts';
import type { Spots } from '#art/positions.ts';
import { seeded } from '#art/random.ts';
import type { Ctx, FigureSpec, Frame, Light, Motion, Setting } from '#art/types.ts';
import { bookRow } from '../../../art/props/books.ts';
import { flicker } from '../../../art/props/candle.ts';
import {
  MOTH_GOLD,
  moths,
  paintBentCase,
  paintMothLamp,
  paintTag,
  SEA_BLACK,
  SEA_FOAM,
  SEA_GLASS,
} from '../../../art/props/dream.ts';
import { paintMist } from '../../../art/props/hills.ts';
import { fallingPencils, LOST, paintLostThing } from '../../../art/props/lost-things.ts';
import { page } from '../../../art/props/pages.ts';
import { along, type Curve, tendril } from '../../../art/props/roots.ts';
import { paintStar } from '../../../art/props/sky.ts';

const SHELF = 470;
const LAMP = { x: 284, y: 716 };
const POCKET = { x: -130, y: 416 };
const LIGHT: Light = { color: MOTH_GOLD, from: 'right' };

const SPOTS = {
  sleeper: { x: -50, y: SHELF - 60, size: 440 },
};

function paintDepths(ctx: Ctx, frame: Frame): void {
  wash(ctx, frame, 0, 1000, '#0a1430', '#0e3850', '#1c6868', '#2c8070');
  // Seen from so high, the stacks run together far below.
  across(frame, 200, (x) =>
    paintBentCase(
      ctx,
      frame.random,
      [x * 1.3 + 130, -60, x * 1.3 + 130, 400, x + 170, 800, x * 0.6 + 200, 1060],
      190,
      ['#185460', 0.84],
      0.7,
    ),
  );
  paintMist(ctx, frame, 860, 380, '#3c9c8c', 0.85);
}

function paintArchivist(ctx: Ctx, { random }: Frame): void {
  const walk: Curve = [-200, 900, 100, 790, 400, 800, 1250, 640];
  fill(ctx, tendril(walk, 44), '#0c2838');
  repeat(40, (_, share) => {
    const { x, y } = along(walk, share);
    stroke(ctx, `M${x} ${y}v-56m0 0l${18 + share * 44} ${-6 - share * 3}`, '#0c2838', 3);
  });
  const archivist: FigureSpec = {
    look: 'archivist',
    emotion: 'sad',
    pose: 'reach',
    facing: 'right',
    light: LIGHT,
    wand: false,
  };
  const hand = handAt(archivist);
  at(ctx, 236, 790, { scale: 0.52 }, () => {
    paintFigure(ctx, archivist);
    stroke(ctx, `M${hand.x} ${hand.y}v20`, '#5c3c1c', 4);
    at(ctx, hand.x, hand.y + 64, { scale: 0.62 }, () => {
      glow(ctx, 0, 0, 700, AMBER, 0.3);
      paintMothLamp(ctx, random);
    });
  });
}

function paintHighCase(ctx: Ctx, { random, left }: Frame): void {
  const recess = `M${left} 0H250L214 ${SHELF}H${left}zM${left} ${SHELF}H-60L-130 1000H${left}z`;
  cutout(ctx, recess, linear(ctx, 0, 0, 0, 1000, '#080e24', '#163450', '#08182c'), 40);
  within(ctx, recess, () => {
    for (const y of [110, 720, 960]) {
      bookRow(ctx, random, left, y, 300 - left, 150, ['#0c1c34', 0.78]);
      rimmed(ctx, slab(left, y, 1600, 24), '#1c2030', '#5c5848', 0, 3);
    }
    bookRow(ctx, random, left, SHELF, -left - 300, 230, ['#122844', 0.55]);
    haze(ctx, -30, SHELF - 90, 340, 220, SEA_GLASS, 0.3);
  });
  const things = [
    [LOST.trunk, -190, 410, 1.8, 0],
    [LOST.glove, -190, 314, 1.2, 0.2],
    [LOST.umbrella, -20, 270, 3.2, 0.3],
    [LOST.trunk, -560, 410, 2, 0],
    [LOST.shoe, -570, 326, 1.4, 0],
    [LOST.trunk, -300, 668, 1.9, 0],
    [LOST.shoe, -160, 694, 1.4, 0],
    [LOST.glove, -310, 580, 1.1, -1.2],
    [LOST.umbrella, -640, 630, 2, -0.5],
  ] as const;
  const dyes = seeded('shelved things');
  for (const [kind, x, y, scale, angle] of things)
    at(ctx, x, y, { scale, angle }, () => paintLostThing(ctx, dyes, kind, ['#14304c', y > SHELF ? 0.66 : 0.42]));
  rimmed(
    ctx,
    `M240 0h34L232 ${SHELF}h-30zM-70 ${SHELF}h32L-112 1000h-28zM-50 640Q-30 520 150 500H-50z`,
    '#1c2030',
    '#a88850',
    3,
    1,
  );
  rimmed(
    ctx,
    `M${left} ${SHELF - 8}H262q14 18-6 46H${left}z`,
    linear(ctx, -300, 0, 260, 0, '#2c2c40', '#6c4c40'),
    '#e8b870',
    2,
    3,
  );
}

function paintNeighbors(ctx: Ctx, { random }: Frame): void {
  at(ctx, -318, SHELF - 8, { angle: 0.1 }, () => {
    const trombone = 'M-44-250V-30q0 22 16 22t16-22V-290q0-26 20-26t20 26V-190M-44-130h32M-44-210h32';
    stroke(ctx, trombone, '#8c6430', 9);
    stroke(ctx, trombone, '#d8b060', 2);
    rimmed(ctx, 'M23-210q0 70-34 94h78q-34-24-34-94z', '#8c6430', '#e8c478', 4, 2);
  });
  at(ctx, 196, SHELF - 58, { scale: 1.7, angle: 0.16 }, () => page(ctx, random, '#c8c0a0'));
}

function paintSleeper(ctx: Ctx, { magic }: Frame): void {
  const octavio: FigureSpec = {
    look: 'octavio',
    emotion: 'neutral',
    pose: 'asleep',
    facing: 'right',
    light: LIGHT,
    wand: false,
    blink: true,
  };
  const hand = handAt(octavio);
  at(ctx, -50, SHELF - 4, { scale: 1.5 }, () => {
    paintFigure(ctx, octavio);
    stroke(ctx, `M${hand.x - 12} ${hand.y - 4}q8 14-4 36`, CREAM, 1.4);
    glow(ctx, hand.x - 18, hand.y + 70, 80, MOTH_GOLD, 0.3);
    at(ctx, hand.x - 16, hand.y + 30, { scale: 1.3, angle: -0.14 }, () => paintTag(ctx));
  });
  haze(ctx, -230, 400, 300, 170, '#0c1838', 0.55);
  lightPool(ctx, 240, 520, 360, 260, '#a87838', 0.7);
  paintStar(ctx, POCKET.x, POCKET.y, 15, magic.color, magic.core);
}

/** The ladder has been rolled away, out of reach. */
function paintLadder(ctx: Ctx, { right }: Frame): void {
  at(ctx, Math.max(right - 130, 400), 1000, { angle: 0.07 }, () => {
    stroke(ctx, 'M-40 0V-1040M70 0V-1040', SEA_BLACK, 18);
    repeat(11, (rung) => stroke(ctx, `M-40 ${rung * -96}q55 8 110 0`, SEA_BLACK, 12));
  });
}

function motion(frame: Frame): Motion[] {
  const { left, width, magic } = frame;
  return [
    { ...fallingPencils(frame), alpha: 0.6 },
    flicker(LAMP.x, LAMP.y, 300, MOTH_GOLD, 0.3),
    moths({ x: 190, y: 520, width: 180, height: 140 }, 5),
    { ...flicker(POCKET.x, POCKET.y, 150, magic.color), period: 5, flicker: 1 },
    {
      sprite: { shape: 'mote', color: SEA_FOAM },
      area: { x: left, y: 0, width, height: 600 },
      count: 26,
      life: 10,
      size: 9,
      velocity: [0, 12],
      wander: 8,
      additive: true,
    },
  ];
}

export default {
  light: LIGHT,
  back: [paintDepths, paintArchivist, paintHighCase, paintNeighbors, paintSleeper],
  front: [paintLadder, vignette],
  motion,
  spots: (): Spots => ({ ...SPOTS, lamp: { ...LAMP, size: 220 } }),
} satisfies Setting;
