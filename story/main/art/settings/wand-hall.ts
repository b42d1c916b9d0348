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
  sparkle,
  stroke,
  TURN,
  vignette,
  wash,
} from '#art/brush.ts';
import { dust, lightPool } from '#art/lighting.ts';
import { CREAM, fade, GOLD, INK, mix } from '#art/palette.ts';
import type { Spots } from '#art/positions.ts';
import type { Ctx, Frame, Motion, Random, Setting } from '#art/types.ts';
import { flicker } from '../../../art/props/candle.ts';
import { crowd } from '../../../art/props/crowd.ts';
import { flagFloor } from '../../../art/props/floor.ts';
import { column } from '../../../art/props/masonry.ts';
import { leading, lightShaft } from '../../../art/props/window.ts';

const AIR = '#4a58b0';

const SPOTS = {
  wands: { x: 0, y: 230, size: 440 },
  dustyWand: { x: -96, y: 690, size: 70 },
  lectern: { x: 0, y: 690, size: 240 },
};

/** A pier whose ribs fan out like a tree's branches. */
function paintPier(ctx: Ctx, x: number, bottom: number, scale: number, color: string): void {
  const lit = mix(color, '#a8b8ff', 0.5);
  at(ctx, x, bottom, { scale }, () => {
    fill(
      ctx,
      'M-28-440Q-34-700-270-850V-1500H270V-850Q34-700 28-440z',
      linear(ctx, 0, -440, 0, -1100, color, mix(color, INK, 0.5), fade(INK, 0)),
    );
    repeat(7, (rib) => {
      const lean = rib - 3;
      const curve = `M${lean * 8}-440Q${lean * 11}-700 ${lean * 90} ${Math.abs(lean) * 30 - 940}`;
      stroke(ctx, curve, linear(ctx, 0, -440, 0, -950, mix(color, lit, 0.5), mix(color, lit, 0.3), fade(color, 0)), 6);
    });
    stroke(ctx, 'M-58-600Q0-630 58-600M-120-712Q0-780 120-712', fade(lit, 0.2), 4);
    column(ctx, 0, 0, 58, 450, color, lit, -x);
  });
}

function paintHall(ctx: Ctx, frame: Frame): void {
  wash(ctx, frame, 0, 720, '#0e0e34', '#242c78', '#5a54a8');
  across(frame, 130, (x) => {
    if (x === 0) return;
    const lancet = arch(x, 610, 56, 290);
    fill(ctx, lancet, linear(ctx, 0, 320, 0, 610, '#2c48a8', '#4c80c8', '#9080d0'));
    leading(ctx, lancet, x, 465, 150, 22, '#242c78');
  });
  flagFloor(ctx, frame, 700, '#4a4898', '#100c30');
  across(frame, 130, (x) => paintPier(ctx, x + 65, 704, 0.55, '#363c8c'));
  haze(ctx, 0, 660, 900, 170, '#7a6cc8', 0.4);
  for (const side of [-1, 1]) {
    crowd(ctx, frame.random, side * 590 - 390, side * 590 + 390, 740, 0.7, '#26225e', '#8884d0');
    paintPier(ctx, side * 340, 770, 0.95, '#1e2060');
    paintPier(ctx, side * 780, 820, 1.25, '#141440');
  }
}

function paintWand(ctx: Ctx, random: Random, wood: string, tip: string): void {
  const bend = random.between(-5, 5);
  fill(ctx, `M-3-50h6Q${bend + 2} 0 1 50h-2Q${bend - 2} 0-3-50z`, wood);
  stroke(ctx, 'M0-50v22', mix(wood, INK, 0.3), 7);
  stroke(ctx, random.pick(['M-4-26h8M-3-50h6', 'M-3-46l6 4m-6 3l6 4m-6 3l6 4', 'M0-54l4-5-4-5-4 5zM-3-27h6']), tip);
  fill(ctx, sparkle(0, 52, 7), tip);
}

function paintWands(ctx: Ctx, frame: Frame): void {
  const { random, magic, left, right, width } = frame;
  lightPool(ctx, 0, 330, 380, 620, mix(magic.color, INK, 0.62));
  repeat(Math.round(width * 0.34), (_, share) => {
    const near = share ** 5;
    const [x, y] = [random.between(left, right), random.between(20, 590 - near * 210)];
    const lit = Math.max(0, 1 - Math.abs(x) / 330);
    const wood = mix(
      mix(AIR, random.pick(['#c08058', '#e8d0c0', '#985058']), 0.25 + near * 0.7),
      magic.core,
      lit * 0.6,
    );
    const tip = mix(random.pick(['#8fd8ff', '#f0a8e0', GOLD]), magic.color, lit);
    at(ctx, x, y, { scale: 0.26 + near * 0.75, angle: random.between(0.02, 0.12), alpha: 0.55 + share * 0.45 }, () => {
      if (share > 0.7) glow(ctx, 0, 52, 30, tip, 0.5);
      paintWand(ctx, random, wood, tip);
    });
  });
}

