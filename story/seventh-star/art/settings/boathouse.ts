import {
  across,
  at,
  fill,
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
  within,
} from '#art/brush.ts';
import { lightPool } from '#art/lighting.ts';
import { AMBER, CREAM, fade, GOLD, INK, mix } from '#art/palette.ts';
import type { Spots } from '#art/positions.ts';
import type { Ctx, Frame, Motion, Setting, Spot } from '#art/types.ts';
import { bookPile } from '../../../art/props/books.ts';
import { flicker, lantern } from '../../../art/props/candle.ts';
import { moths } from '../../../art/props/dream.ts';
import { boardFloor } from '../../../art/props/floor.ts';
import { driftingMist, paintHills } from '../../../art/props/hills.ts';
import { paintMask } from '../../../art/props/hooded.ts';
import { LOST, paintLostThing } from '../../../art/props/lost-things.ts';
import { paintMoon } from '../../../art/props/moon.ts';
import { inDistance } from '../../../art/props/perspective.ts';
import { paintForest } from '../../../art/props/pine.ts';
import { paintSchool } from '../../../art/props/school.ts';
import { scribble } from '../../../art/props/scribble.ts';
import { bed } from '../../../art/props/sickroom.ts';
import { paintSky } from '../../../art/props/sky.ts';
import { paintRipples, paintWater } from '../../../art/props/water.ts';

const TAR = '#0c1426';
const LAKE_LIGHT = '#78c8d0';
const WATER_GATE = 'M-150 640V470Q-130 290 80 262Q290 290 310 470V640z';

const SPOTS = {
  postcards: { x: 30, y: 298, size: 280 },
  masks: { x: -110, y: 142, size: 320 },
  window: { x: 80, y: 460, size: 400 },
};

function paintShed(ctx: Ctx, frame: Frame): void {
  const lake = (): void =>
    within(ctx, WATER_GATE, () => {
      paintSky(ctx, frame, 640, [INK, '#101c50', '#205078', LAKE_LIGHT]);
      paintMoon(ctx, 170, 390, 52);
      paintHills(ctx, frame, 620, 110, '#286080', LAKE_LIGHT);
      paintSchool(ctx, 20, 612, 0.42, { air: '#286888', distance: 0.3 });
      paintForest(ctx, frame, 632, 44, '#184058', '#58a0b0');
    });
  wash(ctx, frame, 0, 640, '#182040', '#40446c', '#28385c');
  across(frame, 38, (x) => fill(ctx, slab(x, 0, 35, 640), fade(INK, frame.random() * 0.45)));
  stroke(ctx, WATER_GATE, TAR, 40);
  stroke(ctx, WATER_GATE, '#4c7c94', 12);
  lake();
  paintWater(ctx, frame, { top: 640, far: '#0c2034', near: '#020410', glint: LAKE_LIGHT }, lake);
  // The roof is an old hull, turned over.
  repeat(3, (rib) =>
    inDistance(ctx, [80, 600], 0.66 * 1.36 ** rib, () =>
      rimmed(
        ctx,
        'M-640 740Q-640 140 60-20Q760 140 760 740h-44Q710 180 60 26Q-590 180-596 740z',
        linear(ctx, -640, 0, 760, 0, '#58384c', '#241c38', '#1c3450'),
        '#68a0b0',
        0,
        4,
      ),
    ),
  );
  // The lake throws its ripples on the wall.
  repeat(50, () => {
    const [x, y] = [frame.random.between(330, 900), frame.random.between(340, 630)];
    stroke(ctx, `M${x} ${y}q20-14 40 0t44-4`, fade(LAKE_LIGHT, (y - 300) / 1100), 3);
  });
  lightPool(ctx, 420, 600, 520, 380, '#308890');
}

