import { at, fill, haze, linear, oval, repeat, slab, sparkle, stroke, TURN, within } from '#art/brush.ts';
import { write } from '#art/lettering.ts';
import { CREAM, fade, GOLD, INK, mix } from '#art/palette.ts';
import { seeded } from '#art/random.ts';
import type { Ctx } from '#art/types.ts';
import { HANDS } from '../../../art/hands.ts';
import { DARK_INK, sheet, stain } from '../../../art/things/parts/papers.ts';
import { BRASS, bead, CHINA, leaf, PEWTER, piece, plank, wire } from '../../../art/things/parts/solids.ts';
import { initials } from './glasshouse-clues.ts';

export const FROST = '#dce8fa';
export const GRASS = '#48a858';
export const TREACLE = '#b8640c';
const CLAY = '#cc7450';

/** A patch of frosted lawn, as a ground for a thing's painting. */
export function frostPatch(ctx: Ctx, draw: () => void): void {
  piece(ctx, slab(-92, -88, 184, 176, 26), FROST, 3, () => {
    const random = seeded('frost');
    repeat(420, (blade) =>
      stroke(
        ctx,
        `M${random.between(-92, 92)} ${random.between(-86, 90)}l${random.between(-1.5, 1.5)} -4`,
        blade % 2 ? '#ffffff' : '#a8bcdc',
        0.8,
      ),
    );
    draw();
  });
}

/** The drag mark, from (0, -70) at the wall to (0, 70), in five jerks. */
export function groove(ctx: Ctx): void {
  const random = seeded('groove');
  const line = 'M0-70l-1 26 2 3-2 25 2 3-2 25 2 3-2 25 2 3-1 27';
  stroke(ctx, line, fade('#ffffff', 0.6), 25);
  stroke(ctx, line, '#90a4c8', 18);
  at(ctx, 2, 0, {}, () => stroke(ctx, line, '#a0bcb4', 13));
  repeat(40, () =>
    stroke(
      ctx,
      `M${random.between(-4, 7)} ${random.between(-70, 62)}v${random.between(5, 12)}`,
      random.pick(['#487860', '#a0c8a0']),
      0.8,
    ),
  );
  repeat(5, (jerk) => stroke(ctx, `M-5 ${jerk * 28 - 46}q6-4 12 0`, '#b8d0c8', 1.6));
  repeat(50, (crumb) =>
    bead(
      ctx,
      (crumb % 2 ? 1 : -1) * random.between(10, 16),
      random.between(-70, 72),
      random.between(0.7, 1.8),
      '#ffffff',
    ),
  );
}

/** Where the can landed: a dent, and the print of its head. 160 by 110. */
export function hollow(ctx: Ctx): void {
  const dent = 'M-78-4L-66-34-40-42-8-36 6-10 2 24-20 42-58 38-72 22z';
  stroke(ctx, dent, '#ffffff', 10);
  fill(ctx, dent, '#50689c');
  within(ctx, dent, () => {
    at(ctx, 9, 11, {}, () => fill(ctx, dent, linear(ctx, -60, -40, 0, 40, '#7890c0', '#b8c8e4')));
    stroke(ctx, 'M-56 14l16-12 18 6M-40 2l2-16', '#6880b0', 1.4);
  });
  stroke(ctx, 'M-78-4l-6 3M-40-42l-3-12M-20 42l3 12M-66-34l-9-9M-58 38l-8 10', '#8ca0cc', 1.4);
  stroke(ctx, oval(48, 8, 31), '#ffffff', 7);
  fill(ctx, oval(48, 8, 31), '#7c94c4');
  for (const [count, radius] of [
    [1, 0],
    [6, 11],
    [12, 22],
  ] as const)
    repeat(count, (dot) =>
      bead(
        ctx,
        48 + Math.cos((dot * TURN) / count) * radius,
        8 + Math.sin((dot * TURN) / count) * radius,
        3,
        '#ffffff',
      ),
    );
  for (const blade of [
    'M20-24q-2-14-10-20q12 4 14 19z',
    'M60-26q4-14 16-18q-8 8-11 20z',
    'M-30 20q-8-12-4-22q4 10 8 21z',
  ])
    piece(ctx, blade, GRASS);
}

