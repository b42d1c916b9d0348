import {
  across,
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
  stroke,
  vignette,
  wash,
} from '#art/brush.ts';
import { dust, lightPool } from '#art/lighting.ts';
import { CREAM, GOLD, INK, SILVER } from '#art/palette.ts';
import type { Ctx, Frame, Motion, Setting, Spot } from '#art/types.ts';
import { drape } from '../../../art/props/cloth.ts';
import { RED_INK } from '../../../art/things/parts/papers.ts';
import { wisp } from '../../../art/things/parts/solids.ts';
import { nearTimbers, paneling, plankDoor, wallpaper } from '../props/joinery.ts';
import { chalkCross, crockery, hammers, kitchenClock, shavingMirror, stove } from '../props/kitchen-things.ts';

const FLOOR = 730;
const LAMP = { x: -40, y: 170 };
const PIANO = 225;

function paintRoom(ctx: Ctx, frame: Frame): void {
  wallpaper(ctx, frame, FLOOR, '#483060', '#b07868');
  paneling(ctx, frame, 590, FLOOR + 2, '#684050', GOLD);
  wash(ctx, frame, FLOOR, 1000, '#884860', '#482848');
  repeat(6, (row) => {
    const [near, far] = [1 + (row + 1) * 0.16, 1 + row * 0.16];
    const [top, bottom] = [FLOOR + (far - 1) * 290, FLOOR + (near - 1) * 290];
    across(frame, 76, (x, index) => {
      if ((index + row) % 2)
        fill(ctx, `M${x * far} ${top}h${76 * far}L${(x + 76) * near} ${bottom}H${x * near}z`, '#34264c');
    });
  });
  fill(ctx, slab(-690, 230, 200, 270), '#181848');
  for (const side of [-1, 1]) drape(ctx, -590 + side * 120, 200, -side * 130, 360, '#a02840', GOLD);
  plankDoor(ctx, 610, FLOOR + 2, 1.1, '#38886c', '#584060');
  repeat(9, (stripe) => fill(ctx, `M${520 + stripe * 20} 748h20l14 40h-20z`, stripe % 2 ? CREAM : RED_INK));
  lightPool(ctx, LAMP.x, 420, 620, 520, '#b88040');
  stroke(ctx, `M${LAMP.x} 0V${LAMP.y - 40}`, INK, 4);
  glow(ctx, LAMP.x, LAMP.y + 10, 170, GOLD, 0.55);
  fill(ctx, oval(LAMP.x, LAMP.y + 4, 18), CREAM);
  rimmed(ctx, `M${LAMP.x - 64} ${LAMP.y}q10-50 64-50t64 50z`, '#287858', GOLD, 0, 3);
}

function paintPiano(ctx: Ctx): void {
  const wood = linear(ctx, -140, 0, 140, 0, '#684058', '#281830');
  at(ctx, PIANO, 770, {}, () => {
    haze(ctx, 0, 0, 200, 24, INK, 0.8);
    cutout(ctx, slab(-130, -320, 260, 316, 8), wood);
    rimmed(
      ctx,
      'M-142-396H142L130-322H-130z',
      linear(ctx, -140, -400, 140, -320, '#181028', '#685088', '#181028'),
      GOLD,
      0,
      -2,
    );
    rimmed(ctx, slab(76, -338, 44, 14), '#38986c', CREAM, 0, -2);
    at(ctx, 0, -234, { scale: 1.2, scaleY: 0.85 }, () => hammers(ctx, '#40304c', false));
    fill(ctx, 'M-128-156h256l10 24h-276z', CREAM);
    repeat(29, (key, share) => {
      if (key % 7 !== 0 && key % 7 !== 3) stroke(ctx, `M${share * 250 - 125} -154l${share * 10 - 5} 11`, INK, 4.5);
    });
    rimmed(ctx, slab(-144, -132, 288, 20, 6), wood, GOLD, -2, -2);
    haze(ctx, -10, 70, 90, 14, INK, 0.8);
    stroke(ctx, 'M-46 14q-10 26-2 54M26 14q10 26 2 54M-50 46h80', '#482438', 9);
    rimmed(ctx, slab(-62, -8, 104, 26, 12), '#982840', '#f89078', -2, -3);
  });
}

function paintFittings(ctx: Ctx): void {
  at(ctx, -270, 300, { scale: 0.95 }, () => crockery(ctx));
  at(ctx, -50, 340, { scale: 0.62 }, () => kitchenClock(ctx));
  at(ctx, 260, 250, { scale: 0.62 }, () => shavingMirror(ctx));
  rimmed(ctx, 'M-64 470V440H30V0h28V468z', '#302c48', '#8880a8', -3, -3);
  haze(ctx, -130, 776, 170, 22, INK, 0.8);
  at(ctx, -130, 630, { scale: 2.1 }, () => stove(ctx));
  wisp(ctx, -246, 548, 90);
  chalkCross(ctx, -290, 812, 40);
}

/** The Door is taking this evening, from the edges inward. */
function paintFading(ctx: Ctx, { left, right }: Frame): void {
  for (const x of [left, right]) for (const y of [60, 480, 860]) haze(ctx, x, y, right * 0.34, 340, SILVER, 0.5);
}

export default {
  light: { color: '#ffd8a0', from: 'left' },
  back: [paintRoom, paintPiano, paintFittings, paintFading],
  front: [(ctx: Ctx, frame: Frame): void => nearTimbers(ctx, frame, '#8878a8'), vignette],
  motion: (): Motion[] => [dust({ x: -300, y: 200, width: 600, height: 500 }, GOLD, 14)],
  spots: (): Record<string, Spot> => ({
    hammers: { x: PIANO, y: 540, size: 170 },
    lid: { x: PIANO, y: 405, size: 130 },
    mirror: { x: 255, y: 250, size: 110 },
    clock: { x: -50, y: 340, size: 110 },
    dresser: { x: -270, y: 300, size: 175 },
    stove: { x: -150, y: 660, size: 240 },
  }),
} satisfies Setting;
