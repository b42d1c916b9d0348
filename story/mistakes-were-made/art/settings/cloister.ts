import { across, at, fill, haze, linear, oval, radial, repeat, rimmed, slab, stroke, vignette } from '#art/brush.ts';
import { write } from '#art/lettering.ts';
import { CREAM, fade, INK } from '#art/palette.ts';
import type { Spots } from '#art/positions.ts';
import type { Ctx, Frame, Setting } from '#art/types.ts';
import { HANDS } from '../../../art/hands.ts';
import { crowd } from '../../../art/props/crowd.ts';
import { paintLeaves } from '../../../art/props/foliage.ts';
import { lunasTrunk } from '../../../art/props/luggage.ts';
import { archway, column } from '../../../art/props/masonry.ts';
import { paintThread } from '../../../art/props/moment.ts';
import { paintSchool } from '../../../art/props/school.ts';
import { paintRipples } from '../../../art/props/water.ts';
import { yellowButton } from '../props/button.ts';
import { paintAfternoon, paintNearFerns, paintPaving, paintTrees, paintWall, SUN, weather } from '../props/grounds.ts';

const WATER = '#a8e8f4';
const FOUNTAIN = { x: 20, y: 716 };
const TRUNK = { x: 190, y: 846 };

const SPOTS = {
  trunk: { x: TRUNK.x + 62, y: TRUNK.y + 4, size: 140, seat: '#6c2c6c' },
  trunkEnd: { x: TRUNK.x - 62, y: TRUNK.y + 4, size: 140, seat: '#6c2c6c' },
  marks: { x: -170, y: 790, size: 260 },
  button: { x: -70, y: 650, size: 120 },
  post: { x: -150, y: 560, size: 200 },
};

function paintCourt(ctx: Ctx, frame: Frame): void {
  paintAfternoon(ctx, frame, 320);
  paintSchool(ctx, 90, 440, 0.68, { air: '#b098d0', distance: 0.45 });
  paintWall(ctx, frame, 300, 690);
  paintPaving(ctx, frame, 688);
  across(frame, 210, (x) => {
    archway(ctx, x + 20, 690, 136, 290, '#b88ca0', '#201844', '#3c2c60', '#6c4878');
    column(ctx, x + 125, 696, 26, 390, '#8c6494', SUN, -1);
    paintLeaves(ctx, frame.random, x + 110, 320, 52, ['#783850', '#c86848', '#f0a858']);
  });
}

function paintFountain(ctx: Ctx, { random }: Frame): void {
  const stone = (half: number): CanvasGradient => linear(ctx, -half, 0, half, 0, '#ffe0c8', '#b890b0', '#605090');
  at(ctx, FOUNTAIN.x, FOUNTAIN.y, {}, () => {
    haze(ctx, 20, 44, 200, 26, INK, 0.6);
    fill(ctx, 'M-140 0v30q140 44 280 0V0z', stone(140));
    fill(ctx, oval(0, 0, 142, 25), '#e8c8c8');
    fill(ctx, oval(0, 0, 126, 19), radial(ctx, 0, 0, 130, '#e0faff', '#70b8dc', '#4868b0'));
    paintRipples(ctx, 0, 2, 110, CREAM);
    fill(ctx, 'M-28 4q20-16 16-40q-14-20 2-40L-5-200H5l5 124q16 20 2 40q-4 24 16 40z', stone(22));
    for (const [y, half, fall] of [
      [-100, 78, 100],
      [-176, 44, 74],
    ] as const) {
      fill(ctx, `M${-half} ${y}q12 26 ${half} 32q${half - 12} -6 ${half} -32z`, stone(half));
      fill(ctx, oval(0, y, half, half / 8), WATER);
      repeat(18, () => {
        const x = Math.sin(random() * 7) * half;
        stroke(ctx, `M${x} ${y + 3}q${x * 0.3} 4 ${x * 0.36} ${fall}`, fade(WATER, 0.45), random.between(0.6, 2));
      });
    }
    fill(ctx, 'M5-256a28 28 0 1 0 23 39a23 23 0 0 1-23-39z', stone(28));
  });
}

function paintBenchAndPost(ctx: Ctx): void {
  haze(ctx, -330, 770, 110, 14, INK, 0.6);
  rimmed(ctx, 'M-400 770v-44h-14v-16h170v16h-14v44h-22v-44h-98v44z', '#8c6890', SUN, 0, -5);
  rimmed(ctx, 'M-162 724V520q-12-4-6-16a18 18 0 1 1 36 0q6 12-6 16V724z', '#684878', SUN, -4, 0);
  haze(ctx, -150, 566, 16, 36, CREAM, 0.6);
}

function paintChalk(ctx: Ctx, frame: Frame): void {
  const tick = (x: number, y: number, scaleY: number): void =>
    at(ctx, x, y, { scaleY }, () => stroke(ctx, 'M-8-2l6 8 11-17', '#ffffff', 3));
  if (frame.scenery.includes('mmTicks')) {
    across(frame, 210, (x) => tick(x + 125, frame.random.between(540, 580), 1));
    tick(-150, 570, 1);
  }
  if (!frame.scenery.includes('mmElevenMarks')) return;
  repeat(11, (step) => {
    const [x, y] = [-330 + step * 29, 796 - step * 2 + Math.sin(step * 1.3) * 8];
    for (const hand of [-7, 7]) tick(x, y + hand, 0.45);
  });
}

function paintBelongings(ctx: Ctx, { scenery, writing }: Frame): void {
  if (scenery.includes('mmThreadRing')) paintThread(ctx, oval(TRUNK.x + 60, TRUNK.y, 330, 62), 2);
  if (scenery.includes('mmButton')) yellowButton(ctx, SPOTS.button.x, SPOTS.button.y, 14);
  if (!scenery.includes('mmTrunk')) return;
  at(ctx, TRUNK.x, TRUNK.y - 8, { scale: 1.9, scaleY: 1 }, () => lunasTrunk(ctx));
  fill(ctx, slab(TRUNK.x - 52, TRUNK.y - 80, 104, 20), '#e8d4c0');
  write(
    ctx,
    writing.name,
    { ...HANDS.painted, color: '#341648' },
    { x: TRUNK.x - 49, y: TRUNK.y - 79, width: 98, height: 18 },
  );
}

function paintVisitors(ctx: Ctx, { random, left, right, scenery }: Frame): void {
  if (!scenery.includes('mmVisitors')) return;
  crowd(ctx, random, left, -190, 716, 1.1, '#584070', SUN);
  crowd(ctx, random, 220, right, 716, 1.1, '#584070', SUN);
}

export default {
  light: { color: SUN, from: 'left' },
  back: [paintCourt, paintVisitors, paintFountain, paintBenchAndPost, paintChalk, paintTrees, paintBelongings],
  front: [paintNearFerns, vignette],
  motion: weather,
  spots: (): Spots => SPOTS,
} satisfies Setting;
