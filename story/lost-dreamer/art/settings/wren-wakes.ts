import {
  arch,
  at,
  fill,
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
import { paintFigure } from '#art/figures/figure.ts';
import { clamp } from '#art/frame.ts';
import { dust, lightPool, paintRays } from '#art/lighting.ts';
import { CREAM, fade, GOLD, INK, mix } from '#art/palette.ts';
import type { Spots } from '#art/positions.ts';
import type { Ctx, FigureSpec, Frame, Light, Motion, Setting } from '#art/types.ts';
import { drape } from '../../../art/props/cloth.ts';
import { flagFloor } from '../../../art/props/floor.ts';
import { paintLeaves } from '../../../art/props/foliage.ts';
import { paintHills } from '../../../art/props/hills.ts';
import { archway, column, stoneWall } from '../../../art/props/masonry.ts';
import { faceOf, type PlacedFigure, paintFigures } from '../../../art/props/people.ts';
import { paintForest } from '../../../art/props/pine.ts';
import { bed, foldingScreen, nightLight, visitorsChair } from '../../../art/props/sickroom.ts';
import { paintCloud } from '../../../art/props/sky.ts';
import { archedWindow, leading, lightShaft } from '../../../art/props/window.ts';
import { paintKey } from '../props/key.ts';

const SUN: Light = { color: '#fff0b8', from: 'right' };
const STONE = '#b88090';
const BEDDING = { linen: '#fff8ec', shade: '#a878a8', blanket: '#f8c860' };
const CAST = { light: SUN, wand: false, emotion: 'happy' } as const;
const WREN: FigureSpec = { ...CAST, look: 'wren', pose: 'sit', facing: 'right' };
const BED = { x: -96, y: 862, scale: 1.3 };
const SEAT = { x: -56, y: -108 };
const OCTAVIO: PlacedFigure = {
  ...CAST,
  look: 'octavio/night',
  pose: 'stand',
  facing: 'left',
  x: 262,
  y: 866,
  scale: 1.25,
};

const ILYRA: PlacedFigure = { ...OCTAVIO, look: 'ilyra', emotion: 'sad', x: 520, y: 835, scale: 1.25 };
const LUNA: PlacedFigure = { ...OCTAVIO, look: 'luna', emotion: 'tender', facing: 'right', x: -450, y: 880 };

const SPOTS = {
  bird: { x: 96, y: 510, size: 130 },
};

function paintMorning(ctx: Ctx, frame: Frame): void {
  const { random } = frame;
  stoneWall(ctx, frame, 760, '#684890', '#b87c9c', '#e0a498', '#a86c88');
  flagFloor(ctx, frame, 750, '#d09890', '#402450', 100);
  for (const x of [-700, 800]) {
    archedWindow(ctx, x, 520, 190, 400, STONE, ['#68b0f0', '#d0ecff', CREAM]);
    lightShaft(ctx, x, 260, 170, x - 300, 920, 340, '#ffc878', 0.3);
  }
  for (const x of [-440, 560]) column(ctx, x, 764, 70, 800, '#946088', GOLD, -x);
  lightPool(ctx, 60, 420, 560, 520, '#584810');
  paintRays(ctx, 150, 250, 800, '#fff0b0', 0.5);
  for (const x of [-420, -170])
    fill(ctx, `M${x} 790h220l-90 130h-280z`, linear(ctx, 0, 790, 0, 920, '#ffe8a890', '#ffc87810'));
  archway(ctx, 70, 540, 300, 470, '#d8a098', INK, INK);
  within(ctx, arch(70, 540, 300, 470), () => {
    wash(ctx, frame, 60, 550, '#3890e8', '#78c8f8', '#d8f0f8', '#fff0c8');
    haze(ctx, 150, 250, 170, 170, '#fff0b0', 1);
    paintRays(ctx, 150, 250, 300, '#ffffff', 0.8);
    fill(ctx, oval(150, 250, 34), '#fffdf0');
    paintCloud(ctx, random, -10, 340, 240, '#ffffff', '#e0d8f8');
    paintHills(ctx, frame, 490, 60, '#a0c0e8', '#f0f4d8');

    paintForest(ctx, frame, 540, 44, '#78b8a0', '#c8e8b0');
  });
  for (const flip of [false, true]) {
    at(ctx, 70, 0, { flip }, () => {
      const casement = 'M152 534V250Q176 140 236 110V574z';
      fill(ctx, casement, fade('#e0f4ff', 0.35));
      leading(ctx, casement, 190, 340, 240, 36, fade('#583860', 0.5));
      stroke(ctx, casement, '#6c4060', 6);
    });
  }
  repeat(7, (spray) => {
    const [x, y] = [-90 + spray * spray * 4, 240 - spray * 27];
    paintLeaves(ctx, random, x, y, 38, ['#40885c', '#78b858', '#b8d868']);
    repeat(5, () =>
      rimmed(ctx, oval(x + random.between(-30, 30), y + random.between(-30, 30), 6), '#ffb8d0', CREAM, 2, -2),
    );
  });
  rimmed(ctx, 'M-90 536h320l24 20v16h-368v-16z', '#ffe8c0', STONE, 0, 16);
  nightLight(ctx, -20, 548, 0.9, false);

  at(ctx, -570, 810, { scale: 0.9, scaleY: 1.3 }, () => foldingScreen(ctx, [CREAM, '#f8d8b8', '#c898b0']));
  at(ctx, 730, 840, { scale: 1.3 }, () => visitorsChair(ctx, '#583048'));
}

/** Nobody smiles while the professor is being faced. */
function isGrave({ scenery }: Frame): boolean {
  return scenery.includes('grave');
}

function paintWaking(ctx: Ctx, frame: Frame): void {
  const wren: FigureSpec = isGrave(frame) ? { ...WREN, emotion: 'determined' } : WREN;
  at(ctx, BED.x, BED.y, BED, () => bed(ctx, BEDDING, () => at(ctx, SEAT.x, SEAT.y, {}, () => paintFigure(ctx, wren))));
  repeat(18, (patch) => {
    const [x, row] = [(patch % 6) * 50 - 150, Math.floor(patch / 6)];
    fill(ctx, sparkle(x + (row % 2) * 22, 720 + row * 32, 12), patch % 2 ? '#e8784c' : CREAM);
  });
  at(ctx, -50, 690, { angle: -1.3, scale: 0.6, scaleY: 0.7 }, () => paintKey(ctx, 0, '#a04820'));
  lightShaft(ctx, 70, 380, 280, -260, 860, 420, '#ffc060', 0.12);
}

function paintVisitors(ctx: Ctx, frame: Frame): void {
  // In a narrow picture they all draw in toward the bed.
  const inset = (figure: PlacedFigure, margin: number): PlacedFigure => ({
    ...figure,
    x: clamp(figure.x, frame.left + margin, frame.right - margin),
  });
  const luna = frame.scenery.includes('lunaCame') ? [inset(LUNA, 105)] : [];
  const ilyra = frame.scenery.includes('ilyraCame') ? [inset(ILYRA, 95)] : [];
  const octavio = inset(isGrave(frame) ? { ...OCTAVIO, emotion: 'wary' } : OCTAVIO, 215);
  paintFigures(ctx, frame, [...ilyra, octavio, ...luna], '#70487c');
  drape(ctx, frame.left, 0, 70, 1000, '#48204c', GOLD);
  drape(ctx, frame.right, 0, -50, 1000, '#48204c', GOLD);
}

function paintBird(ctx: Ctx): void {
  haze(ctx, 0, 0, 56, 56, CREAM, 0.6);
  stroke(ctx, 'M-4 20l-3 16h-6M6 20l1 16H1', '#583028');
  const body = 'M-30-12q2-16 18-15q12 2 16 14q10 2 16-2l6-26 12 4-8 32Q24 24-2 24Q-28 20-30-12z';
  rimmed(ctx, body, linear(ctx, 6, -10, -14, 22, '#8c4c28', '#b87440', '#f8d8a8'), GOLD, 2, -2);
  fill(ctx, 'M-4-4q20-6 30 8Q6 20-4-4zM-29-17l-13-3 11 6-10 3 12 2z', mix('#8c4c28', INK, 0.3));
  stroke(ctx, 'M-24-20q8-4 16 1M6 0v6m7-5v6M26-22l6 2m-4-9l6 2', CREAM, 1.4);
  fill(ctx, oval(-19, -14, 2.6), INK);
}

function motion({ magic }: Frame): Motion[] {
  return [
    { sprite: { paint: paintBird }, size: 116, x: SPOTS.bird.x, y: SPOTS.bird.y, period: 2.4, sway: 0.05 },
    {
      sprite: { shape: 'note', color: '#a85830' },
      size: 26,
      area: { x: 30, y: 440, width: 30, height: 40 },
      count: 3,
      life: 4,
      velocity: [-12, -24],
      wander: 8,
    },
    {
      sprite: { shape: 'petal', color: '#ffd0e0' },
      size: 22,
      area: { x: -160, y: 140, width: 320, height: 220 },
      count: 12,
      life: 8,
      velocity: [-30, 30],
      wander: 16,
      tumble: 1,
      front: true,
    },
    {
      sprite: { shape: magic.particle, color: magic.color },
      size: 22,
      area: { x: 90, y: 600, width: 70, height: 50 },
      count: 6,
      life: 3,
      velocity: [-24, -8],
      additive: true,
      front: true,
    },
    dust({ x: -340, y: 260, width: 560, height: 400 }, GOLD, 22),
  ];
}

export default {
  light: SUN,
  back: [paintMorning, paintWaking],
  front: [paintVisitors, vignette],
  motion,
  spots: (): Spots => ({
    ...SPOTS,
    wren: faceOf({ ...WREN, x: BED.x + SEAT.x * BED.scale, y: BED.y + SEAT.y * BED.scale, scale: BED.scale }),
  }),
} satisfies Setting;
