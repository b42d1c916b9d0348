import { arch, at, fill, haze, linear, radial, repeat, rimmed, stroke, vignette, wash, within } from '#art/brush.ts';
import { paintFigure } from '#art/figures/figure.ts';
import { lightPool, paintRays } from '#art/lighting.ts';
import { CREAM, fade, GOLD, INK, LAVENDER, mix, NAVY, ROSE } from '#art/palette.ts';
import type { Spots } from '#art/positions.ts';
import type { Ctx, Frame, Light, Motion, Setting } from '#art/types.ts';
import { flicker } from '../../../art/props/candle.ts';
import { archway } from '../../../art/props/masonry.ts';
import { loosePages } from '../../../art/props/pages.ts';
import { faceOf, type PlacedFigure, reachOf } from '../../../art/props/people.ts';
import { paintWriting } from '../../../art/props/scribble.ts';
import { paintStar } from '../../../art/props/sky.ts';
import { paintCurtains, paintHollow, paintNearRibbons } from '../props/hollow.ts';

const SILL = 740;
const GAP = { left: -20, right: 310 };
const LIGHT: Light = { color: '#ffe0a8', from: 'right' };
const DOOR = arch(145, SILL, 500, 690);
const CAST = { light: LIGHT, wand: false, pose: 'reach' } as const;
const KEEPER: PlacedFigure = {
  ...CAST,
  look: 'octavio',
  emotion: 'neutral',
  pose: 'recoil',
  facing: 'right',
  x: -170,
  y: 880,
  scale: 1.3,
};
const REUNITED: PlacedFigure[] = [
  { ...CAST, look: 'elara', emotion: 'happy', facing: 'left', x: 232, y: 712, scale: 0.84 },
  { ...CAST, look: 'luna', emotion: 'awed', facing: 'right', x: 66, y: 718, scale: 0.8 },
];

const SPOTS = {
  gap: { x: (GAP.left + GAP.right) / 2, y: 550, size: 360 },
};

function paintInside(ctx: Ctx, frame: Frame): void {
  const { random, left, right, width } = frame;
  paintHollow(ctx, frame, 100, 420, '#b8a0f0', '#100838');
  paintCurtains(ctx, frame, 145, '#5040a0', '#281860');
  wash(ctx, frame, 0, 560, '#18104890', '#18104800');
  lightPool(ctx, 145, 520, 760, 520, '#a06828');
  const floor = `M${left} 680Q-300 ${SILL}-130 ${SILL - 6}H420Q600 ${SILL} ${right + 200} 680V1000H${left}z`;
  rimmed(ctx, floor, linear(ctx, 0, 690, 0, 960, '#8c78c8', '#483888', NAVY), '#e8d0f0', 0, -3);
  loosePages(ctx, random, { x: left, y: 750, width, height: 150 }, Math.round(width / 40), '#a898d8');
}

function paintOutside(ctx: Ctx, frame: Frame): void {
  archway(ctx, 145, SILL, 500, 690, '#30246c', INK, INK);
  if (frame.scenery.includes('doorShut')) {
    within(ctx, DOOR, () =>
      paintWriting(ctx, frame.random, { x: -100, y: 50, width: 490, height: 690 }, 22, fade(LAVENDER, 0.2)),
    );
    stroke(ctx, `M145 52V${SILL}`, fade(GOLD, 0.6), 2);
    return;
  }
  within(ctx, DOOR, () => {
    fill(ctx, DOOR, radial(ctx, 145, 520, 520, '#fffbe8', '#ffd890', '#e88868', '#803070'));
    paintRays(ctx, 145, 520, 520, CREAM, 0.7);
    wash(ctx, frame, 670, SILL, '#fff0c800', '#ffe0a8', '#f0b078');
    for (const actor of REUNITED) at(ctx, actor.x, actor.y, actor, () => paintFigure(ctx, actor));
    for (const edge of [GAP.left, GAP.right])
      at(ctx, edge, 0, { flip: edge < 0 }, () => {
        fill(ctx, `M0 0H100V${SILL}H0z`, linear(ctx, 0, 0, 90, 0, '#38205c', '#0a0620'));
        paintWriting(ctx, frame.random, { x: 8, y: 0, width: 90, height: SILL }, 22, fade(LAVENDER, 0.3));
        fill(ctx, `M0 0h-9V${SILL}h9z`, '#ffc880');
      });
  });
  const spill = `M${GAP.left} ${SILL}H${GAP.right}L480 960H-420z`;
  fill(ctx, spill, linear(ctx, 0, SILL, 0, 960, '#ffd8a0', fade('#f09870', 0.5), fade(ROSE, 0)));
}

function paintKeeper(ctx: Ctx, { magic }: Frame): void {
  const { x, y } = reachOf(KEEPER);
  const [from, to] = [GAP.left - 22, GAP.right + 22];
  // His own magic is the new thread. He laces from the top down, to leave them in sight for longest.
  let lace = `M${x} ${y}L${from} 340`;
  repeat(3, (index) => {
    const [low, inset, next] = [340 - index * 76, index ** 2 * 9, (index + 1) ** 2 * 9];
    lace += `M${from + inset} ${low}L${to - next} ${low - 76}M${to - inset} ${low}L${from + next} ${low - 76}`;
    for (const eyelet of [from + inset, to - inset]) paintStar(ctx, eyelet, low, 13, magic.color, magic.core);
  });
  stroke(ctx, lace, fade(magic.color, 0.5), 9);
  stroke(ctx, lace, magic.core, 2.6);
  haze(ctx, KEEPER.x - 130, KEEPER.y + 20, 280, 40, INK, 0.7);
  haze(ctx, KEEPER.x - 60, 540, 250, 300, mix(magic.color, CREAM, 0.4), 0.75);
  at(ctx, KEEPER.x, KEEPER.y, KEEPER, () => paintFigure(ctx, KEEPER));
  paintStar(ctx, x + 8, y - 16, 26, magic.color, magic.core);
}

function motion({ magic }: Frame): Motion[] {
  return [
    { ...flicker(reachOf(KEEPER).x, reachOf(KEEPER).y, 200, magic.color, 0.25), period: 2.6 },
    {
      sprite: { shape: magic.particle, color: magic.color },
      area: { x: -100, y: 180, width: 80, height: 500 },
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
  front: [paintNearRibbons, vignette],
  motion,
  spots: (): Spots => ({ ...SPOTS, keeper: faceOf(KEEPER) }),
} satisfies Setting;