function paintLectern(ctx: Ctx, { magic }: Frame): void {
  const lit = mix(magic.color, CREAM, 0.4);
  for (const radius of [400, 372]) stroke(ctx, oval(0, 812, radius, radius * 0.19), fade(magic.color, 0.3));
  repeat(28, (star) => {
    const angle = (star * TURN) / 28;
    fill(ctx, sparkle(Math.cos(angle) * 386, 812 + Math.sin(angle) * 73, 6), fade(magic.color, 0.6));
  });
  repeat(3, (step) => {
    const [y, radius] = [800 - step * 18, 210 - step * 48];
    fill(ctx, oval(0, y + 14, radius, radius * 0.18), '#1c1848');
    rimmed(ctx, oval(0, y, radius, radius * 0.18), mix('#484090', lit, step * 0.14), mix('#484090', lit, 0.5), 0, 2);
  });
  haze(ctx, 0, 766, 110, 18, INK, 0.8);
  const stem = 'M-88 636q6 30 52 40q22 30 6 66l-26 18q56 18 112 0l-26-18q-16-36 6-66q46-10 52-40z';
  fill(ctx, stem, linear(ctx, -80, 0, 80, 0, '#181440', '#6c5ca0', '#403880', '#181440'));
  stroke(ctx, 'M-36 678q36 10 72 0M-30 742q30 8 60 0M-14 688q8 26 0 50M14 688q-8 26 0 50', '#1c1848', 2.5);
  repeat(7, (star) => fill(ctx, sparkle(star * 20 - 60, 665 - (star - 3) ** 2, 6), lit));
  fill(ctx, oval(0, 634, 90, 18), lit);
  stroke(ctx, oval(0, 634, 68, 11), fade(AIR, 0.5));
  lightShaft(ctx, 0, -110, 90, 0, 900, 380, magic.color, 0.42);
  glow(ctx, 0, 626, 170, magic.color, 0.5);
  glow(ctx, 0, 0, 240, magic.core, 0.6);
}

function paintNearWands(ctx: Ctx, frame: Frame): void {
  for (const side of [-1, 1]) {
    repeat(3, (index) =>
      at(
        ctx,
        side * (frame.right - 24 - index * 52),
        frame.random.between(170, 250) - index * 90,
        { scale: 2.8 - index * 0.3, angle: 0.06 },
        () => paintWand(ctx, frame.random, INK, '#5a54a8'),
      ),
    );
    column(ctx, side * (frame.right + 10), 1060, 110, 270, INK, '#242c78', -side);
  }
}

function motion({ magic, random }: Frame): Motion[] {
  const chosen = (ctx: Ctx): void => {
    haze(ctx, 0, 0, 44, 100, magic.color, 0.7);
    at(ctx, 0, 0, { scale: 1.5, angle: 3.3 }, () => paintWand(ctx, random, '#6a3424', magic.core));
  };
  const dusty = (ctx: Ctx): void => {
    at(ctx, 0, 0, { scale: 0.9, scaleY: 0.6 }, () => paintWand(ctx, random, '#4c3444', '#a898a8'));
    repeat(110, (_, share) => {
      const speck = oval(random.between(-4.6, 4.6) * (1 - share * 0.6), share * 58 - 32, random.between(0.3, 0.9));
      fill(ctx, speck, fade('#e8e0f0', 0.5));
    });
  };
  const hanging = { paint: (ctx: Ctx): void => paintWand(ctx, random, '#e8c0a0', magic.core) };
  return [
    { sprite: { paint: chosen }, size: 210, x: 0, y: 510, period: 5, bob: 9, sway: 0.05 },
    ...[-190, -110, 130, 210].map((x) => ({
      sprite: hanging,
      size: 132,
      x,
      y: 300 + (x % 70) * 2,
      period: 6 + x / 200,
      bob: 10,
      sway: 0.06,
    })),
    // One short wand is spoken for, and rises and sinks like a sleeper’s breath.
    { sprite: { paint: dusty }, size: 90, x: SPOTS.dustyWand.x, y: SPOTS.dustyWand.y, period: 4.5, bob: 9 },
    flicker(12, 434, 220, magic.color, 0.6),
    {
      sprite: { shape: magic.particle, color: magic.color },
      size: 30,
      area: { x: -110, y: 260, width: 220, height: 360 },
      count: 22,
      life: 4,
      velocity: [0, -magic.rise],
      wander: 14,
      additive: true,
    },
    dust({ x: -380, y: 100, width: 760, height: 500 }, '#a8c8ff'),
  ];
}

export default {
  light: { color: GOLD, from: 'right' },
  back: [paintHall, paintWands, paintLectern],
  front: [paintNearWands, vignette],
  motion,
  spots: ({ right }: Frame): Spots => ({ ...SPOTS, pupils: { x: right > 600 ? 450 : 280, y: 660, size: 150 } }),
} satisfies Setting;
