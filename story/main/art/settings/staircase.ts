import {
  arch,
  at,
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
  wash,
  within,
} from '#art/brush.ts';
import { dust, lightPool } from '#art/lighting.ts';
import { AMBER, fade, GOLD, INK, LAVENDER, mix } from '#art/palette.ts';
import type { Spots } from '#art/positions.ts';
import type { Ctx, Frame, Motion, Setting } from '#art/types.ts';
import { flicker, lantern } from '../../../art/props/candle.ts';
import { bystander } from '../../../art/props/crowd.ts';
import { flagFloor } from '../../../art/props/floor.ts';
import { archway } from '../../../art/props/masonry.ts';
import { nightLight } from '../../../art/props/sickroom.ts';
import { lightShaft } from '../../../art/props/window.ts';
import { paintDaylight } from '../props/daylight.ts';

const AIR = '#7460c0';
const RED = '#ff3850';

const SPOTS = {
  flights: { x: 20, y: 320, size: 480 },
  archway: { x: 10, y: 690, size: 230 },
  doors: { x: -210, y: 330, size: 240 },
};

/** The galleries bow like the hoops of a barrel, more so the further they are from eye level. */
function paintWell(ctx: Ctx, frame: Frame): void {
  const { random, right } = frame;
  wash(ctx, frame, 0, 1000, '#8878d8', '#4c3c9c', '#2c2070', '#120c38', INK);
  repeat(9, (story) => {
    const [y, bow] = [50 + story * 98, (story - 6.5) * 0.00005];
    for (let x = 0; x < right + 60; x += 52 + x / 16) {
      for (const side of [-1, 1]) {
        const scale = 1 + x / 900;
        at(ctx, x * side, y + bow * x * x, { scale }, () => {
          ctx.transform(1, 2 * bow * x * side, 0, 1, 0, 0);
          fill(
            ctx,
            arch(0, 0, 30, 58),
            random() < 0.14 ? linear(ctx, 0, -58, 0, 0, '#a05878', AMBER) : fade('#160c48', 0.4),
          );
          stroke(ctx, 'M-24 4h48M-15-14h30M-7 0v-14M7 0v-14', fade(LAVENDER, 0.16), 3);
        });
      }
    }
  });
  lightShaft(ctx, -100, -120, 300, 60, 760, 500, LAVENDER, 0.22);
}

/** A flight 520 long that climbs to the right through the origin. */
function paintFlight(ctx: Ctx, stone: string, carpet: string): void {
  const steps = `M-260 120h40${'v-15h27'.repeat(16)}h48`;
  const lit = mix(stone, GOLD, 0.5);
  at(ctx, 8, -9, {}, () => {
    fill(ctx, `${steps}v20L-220 140z`, carpet);
    stroke(ctx, steps, mix(carpet, GOLD, 0.5));
  });
  rimmed(
    ctx,
    `${steps}v30q-16 6-24 44q-10-26-40-20Q-60-10-190 160q-20 6-28 34q-10-40-42-44z`,
    linear(ctx, -30, -30, 30, 50, stone, mix(stone, INK, 0.4)),
    lit,
    0,
    -2,
  );
  stroke(ctx, 'M-206 132L214-100', fade(INK, 0.3), 3);
  repeat(16, (step) => {
    const [x, y] = [step * 27 - 207, 105 - step * 15];
    stroke(ctx, `M${x} ${y}v-50`, stone, 3.5);
    fill(ctx, oval(x, y - 16, 4.5, 9), stone);
  });
  const rail = 'M-250 120V66h22L212-178h38v58';
  stroke(ctx, rail, stone, 9);
  stroke(ctx, 'M-250 62h22L212-182h38', lit);
  for (const [x, y] of [
    [-250, 52],
    [250, -192],
  ] as const) {
    haze(ctx, x, y, 34, 34, GOLD, 0.7);
    fill(ctx, oval(x, y, 8), '#fff0c0');
  }
}