/** Pieces of glass in a fan that spreads down from (0, -30). */
export function shards(ctx: Ctx): void {
  const random = seeded('shards');
  repeat(20, (index) => {
    const [reach, turn] = [16 + index * 4.6, (((index * 0.618) % 1) - 0.5) * 1.7];
    const shape = `M-9 ${random.between(1, 7)}L${random.between(-6, 4)} ${random.between(-14, -7)}L11 ${random.between(-3, 5)}L${random.between(-2, 6)} 6z`;
    at(
      ctx,
      Math.sin(turn) * reach,
      Math.cos(turn) * reach - 36,
      { angle: random() * TURN, scale: random.between(0.6, 1.2) },
      () => {
        piece(ctx, shape, '#78d0e8', 2);
        stroke(ctx, shape, '#ffffff', 0.8);
      },
    );
  });
}

const SOLE = 'M-21 4C-32-30-24-58 0-58S32-30 21 4L17 14H-17zM-18 20H18V42Q0 64-18 42z';

/** The underside of a boot, or its print, 56 by 112. */
export function bootSole(
  ctx: Ctx,
  tread: 'zigzags' | 'bars',
  hasHorseshoe: boolean,
  ground: string,
  marks: string,
): void {
  fill(ctx, SOLE, ground);
  within(ctx, SOLE, () => {
    repeat(5, (row) =>
      stroke(ctx, `M-30 ${row * 13 - 44}${tread === 'bars' ? 'h60' : 'l10-7 10 7 10-7 10 7 10-7 10 7'}`, marks, 3.6),
    );
    if (hasHorseshoe) stroke(ctx, 'M-10 26V38Q0 53 10 38V26', marks, 5);
  });
}

export function troddenEnvelope(ctx: Ctx, address?: string): void {
  sheet(ctx, 'M-86-50l20-6 14 7 22-8 16 8 24-7 20 7 24-8 32 6V58H-86z', '#dcdce8', () => {
    piece(ctx, slab(54, -42, 24, 28, 1), '#58a0d8');
    write(ctx, address, HANDS.script, { x: -74, y: -44, width: 120, height: 34 });
    at(ctx, -4, 18, { angle: 1.4, scale: 1.25 }, () =>
      bootSole(ctx, 'zigzags', true, fade('#8c6030', 0.35), '#583410'),
    );
  });
}

export function glove(ctx: Ctx): void {
  const shape =
    'M-30 84L-34 34Q-52 20-68-6Q-66-22-52-14L-34 6-42-58Q-36-74-25-60L-16-16-15-74Q-5-88 3-74L5-16 18-64Q29-75 34-60L25-10 44-42Q56-46 55-32L36 26 32 84z';
  piece(ctx, shape, '#a8a8c0', 7, () => {
    stroke(ctx, 'M-14 4l3 34M2 4v34M17 6l-3 32M-32 62H34', fade(DARK_INK, 0.5), 1.4);
    fill(ctx, 'M-50-90H42V-54q-8 14-18 6q-6-8-16 0q-6 12-14 2q-8-6-16 2q-10 14-20 0z', TREACLE);
    stroke(ctx, 'M-36-60l1 10M-9-72v14M24-62l-3 9', GOLD, 2.2);
  });
  wire(ctx, 'M-40-48q-8 8-8 20', TREACLE, 3);
  bead(ctx, -48, -26, 4.5, TREACLE);
  bead(ctx, 18, 72, 5, CHINA);
}

