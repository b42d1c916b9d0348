import {
  arch,
  at,
  fill,
  glow,
  haze,
  oval,
  repeat,
  slab,
  sparkle,
  stroke,
  TURN,
  vignette,
  wash,
  within,
} from '#art/brush.ts';
import { lightPool } from '#art/lighting.ts';
import { CREAM, fade, INK, LAVENDER, mix, ROSE, SILVER } from '#art/palette.ts';
import type { Spots } from '#art/positions.ts';
import type { Ctx, Frame, Motion, Random, Setting } from '#art/types.ts';
import { COLD } from '../../../art/props/hollow-door.ts';
import { inDistance, type Point, toward } from '../../../art/props/perspective.ts';
import { chalk, colorIn, paintTooth, SLATE, WHITE_CHALK } from '../props/chalk.ts';
import {
  paintChalkBoy,
  paintCollar,
  paintDoorstep,
  paintDustSheet,
  paintHeelMarks,
  paintKnuckles,
  paintSmudge,
  paintTally,
} from '../props/memory-clues.ts';

const YELLOW = '#ffdc40';
const BLUE = '#5878f0';
const DOOR = 'M-80 690L-96 250Q-98 110-24 44Q120 90 132 236L142 686z';
const EYE: Point = [0, 520];
const LOCK = { x: -22, y: 388 };
const COLLAR = { x: LOCK.x - 72, y: LOCK.y + 24 };
const SPOTS = {
  goldKey: { x: 40, y: 290, size: 300 },
  doorstep: { x: 22, y: 700, size: 130 },
  seam: { x: -8, y: 560, size: 110 },
  smudge: { ...COLLAR, size: 130 },
  steps: { x: 290, y: 330, size: 220 },
  knuckles: { x: 340, y: 630, size: 76 },
  heelMarks: { x: 14, y: 778, size: 150 },
  dustSheet: { x: -346, y: 728, size: 100 },
};

function paintWindow(ctx: Ctx, random: Random): void {
  const pane = arch(0, 130, 110, 300);
  colorIn(ctx, random, pane, { x: -60, y: -170, width: 120, height: 300 }, '#68a8ff', 0.9);
  fill(ctx, `M-14-96a24 24 0 1 0 26 34a22 22 0 0 1-26-34z${sparkle(26, 20, 12)}${sparkle(-28, 76, 9)}`, CREAM);
  chalk(ctx, random, `${pane}M0-170V130M-55-20H55M-55 56H55M-68 138H68`, WHITE_CHALK, 3);
}

function paintPortrait(ctx: Ctx, random: Random): void {
  const box = { x: -70, y: -180, width: 140, height: 320 };
  const [border, sheet] = [
    'M-52-120L50-150L56 130L-48 120z',
    'M-62-126L58-162L68 30q-20 40-36 4q-16 50-36 16q-16 60-30 20q-16 44-28 20z',
  ];
  colorIn(ctx, random, border, box, '#b848a8', 0.7);
  chalk(ctx, random, border, ROSE, 6);
  colorIn(ctx, random, sheet, box, '#c8c8ff', 0.75);
  chalk(ctx, random, sheet, WHITE_CHALK, 3);
  chalk(ctx, random, 'M-26-66q9 10 18 0M10-72q9 10 18 0M0-34a8 11 0 1 0 1 0M-44-110L-48 60M46-130L52 20', '#483c98', 3);
}

function paintSideDoor(ctx: Ctx, random: Random): void {
  const door = arch(0, 0, 96, 520);
  colorIn(ctx, random, door, { x: -50, y: -520, width: 100, height: 520 }, '#a850c8', 0.6);
  chalk(ctx, random, `${door}M-30-40v-150h60v150zM-30-220v-150h60v150z`, ROSE, 3);
  fill(ctx, oval(26, -410, 9), WHITE_CHALK);
}

