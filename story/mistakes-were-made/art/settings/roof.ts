import {
  across,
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
} from '#art/brush.ts';
import { lightPool } from '#art/lighting.ts';
import { AMBER, CREAM, fade, INK, mix, ROSE } from '#art/palette.ts';
import type { Spots } from '#art/positions.ts';
import { type Ctx, type Frame, HEIGHT, type Light, type Motion, type Setting } from '#art/types.ts';
import { flicker, lantern } from '../../../art/props/candle.ts';
import { paintGarland, paintPaperLantern, paintTent } from '../../../art/props/fair.ts';
import { paintHills } from '../../../art/props/hills.ts';
import { lunasTrunk } from '../../../art/props/luggage.ts';
import { elbowRoom } from '../../../art/props/people.ts';
import { paintForest } from '../../../art/props/pine.ts';
import { paintLoneTower } from '../../../art/props/school.ts';
import { paintGalaxy, paintSky, twinkles } from '../../../art/props/sky.ts';
import { fallingStars, paintStarfall } from '../props/starfall.ts';

const LIGHT: Light = { color: '#ffdca8', from: 'left' };
export const LEADS = 850;

function paintNight(ctx: Ctx, frame: Frame): void {
  const { random } = frame;
  paintSky(ctx, frame, 640, ['#080c38', '#142870', '#2850a8', '#7070c8', '#f0a8b8']);
  paintGalaxy(ctx, random, 0, 260, -0.35);
  paintStarfall(ctx, frame, 400);
  paintHills(ctx, frame, 640, 80, '#5058b0', '#c098d0');
  paintForest(ctx, frame, 670, 40, '#303488', '#9878c0');
  wash(ctx, frame, 666, LEADS, '#58408c', '#302060');
  across(frame, 96, (x, index) => {
    const y = random.between(710, 780);
    glow(ctx, x, y - 10, 110, AMBER, 0.3);
    paintTent(ctx, x, y, random.between(0.16, 0.24), index % 2 ? '#2a7c9c' : '#c42c6c');
    paintGarland(ctx, x, 690, x + 96, 690, 2.6);
    paintPaperLantern(ctx, x + random.between(-40, 40), random.between(520, 660), random.between(2, 6), AMBER);
  });
  for (const [x, scale] of [
    [-620, 1.15],
    [760, 0.95],
  ] as const)
    paintLoneTower(ctx, random, x, 860, scale, '#4848a0');
}

function paintRoof(ctx: Ctx, frame: Frame): void {
  const { random } = frame;
  at(ctx, 350 * elbowRoom(frame), LEADS - 30, {}, () => {
    for (const x of [-26, 22]) rimmed(ctx, `M${x - 15}-250l3-56h-5v-10h34v10h-5l3 56z`, '#683848', '#e8a080', -3, 0);
    rimmed(ctx, 'M-52 0v-226h-10v-26H62v26H52V0z', '#34204c', '#b87878', -3, -2);
    repeat(24, (brick) =>
      fill(
        ctx,
        slab((brick % 3) * 30 - 47 + (Math.floor(brick / 3) % 2) * 8, -218 + Math.floor(brick / 3) * 24, 26, 19),
        fade(ROSE, random() * 0.16),
      ),
    );
  });
  wash(ctx, frame, 806, HEIGHT, '#383470', '#100c2c');
  for (const row of [4, 3, 2, 1, 0])
    across(frame, 56, (x) =>
      rimmed(
        ctx,
        `M${x + (row % 2) * 28 - 27} ${808 + row * 36}h54v22q0 18-27 18t-27-18z`,
        mix('#383474', '#181440', row / 5 + random() * 0.2),
        '#6060a8',
        0,
        2,
      ),
    );
  across(frame, 40, (x) => fill(ctx, sparkle(x, 796, 15), '#201c50'));
  wash(ctx, frame, 800, 814, '#9088d0', '#282458');
  lightPool(ctx, -200, 850, 380, 110, '#d09040');
  at(ctx, 0, LEADS, { scale: 2.7, scaleY: 1.4 }, () => lunasTrunk(ctx));
}

function paintHen(ctx: Ctx): void {
  haze(ctx, 0, 0, 50, 8, INK, 0.7);
  stroke(ctx, 'M-6-22V0l-9 1M8-22V0l-9 2', '#e89838', 3);
  fill(ctx, 'M-34-92q-2-14 6-10q4-10 9-1q9-4 6 9zM-36-76q-4 14 4 12z', '#e03848');
  fill(ctx, 'M-36-86l-12 6 12 4z', AMBER);
  rimmed(
    ctx,
    'M-36-80q0-18 16-16q12 4 12 26q18 8 30-2q6-20 20-22q-2 8 6 8q-4 8 2 12Q46-18 0-18Q-42-22-36-80z',
    linear(ctx, -36, 0, 50, 0, '#ffe090', '#c88040'),
    CREAM,
    -2,
    -1,
  );
  stroke(ctx, 'M-14-54q4 26 38 10M0-48l20-4', '#a86030', 2);
  fill(ctx, oval(-27, -84, 2.4), INK);
}

function paintCompany(ctx: Ctx): void {
  lantern(ctx, -262, LEADS - 30, 1.05);
  at(ctx, 262, LEADS + 26, { scale: 1.05 }, () => paintHen(ctx));
}

export default {
  light: LIGHT,
  back: [paintNight, paintRoof, paintCompany],
  front: [vignette],
  motion: (frame: Frame): Motion[] => [fallingStars(frame, 240), twinkles(frame), flicker(-262, LEADS - 30, 280)],
  spots: (): Spots => ({
    trunk: { x: 105, y: LEADS + 40, size: 140, seat: '#6c2c6c' },
    trunkEnd: { x: -105, y: LEADS + 40, size: 140, seat: '#6c2c6c' },
  }),
} satisfies Setting;
