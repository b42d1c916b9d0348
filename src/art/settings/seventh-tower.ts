import {
  across,
  arch,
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
  within,
} from '../brush.ts';
import { fade, INK, SILVER } from '../palette.ts';
import { bookPile } from '../props/books.ts';
import { candle } from '../props/candle.ts';
import { boardFloor } from '../props/floor.ts';
import { paintHills } from '../props/hills.ts';
import { dust, lightPool } from '../props/lighting.ts';
import { paintMoon } from '../props/moon.ts';
import { loosePages } from '../props/pages.ts';
import { paintSchool } from '../props/school.ts';
import { paintCloud, paintSky } from '../props/sky.ts';
import { table } from '../props/table.ts';
import { teacup } from '../props/tableware.ts';
import { lightShaft } from '../props/window.ts';
import type { Ctx, Frame, Motion, Setting } from '../types.ts';

const IRON = '#141234';
const MOONLIT = '#8ca0e0';
const CHARMS = [
  sparkle(0, 12, 13),
  'M2 0a12 12 0 1 0 9 19A10 10 0 0 1 2 0z',
  'M0 0q8 2 8 16l3 4h-22l3-4q0-14 8-16z',
] as const;

function paintGlazing(ctx: Ctx, frame: Frame): void {
  paintSky(ctx, frame, 660, ['#0c1038', '#1c2c70', '#3c54a0', '#8890d0']);
  paintMoon(ctx, 290, 270, 50);
  for (const x of [-520, 320, 760]) paintCloud(ctx, frame.random, x, 420, 340, '#b8c8f8', '#3c54a0');
  paintHills(ctx, frame, 620, 110, '#34448c', '#6c78c0');
  paintSchool(ctx, -640, 850, 0.9, { air: '#3c54a0', distance: 0.3 });
  across(frame, 230, (x) => {
    const [sill, height] = [630 + (x * x) / 16000, 490 + (x * x) / 4000];
    const light = arch(x, sill, 204, height);
    ctx.fillStyle = IRON;
    ctx.fill(new Path2D(`M${x - 116} 0h232v800h-232z${light}`), 'evenodd');
    stroke(ctx, light, fade(MOONLIT, 0.3), 3);
    stroke(ctx, `M${x} ${sill}v${-height}m-102 170h204m-204 150h204`, IRON, 4);
    stroke(ctx, `M${x + 115} 800V200Q${x + 115} 40 0-120`, '#242450', 14);
    stroke(ctx, slab(x - 90, sill + 24, 180, 70, 8), '#242450', 3);
  });
  boardFloor(ctx, frame, 750, '#30346c', '#0c0c24');
  loosePages(ctx, frame.random, { x: -700, y: 790, width: 1400, height: 70 }, 10, '#6870a8');
}

/** An eight-sided cage of cold glass, with a lighthouse lens inside. */
function paintGreatLantern(ctx: Ctx): void {
  at(ctx, 0, 340, {}, () => {
    const metal = linear(ctx, -170, 0, 190, 0, '#100c28', '#30284c', '#6c5c74', '#d8d0d8');
    const cage = 'M-166-112L-72-128H72L166-112L124 130L54 142H-54L-124 130z';
    const lens = 'M-40-110Q-92-50-86 10T-46 124H46Q80 70 86 10T40-110z';
    haze(ctx, 0, 0, 280, 300, INK, 0.5);
    fill(ctx, cage, linear(ctx, -160, 60, 160, -60, '#141c50e8', '#284080e0', '#88b0e8d8'));
    fill(ctx, lens, linear(ctx, -80, 0, 90, 0, '#182458', '#4870b0', '#b8d8f8'));
    within(ctx, lens, () =>
      repeat(13, (prism) => stroke(ctx, `M-90 ${prism * 19 - 110}q90 ${prism * 5 - 30} 180 0`, fade(SILVER, 0.4))),
    );
    rimmed(ctx, arch(0, 84, 64, 130), '#101440', MOONLIT, 2, -1);
    candle(ctx, 0, 82, 1.4, null);
    within(ctx, cage, () => stroke(ctx, 'M190-110L30 160M150-130L-10 150', fade(SILVER, 0.14), 22));
    stroke(ctx, 'M-150-40l26 22-6 30m6-30l34 6', fade(SILVER, 0.5), 1.2);
    stroke(ctx, `${cage}M-72-128L-54 142M72-128L54 142`, metal, 9);
    stroke(ctx, 'M-160-70q36-70 92-6Q0-168 68-76q56-64 92 6', metal, 5);
    const roof =
      'M-196-128q14 10 30-2Q-50-160-30-226l-12-10Q-10-244 0-268Q10-244 42-236l-12 10Q50-160 166-130q16 12 30 2q-6 24-30 22L72-120H-72L-166-106q-24 2-30-22z';
    rimmed(ctx, roof, metal, SILVER, 2, -2);
    stroke(ctx, 'M-14-226Q-24-160-72-122M14-226Q24-160 72-122', fade(INK, 0.5), 3);
    fill(ctx, sparkle(0, -160, 22), '#101440');
    repeat(4, (link) => stroke(ctx, oval(0, -278 - link * 20, link % 2 ? 2 : 8, 13), '#6c6890', 4));
    fill(ctx, 'M-138 126L-54 138H54L138 126v20Q40 170 14 190L0 216L-14 190Q-40 170-138 146z', metal);
    for (const x of [-186, 186]) at(ctx, x, -70, {}, () => paintCharm(ctx, CHARMS[0], 46));
  });
}