function paintCorridor(ctx: Ctx, frame: Frame): void {
  const { random, left, width } = frame;
  const whole = { x: left, y: 0, width, height: 1000 };
  wash(ctx, frame, 0, 1000, SLATE, SLATE);
  colorIn(ctx, random, slab(left, 0, width, 1000, 0), whole, '#5840c0', 0.42);
  repeat(6, (index) => {
    const rib = 5 - index;
    at(ctx, -4, 692, { angle: -0.03 - rib * 0.012 }, () => {
      const vault = arch(0, 0, 330 + rib ** 1.3 * 96, 720 + rib * 74);
      const color = mix('#a890ff', rib % 2 ? '#3038b0' : '#6838b0', Math.min(1, rib / 2.5));
      colorIn(ctx, random, vault, { x: -560, y: -760, width: 1120, height: 760 }, color, 0.72 - rib * 0.06);
      chalk(ctx, random, vault, rib % 2 ? '#88a8ff' : LAVENDER, 4 - rib * 0.3);
    });
  });
  const floor = 'M-560 712L560 674L1300 800V1000H-1300V880z';
  colorIn(ctx, random, floor, { ...whole, y: 670, height: 330 }, BLUE, 0.3);
  within(ctx, floor, () =>
    repeat(5, (row) =>
      repeat(26, (tile) => {
        const corner = (column: number, depth: number): string => {
          const x = (tile + column - 13) * 84;
          return toward(EYE, 1.22 ** (row + depth), x, 690 - x * 0.034);
        };
        const square = `M${corner(0, 0)}${corner(1, 0)}${corner(1, 1)}${corner(0, 1)}z`;
        if ((row + tile) % 2) return;
        fill(ctx, square, fade(LAVENDER, 0.2));
        chalk(ctx, random, square, '#6860c0', 2);
      }),
    ),
  );
  chalk(ctx, random, floor, '#88a8ff', 4);
  repeat(36, (brick) => {
    const row = brick % 3;
    const x = (brick % 2 ? 1 : -1) * (430 + Math.floor(brick / 6) * 116 + row * 30);
    chalk(ctx, random, slab(x, 510 + row * 30, 54, 24, 6), '#6858c0', 2);
  });
  for (const side of [-1, 1])
    repeat(4, (bay) =>
      inDistance(ctx, EYE, 1.27 ** bay, () =>
        at(ctx, side * 500, 300 - side * 16, { flip: side < 0, angle: -0.06 + side * 0.02 }, () => {
          ctx.transform(0.8, 0, 0, 1, 0, 0);
          if (bay === 2) at(ctx, 0, 392, {}, () => paintSideDoor(ctx, random));
          else (bay % 2 === Math.max(0, side) ? paintWindow : paintPortrait)(ctx, random);
          chalk(ctx, random, 'M76-420V-190l-18 16 6 40h24l6-40-18-16M70-166l12 20m0-20l-12 20', LAVENDER, 3);
        }),
      ),
    );
}

function paintStair(ctx: Ctx, { random }: Frame): void {
  const edge = (share: number): { x: number; y: number; half: number } => ({
    x: 196 + 60 * share ** 2 + 24 * share,
    y: 800 - 830 * (1 - (1 - share) ** 1.5),
    half: 58 - share * 32,
  });
  repeat(34, (index) => {
    const [low, high] = [edge((33 - index) / 34), edge((34 - index) / 34)];
    const [rise, left] = [low.y - high.y, low.x - low.half];
    const riser = slab(left, high.y + rise * 0.36, low.half * 2, rise * 0.64, 1);
    const tread = `M${left} ${high.y + rise * 0.36}h${low.half * 2}L${high.x + high.half - 4} ${high.y}H${high.x - high.half + 6}z`;
    colorIn(ctx, random, riser, { x: left, y: high.y, width: low.half * 2, height: rise }, BLUE, 0.6);
    fill(ctx, tread, '#b0b8f8');
    chalk(ctx, random, riser, WHITE_CHALK, 0.8 + low.half / 40);
  });
  at(ctx, SPOTS.steps.x + 44, SPOTS.steps.y, {}, () => paintTally(ctx, random));
}

function paintDoor(ctx: Ctx, { random }: Frame): void {
  fill(ctx, DOOR, '#04030e');
  let snarl = 'M0 360';
  repeat(90, () => {
    const point = (): string => `${random.between(-220, 200)} ${random.between(-40, 780)} `;
    snarl += `Q${point()}${point()}`;
  });
  within(ctx, DOOR, () => stroke(ctx, snarl, fade('#5b4aa8', 0.22), 1.6));
  chalk(ctx, random, DOOR, WHITE_CHALK, 6);
  chalk(
    ctx,
    random,
    'M136 440l-50 4m-22-14l22 14-26 2m4 14l22-16M140 590l-50 4m-22-14l22 14-26 2m4 14l22-16',
    LAVENDER,
    4,
  );
  chalk(ctx, random, 'M-24 44L-2 688', '#7880c8', 2.5);
  repeat(22, (stitch) => {
    const y = 96 + stitch * 27;
    const x = -24 + (y - 44) * 0.034;
    if (Math.abs(y - LOCK.y - 10) > 46) chalk(ctx, random, `M${x - 13} ${y - 10}l26 20m0-20l-26 20`, SILVER, 1.9);
  });
  at(ctx, LOCK.x, LOCK.y, {}, () => {
    const keyhole = 'M-2 15A17 17 0 1 1 14 15L22 48H-8z';
    fill(ctx, keyhole, '#28407c');
    chalk(ctx, random, keyhole, WHITE_CHALK, 3);
  });
}

