/** What Wren drew without knowing what it meant. Green and rust are used for nothing else. Each lies around the origin. */
import { at, fill, haze, oval, repeat, sparkle, stroke } from '#art/brush.ts';
import { fade, LAVENDER, SILVER } from '#art/palette.ts';
import type { Ctx, Random } from '#art/types.ts';
import { chalk, colorIn, SLATE, WHITE_CHALK } from './chalk.ts';

const GREEN = '#30d868';
const RUST = '#a8542c';
const CHARMS = [sparkle(0, -9, 10), 'M2-18a9 9 0 1 0 7 14A8 8 0 0 1 2-18z', 'M0-18q6 1 6 12l3 5H-9l3-5q0-11 6-12z'];

function paintFingermarks(ctx: Ctx): void {
  for (const [finger, y] of [1, -2, -1, 3].entries()) {
    const x = finger * 6.5 - 10;
    fill(ctx, oval(x, y, 2.6, 4.4, finger * 0.14 - 0.2), GREEN);
    stroke(ctx, oval(x, y, 1.2, 2.5, finger * 0.14 - 0.2), '#108040', 0.4);
  }
}

/** Nine charms in order of size, among bitten-off ends of thread. */
export function paintDoorstep(ctx: Ctx, random: Random): void {
  const step = 'M-140-14L140-18L156 12V26L-154 30V16z';
  colorIn(ctx, random, step, { x: -160, y: -20, width: 320, height: 52 }, '#6860c8', 0.5);
  chalk(ctx, random, `${step}M-154 16L156 12`, LAVENDER, 2.5);
  repeat(9, (charm, share) =>
    at(ctx, -66 + charm * 11 + charm ** 2 * 0.7, 4, { scale: 0.42 + share * 0.66 }, () => {
      fill(ctx, CHARMS[charm % 3] ?? '', SILVER);
      stroke(ctx, oval(0, -20.5, 2.4), SILVER, 1);
    }),
  );
  repeat(22, (snippet) =>
    at(
      ctx,
      random.between(-130, 130),
      snippet % 2 ? random.between(9, 13) : random.between(33, 42),
      { scaleY: 0.6, flip: snippet % 3 > 0 },
      () => stroke(ctx, `M-8 2c10 2 12-9 6-8s0 12 ${random.between(8, 14)} ${random.between(2, 9)}`, SILVER, 0.9),
    ),
  );
}

export function paintCollar(ctx: Ctx, random: Random): void {
  const whole = 'M-26-14Q-12-4 0-3L-12 19L-31 2z';
  const torn = 'M3-2l5-1 2 4 4-3 3 5 5-2 3 4 5-1 6 19L12 30z';
  chalk(ctx, random, 'M-26-14Q0-24 24-15l-3 4-4-2-2 4', WHITE_CHALK, 2);
  for (const wing of [whole, torn]) {
    stroke(ctx, wing, fade(SLATE, 0.7), 4);
    fill(ctx, wing, '#f0ecff');
    chalk(ctx, random, wing, '#ffffff', 1.2);
  }
  stroke(ctx, 'M14-2l2-7M22 1l1-10M28 4l3-8', WHITE_CHALK, 0.6);
  at(ctx, 20, 15, { scale: 0.9, angle: -0.1 }, () => paintFingermarks(ctx));
}

const BOY = 'M-26-10Q-60 20-70 120L-76 276h34L-30 150L-24 276H10L10 120Q34 40 24-8z';

/** The patch where somebody tall was, with his collar at the origin. */
export function paintSmudge(ctx: Ctx, random: Random): void {
  repeat(14, (_, share) => haze(ctx, 4 - Math.sqrt(share) * 46, share * 320 - 70, 66, 50, '#a8a4d8', 0.9));
  repeat(34, (_, share) => {
    const rub = `M${-46 - Math.sqrt(share) * 46 + random() * 16} ${share * 340 - 80}q46 ${random.between(-26, 16)} 92 -8`;
    stroke(ctx, rub, fade(WHITE_CHALK, 0.1), random.between(3, 12));
  });
}

