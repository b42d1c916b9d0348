import { across, at, fill, haze, repeat, slab, vignette, wash } from '../brush.ts';
import { fade, mix, SILVER } from '../palette.ts';
import { drape } from '../props/cloth.ts';
import { paintMoth } from '../props/dream.ts';
import { flagFloor } from '../props/floor.ts';
import { dust, lightPool } from '../props/lighting.ts';
import { column, stoneWall } from '../props/masonry.ts';
import { type Actor, paintActors } from '../props/people.ts';
import { bed, nightLight, visitorsChair } from '../props/sickroom.ts';
import { archedWindow, lightShaft } from '../props/window.ts';
import type { Ctx, Frame, Light, Motion, Setting } from '../types.ts';

const GRAY: Light = { color: '#c8cce0', from: 'right' };
const SLATE = '#34364c';
const PALE = '#f8f0d8';
const BEDDING = { linen: '#d8dae8', shade: '#585a78', blanket: '#9498b0' };
const CAST = { light: GRAY, wand: false, emotion: 'sad' } as const;
const WREN: Actor = { ...CAST, look: 'wren', pose: 'reach', facing: 'left', x: 70, y: 590, scale: 1.35 };
const OCTAVIO: Actor = { ...CAST, look: 'octavio', pose: 'kneel', facing: 'right', x: -216, y: 866, scale: 1.3 };

function paintWard(ctx: Ctx, frame: Frame): void {
  stoneWall(ctx, frame, 740, '#141424', '#282a40', '#3c3e58');
  flagFloor(ctx, frame, 730, '#4c4e68', '#10101c');
  across(frame, 760, (x) => {
    archedWindow(ctx, x - 250, 470, 150, 400, SLATE, ['#585c7c', '#9094ac', '#b8bacc']);
    lightShaft(ctx, x - 250, 180, 150, x + 140, 900, 460, GRAY.color, 0.13);
    column(ctx, x + 360, 744, 56, 760, '#282a40', GRAY.color, 1);
  });
  for (const x of [-720, 760]) at(ctx, x, 770, { flip: true, scale: 0.85, alpha: 0.6 }, () => bed(ctx, BEDDING));
  haze(ctx, 0, 700, 1100, 140, '#8084a0', 0.3);
  lightPool(ctx, 80, 440, 380, 420, '#787058');
  haze(ctx, 80, 400, 300, 340, PALE, 0.25);
  at(ctx, 90, 830, { flip: true, scale: 1.25 }, () => {
    bed(ctx, BEDDING);
    // The pillow keeps the dent of her head.
    haze(ctx, -140, -140, 30, 18, BEDDING.shade, 0.8);
  });
  at(ctx, -480, 820, { flip: true }, () => visitorsChair(ctx, '#1c1c30'));
  nightLight(ctx, -40, 858, 1.1, false);
}

/** The first front layer, so that the tint and the holes touch only her. */
function paintLeaving(ctx: Ctx, frame: Frame): void {
  const { random } = frame;
  paintActors(ctx, frame, [WREN], PALE);
  ctx.save();
  ctx.globalCompositeOperation = 'source-atop';
  fill(ctx, slab(-200, 100, 500, 560), fade('#fff8e0', 0.55));
  ctx.globalCompositeOperation = 'destination-out';
  wash(ctx, frame, 180, 620, ...[0, 0, 0, 0.15, 0.9, 1].map((alpha) => fade(SLATE, alpha)));
  const flakes = Array.from({ length: 90 }, () => {
    const y = random.between(210, 590);
    return { x: Math.max(-10, 150 - Math.max(0, y - 380) * 1.1) + random() * 90, y };
  });
  for (const { x, y } of flakes) at(ctx, x, y, { angle: random() * 2, scale: 0.8 }, () => paintMoth(ctx));
  ctx.restore();
  repeat(120, (index, share) => {
    // They leave from her hem, swing out behind her, and wheel back overhead toward the window.
    const angle = 1.7 - share ** 0.8 * 4.1;
    const spread = 40 + Math.sin(share * 3.1) * 24;
    const x = 30 + Math.cos(angle) * (150 + share * 150) + random.between(-spread, spread);
    const y = 340 + Math.sin(angle) * (190 + share * 70) + random.between(-spread, spread);
    at(
      ctx,
      x,
      y,
      { scale: random.between(0.25, 0.95) * (1 - share * 0.4), angle: angle - 0.4 + random(), alpha: 1 - share * 0.55 },
      () => {
        if (index % 4 === 0) haze(ctx, 0, 0, 60, 60, PALE, 0.25);
        paintMoth(ctx, mix(PALE, '#e8c070', random() * 0.6));
      },
    );
  });
}

function paintMourner(ctx: Ctx, frame: Frame): void {
  paintActors(ctx, frame, [OCTAVIO], SLATE);
  drape(ctx, frame.left, 0, 70, 1000, '#0c0c18', SLATE);
}

function motion({ magic }: Frame): Motion[] {
  return [
    {
      sprite: { shape: 'moth', color: PALE },
      size: 38,
      area: { x: 130, y: 260, width: 150, height: 340 },
      count: 16,
      life: 7,
      velocity: [6, -32],
      wander: 24,
      front: true,
    },
    {
      sprite: { shape: magic.particle, color: magic.color },
      size: 18,
      area: { x: -170, y: 780, width: 40, height: 30 },
      count: 3,
      life: 4,
      velocity: [0, 8],
      alpha: 0.6,
      front: true,
    },
    dust({ x: -300, y: 220, width: 400, height: 440 }, SILVER),
  ];
}

export default {
  light: GRAY,
  back: [paintWard],
  front: [paintLeaving, paintMourner, vignette],
  motion,
} satisfies Setting;
