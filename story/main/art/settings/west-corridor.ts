import {
  additive,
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
  vignette,
  wash,
  within,
} from '#art/brush.ts';
import { fade, INK, mix, SILVER } from '#art/palette.ts';
import type { Spots } from '#art/positions.ts';
import type { Ctx, Frame, Motion, Setting } from '#art/types.ts';
import { lantern } from '../../../art/props/candle.ts';
import { flagFloor } from '../../../art/props/floor.ts';
import { driftingMist, paintMist } from '../../../art/props/hills.ts';
import { COLD } from '../../../art/props/hollow-door.ts';
import { archway, column, vault } from '../../../art/props/masonry.ts';
import { paintMoon } from '../../../art/props/moon.ts';
import {
  inDistance,
  onWall,
  type Point,
  toward,
  type WallSpan,
  wallLancet,
  wallPanel,
} from '../../../art/props/perspective.ts';
import { paintPine } from '../../../art/props/pine.ts';
import { along, type Curve } from '../../../art/props/roots.ts';
import { paintSheetedPortrait } from '../props/sheeted-portrait.ts';

const FAR_END: Point = [0, 490];
/** Half the corridor's width, and the height of its floor, at full scale. */
const [WALL, FLOOR] = [520, 800];
/** Each bay is this many times the size of the one beyond it. */
const GROWTH = 1.46;
const BAYS = 7;
const DUST = '#c4d0ff';
const PORTRAIT_Y = 290;

function bayScale(bay: number): number {
  return 0.158 * GROWTH ** bay;
}

function spanOf(bay: number, side: number): WallSpan {
  return { vanish: FAR_END, x: side * WALL, far: bayScale(bay), near: bayScale(bay + 1) };
}

function portraitIn(bay: number): { x: number; y: number; scale: number } {
  const scale = bayScale(bay + 0.55);
  return { x: WALL * scale, y: FAR_END[1] + (PORTRAIT_Y - FAR_END[1]) * scale, scale };
}

function paintFarEnd(ctx: Ctx, frame: Frame): void {
  wash(ctx, frame, 0, 541, '#282870', '#7c88d8');
  flagFloor(ctx, frame, 538, '#6068b8', '#141038');
  const runner = (half: number): string =>
    `M${toward(FAR_END, 0.15, -half, FLOOR)}${toward(FAR_END, 0.15, half, FLOOR)}${toward(FAR_END, 1.7, half, FLOOR)}${toward(FAR_END, 1.7, -half, FLOOR)}z`;
  fill(ctx, runner(190), linear(ctx, 0, 540, 0, 900, '#403078', '#70285c', '#481840'));
  for (const half of [160, 172]) stroke(ctx, runner(half), fade('#d8a878', 0.4), 2);
  repeat(9, (star) =>
    inDistance(ctx, FAR_END, 0.2 * 1.25 ** star, () =>
      at(ctx, 0, FLOOR, { scaleY: 0.26 }, () => stroke(ctx, sparkle(0, 0, 100), fade('#d8a878', 0.35), 5)),
    ),
  );
  archway(ctx, 0, 540, 104, 170, '#383c88', '#000000', '#04020c');
}

function paintWindow(ctx: Ctx, { random }: Frame, bay: number, stone: string): void {
  const span = spanOf(bay, -1);
  const { far } = span;
  const pane = wallLancet(span, 0.3, 0.84, -30, 570);
  stroke(ctx, pane, mix(stone, DUST, 0.25), 22 * far);
  fill(ctx, pane, linear(ctx, 0, 490 - 600 * far, 0, 490 + 90 * far, '#3040b0', '#78a0f0', '#e0e8ff'));
  within(ctx, pane, () =>
    inDistance(ctx, FAR_END, bayScale(bay + 0.55), () => {
      repeat(12, () => fill(ctx, sparkle(random.between(-590, -460), random.between(0, 300), random() * 6), SILVER));
      if (bay === 4) paintMoon(ctx, -535, 200, 40);
      for (const x of [-480, -560]) paintPine(ctx, random, x, 620, random.between(170, 260), '#4858b8', SILVER);
    }),
  );
  const bars = [160, 290, 430].map((y) => `M${onWall(span, 0.3, y)}${onWall(span, 0.84, y)}`).join('');
  const lights = wallLancet(span, 0.3, 0.57, 70, 570) + wallLancet(span, 0.57, 0.84, 70, 570);
  stroke(ctx, pane + lights + bars, mix(stone, INK, 0.3), 6 * far);
}

