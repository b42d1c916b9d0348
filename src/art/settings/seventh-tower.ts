import {
  across,
  arch,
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
  within,
} from '../brush.ts';
import { fade, INK, mix, SILVER } from '../palette.ts';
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

/** A lighthouse lens, ring upon ring of cold glass. */
function paintGreatLantern(ctx: Ctx): void {
  at(ctx, 0, 340, {}, () => {
    const lens = 'M-84-170Q-166-90-160 10T-104 170H104Q154 110 160 10T84-170z';
    const metal = linear(ctx, -160, 0, 170, 0, INK, '#28244c', '#4c4878', '#b0b0d8');
    fill(ctx, 'M-116 166h232v24q-70 20-76 70l20 150H-60l20-150q-6-50-76-70z', metal);
    fill(ctx, lens, linear(ctx, -160, 60, 160, -60, '#101844f0', '#24407cf0', '#78a8d8e8'));
    within(ctx, lens, () => {
      repeat(16, (prism) => {
        const y = prism * 22 - 166;
        stroke(
          ctx,
          `M-170 ${y}q170 ${y / 4} 340 0`,
          linear(ctx, -160, 0, 160, 0, fade(MOONLIT, 0.1), fade(MOONLIT, 0.25), SILVER),
          2.5,
        );
      });
      repeat(5, (ring) =>
        rimmed(
          ctx,
          oval(0, 0, 102 - ring * 17),
          mix('#24407c', INK, ring / 6),
          mix('#b8d8ff', '#24407c', ring / 6),
          3,
          -3,
        ),
      );
      at(ctx, 0, 34, {}, () => candle(ctx, 0, 0, 1, null));
      fill(ctx, 'M96-140q54 80 40 190q-14-110-54-180z', fade(SILVER, 0.5));
    });
    stroke(ctx, `${lens}M-56-170Q-166 0-70 170M56-170Q166 0 70 170`, metal, 8);
    fill(ctx, 'M-108-160q0-16 14-20Q-24-196-12-256V-340h24v84Q24-196 94-180q14 4 14 20q-108-14-216 0z', metal);
    repeat(7, (star) => fill(ctx, sparkle(star * 30 - 90, 181, 7), MOONLIT));
  });
}

function paintCharm(ctx: Ctx, shape: string, thread: number): void {
  stroke(ctx, `M0 0v${-thread}`, fade(SILVER, 0.5), 1);
  haze(ctx, 0, 12, 28, 28, MOONLIT, 0.6);
  fill(ctx, shape, SILVER);
}

function paintWorkbench(ctx: Ctx, { random }: Frame): void {
  table(ctx, 10, 700, 370, 116, '#38305c', SILVER);
  stroke(ctx, 'M-110 676V574q80-16 160 0V676', '#7068a0', 5);
  repeat(6, (charm) =>
    at(ctx, charm * 26 - 95, 590 + (charm % 3) * 14, {}, () =>
      paintCharm(ctx, random.pick(CHARMS), 20 + (charm % 3) * 14),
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
  lightPool(ctx, 60, 560, 420, 380, '#506488');
  lightShaft(ctx, 330, 220, 170, -100, 900, 440, '#a8c0ff', 0.2);
  glow(ctx, 126, 260, 80, SILVER, 0.35);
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
      rimmed(ctx, 'M0 0h130Q24 24 14 190V840q80 30 90 160H0z', INK, '#30346c', 2, 0);
    });
  }
}

function motion({ random }: Frame): Motion[] {
  return [
    ...[-226, -186, 196, 240].map((x) => ({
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
