import type { Canvas } from '@napi-rs/canvas';
import { at, fill, glow, oval, within } from '../../src/art/brush.ts';
import { FIGURE_BOX, paintFigure, wandTip } from '../../src/art/figures/figure.ts';
import { LOOKS } from '../../src/art/figures/looks.ts';
import { paintPortrait } from '../../src/art/figures/portrait.ts';
import { GOLD, INK, VIOLET } from '../../src/art/palette.ts';
import type { Ctx, FigureSpec } from '../../src/art/types.ts';
import { EMOTIONS, POSES } from '../../src/engine/vocabulary.ts';
import { drawCanvas, newCanvas } from './canvas.ts';
import { type Cell, grid } from './grid.ts';

const looks = [...LOOKS.keys()];
const AT_EASE = {
  emotion: 'neutral',
  pose: 'stand',
  facing: 'right',
  light: { color: GOLD, from: 'right' },
  wand: true,
} as const;

function figure(label: string, scale: number, change: Partial<FigureSpec> & { look: string }): Cell {
  const spec = { ...AT_EASE, ...change };
  const tip = wandTip(spec);
  const paint = (ctx: Ctx): void =>
    at(ctx, -FIGURE_BOX.x * scale, -FIGURE_BOX.y * scale, { scale }, () => {
      paintFigure(ctx, spec);
      if (tip) glow(ctx, tip.x, tip.y, 20, GOLD, 0.9);
    });
  return { label, paint };
}

function figurePage(cells: Cell[], columns: number, scale: number, ground?: string): Canvas {
  return grid(cells, columns, { width: FIGURE_BOX.width * scale, height: FIGURE_BOX.height * scale }, ground);
}

function silhouette(look: string): Cell {
  const cut = newCanvas(FIGURE_BOX.width, FIGURE_BOX.height);
  figure(look, 1, { look, wand: false }).paint(cut.ctx);
  cut.ctx.globalCompositeOperation = 'source-in';
  cut.ctx.fillStyle = INK;
  cut.ctx.fillRect(0, 0, FIGURE_BOX.width, FIGURE_BOX.height);
  return { label: look, paint: (ctx) => drawCanvas(ctx, cut.canvas, 0) };
}

function faces(pixels: number): Canvas {
  const cells = looks.flatMap((look) =>
    EMOTIONS.map((emotion) => ({
      label: emotion,
      paint: (ctx: Ctx) =>
        at(ctx, 12, 4, { scale: pixels / 100 }, () => {
          fill(ctx, oval(50, 50, 50), VIOLET);
          within(ctx, oval(50, 50, 50), () => paintPortrait(ctx, look, emotion));
        }),
    })),
  );
  return grid(cells, EMOTIONS.length, { width: pixels + 24, height: pixels + 4 });
}

export function castPage(): Canvas {
  const cells = looks.map((look) => figure(look, 1.1, { look }));
  return figurePage(cells, 5, 1.1);
}

export function castPages(): Record<string, Canvas> {
  const poses = looks.flatMap((look) => POSES.map((pose) => figure(pose, 0.6, { look, pose })));
  const acting = looks.flatMap((look) => EMOTIONS.map((emotion) => figure(emotion, 0.6, { look, emotion })));
  return {
    cast: castPage(),
    silhouettes: figurePage(looks.map(silhouette), 5, 1, '#8570c0'),
    faces: faces(160),
    'faces-small': faces(48),
    'poses-1': figurePage(poses.slice(0, poses.length / 2), POSES.length, 0.6),
    'poses-2': figurePage(poses.slice(poses.length / 2), POSES.length, 0.6),
    'acting-1': figurePage(acting.slice(0, acting.length / 2), EMOTIONS.length, 0.6),
    'acting-2': figurePage(acting.slice(acting.length / 2), EMOTIONS.length, 0.6),
  };
}