/** She has used a whole stick of yellow on it. */
function paintGoldKey(ctx: Ctx, { random }: Frame): void {
  lightPool(ctx, 50, 300, 520, 520, '#806420');
  glow(ctx, 70, 250, 260, '#ffb030', 0.4);
  at(ctx, LOCK.x + 6, LOCK.y, { angle: 0.56 }, () => {
    repeat(22, (_, share) =>
      at(ctx, 0, -176, { angle: 1.95 + share * TURN * 0.88 }, () =>
        chalk(ctx, random, `M${random.between(92, 104)} 0h${random.between(16, 50)}`, YELLOW, 3),
      ),
    );
    const key =
      'M-10 4V-18h-30v-14h12v-12h-12v-14h30v-44h-10v-14h8C-84-100-100-196-40-196C-60-270 60-270 40-196C100-196 84-100 12-116h8v14H10V4z';
    colorIn(ctx, random, key, { x: -90, y: -260, width: 180, height: 270 }, YELLOW, 1.5);
    chalk(ctx, random, key, '#fff8c0', 4);
    for (const [x, y, color] of [
      [-44, -156, '#f04898'],
      [44, -156, '#f04898'],
      [0, -218, '#48a0ff'],
    ] as const) {
      fill(ctx, `M${x} ${y - 18}l15 18-15 18-15-18z`, color);
      chalk(ctx, random, `M${x} ${y - 18}l15 18-15 18-15-18zv36m-15-18h30`, WHITE_CHALK, 1.4);
    }
    fill(ctx, sparkle(0, -162, 26), '#ffffff');
  });
}

/** It was never there, and has run down the Door. */
function paintStreak(ctx: Ctx, { random }: Frame): void {
  lightPool(ctx, LOCK.x, LOCK.y, 420, 480, '#486898');
  repeat(13, (run) => {
    const [x, top] = [34 + run * 5, 250 - Math.sin(run / 4) * 60];
    const length = random.between(200, 400);
    stroke(
      ctx,
      `M${x} ${top}q${random.between(-6, 6)} ${length / 2} 2 ${length}`,
      fade(YELLOW, random.between(0.2, 0.55)),
      random.between(2, 8),
    );
    fill(ctx, oval(x + 2, top + length, 3.4, 6), fade(YELLOW, 0.7));
  });
  glow(ctx, LOCK.x + 6, LOCK.y + 10, 70, COLD, 0.6);
}

function paintClues(ctx: Ctx, frame: Frame): void {
  const { random, scenery, left, width } = frame;
  const { doorstep, heelMarks, dustSheet, knuckles } = SPOTS;
  (scenery.includes('noGoldKey') ? paintStreak : paintGoldKey)(ctx, frame);
  at(ctx, COLLAR.x, COLLAR.y, {}, () => paintSmudge(ctx, random));
  at(ctx, doorstep.x, doorstep.y, {}, () => paintDoorstep(ctx, random));
  at(ctx, heelMarks.x, heelMarks.y, {}, () => paintHeelMarks(ctx));
  at(ctx, COLLAR.x, COLLAR.y, {}, () => {
    if (scenery.includes('chalkBoy')) paintChalkBoy(ctx, random);
    paintCollar(ctx, random);
  });
  repeat(9, (set) =>
    at(ctx, knuckles.x + (set - 1) * 44, knuckles.y + random.between(-4, 4), { angle: random.between(-0.2, 0.2) }, () =>
      paintKnuckles(ctx, random),
    ),
  );
  at(ctx, dustSheet.x, dustSheet.y, {}, () => paintDustSheet(ctx, random));
  haze(ctx, 0, 0, width, 240, SLATE, 0.5);
  paintTooth(ctx, random, { x: left, y: 0, width, height: 900 });
}

/** The sticks that she has put down. */
function paintChalkEnds(ctx: Ctx, { left, right }: Frame): void {
  for (const [x, angle, color] of [
    [left + 30, -0.4, '#6878d8'],
    [left + 150, 0.1, '#b8689c'],
    [right - 190, 0.3, '#a8a4c8'],
  ] as const)
    at(ctx, x, 930 - angle * 60, { angle }, () => {
      fill(ctx, slab(0, 6, 150, 34, 14), INK);
      fill(ctx, slab(0, 0, 146, 28, 12), color);
      fill(ctx, oval(136, 14, 8, 12), mix(color, CREAM, 0.4));
    });
}

function motion({ left, width, scenery }: Frame): Motion[] {
  const area = { x: left, y: 0, width, height: 700 };
  const dust: Motion = {
    sprite: { shape: 'mote', color: CREAM },
    area,
    count: 18,
    life: 8,
    size: 9,
    alpha: 0.6,
    velocity: [-5, 24],
  };
  if (scenery.includes('noGoldKey')) return [dust];
  return [
    dust,
    {
      sprite: { shape: 'sparkle', color: CREAM },
      area: { x: 10, y: 170, width: 150, height: 150 },
      count: 3,
      life: 2.6,
      size: 44,
    },
  ];
}

export default {
  light: { color: '#ffe8a8', from: 'right' },
  back: [paintCorridor, paintDoor, paintStair, paintClues],
  front: [paintChalkEnds, vignette],
  motion,
  spots: (): Spots => SPOTS,
} satisfies Setting;
