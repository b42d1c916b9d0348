import {
  additive,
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
  stroke,
  vignette,
  wash,
  within,
} from '../brush.ts';
import { fade, INK, mix } from '../palette.ts';
import { flicker, lantern } from '../props/candle.ts';
import { flagFloor } from '../props/floor.ts';
import { driftingMist } from '../props/hills.ts';
import { COLD } from '../props/hollow-door.ts';
import { lightPool } from '../props/lighting.ts';
import { along, type Curve, tendril } from '../props/roots.ts';
import { lightShaft } from '../props/window.ts';
import type { Ctx, Frame, Motion, Random, Setting } from '../types.ts';

const EYE = 500;
const DUST = '#c4c8ee';
/** Each bay is this much of the size of the one before it. */
const SHRINK = 0.68;

function paintSheetedPortrait(ctx: Ctx, random: Random, dark: number): void {
  const [cloth, shade] = [mix('#d6d4f0', INK, dark), mix('#5f5c9c', INK, dark)];
  fill(ctx, slab(-70, -120, 156, 270), fade(INK, 0.4));
  fill(ctx, slab(-72, -130, 144, 256), INK);
  stroke(ctx, slab(-72, -130, 144, 256), mix('#b98a50', INK, dark), 13);
  const hem = random.between(20, 80);
  const sheet = `M-84-138Q-30-134 0-158Q30-134 84-138Q80 0 92 ${hem}q-18 34-40 22q-12 40-40 26q-20 44-48 26q-24 36-56 24Q-80 0-84-138z`;
  fill(ctx, sheet, linear(ctx, 70, -130, -80, 190, cloth, mix(cloth, shade, 0.4), shade));
  within(ctx, sheet, () => {
    for (const x of [-76, -48, 52, 78])
      fill(ctx, tendril([x * 0.8, 200, x * 0.7, 40, x * 0.8, -40, x, -136], 22), fade(shade, 0.6));
    // Whoever is under the sheet has leaned forward against it.
    haze(ctx, 0, -46, 52, 70, cloth, 0.9);
    for (const x of [-20, 20]) haze(ctx, x, -56, 24, 13, shade, 0.7);
    haze(ctx, 0, -8, 20, 22, mix(shade, INK, 0.4), 0.9);
    haze(ctx, 0, 44, 46, 20, shade, 0.6);
  });
}

function paintBay(ctx: Ctx, random: Random, dark: number): void {
  const stone = mix('#4c4a8c', '#04020c', dark);
  const opening = arch(0, 370, 800, 1000);
  const wall = new Path2D(`M-640 545V-1100H640V545L400 370H-400z${opening}`);
  ctx.fillStyle = linear(ctx, 0, -700, 0, 400, mix(stone, INK, 0.8), stone, mix(stone, INK, 0.25));
  ctx.fill(wall, 'evenodd');
  stroke(ctx, opening.slice(0, -1), mix(stone, INK, 0.45), 30);
  haze(ctx, 0, -400, 240, 240, DUST, 0.2 * (1 - dark));
  stroke(ctx, arch(0, 370, 772, 984).slice(0, -1), mix(stone, DUST, 0.3 * (1 - dark)), 5);
  for (const flip of [false, true])
    at(ctx, 0, 0, { flip }, () => {
      fill(ctx, 'M414 150L600 218V540L414 376z', mix(stone, INK, 0.5));
      stroke(ctx, 'M414 150L600 218M444 196l100 44v196l-100-84z', mix(stone, INK, 0.15), 5);
      at(ctx, 494, -150, { scale: 0.8, scaleY: 1.25 }, () => {
        ctx.transform(1, -0.17, 0, 1, 0, 0);
        paintSheetedPortrait(ctx, random, dark + (flip ? 0.16 : 0));
      });
    });
  at(ctx, 0, -630, { angle: random.between(-0.1, 0.1) }, () => lantern(ctx, 0, 230, 1.3, null, 160));
}

