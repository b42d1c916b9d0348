import { across, at, fill, linear, oval, repeat, rimmed, stroke, vignette } from '#art/brush.ts';
import { lightPool } from '#art/lighting.ts';
import { fade, INK, mix } from '#art/palette.ts';
import type { Spots } from '#art/positions.ts';
import type { Ctx, Frame, Motion, Setting } from '#art/types.ts';
import { bookcase } from '../../../art/props/books.ts';
import { flicker } from '../../../art/props/candle.ts';
import { bystander } from '../../../art/props/crowd.ts';
import { flagFloor } from '../../../art/props/floor.ts';
import { driftingMist, paintMist } from '../../../art/props/hills.ts';
import { COLD, KEYHOLE_HEIGHT, paintHollowDoor, paintSpill } from '../../../art/props/hollow-door.ts';
import { paintHooded } from '../../../art/props/hooded.ts';
import { stoneWall } from '../../../art/props/masonry.ts';
import { loosePages, page } from '../../../art/props/pages.ts';
import { along, type Curve, paintRoot, tendril } from '../../../art/props/roots.ts';

const SILL = 735;
const KEYHOLE_Y = SILL - KEYHOLE_HEIGHT;

const SPOTS = {
  keyhole: { x: 0, y: KEYHOLE_Y + 6, size: 170 },
  seam: { x: 0, y: KEYHOLE_Y + 190, size: 110 },
  step: { x: 0, y: SILL, size: 300 },
  pages: { x: -170, y: 330, size: 240 },
  tube: { x: 310, y: 440, size: 100 },
  grooves: { x: 0, y: SILL + 62, size: 140 },
};

/** The Door's size, as a share of its usual one. It shrinks as people own up. */
function scaleIn({ scenery }: Frame): number {
  if (scenery.includes('doorCupboard')) return 0.34;
  return scenery.includes('doorShrunk') ? 0.64 : 1;
}

/** Nothing is drawn toward a Door that has shut or shrunk. */
function isHungry(frame: Frame): boolean {
  return scaleIn(frame) === 1 && !frame.scenery.includes('doorShut');
}

function paintCavern(ctx: Ctx, frame: Frame): void {
  const { random } = frame;
  stoneWall(ctx, frame, SILL, '#070618', '#181c48', '#39508a');
  for (const side of [-1, 1])
    repeat(2, (index) => {
      const x = side * (560 + index * 400);
      // Cases from the archive overhead, which the roots have dragged down.
      at(ctx, x, SILL + 30, { angle: -side * (0.2 - index * 0.1) }, () =>
        bookcase(ctx, random, -100, 0, 200, 400, 5, ['#1f2858', 0.8]),
      );
    });
  across(frame, 70, (x) => {
    const curve: Curve = [
      x * 1.3,
      -30,
      x * 1.4,
      250,
      x + random.between(-90, 90),
      420,
      x * 0.9,
      random.between(450, 800),
    ];
    paintRoot(ctx, random, curve, random.between(14, 44), { color: '#151840', rim: '#3c508c', toward: -Math.sign(x) });
  });
  paintMist(ctx, frame, SILL, 230, '#6f94d0', 0.5);
  for (const side of [-1, 1]) lightPool(ctx, side * 380, 400, 420, 460, '#809860', 0.8);
}

function paintThreshold(ctx: Ctx, frame: Frame): void {
  flagFloor(ctx, frame, SILL, '#2b3868', '#0b0920');
  const [scale, isSealed] = [scaleIn(frame), frame.scenery.includes('doorShut')];
  const open = frame.scenery.includes('doorAjar') ? 0.2 : 0;
  at(ctx, 0, SILL, { scale: 1.04 * scale, scaleY: scale }, () =>
    paintHollowDoor(ctx, frame.random, { open, isSealed }),
  );
  if (!isSealed) paintSpill(ctx, SILL, 390 * scale, 0.75);
  // Elara, a long way in.
  if (frame.scenery.includes('elaraFarIn'))
    at(ctx, 0, SPOTS.seam.y, { alpha: 0.8, scale: 0.9 }, () =>
      fill(ctx, 'M6-17a4 4 0 1 0-3 1L-14-11v2L1-10L-12-4v2L0-5L-9 18H9L8-13z', '#54508c'),
    );
  // Two gaps in the light under the Door, as wide apart as somebody's feet.
  for (const flip of isHungry(frame) ? [false, true] : [])
    at(ctx, 0, SILL, { flip }, () =>
      fill(ctx, 'M14-7h28L104 190H22z', linear(ctx, 0, 0, 0, 60, '#04030c', fade(INK, 0.3), fade(INK, 0))),
    );
  for (const x of [frame.left, 110])
    loosePages(
      ctx,
      frame.random,
      { x, y: SILL + 30, width: frame.right - 110, height: 110 },
      frame.right / 50,
      '#7f90c0',
    );
}

function paintGrip(ctx: Ctx, { random, right }: Frame): void {
  const bark = { color: '#0a0920', rim: '#6c92cc', toward: -1 };
  for (const flip of [false, true])
    at(ctx, 0, 0, { flip }, () => {
      const roots: Curve[] = [
        [330, -60, 480, 300, 150, 520, 400, 800],
        [200, -60, 370, 160, 200, 380, 250, 770],
        [560, -60, 380, 200, 560, 600, 290, 780],
        [420, -20, 300, 130, 180, 60, 96, 220],
        [110, -50, 130, 20, 40, 60, 50, 150],
        [Math.max(900, right + 60), 790, 600, 620, 420, 800, 190, 700],
      ];
      for (const [index, curve] of roots.entries())
        at(ctx, random.between(-14, 14), random.between(-24, 10), {}, () =>
          paintRoot(ctx, random, curve, 96 - (index % 5) * 15 - random() * 16, bark),
        );
    });
}