function paintBoat(ctx: Ctx): void {
  paintRipples(ctx, 70, 742, 190, LAKE_LIGHT);
  fill(ctx, 'M-50 684q110-22 240-4q-110 44-240 4z', TAR);
  rimmed(
    ctx,
    'M-62 664q20 36 130 36t128-26q-8 56-60 68H0q-50-16-62-78z',
    linear(ctx, -60, 0, 190, 0, '#7c4438', '#20243c'),
    '#c88858',
    0,
    -3,
  );
  stroke(ctx, 'M-46 702q110 36 228 0M-26 724q100 20 186 0', fade(INK, 0.5));
  stroke(ctx, 'M30 690l110-44m0 0l26-10', '#8c6048', 5);
  stroke(ctx, 'M-60 672q-20 70-66 40', '#b89870');
}

function paintJetty(ctx: Ctx, frame: Frame): void {
  const deck = `M${frame.left} 690H-150l-20 116H320l-10-116H${frame.right}V1000H${frame.left}z`;
  stroke(ctx, deck, '#40405c', 5);
  within(ctx, deck, () => boardFloor(ctx, frame, 690, '#584058', '#181028', 80));
  for (const x of [-166, 316]) rimmed(ctx, slab(x - 11, 694, 22, 108, 8), '#241c30', '#a06848', -2, -2);
  // The cot is up in a loft, out of the damp.
  stroke(ctx, 'M-760 462H-200M-400 462V700M-400 540l70-76M-750 462V700', '#4c3040', 16);
  stroke(ctx, 'M-766 454H-196', '#685058', 3);
  stroke(ctx, `M-600 440l-20 330M-546 440l-20 330m-50-30${'h50m-48-40'.repeat(7)}`, '#845858', 7);
  at(ctx, -340, 456, { scale: 0.66, flip: true }, () =>
    bed(ctx, { linen: '#a098b0', shade: '#403858', blanket: '#782c48' }),
  );
  bookPile(ctx, frame.random, -690, 454, 6, [TAR, 0.3], 0.8);
  for (const x of [560, 610]) {
    at(ctx, x, 740, { angle: (x - 570) / 400 }, () =>
      rimmed(ctx, 'M-4 0v-300q-18-20-14-120h36q4 100-14 120V0z', '#6c4c50', LAKE_LIGHT, -2, 0),
    );
  }
  at(ctx, 750, 430, {}, () => {
    stroke(ctx, oval(0, 0, 50), '#b8b8c8', 26);
    stroke(ctx, 'M-13-48h26M-13 48h26M-48-13v26M48-13v26', '#984058', 25);
  });
  at(ctx, -670, 770, { scale: 1.9 }, () => paintLostThing(ctx, frame.random, LOST.trunk, ['#482838', 0.6]));
  lightPool(ctx, 80, 840, 420, 70, '#509898');
  repeat(4, (coil) =>
    stroke(ctx, oval(720, 790 - coil * 9, 60 - coil * 3, 15), mix('#706058', TAR, 0.6 - coil / 6), 8),
  );
}

function paintKeepsakes(ctx: Ctx, { random }: Frame): void {
  rimmed(ctx, 'M-1300 42L1300 104v32L-1300 74z', '#241c30', '#6c5050', 0, 3);
  // Their owners came here tonight. The last is a first-year's.
  for (const [index, scale] of [1.2, 1.2, 0.7].entries())
    at(ctx, SPOTS.masks.x + index * 96 - 96, SPOTS.masks.y + 10, { angle: random.between(-0.14, 0.14), scale }, () => {
      stroke(ctx, `M-22-10L0 ${-64 / scale}L22-10`, '#805868', 1.5);
      haze(ctx, 6, 14, 46, 56, INK, 0.8);
      paintMask(ctx, '#585888');
    });
  haze(ctx, 0, 0, 1200, 260, TAR, 0.7);
  lightPool(ctx, -260, 440, 600, 520, '#a87430');
  stroke(ctx, 'M-560 150Q0 390 700 170', '#a08868', 1.5);
  repeat(13, (card) => {
    const share = 0.08 + card * 0.068;
    const x = -560 + 1120 * share + 140 * share * share;
    at(ctx, x, 174 + 480 * share - 460 * share * share, { angle: random.between(-0.2, 0.2), scale: 1.1 }, () => {
      fill(ctx, slab(-31, -21, 62, 44), '#f0dcc0');
      fill(
        ctx,
        slab(-27, -17, 54, 36),
        linear(ctx, 0, -17, 0, 19, random.pick(['#48a8d8', '#e87868', '#58b8a8']), GOLD),
      );
      fill(ctx, oval(random.between(-16, 16), -7, 5), CREAM);
      fill(
        ctx,
        random.pick([
          'M-27 19l16-26 10 14 10-8 18 20z',
          'M-27 19v-8h12a12 14 0 1 1 24 0h4v-22h5v22h9v8z',
          'M-27 19v-6h54v6zM0 11v-24l14 24zM-3 11v-16l-9 16z',
        ]),
        '#583c78',
      );
      stroke(ctx, 'M0-26v9', '#a06838', 4);
    });
  });
  lantern(ctx, -110, 450, 1.1, GOLD, 300);
  repeat(7, (glint) => fill(ctx, oval(-84 + random() * 20, 650 + glint * 21, 14 + random() * 20, 2), fade(AMBER, 0.5)));
}