function paintCorridor(ctx: Ctx, frame: Frame): void {
  wash(ctx, frame, 0, EYE + 60, '#04020c', '#04020c');
  flagFloor(ctx, frame, EYE + 30, '#1c1a44', '#56508e');
  fill(ctx, `M-14 ${EYE + 30}h28L250 1000H-250z`, linear(ctx, 0, EYE, 0, 900, '#150a24', '#5c2850'));
  stroke(ctx, `M-11 ${EYE + 30}L-220 1000M11 ${EYE + 30}L220 1000`, fade('#c99a6a', 0.35), 3);
  repeat(9, (index) => {
    const scale = SHRINK ** (6 - index);
    at(ctx, 0, EYE, { scale: scale * 0.94, angle: (6 - index) * 0.012 }, () =>
      paintBay(ctx, frame.random, Math.max(0.95 - index * 0.17, index * 0.2 - 0.95)),
    );
  });
  haze(ctx, 0, EYE, 170, 220, '#020108', 1);
  stroke(ctx, `M1 ${EYE - 30}v58`, fade(COLD, 0.8), 1.2);
  glow(ctx, 0, EYE, 40, COLD, 0.2);
}

function paintMoonbeam(ctx: Ctx): void {
  lightPool(ctx, -250, 330, 330, 460, '#808058', 0.8);
  lightPool(ctx, 60, 800, 460, 130, '#607858');
  lightShaft(ctx, -330, -20, 150, 90, 860, 330, '#a8b8ff', 0.3);
  additive(ctx, () => haze(ctx, 40, 790, 260, 56, '#a8b8ff', 0.36));
  // Small footprints go in, and none come back.
  repeat(9, (index) => {
    const scale = 0.8 ** index;
    fill(
      ctx,
      oval((index % 2 ? 26 : -12) * scale, EYE + 50 + 220 * scale, 10 * scale, 8 * scale),
      fade(DUST, 0.4 * scale),
    );
  });
}

function paintChain(ctx: Ctx): void {
  const lengths: Curve[] = [
    [-352, 660, -330, 830, -200, 800, -10, 812],
    [40, 826, 150, 790, 220, 850, 356, 800],
  ];
  for (const length of lengths)
    repeat(22, (index, share) => {
      const { x, y, angle } = along(length, share);
      const link = oval(x, y, 12, index % 2 ? 1.5 : 7, angle);
      stroke(ctx, link, INK, 7);
      at(ctx, 0, -1, {}, () => stroke(ctx, link, '#a9a4d0', 2.5));
    });
  const post = 'M-32 0q24-8 25-30v-130q-12-6 0-14a17 17 0 1 1 14 0q12 8 0 14v130q1 22 25 30z';
  at(ctx, -354, 830, {}, () => rimmed(ctx, post, '#150e2c', '#c9a878', -3, -1));
  at(ctx, 520, 800, { angle: -1.55 }, () => rimmed(ctx, post, '#150e2c', '#c9a878', 3, -1));
}

function paintCobwebs(ctx: Ctx, frame: Frame): void {
  for (const side of [-1, 1])
    at(ctx, side * frame.right, 0, { flip: side > 0, scale: 1 - side * 0.2 }, () => {
      let web = '';
      repeat(6, (spoke) => {
        const point = (reach: number, turn: number): string =>
          `${Math.cos((spoke + turn) * 0.3) * reach} ${Math.sin((spoke + turn) * 0.3) * reach} `;
        web += `M0 0L${point(260, 0)}`;
        for (const reach of [110, 145, 185, 230])
          web += `M${point(reach, 0)}Q${point(reach * 0.88, 0.5)}${point(reach, 1)}`;
      });
      stroke(ctx, web, fade(DUST, 0.3), 1);
      fill(ctx, 'M0 0H300Q40 30 18 300L0 900z', INK);
    });
}

function motion(): Motion[] {
  const dust = (side: number): Motion => ({
    sprite: { shape: 'mote', color: DUST },
    area: { x: side * 270 - 130, y: 200, width: 260, height: 560 },
    count: 22,
    life: 9,
    size: 10,
    alpha: 0.7,
    velocity: [side * -26, 2],
    wander: 8,
    additive: true,
  });
  return [
    dust(-1),
    dust(1),
    driftingMist(0, 680, '#8c90d0'),
    { ...flicker(0, EYE, 90, COLD, 0.3), period: 5, flicker: 1 },
  ];
}

export default {
  light: { color: '#b8c4ff', from: 'left' },
  back: [paintCorridor, paintMoonbeam, paintChain],
  front: [paintCobwebs, vignette],
  motion,
} satisfies Setting;
