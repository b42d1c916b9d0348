import {
  across,
  additive,
  at,
  fill,
  glow,
  haze,
  linear,
  oval,
  radial,
  repeat,
  rimmed,
  stroke,
  vignette,
  wash,
  within,
} from '#art/brush.ts';
import { CREAM, fade, mix } from '#art/palette.ts';
import type { Spots } from '#art/positions.ts';
import { seeded } from '#art/random.ts';
import type { Ctx, Frame, Motion, Setting } from '#art/types.ts';
import { bookPile } from '../../../art/props/books.ts';
import {
  MOTH_GOLD,
  moths,
  paintBentCase,
  paintFish,
  paintMoth,
  SEA_BLACK,
  SEA_DEEP,
  SEA_FOAM,
} from '../../../art/props/dream.ts';
import { driftingMist, paintMist } from '../../../art/props/hills.ts';
import { paintHollowDoor } from '../../../art/props/hollow-door.ts';
import { loosePages } from '../../../art/props/pages.ts';
import type { Curve } from '../../../art/props/roots.ts';
import { paintCloud, paintStars } from '../../../art/props/sky.ts';
import { paintRipples, paintWater } from '../../../art/props/water.ts';

const SHORE = 650;
const SUN_Y = 250;

const SPOTS = {
  fifthDoor: { x: 0, y: 520, size: 420 },
  doors: { x: 0, y: 590, size: 400 },
  shelves: { x: 0, y: SUN_Y, size: 500 },
};

function paintSeaSky(ctx: Ctx, frame: Frame): void {
  wash(ctx, frame, 0, SHORE + 1, '#10204c', '#1c6878', '#5cc4ae', '#c8f5d0');
  glow(ctx, 0, SUN_Y, 380, MOTH_GOLD, 0.45);
  paintStars(ctx, frame, 360);
  across(frame, 420, (x, index) =>
    paintCloud(ctx, frame.random, x + 150, 400 + (index % 2) * 90, 420, '#e8ffd8', '#58b8a4'),
  );
  // What passes for a moon here is a moth.
  fill(ctx, oval(0, SUN_Y, 92), radial(ctx, 0, SUN_Y, 96, '#fffef0', CREAM, MOTH_GOLD));
  at(ctx, 0, SUN_Y, { scale: 3.2, angle: 0.3, alpha: 0.3 }, () => paintMoth(ctx, '#d8a850'));
}

function paintStacks(ctx: Ctx, frame: Frame): void {
  const { random } = frame;
  for (const side of [-1, 1]) {
    repeat(Math.ceil((frame.right - 200) / 260), (index) => {
      const x = side * (130 + index * 330);
      const tip = random.between(250, 400) - index * 50;
      paintBentCase(
        ctx,
        random,
        [x, SHORE, x * 0.9, 480, x + side * 150, tip + 60, x - side * 20, tip - 50],
        74,
        ['#58b8a4', 0.8],
        0.55,
      );
    });
  }
  paintMist(ctx, frame, SHORE - 20, 220, SEA_FOAM, 0.55);
  const arcs: [Curve, number][] = [
    [[-760, SHORE + 30, -900, 300, -700, 40, -420, -40], 190],
    [[700, SHORE + 30, 560, 420, 900, 200, 620, -60], 190],
    [[270, SHORE + 20, 440, 260, 250, 10, -70, 84], 150],
    [[-250, SHORE + 20, -190, 440, -460, 180, -130, -30], 160],
  ];
  for (const [curve, width] of arcs.slice(frame.right > 420 ? 0 : 2))
    paintBentCase(ctx, random, curve, width, ['#12505c', 0.5], 0.7);
  paintMist(ctx, frame, SHORE, 170, '#a8ecd0', 0.8);
}

/** The doors to Lost Property, the jars, the infirmary and the lodge. */
const DOORS = [
  {
    x: -1,
    y: 720,
    angle: -0.07,
    color: '#c8566a',
    shape: 'M-44 0V-180h-8l52-30l52 30h-8V0z',
    trim: 'M-30-166h60v70h-60zM-30-70h60v56h-60z',
  },
  {
    x: -0.2,
    y: 690,
    angle: 0.03,
    color: '#6a5ac8',
    shape: 'M-36 0Q-56 0-56-30V-110Q-56-140-30-150v-22h60v22Q56-140 56-110V-30Q56 0 36 0z',
    trim: 'M-30-156h60M0-124a24 24 0 1 0 1 0M-24-100h48M0-124v48',
  },
  {
    x: 0.2,
    y: 700,
    angle: -0.03,
    color: '#e8f0f4',
    shape: 'M-34 0V-230a34 34 0 0 1 68 0V0z',
    trim: 'M-20-130v-96a20 20 0 0 1 40 0v96zM0-246v116M-20-190h40M-20-70h40v54h-40z',
  },
  {
    x: 1,
    y: 724,
    angle: 0.08,
    color: '#d09a3c',
    shape: 'M-52 0L-28-108A54 54 0 1 1 28-108L52 0z',
    trim: 'M0-186a32 32 0 1 0 1 0M-14-96L-32-14H32L14-96z',
  },
];