function paintCharm(ctx: Ctx, shape: string, thread: number): void {
  stroke(ctx, `M0 0v${-thread}`, fade(SILVER, 0.5), 1);
  haze(ctx, 0, 12, 26, 26, MOONLIT, 0.35);
  fill(ctx, shape, SILVER);
}

function paintWorkbench(ctx: Ctx, { random }: Frame): void {
  table(ctx, 10, 700, 370, 116, '#38305c', SILVER);
  rimmed(ctx, 'M-122 676V580q92-30 184 0v96z', '#1c183c', '#585488', 2, -3);
  stroke(ctx, 'M-110 586H50', '#7068a0', 3);
  repeat(6, (charm) =>
    at(ctx, charm * 26 - 95, 594 + (charm % 3) * 14, {}, () =>
      paintCharm(ctx, random.pick(CHARMS), 8 + (charm % 3) * 14),
    ),
  );
  rimmed(ctx, 'M66 650h74q-6 14-26 16l8 20H78l8-20q-20-2-20-16z', IRON, SILVER, 1, -2);
  at(ctx, 100, 628, {}, () => stroke(ctx, CHARMS[1], SILVER, 1.5));
  repeat(7, (charm) =>
    at(ctx, charm * 21 - 90, 680 + random() * 8, { scaleY: 0.5 }, () =>
      (charm % 2 ? fill : stroke)(ctx, random.pick(CHARMS), SILVER),
    ),
  );
  stroke(ctx, 'M130 694l40-8m-2-6l4 12', '#a098c8', 4);
  teacup(ctx, -148, 688, 0.9, MOONLIT);
  bookPile(ctx, random, 560, 800, 6, [IRON, 0.65]);
  rimmed(ctx, 'M640 810v-70q0-40 40-40h120q40 0 40 40v70z', '#242450', MOONLIT, -1, -2);
  stroke(ctx, 'M640 746h200M680 702v108M800 702v108M740 746v16', IRON, 7);
}

function paintCoat(ctx: Ctx): void {
  rimmed(ctx, slab(-352, -10, 76, 800), '#1c183c', '#4c5498', 3, 0);
  at(ctx, -306, 250, {}, () => {
    const coat = 'M0 0q-20 8-24 30q-30 10-34 70l-6 110h16l-6 60q50 18 110-2l-8-66h14L54 96Q50 40 24 28Q18 6 0 0z';
    rimmed(ctx, coat, linear(ctx, -60, 0, 60, 0, '#381c54', '#8c4890'), '#e0b8f0', 3, -1);
    stroke(ctx, 'M-36 70l-12 138M36 70l12 132M2 76v198M14 176h24M-24 30L2 78l22-50', '#28143c', 3);
    fill(ctx, 'M0 10q-16 16 2 54q14-38-2-54z', '#180c2c');
    repeat(4, (button) => fill(ctx, oval(10, 96 + button * 24, 3), SILVER));
    stroke(ctx, 'M0 8q10-6 4-20', SILVER, 4);
  });
  lightPool(ctx, 60, 560, 420, 380, '#303c58');
  lightShaft(ctx, 330, 220, 170, -100, 900, 440, '#a8c0ff', 0.2);
}

function paintCobwebs(ctx: Ctx, { left, right }: Frame): void {
  for (const edge of [left, right]) {
    at(ctx, edge, 0, { flip: edge > 0 }, () => {
      repeat(5, (spoke) =>
        at(ctx, 0, 0, { angle: spoke * 0.32 }, () =>
          repeat(6, (ring) =>
            at(ctx, 0, 0, { scale: 1 + ring * 0.4 }, () => stroke(ctx, 'M0 0H80Q68 11 76 25', fade(SILVER, 0.2), 0.5)),
          ),
        ),
      );
      rimmed(ctx, 'M0 0h190L0 70zM-4 1000V868q30-22 64 0l8 40q40 0 50 92z', INK, '#30346c', 2, 0);
    });
  }
}

function motion({ random }: Frame): Motion[] {
  return [
    ...[-226, -186, 226, 270].map((x) => ({
      sprite: { paint: (ctx: Ctx): void => at(ctx, 0, 70, {}, () => paintCharm(ctx, random.pick(CHARMS), 180)) },
      size: 224,
      x,
      y: 80 + (x % 30),
      period: 5 + x / 200,
      sway: 0.04,
    })),
    {
      sprite: { shape: 'sparkle', color: SILVER },
      size: 30,
      area: { x: -110, y: 590, width: 230, height: 100 },
      count: 4,
      life: 3,
      additive: true,
    },
    dust({ x: -100, y: 280, width: 400, height: 460 }, SILVER, 28),
  ];
}

export default {
  light: { color: SILVER, from: 'right' },
  back: [paintGlazing, paintGreatLantern, paintWorkbench, paintCoat],
  front: [paintCobwebs, vignette],
  motion,
} satisfies Setting;
