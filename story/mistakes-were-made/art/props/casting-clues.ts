import { at, fill, haze, oval, repeat, slab, stroke, TURN } from '#art/brush.ts';
import { AMBER, CREAM, fade, GOLD, NAVY } from '#art/palette.ts';
import { seeded } from '#art/random.ts';
import type { Ctx } from '#art/types.ts';
import { bead, piece, plank, WOOD, wire } from '../../../art/things/parts/solids.ts';

/** A bird 70 long, flying left with the mail in its beak. */
export function mailBird(ctx: Ctx, isPostcard: boolean): void {
  fill(ctx, 'M0-2Q4-26 22-32Q18-14 10 0z', '#8088c0');
  fill(ctx, 'M-24-3l7-3q6-7 13 0Q10-4 30-8l-6 7 8 4Q0 14-15 1z', '#404890');
  fill(ctx, 'M-6-2Q-10-26 6-36Q12-16 8 2z', '#5c68b0');
  fill(ctx, 'M-27-2l9-4v5z', AMBER);
  fill(ctx, oval(-13, -4, 1.2), CREAM);
  at(ctx, -24, 10, { angle: 0.25 }, () => {
    fill(ctx, slab(-14, -10, 28, 19, 1), isPostcard ? '#38a0d0' : '#fffcf0');
    if (isPostcard) fill(ctx, 'M-14 9V3l9-7 8 7 11-3v9z', '#f8d070');
    stroke(
      ctx,
      isPostcard ? 'M-14-10h28V9h-28z' : 'M-14-10h28V9h-28zL0 2l14-12',
      isPostcard ? '#ffffff' : '#9878a0',
      1,
    );
    if (!isPostcard) fill(ctx, oval(0, 2, 2.4), '#d83848');
  });
}

/** A patch of breath 110 wide, wiped clear where a nose was pressed. */
export function nosePrint(ctx: Ctx): void {
  const random = seeded('breath');
  for (const reach of [66, 58, 50]) haze(ctx, 0, 0, reach, reach * 0.76, '#f0f8ff', 0.8);
  repeat(70, () =>
    fill(ctx, oval(random.between(-36, 36), random.between(-26, 26), random.between(0.4, 1.1)), '#78a8c055'),
  );
  fill(ctx, 'M0-20C6-20 6-8 10-3C20 2 15 13 7 11Q0 16-7 11C-15 13-20 2-10-3C-6-8-6-20 0-20z', '#6894a8');
  for (const side of [-1, 1]) fill(ctx, oval(side * 7, 7, 3.6, 2.2, side * -0.4), '#f4f8ff');
  stroke(ctx, 'M-4 0q4-3 8 0', '#a8c8d8', 1.4);
}

/** The top and front of a school desk, across the bottom of a thing's picture. Things stand at y = 50. */
export function deskTop(ctx: Ctx): void {
  plank(ctx, 'M-90 66H90V88q-90 10-180 0z', '#884c44');
  piece(ctx, 'M-96 70l18-44H78l18 44z', '#dca470', 2, () => stroke(ctx, 'M-84 42H84M-90 56H90', fade(WOOD, 0.25), 1));
}

/** The classroom clock, with a dial 74 wide. A bird marks the half hour, when the mail comes. */
export function wallClock(ctx: Ctx, minutesPastTen: number): void {
  piece(ctx, 'M-20 30h40v44L0 88l-20-14z', '#683848', 3);
  wire(ctx, 'M0 40l3 26', GOLD, 2);
  bead(ctx, 3, 68, 7);
  piece(ctx, oval(0, 0, 46), '#8c5050', 4);
  piece(ctx, oval(0, 0, 37), CREAM);
  repeat(12, (hour) => at(ctx, 0, 0, { angle: (hour * TURN) / 12 }, () => stroke(ctx, 'M0-34v4', NAVY, 1.6)));
  at(ctx, 1, 27, { scale: 0.3 }, () => mailBird(ctx, false));
  at(ctx, 0, 0, { angle: ((10 + minutesPastTen / 60) * TURN) / 12 }, () => stroke(ctx, 'M0 2V-18', NAVY, 3.4));
  at(ctx, 0, 0, { angle: (minutesPastTen * TURN) / 60 }, () => stroke(ctx, 'M0 3V-22', NAVY, 2.2));
  bead(ctx, 0, 0, 3);
}