function paintDoors(ctx: Ctx, { right, scenery }: Frame): void {
  for (const { x, y, angle, color, shape, trim } of DOORS) {
    // The outer two keep clear of the cast, who spread out as the picture widens.
    const inner = Math.min(right * 0.9, 560) * (scenery.includes('fifthDoor') ? 3 : 1);
    const place = x * (Math.abs(x) < 1 ? inner : Math.min(right * 0.85, 600));
    const door = (): void => {
      glow(ctx, 0, -90, 170, MOTH_GOLD, 0.3);
      stroke(ctx, shape, mix(color, SEA_DEEP, 0.6), 16);
      fill(ctx, shape, '#fff4c0');
      at(ctx, -5, 0, { scale: 0.86, scaleY: 1 }, () => {
        fill(ctx, shape, linear(ctx, 30, -220, -30, 20, mix(color, CREAM, 0.25), color, mix(color, SEA_DEEP, 0.6)));
        within(ctx, shape, () => stroke(ctx, 'M-36 0v-270M-12 0v-270M12 0v-270M36 0v-270', fade(SEA_DEEP, 0.18), 1.5));
        fill(ctx, trim, fade(MOTH_GOLD, 0.35));
        stroke(ctx, trim, mix(color, SEA_BLACK, 0.55), 3);
        rimmed(ctx, oval(24, -82, 6), '#c88c34', CREAM, 1, -2);
      });
    };
    at(ctx, place, y + 10, { scaleY: -0.7, angle: -angle, alpha: 0.2 }, door);
    additive(ctx, () => haze(ctx, place + 30, y + 40, 30, 90, MOTH_GOLD, 0.4));
    paintRipples(ctx, place, y + 6, 130, SEA_FOAM);
    at(ctx, place, y, { angle }, door);
  }
}

/** The Hollow Door, with the water running toward it. */
function paintFifthDoor(ctx: Ctx, frame: Frame): void {
  const { random } = frame;
  wash(ctx, frame, 0, 1000, fade(SEA_BLACK, 0.6), fade(SEA_BLACK, 0.3));
  haze(ctx, 0, 540, 300, 380, SEA_BLACK, 0.9);
  repeat(46, () => {
    const [x, y] = [random.between(frame.left, frame.right), random.between(780, 960)];
    stroke(ctx, `M${x} ${y}Q${x * 0.7} ${y - 20} ${x * 0.45} ${742 + (y - 742) * 0.4}`, fade(SEA_FOAM, 0.3), 2);
  });
  at(ctx, 0, 740, { scale: 0.56 }, () => paintHollowDoor(ctx, random, { stone: '#142834' }));
}

function paintShallows(ctx: Ctx, frame: Frame): void {
  // The same seed draws the same shelves in the air and in the water.
  const stacks = (): void => paintStacks(ctx, { ...frame, random: seeded('stacks') });
  stacks();
  paintWater(ctx, frame, { top: SHORE, far: '#8fdcc0', near: '#082438', glint: CREAM }, stacks);
  paintDoors(ctx, frame);
  loosePages(
    ctx,
    frame.random,
    { x: frame.left, y: 750, width: frame.width, height: 110 },
    frame.width / 150,
    SEA_FOAM,
    0.3,
  );
  if (frame.scenery.includes('fifthDoor')) paintFifthDoor(ctx, frame);
}

function paintSunkenBooks(ctx: Ctx, { random, left, right }: Frame): void {
  for (const x of [left, right]) {
    bookPile(ctx, random, x * 0.99, 1010, 7, [SEA_BLACK, 0.86], 1.5);
    bookPile(ctx, random, x - Math.sign(x) * 120, 1010, 3, [SEA_BLACK, 0.86], 1.4);
  }
}

function motion({ left, width }: Frame): Motion[] {
  return [
    moths({ x: -220, y: 110, width: 440, height: 330 }, 12),
    {
      sprite: { shape: 'mote', color: SEA_FOAM },
      area: { x: left, y: 300, width, height: 500 },
      count: 26,
      life: 8,
      size: 12,
      velocity: [0, -22],
      wander: 10,
      additive: true,
    },
    {
      sprite: { paint: (ctx: Ctx): void => at(ctx, 0, 0, { scaleY: 0.6 }, () => paintFish(ctx, MOTH_GOLD)) },
      area: { x: left - 80, y: 730, width, height: 110 },
      count: 10,
      life: 9,
      size: 66,
      alpha: 0.55,
      velocity: [24, 0],
      wander: 6,
    },
    driftingMist(-120, SHORE + 10, SEA_FOAM),
  ];
}

export default {
  light: { color: '#eaffd0', from: 'right' },
  back: [paintSeaSky, paintShallows],
  front: [paintSunkenBooks, vignette],
  motion,
  spots: (): Spots => SPOTS,
} satisfies Setting;