function paintSpeakingTube(ctx: Ctx): void {
  stroke(ctx, 'M346 0V400q0 40-26 44', '#14383c', 11);
  stroke(ctx, 'M343 0V400q0 34-22 40', '#4c9c8c', 2);
  rimmed(ctx, 'M326 437q-16 0-28-18v54q12-20 28-21z', '#1c5450', '#7cd0b8', -1, -2);
  rimmed(ctx, oval(297, 446, 8, 27), INK, '#7cd0b8', -3, 0);
}

function paintFollowers(ctx: Ctx, frame: Frame): void {
  if (!frame.scenery.includes('followers')) return;
  repeat(6, (index) => {
    for (const flip of [false, true])
      at(
        ctx,
        (flip ? 1 : -1) * (760 - index * 96),
        SILL + 20 + (index % 2) * 14,
        { flip, scale: 0.8 + (index % 3) * 0.06 },
        () => paintHooded(ctx, { robe: '#281c50', rim: '#6c92cc' }),
      );
  });
}

/** Those whom Lucan gave to the Door keep to the wall. The smallest has a borrowed scarf. */
function paintReturned(ctx: Ctx, { scenery, random }: Frame): void {
  if (!scenery.includes('threeReturned')) return;
  for (const [x, scale] of [
    [20, 1.25],
    [-110, 1.2],
    [-46, 0.85],
  ] as const)
    bystander(ctx, random, x, SILL + 34, scale, '#48448c', '#e8c8c0');
  stroke(ctx, `M-62 ${SILL - 84}q16 8 32 0m-8 4l4 30`, '#f2b040', 9);
}

function paintDrawnPages(ctx: Ctx, frame: Frame): void {
  if (!isHungry(frame)) return;
  const { random } = frame;
  const streams: Curve[] = [
    [-620, 90, -300, 120, -260, 400, -24, KEYHOLE_Y],
    [600, 420, 380, 160, 170, 200, 24, KEYHOLE_Y - 10],
  ];
  for (const stream of streams)
    repeat(9, (_, share) => {
      const { x, y, angle } = along(stream, share ** 0.8 * 0.96);
      const scale = 0.2 + Math.hypot(x, y - KEYHOLE_Y) / 520;
      const place = { scale, scaleY: scale * random.between(0.5, 1), angle: angle + random() * 2 };
      at(ctx, x, y + random.between(-30, 30) * scale, place, () => page(ctx, random, mix('#66709f', '#e8f4ff', share)));
    });
}

function paintNearRoots(ctx: Ctx, { random, right }: Frame): void {
  const bark = { color: '#040209', rim: '#222c58', toward: -1 };
  for (const flip of [false, true])
    at(ctx, 0, 0, { flip }, () => {
      paintRoot(ctx, random, [right - 10, -60, right - 30, 100, right + 50, 220, right, 420], 130, bark);
      paintRoot(ctx, random, [right + 60, 900, right - 100, 1020, right - 180, 930, right - 350, 1010], 100, bark);
    });
}

function motion(frame: Frame): Motion[] {
  if (!isHungry(frame)) return [driftingMist(0, SILL + 10, COLD)];
  const drawnIn = (side: number): Motion => ({
    sprite: { shape: 'page', color: '#b9c9ee' },
    area: { x: side * 380 - 50, y: 260, width: 100, height: 240 },
    velocity: [side * -44, 4],
    count: 4,
    life: 9,
    size: 44,
    wander: 16,
    tumble: 0.7,
  });
  return [
    { ...flicker(0, KEYHOLE_Y, 380, COLD, 0.4), period: 5, flicker: 0.9 },
    drawnIn(-1),
    drawnIn(1),
    {
      sprite: { shape: 'mote', color: COLD },
      area: { x: -30, y: 160, width: 60, height: 570 },
      count: 16,
      life: 5,
      size: 10,
      scatter: 14,
      additive: true,
    },
    driftingMist(0, SILL + 10, COLD),
  ];
}

/** The step, and the marks of two heels that dug in against it and were dragged away. */
function paintGrooves(ctx: Ctx, { random }: Frame): void {
  at(ctx, 0, SILL, {}, () => {
    rimmed(ctx, 'M-204 1H204l10 8v11H-214V9z', '#28305c', fade(COLD, 0.6), 0, -8);
    for (const side of [-1, 1]) {
      const groove: Curve = [side * 30, 21, side * 32, 80, side * 42 + 6, 160, side * 58, 300];
      const lip = linear(ctx, 0, 20, 0, 220, COLD, fade(COLD, 0.6), fade(COLD, 0));
      fill(ctx, tendril(groove, 25, 0.6), lip);
      fill(ctx, tendril(groove, 18, 0.4), linear(ctx, 0, 20, 0, 190, '#020108', '#161c44'));
      stroke(ctx, tendril(groove, 7, 0.5), fade(COLD, 0.2), 0.7);
      repeat(16, () => {
        const { x, y } = along(groove, random() ** 2 * 0.5);
        fill(
          ctx,
          oval(x + random.pick([-1, 1]) * random.between(13, 21), y + 3, random.between(0.8, 2.4), 1),
          '#8ca8dc',
        );
      });
    }
  });
}

export default {
  light: { color: COLD, from: 'right' },
  back: [
    paintCavern,
    paintThreshold,
    paintGrooves,
    paintGrip,
    paintSpeakingTube,
    paintFollowers,
    paintReturned,
    paintDrawnPages,
  ],
  front: [paintNearRoots, vignette],
  motion,
  spots: (): Spots => SPOTS,
} satisfies Setting;
