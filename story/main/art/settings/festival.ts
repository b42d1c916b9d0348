import { across, at, fill, haze, repeat, sparkle, vignette, wash } from '#art/brush.ts';
import { AMBER, fade, GOLD, INK, ROSE } from '#art/palette.ts';
import type { Spots } from '#art/positions.ts';
import type { Ctx, Frame, Motion, Setting } from '#art/types.ts';
import { flicker } from '../../../art/props/candle.ts';
import { bystander, crowd } from '../../../art/props/crowd.ts';
import { paintGarland, paintMeteor, paintPaperLantern, paintTent } from '../../../art/props/fair.ts';
import { fireflies, paintFerns, paintGrass } from '../../../art/props/foliage.ts';
import { paintHills } from '../../../art/props/hills.ts';
import { paintForest } from '../../../art/props/pine.ts';
import { paintSchool } from '../../../art/props/school.ts';
import { paintGalaxy, paintSky } from '../../../art/props/sky.ts';

const SPOTS = {
  stars: { x: 0, y: 190, size: 420 },
  towers: { x: 0, y: 420, size: 380 },
};

/** On the eve, the stars have not begun to fall. */
const isEve = ({ scenery }: Frame): boolean => scenery.includes('starfallEve');

function paintStarfall(ctx: Ctx, frame: Frame): void {
  const { random } = frame;
  paintSky(ctx, frame, 620, ['#0c0a34', '#22166c', '#522494', '#b0449c', '#ff9c88']);
  paintGalaxy(ctx, random, 0, 220, -0.85);
  if (!isEve(frame))
    across(frame, 74, (x, index) =>
      at(ctx, x, random.between(90, 400), {}, () =>
        paintMeteor(
          ctx,
          index % 3 ? random.between(60, 140) : random.between(200, 330),
          random.pick([GOLD, '#8fd8ff', ROSE]),
        ),
      ),
    );
  paintHills(ctx, frame, 610, 130, '#62308f', '#d8689c');
  paintSchool(ctx, SPOTS.towers.x, SPOTS.towers.y + 170, 0.62, { air: '#7a3890', distance: 0.14, rim: '#ffd0c0' });
  paintForest(ctx, frame, 630, 60, '#35206c', '#8a3c84');
}

function paintLawn(ctx: Ctx, frame: Frame): void {
  const { random, left, right } = frame;
  wash(ctx, frame, 620, 1000, '#8a448000', '#7a3c78', '#4a2664', '#2a184c', '#1a1038', '#100a28', INK);
  across(frame, 128, (x, index) => {
    paintGarland(ctx, x, 586, x + 128, 586, 4);
    if (index) paintTent(ctx, x, 672 + random() * 10, 0.38, random.pick(['#3a8ca4', '#c43c7c', '#5a44c0']));
  });
  haze(ctx, 0, 730, 380, 80, AMBER, 0.6);
  crowd(ctx, random, left, right, 706, 0.3, '#3a1c54', '#ffc088');
  for (const [x, y, scale, color] of [
    [-350, 760, 1.3, '#c42c6c'],
    [360, 756, 1.2, '#2a7c9c'],
    [-720, 790, 1.5, '#4a3cb8'],
    [730, 796, 1.6, '#a8348c'],
  ] as const) {
    paintTent(ctx, x, y, scale, color);
  }
  for (const x of [-110, -76, 60, 96, 124, -560, 540]) {
    haze(ctx, x, 766, 34, 7, INK, 0.6);
    bystander(ctx, random, x, 764, 0.52, '#241240', GOLD);
  }
  paintGarland(ctx, -350, 440, -720, 420, 11);
  paintGarland(ctx, 360, 460, 730, 400, 11);
  repeat(70, () =>
    fill(
      ctx,
      sparkle(random.between(left, right), random.between(780, 900), random.between(2, 6)),
      fade(random.pick([GOLD, ROSE]), 0.6),
    ),
  );
}

function paintNearLanterns(ctx: Ctx, frame: Frame): void {
  paintGarland(ctx, frame.left - 20, 150, frame.left * 0.2, -60, 21);
  paintGarland(ctx, frame.right * 0.3, -60, frame.right + 20, 120, 21);
  paintGrass(ctx, frame, 925);
  paintFerns(ctx, frame);
}

function festivalMotion(frame: Frame): Motion[] {
  const { left: x, width } = frame;
  const meteor = (ctx: Ctx): void => at(ctx, -40, 44, {}, () => paintMeteor(ctx, 130, GOLD));
  const skyLantern = (ctx: Ctx): void => paintPaperLantern(ctx, 0, 0, 8, AMBER);
  const falling: Motion = {
    sprite: { paint: meteor },
    size: 140,
    additive: true,
    area: { x: x + 150, y: -40, width, height: 160 },
    count: 7,
    life: 2.2,
    velocity: [-132, 150],
  };
  return [
    ...(isEve(frame) ? [] : [falling]),
    {
      sprite: { paint: skyLantern },
      size: 64,
      area: { x, y: 430, width, height: 150 },
      count: 9,
      life: 16,
      velocity: [3, -14],
      wander: 10,
    },
    fireflies(frame),
    flicker(-350, 720, 260),
    flicker(360, 720, 260),
  ];
}

export default {
  light: { color: '#ffc890', from: 'left' },
  back: [paintStarfall, paintLawn],
  front: [paintNearLanterns, vignette],
  motion: festivalMotion,
  spots: (): Spots => SPOTS,
} satisfies Setting;