/** A tin on its side, whose treacle has run over a lens cap. */
export function treacleAndCap(ctx: Ctx, label?: string): void {
  piece(ctx, 'M-30 24Q-60 40-30 58Q0 78 50 72Q98 66 88 42Q70 20-30 24z', TREACLE, 3);
  piece(ctx, 'M4 12V42a38 15 0 0 0 76 0V12z', '#e8c050', 6, () => {
    for (const x of [14, 68]) fill(ctx, sparkle(x, 36, 6), '#805010');
  });
  piece(ctx, oval(42, 12, 38, 15), '#fce088', 2, () => stroke(ctx, oval(42, 12, 31, 11), '#a87820', 1.2));
  at(ctx, -44, -22, { angle: 0.3 }, () => {
    piece(ctx, slab(-40, -32, 80, 64, 6), '#2c8858', 8, () => {
      fill(ctx, slab(-34, -14, 62, 28), CREAM);
      write(ctx, label, HANDS.print, { x: -32, y: -12, width: 58, height: 24 });
    });
    piece(ctx, oval(40, 0, 11, 32), '#582808');
    wire(ctx, oval(40, 0, 11, 32), PEWTER, 3);
  });
  piece(ctx, 'M-10-6Q20-8 44 2Q60 8 56 24V62q-6 8-11 0V40q-4-8-8 0V64q-7 8-12 0V28Q10 16-12 20z', TREACLE, 3);
  stroke(ctx, 'M2 0Q24 0 42 9M30 34v20', GOLD, 2.2);
}

export function benchLantern(ctx: Ctx): void {
  const glass = 'M-38 60V-34H38V60z';
  wire(ctx, oval(0, -76, 13), BRASS, 4);
  fill(ctx, glass, linear(ctx, -38, 0, 38, 0, '#a8d0f888', '#a8d0f822', '#a8d0f866'));
  haze(ctx, 0, -28, 30, 18, INK, 0.8);
  piece(ctx, 'M-32 60q0-10 18-10V38q14 5 28 0V50q18 0 18 10z', '#fce8b8', 3);
  stroke(ctx, 'M0 40q-2-8 4-12', INK, 3);
  wire(ctx, glass, BRASS, 5);
  stroke(ctx, 'M-27-22V20', fade(CREAM, 0.7), 3);
  piece(ctx, 'M-48-32L-14-64H14L48-32z', BRASS, 6);
  piece(ctx, slab(-46, 58, 92, 14, 4), BRASS, 3);
}

export function trowel(ctx: Ctx): void {
  wire(ctx, 'M0-34V0', PEWTER, 7);
  piece(ctx, 'M0-8Q-34-14-32 10Q-28 52-6 72l16 14-2-18Q30 44 32 10Q34-14 0-8z', PEWTER, 7, () => {
    stroke(ctx, 'M0-6V60', fade(DARK_INK, 0.4), 2);
    fill(ctx, 'M-40 44q14-10 24 0t22-4t30 2V90H-40z', '#7c5030');
  });
  piece(ctx, slab(-10, -88, 20, 58, 9), '#c88850', 4);
  initials(ctx, 0, 16, 1.2);
}

export function sieve(ctx: Ctx): void {
  within(ctx, oval(0, 0, 72), () => {
    fill(ctx, oval(0, 0, 72), fade(INK, 0.45));
    repeat(11, (line) => wire(ctx, `M${line * 14 - 70}-80V80M-80 ${line * 14 - 70}H80`, PEWTER, 2));
  });
  wire(ctx, oval(0, 0, 74), '#d8a468', 15);
  stroke(ctx, 'M44-68l4 9-6 3 3 8', INK, 2.4);
  leaf(ctx, -40, 34, 52, -0.5, '#a86830');
}

export function flowerpot(ctx: Ctx): void {
  piece(ctx, 'M-46-42L48-66V66L-46 42z', CLAY, 10, () => {
    stain(ctx, 14, 46, 26, '#58a038');
    stain(ctx, -14, 40, 14, '#58a038');
    initials(ctx, 10, -8, 1.4);
  });
  piece(ctx, 'M44-72H58l-4 18 14 6 8-8Q90 10 70 72H44Q60 0 44-72z', mix(CLAY, CREAM, 0.15), 5);
  piece(ctx, oval(-46, 0, 34, 43), mix(CLAY, CREAM, 0.25), 3);
  fill(ctx, oval(-46, 0, 9, 11), '#381828');
}

