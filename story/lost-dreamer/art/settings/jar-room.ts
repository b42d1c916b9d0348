import {
  additive,
  at,
  fill,
  glow,
  haze,
  linear,
  oval,
  radial,
  repeat,
  rimmed,
  slab,
  stroke,
  vignette,
  wash,
  within,
} from '#art/brush.ts';
import { AMBER, CREAM, fade, GOLD, INK, mix } from '#art/palette.ts';
import type { Spots } from '#art/positions.ts';
import type { Ctx, Frame, Motion, Random, Setting } from '#art/types.ts';
import { flicker } from '../../../art/props/candle.ts';
import { MOTH_GOLD, paintTag, SEA_BLACK, SEA_GLASS, SEA_GREEN } from '../../../art/props/dream.ts';
import { scribble } from '../../../art/props/scribble.ts';
import { lightShaft } from '../../../art/props/window.ts';

const SMALL_JAR = { x: 10, y: 250 };
const VOICES = ['#5ce8c0', '#5ce8c0', '#58b8f0', '#a890ff', '#f088c0', '#b0f0a0'] as const;
const JARS = [
  'M-20 0q-5 0-5-8v-34q0-10 11-13v-7h28v7q11 3 11 13v34q0 8-5 8z',
  'M-14 0C-36-12-28-44-7-48v-14H7v14C28-44 36-12 14 0z',
  'M-13 0q-4 0-4-6v-38q0-8 9-10v-8H8v8q9 2 9 10v38q0 6-4 6z',
  'M-22 0q-8 0-4-10L-8-46v-16H8v16L26-10q4 10-4 10z',
] as const;

const SPOTS = {
  labels: { x: 290, y: 400, size: 190 },
  backShelf: { x: -90, y: 560, size: 160 },
};

/** A corked jar 70 tall on (0, 0), with a few words curled up in it. */
function paintJar(ctx: Ctx, random: Random, glass: string, color: string, light: number): void {
  if (light > 0.6) glow(ctx, 0, -26, 78, color, light * 0.4);
  fill(ctx, slab(-9, -71, 18, 12), mix(SEA_BLACK, '#b8885c', 0.3 + light * 0.5));
  fill(
    ctx,
    glass,
    radial(ctx, 0, -24, 42, fade(mix(color, CREAM, 0.6), light), fade(color, light * 0.7), fade(color, light * 0.25)),
  );
  stroke(ctx, glass, fade(color, 0.2 + light * 0.6), 1.4);
  at(ctx, 0, -24, { angle: random.between(-0.6, 0.6) }, () =>
    stroke(ctx, scribble(random, -13, -5, 27, 4) + scribble(random, -11, 8, 22, 4), fade('#ffffff', light), 1.1),
  );
}

function paintWell(ctx: Ctx, frame: Frame): void {
  const { random } = frame;
  wash(ctx, frame, 0, 840, SEA_BLACK, '#0a2438', '#0e3848');
  // The room is round, so each shelf bows away from eye level as it comes nearer.
  const nearness = (x: number): number => 0.7 + 0.75 * (1 - Math.exp(-((x / 560) ** 2)));
  repeat(9, (row) => {
    const level = (x: number): number => 620 + (110 - row * 112) * nearness(x);
    let shelf = 'M';
    for (let x = frame.left - 20; x < frame.right + 40; x += 20) shelf += `${x} ${level(x) + 6} `;
    for (let x = frame.left + random() * 30; x < frame.right + 30; x += nearness(x) * random.between(58, 84)) {
      const hush = Math.min(1, Math.hypot(x / 380, (level(x) - 620) / 260) ** 2);
      const light = random.pick([0.22, 0.4, 0.8, 1]) * (0.2 + hush * 0.8);
      if (level(x) > 0)
        at(ctx, x, level(x), { scale: nearness(x) * random.between(0.8, 1.25) }, () => {
          paintJar(ctx, random, random.pick(JARS), random.pick(VOICES), light);
          at(ctx, 9, -58, { scale: 0.5, angle: -0.35 }, () => paintTag(ctx, mix(SEA_GREEN, CREAM, light * 0.8)));
        });
    }
    stroke(ctx, shelf, '#3c8c88', 12);
    at(ctx, 0, 3, {}, () => stroke(ctx, shelf, '#081624', 13));
  });
  for (const x of [-900, -490, -170, 170, 490, 900])
    rimmed(ctx, slab(x - 9 * nearness(x), 0, 18 * nearness(x), 900), '#081624', '#2c6c70', -Math.sign(x) * 2, 0);
}