function paintFlights(ctx: Ctx, frame: Frame): void {
  const flights = [
    [-40, 90, 0.4],
    [190, 130, 0.45],
    [-230, 250, 0.5],
    [60, 520, 0.5],
    [600, 330, 0.6],
    [-600, 520, 0.6],
    [330, 250, 0.75],
    [-300, 500, 0.8],
    [420, 600, 0.9],
    [-560, 170, 1],
    [820, 260, 1.1],
    [-860, 640, 1.1],
  ] as const;
  for (const [index, [x, y, scale]] of flights.entries()) {
    const stone = mix('#6858b8', '#1c1048', Math.min(1, scale * 1.3 - 0.35));
    at(ctx, x, y, { scale, flip: [1, 2, 4, 6, 7, 11].includes(index) }, () => {
      if (index % 2 === 0) bystander(ctx, frame.random, 10, -14, 0.7, stone, LAVENDER);
      paintFlight(ctx, stone, mix(stone, '#b04888', 0.4));
    });
  }
  haze(ctx, 0, 740, 1100, 170, AIR, 0.45);
  for (const x of [-720, -440, -330, -140, 130, 300, 520, 690]) {
    lantern(ctx, x, frame.random.between(70, 400), frame.random.between(0.35, 0.7), GOLD, 420);
  }
}

function paintLanding(ctx: Ctx, frame: Frame): void {
  rimmed(
    ctx,
    'M-104 800V596l14-8v-22L10 506l100 60v22l14 8v204z',
    linear(ctx, 0, 500, 0, 780, '#2c1c5c', '#1c0e38'),
    AIR,
    -2,
    -3,
  );
  archway(ctx, SPOTS.archway.x, SPOTS.archway.y + 90, 112, 176, '#3c245c', '#20061c', '#8c1030', '#ff5058');
  repeat(4, (step) =>
    stroke(ctx, `M${step * 7 - 40} ${774 - step * 13}h${100 - step * 14}`, fade('#500820', 0.6 - step * 0.12), 5),
  );
  fill(ctx, sparkle(10, 556, 14), AIR);
  const landing = `M${frame.left} 830Q-300 776 0 776T${frame.right} 830V1000H${frame.left}z`;
  stroke(ctx, landing, '#7058a8', 5);
  within(ctx, landing, () => flagFloor(ctx, frame, 770, '#3c2c6c', '#120a28'));
  // The top of a broad flight, which the cast stands on.
  repeat(4, (step) => {
    const [y, half] = [796 + step * 38, 620 + step * 60];
    fill(ctx, slab(-half, y + 22, half * 2, 18, 0), '#180c30');
    rimmed(ctx, slab(-half, y, half * 2, 24, 4), mix('#5c3c78', INK, step * 0.16), '#b088b8', 0, -2);
    const isGone = step === 1 && frame.scenery.includes('stepGone');
    fill(ctx, slab(-half / 5, y - (isGone ? 3 : 0), half / 2.5, isGone ? 43 : 24, 0), isGone ? '#000000' : '#8c2450');
  });
  lightShaft(ctx, 10, 756, 90, 30, 960, 420, RED, 0.4);
  lightPool(ctx, 10, 740, 280, 220, '#d02820');
  glow(ctx, 10, 740, 170, RED, 0.3);
}

function paintUnderside(ctx: Ctx, { left, right }: Frame): void {
  at(ctx, left + 30, 10, { scale: 1.3 }, () => paintFlight(ctx, '#0e0820', INK));
  at(ctx, right - 10, 1050, { scale: 1.3 }, () => paintFlight(ctx, '#0e0820', INK));
}

function motion({ random }: Frame): Motion[] {
  const swinging = (ctx: Ctx): void =>
    at(ctx, 0, 0, { scale: 0.9 }, () => {
      bystander(ctx, random, 60, -44, 0.75, '#24124c', GOLD);
      paintFlight(ctx, '#40246c', '#c04078');
    });
  const far = (ctx: Ctx): void =>
    at(ctx, 0, 0, { scale: 0.42, flip: true }, () => {
      paintFlight(ctx, '#382880', AIR);
      nightLight(ctx, -110, 40, 1.8);
    });
  return [
    { sprite: { paint: far }, size: 250, x: -70, y: 210, period: 17, drift: 40, sway: 0.08 },
    {
      sprite: { paint: swinging },
      size: 520,
      x: SPOTS.flights.x,
      y: SPOTS.flights.y,
      period: 14,
      drift: 34,
      sway: 0.06,
    },
    flicker(10, 720, 300, RED),
    {
      sprite: { shape: 'ember', color: RED },
      size: 18,
      area: { x: -40, y: 680, width: 100, height: 90 },
      count: 9,
      life: 4,
      velocity: [0, -24],
      wander: 16,
      additive: true,
    },
    dust({ x: -300, y: 60, width: 600, height: 500 }, GOLD),
  ];
}

export default {
  light: { color: '#ff8890', from: 'right' },
  back: [paintWell, paintFlights, paintLanding, paintDaylight],
  front: [paintUnderside, vignette],
  motion,
  spots: (): Spots => SPOTS,
} satisfies Setting;