export function mintTub(ctx: Ctx): void {
  repeat(8, (stalk) => {
    const [x, top] = [stalk * 17 - 60, -52 - (stalk % 3) * 12];
    wire(ctx, `M${x * 0.7} 14Q${x * 0.8}-20 ${x} ${top}`, '#58a058', 3);
    repeat(3, (pair) => {
      const [atX, atY] = [x * (1 - pair * 0.08), top + pair * 20 + 2];
      if (stalk > 3) stroke(ctx, `M${atX - 4} ${atY - 3}l4 4 4-4`, '#78b868', 1.6);
      else for (const angle of [-0.6, -2.5]) leaf(ctx, atX, atY, 22, angle, '#58c878');
    });
  });
  wire(ctx, 'M-30 74q-8 14-30 12M10 76q6 12 26 12M-6 76q-2 10-12 14', '#e8d8b0', 2);
  plank(ctx, 'M-58 8H58L48 76Q0 84-48 76z', '#a06844');
  wire(ctx, 'M-56 24Q0 32 56 24M-50 62Q0 70 50 62', '#686888', 5);
}

/** A ladder and a moth net, 110 wide, standing on y = `height` / 2. */
export function ladder(ctx: Ctx, height: number): void {
  const top = -height / 2;
  const rungs = Math.round(height / 34);
  repeat(rungs, (rung) => wire(ctx, `M-50 ${top + 16 + rung * 33}H0`, rung ? '#c89868' : TREACLE, 7));
  wire(ctx, `M-50 ${top}v${height}M0 ${top}v${height}`, '#b88458', 8);
  wire(ctx, `M16 ${-top}L40 ${top + 52}`, '#e0c880', 4);
  const bag = `M22 ${top + 26}Q40 ${top + 100} 76 ${top + 92}Q78 ${top + 50} 66 ${top + 22}z`;
  fill(ctx, bag, fade(CREAM, 0.4));
  within(ctx, bag, () =>
    repeat(18, (line) =>
      stroke(ctx, `M${line * 8 - 40} ${top}l90 110M${line * 8 + 20} ${top}l-90 110`, fade(CREAM, 0.6), 0.6),
    ),
  );
  wire(ctx, oval(44, top + 28, 23, 25), PEWTER, 3);
  piece(ctx, `M62 ${top + 82}q-14-6-8-16q12 0 8 16z`, '#ffffff');
}

export function owlFeather(ctx: Ctx): void {
  piece(ctx, 'M-58 8Q-40-30 20-28Q66-26 84-4Q60 24 10 24l2-8-12 8Q-40 26-58 8z', '#c89858', 5, () =>
    repeat(6, (bar) => stroke(ctx, `M${bar * 21 - 30}-32l-10 30 10 30`, '#684020', 7)),
  );
  wire(ctx, 'M-84 16Q-10-4 78-4', CREAM, 2.6);
  for (const x of [-30, 8, 50]) fill(ctx, sparkle(x, -25, 6), '#ffffff');
}

export function rainBarrel(ctx: Ctx): void {
  plank(ctx, 'M-62-52Q-78 14-58 76Q0 94 58 76Q78 14 62-52z', '#90603c');
  wire(ctx, 'M-68-16Q0 8 68-16M-65 50Q0 72 65 50', '#585878', 7);
  piece(ctx, oval(0, -52, 62, 30), '#a8d4f0', 1, () => {
    fill(ctx, 'M-34-84v32l7 14 7-14v-14h10v20l9 18 9-18v-22h10v14l6 12 6-12v-30z', '#5870b8');
    stroke(ctx, 'M-50-50l16-18M30-34l18-20', fade(CREAM, 0.8), 2.4);
  });
  wire(ctx, oval(0, -52, 62, 30), '#b88454', 6);
  wire(ctx, 'M0 26v16', BRASS, 8);
  wire(ctx, 'M-9 24H9', BRASS, 4);
  piece(ctx, 'M-4 45L0 78 4 45z', '#d8f4ff');
}
