import { at, fill, haze, repeat, slab, vignette, wash } from '#art/brush.ts';
import { dust, lightPool } from '#art/lighting.ts';
import { fade, GOLD, mix, SILVER } from '#art/palette.ts';
import type { Spots } from '#art/positions.ts';
import type { Ctx, Frame, Light, Motion, Setting } from '#art/types.ts';
import { drape } from '../../../art/props/cloth.ts';
import { paintMoth } from '../../../art/props/dream.ts';
import { flagFloor } from '../../../art/props/floor.ts';
import { column, stoneWall } from '../../../art/props/masonry.ts';
import { faceOf, type PlacedFigure, paintFigures } from '../../../art/props/people.ts';
import { along, type Curve } from '../../../art/props/roots.ts';
import { bed, foldingScreen, nightLight, visitorsChair } from '../../../art/props/sickroom.ts';
import { archedWindow, lightShaft } from '../../../art/props/window.ts';
import { paintKey } from '../props/key.ts';

const GRAY: Light = { color: '#c8cce0', from: 'right' };
const SLATE = '#34364c';
const PALE = '#f8f0d8';
const BEDDING = { linen: '#d8dae8', shade: '#585a78', blanket: '#9498b0' };
const CAST = { light: GRAY, wand: false, emotion: 'sad' } as const;
const WREN: PlacedFigure = {
  ...CAST,
  look: 'wren',
  emotion: 'wary',
  pose: 'stand',
  facing: 'left',
  x: 70,
  y: 620,
  scale: 1.35,
};
const OCTAVIO: PlacedFigure = { ...CAST, look: 'octavio', pose: 'kneel', facing: 'right', x: -216, y: 866, scale: 1.3 };
const ILYRA: PlacedFigure = {
  ...OCTAVIO,
  look: 'ilyra',
  emotion: 'puzzled',
  pose: 'seated',
  stool: true,
  facing: 'left',
  x: 430,
  y: 890,
};

const SPOTS = {
  key: { x: 285, y: 660, size: 120 },
};

function isGone({ scenery }: Frame): boolean {
  return scenery.includes('wrenGone');
}

function paintWard(ctx: Ctx, frame: Frame): void {
  stoneWall(ctx, frame, 740, '#1c1c34', '#383c58', '#545874');
  flagFloor(ctx, frame, 730, '#606480', '#10101c');
  archedWindow(ctx, 70, 560, 330, 520, SLATE, ['#242844', '#383c5c', '#585c7c']);
  for (const x of [-700, 800]) archedWindow(ctx, x, 520, 170, 380, SLATE, ['#484c6c', '#787c98', '#a8acc0']);
  for (const x of [-440, 560]) column(ctx, x, 744, 70, 780, '#282a40', GRAY.color, -x);
  lightShaft(ctx, 70, 200, 320, -180, 940, 700, GRAY.color, 0.16);
  at(ctx, -570, 800, { scale: 0.9, scaleY: 1.3 }, () => foldingScreen(ctx, ['#8c90a8', '#686c88', '#484a64']));
  lightPool(ctx, 110, 440, 400, 420, '#705830');
  if (!isGone(frame)) haze(ctx, 80, 400, 260, 320, GOLD, 0.2);
  at(ctx, 110, 840, { flip: true, scale: 1.25 }, () => {
    bed(ctx, BEDDING);
    // The pillow keeps the dent of her head, and the key.
    haze(ctx, -140, -142, 42, 24, BEDDING.shade, 0.9);
    at(ctx, -166, -150, { angle: -1.3, scale: 0.6 }, () => paintKey(ctx, 0, '#e08038'));
  });
  at(ctx, 540, 850, { scale: 1.3 }, () => visitorsChair(ctx, '#1c1c30'));
  nightLight(ctx, 10, 868, 1.1, false);
}

/** The first front layer, so that the tint and the holes touch only her. */
function paintLeaving(ctx: Ctx, frame: Frame): void {
  const { random, left, right } = frame;
  if (isGone(frame)) return;
  paintFigures(ctx, frame, [WREN], PALE);
  ctx.save();
  ctx.globalCompositeOperation = 'source-atop';
  fill(ctx, slab(-200, 100, 500, 560), fade('#ffe8a8', 0.42));
  ctx.globalCompositeOperation = 'destination-out';
  wash(ctx, frame, 220, 650, ...[0, 0, 0, 0.15, 0.9, 1].map((alpha) => fade(SLATE, alpha)));
  const flakes = Array.from({ length: 90 }, () => {
    const y = random.between(210, 590);
    return { x: Math.max(-10, 140 - Math.max(0, y - 430) * 1.3) + random() * 90, y };
  });
  for (const { x, y } of flakes) at(ctx, x, y, { angle: random() * 2, scale: 0.8 }, () => paintMoth(ctx));
  ctx.restore();
  // They leave from her hem, swing out behind her, and go overhead with the draft, down the ward.
  const draft: Curve = [20, 580, 300 + right * 0.5, 520, 200 + right * 0.4, -90, left, 190];
  repeat(260, (index, share) => {
    const { x, y, angle } = along(draft, share);
    const stray = (): number => (random() + random() - 1) * (50 + share * 80);
    const flight = { scale: 0.25 + random() ** 3 * 1.1, angle: angle + 1 + random(), alpha: 1 - share * 0.6 };
    at(ctx, x + stray(), y + stray(), flight, () => {
      if (index % 5 === 0) haze(ctx, 0, 0, 90, 90, GOLD, 0.3);
      paintMoth(ctx, mix(PALE, '#ffb848', random()));
    });
  });
}

function paintMourner(ctx: Ctx, frame: Frame): void {
  const ilyra = frame.scenery.includes('ilyraCame') ? [{ ...ILYRA, x: Math.min(ILYRA.x, frame.right - 100) }] : [];
  paintFigures(ctx, frame, [OCTAVIO, ...ilyra], SLATE);
  haze(ctx, OCTAVIO.x - 40, 760, 220, 300, SLATE, 0.5);
  drape(ctx, frame.left, 0, 70, 1000, '#0c0c18', SLATE);
}

function motion(frame: Frame): Motion[] {
  const { magic } = frame;
  return [
    {
      sprite: { shape: 'moth', color: PALE },
      size: 38,
      area: { x: 130, y: 260, width: 150, height: 340 },
      count: isGone(frame) ? 1 : 16,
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
  spots: (): Spots => ({ ...SPOTS, moths: { ...faceOf(WREN), size: 380 } }),
} satisfies Setting;
