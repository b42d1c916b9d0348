import {
  across,
  arch,
  at,
  fill,
  glow,
  haze,
  linear,
  radial,
  repeat,
  rimmed,
  stroke,
  vignette,
  wash,
  within,
} from '../brush.ts';
import { handAt, paintFigure } from '../figures/figure.ts';
import { fade, GOLD, INK, LAVENDER, NAVY, ROSE } from '../palette.ts';
import { flicker, lantern } from '../props/candle.ts';
import { paintHollow, paintRibbon } from '../props/hollow.ts';
import { paintWriting } from '../props/scribble.ts';
import { paintStar } from '../props/sky.ts';
import type { Ctx, FigureSpec, Frame, Light, Motion, Setting } from '../types.ts';

const SILL = 740;
const GAP = { left: 20, right: 290 };
const KEEPER = { x: -150, y: 868, scale: 1.42 };
const LIGHT: Light = { color: '#ffe0a8', from: 'right' };
const DOOR = arch(110, SILL, 620, 800);

function paintInside(ctx: Ctx, frame: Frame): void {
  const { random } = frame;
  paintHollow(ctx, frame, 100, 420, '#7060c0', '#080428');
  across(frame, 64, (x) => {
    const end = random.between(300, 640);
    paintRibbon(
      ctx,
      random,
      [x, -20, x + 30, end * 0.4, x - 10, end * 0.7, x - 90, end],
      random.between(16, 30),
      '#d8d0f8',
      '#4c3c8c',
    );
  });
  glow(ctx, 110, 420, 760, LAVENDER, 0.3);
  wash(ctx, frame, SILL - 60, 1000, fade('#9c90d8', 0), '#8074c0', '#483c88', '#241a54', NAVY);
}

function paintOutside(ctx: Ctx, { random }: Frame): void {
  rimmed(ctx, arch(110, SILL, 670, 836), '#8c80c8', '#e8e0ff', 0, -4);
  within(ctx, DOOR, () => {
    fill(ctx, DOOR, radial(ctx, 155, 500, 560, '#fffbe8', '#f8cc88', '#c87068', '#582868'));
    repeat(3, (index) =>
      stroke(
        ctx,
        arch(155, 640, 130 + index * 70, 330 + index * 100).slice(0, -1),
        fade('#d87860', 0.2 + index * 0.06),
        12 + index * 4,
      ),
    );
    fill(ctx, `M0 640H320V${SILL}H0z`, linear(ctx, 0, 640, 0, SILL, '#ffe8b8', '#e8a070'));
    lantern(ctx, 155, 270, 0.5, GOLD, 300);
    for (const [look, x, facing, emotion] of [
      ['luna', 90, 'right', 'awed'],
      ['elara', 224, 'left', 'happy'],
    ] as const)
      at(ctx, x, 676, { scale: 0.58 }, () =>
        paintFigure(ctx, { look, emotion, pose: 'reach', facing, light: LIGHT, wand: false }),
      );
    for (const [edge, side] of [
      [GAP.left, -1],
      [GAP.right, 1],
    ] as const)
      at(ctx, edge, 0, { flip: side < 0 }, () => {
        fill(ctx, `M0 0H260V${SILL}H0z`, linear(ctx, 0, 0, 200, 0, '#241850', '#0a0620'));
        paintWriting(ctx, random, { x: 14, y: 0, width: 240, height: SILL }, 26, fade(LAVENDER, 0.13));
        stroke(ctx, 'M56 0V740M112 0V740M168 0V740', INK, 3);
        stroke(ctx, 'M14 200H260M14 640H260', '#241c54', 24);
        fill(ctx, `M0 0h-9V${SILL}h9z`, '#ffc880');
      });
  });
  const spill = `M${GAP.left} ${SILL}H${GAP.right}L380 960H-330z`;
  fill(ctx, spill, linear(ctx, 0, SILL, 0, 960, '#ffd8a0', fade('#f09870', 0.5), fade(ROSE, 0)));
}

function paintKeeper(ctx: Ctx, { magic, random, left }: Frame): void {
  const octavio: FigureSpec = {
    look: 'octavio',
    emotion: 'determined',
    pose: 'cast',
    facing: 'right',
    light: LIGHT,
    wand: false,
  };
  const palm = handAt(octavio);
  const [x, y] = [KEEPER.x + palm.x * KEEPER.scale, KEEPER.y + palm.y * KEEPER.scale];
  // His own magic is the new thread. He laces from the top down, to leave them in sight for longest.
  let lace = `M${x} ${y}Q-30 400 ${GAP.left - 26} 330`;
  repeat(5, (index) => {
    const [top, from, to] = [330 - index * 66, GAP.left - 26, GAP.right + 26];
    lace += `M${from} ${top}Q155 ${top - 10} ${to} ${top - 66}M${to} ${top}Q155 ${top - 10} ${from} ${top - 66}`;
    for (const eyelet of [from, to]) paintStar(ctx, eyelet, top, 9, magic.color, magic.core);
  });
  stroke(ctx, lace, fade(magic.color, 0.45), 9);
  stroke(ctx, lace, magic.core, 2.4);
  // The ribbons have begun to gather round their new keeper.
  for (const [fromY, toY] of [
    [180, 700],
    [430, 740],
    [700, 790],
    [900, 820],
  ] as const)
    paintRibbon(
      ctx,
      random,
      [left - 40, fromY, left / 2 - 160, fromY - 160, -440, toY + 70, KEEPER.x, toY],
      32,
      '#f4eeff',
      '#4c3c8c',
    );
  haze(ctx, KEEPER.x - 110, KEEPER.y + 16, 260, 36, INK, 0.7);
  glow(ctx, KEEPER.x, 560, 300, magic.color, 0.3);
  at(ctx, KEEPER.x, KEEPER.y, { scale: KEEPER.scale }, () => paintFigure(ctx, octavio));
  haze(ctx, KEEPER.x - 90, 800, 220, 260, '#241858', 0.5);
  paintStar(ctx, x + 10, y - 14, 30, magic.color, magic.core);
}

function paintClosingRibbons(ctx: Ctx, { random, left, right }: Frame): void {
  for (const edge of [left, right])
    paintRibbon(
      ctx,
      random,
      [edge * 0.9, -30, edge * 1.1, 300, edge * 0.96, 600, edge * 1.03, 1020],
      64,
      '#140e34',
      '#4c4090',
    );
}

function motion({ magic }: Frame): Motion[] {
  return [
    { ...flicker(0, 530, 240, magic.color), period: 2.6 },
    {
      sprite: { shape: magic.particle, color: magic.color },
      area: { x: -50, y: 180, width: 80, height: 500 },
      count: 14,
      life: 5,
      size: 28,
      velocity: [0, -magic.rise],
      scatter: 12,
      additive: true,
    },
    {
      sprite: { shape: 'mote', color: GOLD },
      area: { x: 40, y: 200, width: 240, height: 560 },
      count: 18,
      life: 7,
      size: 10,
      velocity: [-12, 6],
      additive: true,
    },
  ];
}

export default {
  light: LIGHT,
  back: [paintInside, paintOutside, paintKeeper],
  front: [paintClosingRibbons, vignette],
  motion,
} satisfies Setting;