function paintFloor(ctx: Ctx): void {
  const floor = 'M-1300 1000V810Q-700 830-400 762Q0 664 400 762Q700 830 1300 810V1000z';
  fill(ctx, floor, linear(ctx, 0, 700, 0, 950, '#1c5860', SEA_BLACK));
  within(ctx, floor, () => {
    for (const radius of [150, 260, 400, 580]) stroke(ctx, oval(0, 800, radius, radius * 0.2), fade(SEA_GLASS, 0.14));
    additive(ctx, () => haze(ctx, 0, 790, 360, 90, AMBER, 0.36));
  });
}

function isJarUp({ scenery }: Frame): boolean {
  return scenery.includes('jarUp');
}

function paintTopShelf(ctx: Ctx, frame: Frame): void {
  const { left } = frame;
  const { x, y } = SMALL_JAR;
  haze(ctx, x, y, 300, 240, SEA_BLACK, 0.95);
  if (isJarUp(frame)) {
    lightShaft(ctx, x, y, 60, 0, 880, 320, MOTH_GOLD, 0.2);
    glow(ctx, x, y, 260, AMBER, 0.4);
  }
  const plank = `M${left} 292H44l-6 20H-60Q-190 320-214 420h-14V312H${left}z`;
  rimmed(
    ctx,
    plank,
    linear(ctx, -300, 0, 40, 0, '#0c1c28', '#5c3c28'),
    linear(ctx, -500, 0, 40, 0, SEA_GREEN, GOLD),
    0,
    -6,
  );
  // The groove that the jar has worn on its way to the edge.
  stroke(ctx, `M${left} 295H-10`, fade(INK, 0.6), 1.5);
  if (!isJarUp(frame)) return;
  repeat(3, (index) => {
    const reach = 52 + index * 18;
    for (const side of [-1, 1])
      stroke(
        ctx,
        `M${x + side * reach} ${y - reach * 0.55}q${side * reach * 0.26} ${reach * 0.45} 0 ${reach * 0.8}`,
        fade(MOTH_GOLD, 0.75 - index * 0.25),
        2.5,
      );
  });
}

function paintSteps(ctx: Ctx): void {
  haze(ctx, 0, 800, 130, 20, INK, 0.8);
  let steps = 'M-30 540L-66 800M30 540L62 800M-38 540h76';
  repeat(4, (rung) => {
    steps += `M${-38 - rung * 7} ${596 + rung * 52}h${74 + rung * 14}`;
  });
  stroke(ctx, steps, '#c88c48', 10);
  at(ctx, 0, 3, {}, () => stroke(ctx, steps, '#241a20', 11));
}

function paintNearJars(ctx: Ctx, { random, left, right }: Frame): void {
  for (const edge of [left, right])
    for (const [inset, scale, glass] of [
      [10, 3.6, JARS[1]],
      [120, 2, JARS[0]],
    ] as const)
      at(ctx, edge - Math.sign(edge) * inset, 1010, { scale }, () => {
        fill(ctx, glass, SEA_BLACK);
        paintJar(ctx, random, glass, SEA_GREEN, 0.25);
      });
}

function motion(frame: Frame): Motion[] {
  const { left, width, random } = frame;
  const paint = (ctx: Ctx): void =>
    at(ctx, 0, 42, { scale: 1.25 }, () => {
      paintJar(ctx, random, JARS[0], '#ffc050', 1);
      stroke(ctx, JARS[0], CREAM, 2);
      stroke(ctx, scribble(random, -17, -26, 36, 5), '#8a3c18', 1.4);
      at(ctx, 12, -58, { scale: 0.6, angle: -0.7 }, () => paintTag(ctx));
    });
  const hopping = [
    flicker(SMALL_JAR.x, SMALL_JAR.y, 300, AMBER, 0.25),
    { ...SMALL_JAR, sprite: { paint }, size: 230, period: 0.45, sway: 0.06 },
  ];
  return [
    ...(isJarUp(frame) ? hopping : []),
    {
      sprite: { shape: 'glow', color: SEA_GLASS },
      area: { x: left, y: 40, width, height: 420 },
      count: 12,
      life: 4,
      size: 130,
      alpha: 0.3,
      additive: true,
    },
  ];
}

export default {
  light: { color: '#ffd088', from: 'right' },
  back: [paintWell, paintFloor, paintTopShelf, paintSteps],
  front: [paintNearJars, vignette],
  motion,
  spots: (): Spots => ({ ...SPOTS, shakingJar: { ...SMALL_JAR, size: 150 } }),
} satisfies Setting;
