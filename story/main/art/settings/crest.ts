import {
  across,
  arch,
  at,
  fill,
  haze,
  linear,
  oval,
  radial,
  repeat,
  rimmed,
  sparkle,
  vignette,
  wash,
} from '#art/brush.ts';
import { AMBER, CREAM, fade, GOLD, INK, mix } from '#art/palette.ts';
import type { Spots } from '#art/positions.ts';
import type { Ctx, Frame, Motion, Setting } from '#art/types.ts';
import { candle, flicker } from '../../../art/props/candle.ts';
import { banner } from '../../../art/props/cloth.ts';
import { paintCrest, SEVENTH_PLACE } from '../../../art/props/crest.ts';
import { flagFloor } from '../../../art/props/floor.ts';
import { column, stoneWall } from '../../../art/props/masonry.ts';
import { archedWindow } from '../../../art/props/window.ts';
import { paintDaylight, panesIn } from '../props/daylight.ts';
import { paintMotto } from '../props/motto.ts';
import { paintTorch } from '../props/torch.ts';

const CREST = { x: 0, y: 326, scale: 1.95 };
const TORCHES = [-322, 322];

const SPOTS = {
  seventhStar: {
    x: CREST.x + (SEVENTH_PLACE.x - 9) * CREST.scale,
    y: CREST.y + SEVENTH_PLACE.y * CREST.scale,
    size: 130,
  },
  tree: { x: CREST.x, y: CREST.y, size: 480 },
  motto: { x: 0, y: 592, size: 270 },
  candles: { x: 0, y: 690, size: 210 },
};

function paintHall(ctx: Ctx, frame: Frame): void {
  stoneWall(ctx, frame, 760, '#170e34', '#3a1e52', '#40224e', '#1e1238');
  flagFloor(ctx, frame, 760, '#4a2a58', '#120a28');
  across(frame, 62, (x) => {
    rimmed(ctx, arch(x, 752, 46, 104), '#1a0f34', '#6a4070', 0, 2);
    fill(ctx, sparkle(x + 31, 652, 7), '#6a4070');
  });
  wash(ctx, frame, 622, 642, '#a06880', '#3a2050', '#150c2c');
  for (const side of [-1, 1]) {
    archedWindow(ctx, side * 740, 580, 130, 400, '#4a2c62', panesIn(frame, ['#141458', '#4a48b0', '#a888e0']));
    banner(ctx, side * 560, 90, 1.45, '#7a2464');
    for (const x of [440, 900]) column(ctx, side * x, 780, 74, 800, '#341e52', '#f0a078', -side);
  }
}

function paintCarving(ctx: Ctx, { writing }: Frame): void {
  fill(ctx, oval(0, 334, 300), fade(INK, 0.4));
  rimmed(
    ctx,
    oval(0, 322, 294),
    linear(ctx, -294, 0, 294, 0, '#a86468', '#46285e', '#46285e', '#a86468'),
    '#c890a0',
    0,
    -3,
  );
  fill(ctx, oval(0, 322, 272), radial(ctx, 0, 322, 272, INK, '#170d34', '#2e1848'));
  for (const flip of [false, true]) {
    repeat(17, (_, share) =>
      at(ctx, 0, 322, { flip }, () =>
        at(ctx, 0, 0, { angle: 0.25 + share * 2.2 }, () => {
          for (const angle of [-0.4, 0.55]) {
            at(ctx, 0, 262, { angle }, () =>
              rimmed(
                ctx,
                'M0 0q-22-19-52 0q28 16 52 0',
                mix('#5a3870', '#c88068', Math.sin(share * 2.7)),
                '#ffd0a0',
                0,
                2,
              ),
            );
          }
        }),
      ),
    );
  }
  paintCrest(ctx, CREST.x, CREST.y, CREST.scale);
  at(ctx, SPOTS.motto.x, SPOTS.motto.y, {}, () => paintMotto(ctx, writing.motto));
}

function paintTorchlight(ctx: Ctx, { random }: Frame): void {
  for (const x of TORCHES) {
    paintTorch(ctx, x, 384, 0.95);
    haze(ctx, x * 0.7, 820, 260, 46, AMBER, 0.25);
  }
  // Flakes of gilding still lie where they fell.
  repeat(22, () => fill(ctx, oval(random.between(10, 130), random.between(772, 800), random.between(1, 4), 1.2), GOLD));
  rimmed(ctx, 'M-104 786v-14h10l6-50h-16v-14h208v14H88l6 50h10v14z', '#2e1a48', '#c88880', 0, -3);
  for (const [x, scale] of [
    [-78, 0.7],
    [-54, 0.95],
    [-28, 0.6],
    [-4, 0.85],
    [22, 0.65],
    [46, 0.8],
  ] as const)
    candle(ctx, x, 709, scale);
  candle(ctx, 80, 709, 0.9, null);
}

function paintDrapes(ctx: Ctx, frame: Frame): void {
  for (const x of [frame.left, frame.right]) {
    at(ctx, x, 0, { flip: x > 0 }, () => {
      rimmed(ctx, 'M-9-9H210Q40 40 8 230V760q30 10 34 60l24 10v50l60 14v120H-9z', INK, '#6a3448', 2, 1);
    });
  }
}

export default {
  light: { color: '#ffc088', from: 'left' },
  back: [paintHall, paintCarving, paintTorchlight, paintDaylight],
  front: [paintDrapes, vignette],
  motion: (): Motion[] => [
    ...TORCHES.flatMap((x): Motion[] => [
      flicker(x, 340, 380),
      {
        sprite: { shape: 'ember', color: AMBER },
        size: 14,
        additive: true,
        area: { x: x - 16, y: 300, width: 32, height: 30 },
        count: 9,
        life: 3,
        velocity: [0, -70],
        wander: 14,
      },
    ]),
    {
      sprite: { shape: 'sparkle', color: CREAM },
      size: 26,
      additive: true,
      area: { x: -140, y: 150, width: 280, height: 120 },
      count: 4,
      life: 4,
    },
  ],
  spots: (): Spots => SPOTS,
} satisfies Setting;