/** He stoops to the keyhole, with both hands in his pockets. */
export function paintChalkBoy(ctx: Ctx, random: Random): void {
  const box = { x: -100, y: -100, width: 180, height: 400 };
  const blazer = 'M-26-10Q-64 20-72 134L12 140Q36 40 24-8z';
  const head = 'M-4-16C-30-36-18-84 20-82C48-80 54-60 52-48l7 9-7 3Q56-8 24-8z';
  for (const [shape, color] of [
    [BOY, '#7870b8'],
    [blazer, '#4868e0'],
    ['M-78 272h40q18 2 18 18h-58zM-22 272h36q24 2 24 18h-60z', '#484070'],
    [head, '#f8d8e0'],
    ['M-8-22C-36-44-28-80-8-88l-4-12 16 6 6-10 10 10Q60-94 62-62l-12-6-4 8-10-9-8 8-8-6L10-44Q-4-50-8-22z', '#5848a8'],
  ] as const) {
    colorIn(ctx, random, shape, box, color, 1.5);
    chalk(ctx, random, shape, WHITE_CHALK, 2.2);
  }
  chalk(
    ctx,
    random,
    'M-34 14Q-96 60-52 104M-20 34Q-62 62-36 100M-60 106l32-8v26l-30 4zM24 20Q52 70 14 104M-4 102l22 3-4 24-20-2z',
    WHITE_CHALK,
    2.2,
  );
  fill(ctx, oval(39, -48, 2.8, 4.2), SLATE);
  fill(ctx, oval(28, -32, 7, 4.5), '#f0a0c8');
  fill(ctx, 'M53-29q-10 1-10 5t8 4z', SLATE);
}

/** One set of four, where she has leaned on a closed fist. */
export function paintKnuckles(ctx: Ctx, random: Random): void {
  for (const [knuckle, y] of [1.5, -1, -0.5, 2.5].entries()) {
    const x = knuckle * 7.4 - 11;
    haze(ctx, x, y + 1, 6, 7, RUST, 0.7);
    fill(ctx, oval(x, y, random.between(2.4, 3), 3.2, random()), RUST);
  }
}

/** Two heels were dragged from the step, and found their feet by the stair. */
export function paintHeelMarks(ctx: Ctx): void {
  for (const [x, y] of [
    [0, 0],
    [-22, 20],
  ] as const)
    at(ctx, x, y, {}, () => {
      const scrape = 'M-66-44Q-40-4 44 6';
      repeat(5, (rub) => stroke(ctx, scrape, fade(WHITE_CHALK, 0.08), 5 + rub * 2.6));
      ctx.setLineDash([19, 4, 6, 3]);
      for (const slip of [-3, 0, 3])
        at(ctx, slip * 2, slip, {}, () => stroke(ctx, scrape, fade(WHITE_CHALK, 0.5), 0.9));
      ctx.setLineDash([]);
      at(ctx, 80, 9, { scale: 1.15, scaleY: 0.68, angle: 0.1 }, () => {
        const sole = 'M12-9h12q7 9 0 18H12zM7-10Q-8-16-20-11q-10 11 0 22Q-8 16 7 10z';
        fill(ctx, sole, fade(WHITE_CHALK, 0.8));
        stroke(ctx, 'M-16-8v16M-9-10v20M-2-9v18', SLATE, 1.6);
      });
    });
}

/** A sheet that reaches the floor, with its lifted corner at the origin. */
export function paintDustSheet(ctx: Ctx, random: Random): void {
  const sheet =
    'M-26-440Q30-436 44-470Q70-440 124-450Q108-200 132 34q-24 14-40 0q-24 16-48 4Q10 10-40-44Q-20-240-26-440z';
  fill(ctx, 'M-40-44L44 38Q0 44-30 34Q-22 0-40-44z', '#04030e');
  colorIn(ctx, random, sheet, { x: -50, y: -480, width: 190, height: 540 }, '#c8c8ff', 0.85);
  chalk(ctx, random, 'M4-420Q14-240-4-70M50-430Q40-200 62 26M96-430Q84-200 100 20', '#5850a8', 5);
  chalk(ctx, random, sheet, WHITE_CHALK, 3);
  const corner = 'M-40-44Q-10 24 44 38Q20 4 26-30Q-4-22-40-44z';
  fill(ctx, corner, '#e8e4fc');
  chalk(ctx, random, corner, '#8880c8', 1.4);
  at(ctx, 6, -8, { scale: 1.2, angle: 0.2 }, () => paintFingermarks(ctx));
}

/** Ninety steps, counted in fives. */
export function paintTally(ctx: Ctx, random: Random): void {
  repeat(18, (five) =>
    at(
      ctx,
      (five % 3) * 27 - 36 - Math.floor(five / 3) * 3,
      Math.floor(five / 3) * 27 - 76,
      { angle: random.between(-0.1, 0.1) },
      () => chalk(ctx, random, 'M0 0v17M5 0v17M10 0v17M15 0v17M-3 14L19 3', WHITE_CHALK, 1.4),
    ),
  );
}