function paintBays(ctx: Ctx, frame: Frame): void {
  repeat(BAYS, (bay, share) => {
    const scale = bayScale(bay);
    const stone = mix('#6870c4', '#1c1850', share ** 0.75);
    vault(ctx, frame, 0, FAR_END[1] + (FLOOR - FAR_END[1]) * scale, WALL * 2 * scale, 1270 * scale, stone, DUST);
    for (const side of [-1, 1]) {
      const span = spanOf(bay, side);
      const wood = mix(mix(stone, '#582860', 0.4), INK, side < 0 ? 0.4 : 0.15);
      fill(ctx, wallPanel(span, 0, 1, 610, FLOOR), wood);
      for (const from of [0.2, 0.48, 0.76])
        rimmed(
          ctx,
          wallPanel(span, from, from + 0.2, 645, 770),
          mix(wood, INK, 0.3),
          mix(wood, DUST, 0.25),
          side * 2,
          2,
        );
      stroke(ctx, `M${onWall(span, 0, 610)}${onWall(span, 1, 610)}`, mix(wood, DUST, 0.3), 9 * scale);
    }
    paintWindow(ctx, frame, bay, stone);
    const portrait = portraitIn(bay);
    haze(ctx, portrait.x, portrait.y, 170 * scale, 330 * scale, DUST, 0.25);
    at(ctx, portrait.x, portrait.y, { scale: portrait.scale * 0.76, scaleY: portrait.scale * 1.3 }, () => {
      ctx.transform(1, -0.2, 0, 1, 0, 0);
      paintSheetedPortrait(ctx, frame.random, [stone, Math.abs(bay - 3.2) * 0.17]);
    });
    inDistance(ctx, FAR_END, scale, () => {
      for (const side of [-1, 1]) column(ctx, side * WALL, FLOOR + 6, 58, 560, stone, DUST, -1);
      at(ctx, 0, -490, { angle: frame.random.between(-0.06, 0.06) }, () => lantern(ctx, 0, 400, 1.2, null, 330));
    });
  });
}

/** Each window lays its panes across the floor. */
function paintMoonlight(ctx: Ctx, frame: Frame): void {
  additive(ctx, () =>
    repeat(5, (bay) => {
      const span = spanOf(bay, -1);
      const onFloor = (x: number, share: number): string => onWall({ ...span, x }, share, FLOOR);
      const beam = linear(
        ctx,
        -WALL * span.near,
        0,
        330 * span.near,
        0,
        fade('#88a8ff', bay * 0.03),
        fade('#88a8ff', 0),
      );
      for (const top of [20, 160, 300])
        fill(
          ctx,
          `M${onWall(span, 0.57, top)}${onFloor(380 - top, 0.57)}${onFloor(-190, 0.7)}${onWall(span, 0.7, 560)}z`,
          beam,
        );
      repeat(6, (pane) => {
        const [x, share] = [-190 + (pane % 3) * 180, 0.3 + Math.floor(pane / 3) * 0.29];
        const light = `M${onFloor(x, share)}${onFloor(x + 166, share)}${onFloor(x + 166, share + 0.25)}${onFloor(x, share + 0.25)}z`;
        fill(ctx, light, fade('#88a8ff', 0.3 - (pane % 3) * 0.07));
      });
    }),
  );
  paintMist(ctx, frame, 570, 70, '#8c90e0', 0.16);
  haze(ctx, 0, 480, 230, 260, '#020108', 1);
  stroke(ctx, 'M0 466v44', fade(COLD, 0.7), 0.8);
  glow(ctx, 0, 490, 26, COLD, 0.2);
  // Small footprints go in, and none come back.
  repeat(12, (step) =>
    inDistance(ctx, FAR_END, 0.87 ** step, () =>
      fill(ctx, oval(step % 2 ? 34 : -4, FLOOR - 20, 9, 6), fade(INK, 0.45)),
    ),
  );
}

function paintChain(ctx: Ctx): void {
  const lengths: Curve[] = [
    [-372, 660, -350, 830, -200, 800, -10, 812],
    [40, 826, 150, 790, 220, 850, 376, 800],
  ];
  for (const length of lengths)
    repeat(22, (index, share) => {
      const { x, y, angle } = along(length, share);
      const link = oval(x, y, 12, index % 2 ? 1.5 : 7, angle);
      stroke(ctx, link, INK, 7);
      at(ctx, 0, -1, {}, () => stroke(ctx, link, '#c8c4f0', 2.5));
    });
  const post = 'M-32 0q24-8 25-30v-130q-12-6 0-14a17 17 0 1 1 14 0q12 8 0 14v130q1 22 25 30z';
  at(ctx, -374, 830, {}, () => rimmed(ctx, post, '#583c48', '#f0d098', -3, -1));
  at(ctx, 540, 800, { angle: -1.55 }, () => rimmed(ctx, post, '#583c48', '#f0d098', 3, -1));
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
      stroke(ctx, web, fade(DUST, 0.4), 1);
      rimmed(ctx, 'M-9-9H300Q40 30 14 300L-9 900z', INK, '#38428c', 2, 1);
    });
}

function motion(): Motion[] {
  const dust = (side: number): Motion => ({
    sprite: { shape: 'mote', color: DUST },
    area: { x: side * 270 - 130, y: 240, width: 260, height: 480 },
    count: 14,
    life: 9,
    size: 10,
    alpha: 0.8,
    velocity: [side * -26, 2],
    wander: 8,
    additive: true,
  });
  return [dust(-1), dust(1), driftingMist(0, 620, '#8c90d0')];
}

function spots(): Spots {
  const { x, y, scale } = portraitIn(3);
  return { portrait: { x, y, size: 270 * scale }, farEnd: { x: FAR_END[0], y: FAR_END[1] - 20, size: 200 } };
}

export default {
  light: { color: '#b8c4ff', from: 'left' },
  back: [paintFarEnd, paintBays, paintMoonlight, paintChain],
  front: [paintCobwebs, vignette],
  motion,
  spots,
} satisfies Setting;
