import {
  across,
  arch,
  at,
  fill,
  glow,
  linear,
  oval,
  repeat,
  rimmed,
  sparkle,
  stroke,
  vignette,
  within,
} from '../brush.ts';
import { AMBER, fade, GOLD, INK, mix, SILVER } from '../palette.ts';
import { driftingMist, paintMist } from '../props/hills.ts';
import { paintHollow, paintRibbon } from '../props/hollow.ts';
import { scribble } from '../props/scribble.ts';
import type { Ctx, Frame, Motion, Setting } from '../types.ts';

const SILL = 716;
const SCRIPT = '#4c3c8c';

function paintWhiteness(ctx: Ctx, frame: Frame): void {
  const { random, left, right } = frame;
  paintHollow(ctx, frame, 0, 440, '#ffffff', '#5848a8');
  across(frame, 46, (x) => {
    const end = random.between(260, 620);
    paintRibbon(
      ctx,
      random,
      [x, -20, x + 40, end * 0.4, x - 40, end * 0.7, x + random.between(-30, 30), end],
      13,
      '#f4f0ff',
      '#a89cd8',
    );
  });
  fill(
    ctx,
    `M${left} 640Q-300 730 0 ${SILL - 6}Q300 730 ${right} 640V1000H${left}z`,
    linear(ctx, 0, 690, 0, 960, '#f4f0ff', '#a498d8', '#281c58'),
  );
  paintMist(ctx, frame, 690, 90, '#ffffff', 0.6);
  for (const y of [750, 790, 836])
    across(frame, 520, (x) =>
      paintRibbon(
        ctx,
        random,
        [x - 240, y + 10, x - 60, y - 50, x + 20, y + 50, x + random.between(160, 260), y - 6],
        17,
        mix('#ffffff', '#b0a4e0', (y - 740) / 110),
        '#7868b8',
      ),
    );
}

function paintLacedDoor(ctx: Ctx, { random }: Frame): void {
  at(ctx, 0, SILL, {}, () => {
    const door = arch(0, 0, 290, 560);
    fill(ctx, 'M-145 0H145L260 220H-260z', linear(ctx, 0, 0, 0, 220, fade(SCRIPT, 0.5), fade(SCRIPT, 0)));
    rimmed(ctx, arch(0, 0, 336, 592), '#c8c0ec', '#ffffff', 0, -4);
    fill(ctx, door, linear(ctx, 0, -560, 0, 0, '#0c0824', '#282058'));
    within(ctx, door, () => {
      for (const x of [-108, -72, -36, 36, 72, 108]) stroke(ctx, `M${x} 0v-560`, fade(INK, 0.6), 2);
      stroke(ctx, 'M-150-410H150M-150-80H150M-140-90L-20-400M140-90L20-400', '#2e2664', 20);
      // Twelve years, counted in fives.
      repeat(24, (index) =>
        stroke(
          ctx,
          `M${(index % 2 ? 96 : -128) + random() * 10} ${-380 + index * 11}v13m5-13v13m5-13v13m5-13v13m-18-2l22-9`,
          fade(SILVER, 0.35),
          1,
        ),
      );
    });
    stroke(ctx, 'M0-556V0', GOLD, 2);
    glow(ctx, 0, -270, 80, AMBER, 0.6);
    fill(ctx, 'M-4-270a9 9 0 1 1 8 0l5 26h-18z', GOLD);
    let lace = '';
    repeat(9, (index) => {
      const [y, reach, next] = [
        index * 52 - 490,
        46 + Math.sin(index / 2.8) * 32,
        46 + Math.sin((index + 1) / 2.8) * 32,
      ];
      for (const side of [-1, 1]) {
        lace += `M${side * reach} ${y}L${-side * next} ${y + 52}`;
        stroke(ctx, oval(side * reach, y, 5), SILVER, 2);
      }
      if (index % 3 === 1) fill(ctx, sparkle(index % 2 ? reach : -reach, y + 22, 12), '#ffffff');
    });
    lace += 'M-44-22L0-34L44-22M0-34c-90-50-80 40 0 0c90-50 80 40 0 0C-20 30-120 40-60 70S90 90 40 130';
    stroke(ctx, lace, fade('#a8c0ff', 0.3), 9);
    stroke(ctx, lace, '#ffffff', 2.4);
  });
}

function paintNearRibbons(ctx: Ctx, frame: Frame): void {
  const { random } = frame;
  across(frame, 92, (x) => {
    const end = Math.min(560, 60 + Math.abs(x) * random.between(1, 1.6));
    paintRibbon(
      ctx,
      random,
      [x * 0.9, -20, x + 50, end * 0.3, x - 60, end * 0.7, x * 1.04, end],
      random.between(32, 46),
      random.pick(['#ffffff', '#ffe4b8', '#ffd0ec', '#d0e0ff']),
      SCRIPT,
    );
  });
}

function paintDarkRibbons(ctx: Ctx, { random, left, right }: Frame): void {
  for (const edge of [left, right])
    for (const inset of [0.02]) {
      const x = edge + Math.sign(edge) * inset * 400;
      paintRibbon(ctx, random, [x * 0.93, -30, x * 1.1, 300, x * 0.94, 600, x, 1020], 62, '#1c1444', '#5c50a0');
    }
}

function motion({ left, width, random }: Frame): Motion[] {
  const paint = (ctx: Ctx): void => stroke(ctx, scribble(random, -36, 0, 72, 7), SCRIPT, 1.4);
  return [
    {
      sprite: { paint },
      size: 80,
      area: { x: left, y: 120, width, height: 560 },
      count: 14,
      life: 10,
      alpha: 0.6,
      velocity: [0, -14],
      wander: 16,
    },
    {
      sprite: { shape: 'sparkle', color: SILVER },
      area: { x: -70, y: 220, width: 140, height: 460 },
      count: 7,
      life: 3,
      size: 44,
      additive: true,
    },
    driftingMist(0, SILL + 10, '#ffffff'),
  ];
}

export default {
  light: { color: '#ffffff', from: 'left' },
  back: [paintWhiteness, paintLacedDoor, paintNearRibbons],
  front: [paintDarkRibbons, vignette],
  motion,
} satisfies Setting;