function paintNets(ctx: Ctx, { left, right }: Frame): void {
  for (const edge of [left, right]) {
    at(ctx, edge, 0, { flip: edge > 0 }, () => {
      repeat(8, (cord) =>
        stroke(
          ctx,
          `M${cord * 30} 0Q${cord * 20} ${cord * 20} 0 ${cord * 26}M${cord * 26} 0Q${cord * 14} 80 0 ${60 + cord * 18}`,
          INK,
          3,
        ),
      );
      rimmed(ctx, 'M-10 1000V850q36-16 70 0l6 150z', INK, '#2c4460', 2, -2);
    });
  }
}

function motion(): Motion[] {
  return [
    flicker(-110, 450, 340),
    moths({ x: -160, y: 400, width: 100, height: 70 }, 2),
    driftingMist(100, 650, LAKE_LIGHT),
    {
      sprite: { paint: (ctx: Ctx): void => paintRipples(ctx, 0, 0, 44, LAKE_LIGHT) },
      size: 96,
      area: { x: -50, y: 756, width: 260, height: 26 },
      count: 3,
      life: 4,
    },
  ];
}

function chartsIn({ right }: Frame): Spot {
  return { x: Math.min(right - 62, 410), y: 400, size: 120 };
}

/** One examination paper, done hundreds of times. */
function paintCharts(ctx: Ctx, frame: Frame): void {
  const { x, y } = chartsIn(frame);
  const stars = [
    [-23, 40],
    [-12, 22],
    [0, 32],
    [10, 18],
    [23, 30],
    [14, 50],
  ] as const;
  const signature = scribble(frame.random, -20, 76, 44, 2.2);
  haze(ctx, x + 6, y + 14, 80, 86, INK, 0.8);
  repeat(14, (sheet, share) =>
    at(ctx, x, y - 38, { angle: Math.sin(sheet * 2.4) * 0.42 * (1 - share) }, () => {
      rimmed(ctx, slab(-33, -6, 66, 90 + (1 - share) * 22, 1), mix('#787898', '#ecdcc0', share), '#585070', 0.8, 1);
      stroke(ctx, oval(0, 35, 29), fade('#34407c', 0.5), 0.6);
      stroke(ctx, `M${stars}`, '#34407c', 0.8);
      for (const [starX, starY] of stars) fill(ctx, sparkle(starX, starY, 5), '#242c68');
      stroke(ctx, signature, '#583048', 0.6);
    }),
  );
  rimmed(ctx, oval(x, y - 38, 4), TAR, LAKE_LIGHT, -1, -1);
}

export default {
  light: { color: AMBER, from: 'left' },
  back: [paintShed, paintBoat, paintJetty, paintKeepsakes, paintCharts],
  front: [paintNets, vignette],
  motion,
  spots: (frame: Frame): Spots => ({ ...SPOTS, charts: chartsIn(frame) }),
} satisfies Setting;
