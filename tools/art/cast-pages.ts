import type { Canvas } from '@napi-rs/canvas';
import { at, fill, glow, oval, slab, within } from '../../src/art/brush.ts';
import { FIGURE_BOX, headAt, paintFigure, paintPosture, wandTip } from '../../src/art/figures/figure.ts';
import { type PostureStep, stepsOf } from '../../src/art/figures/gestures.ts';
import { LOOKS } from '../../src/art/figures/looks.ts';
import { paintPortrait } from '../../src/art/figures/portrait.ts';
import { postureFor } from '../../src/art/figures/poses.ts';
import { blend, type Posture } from '../../src/art/figures/posture.ts';
import { striding } from '../../src/art/figures/walk.ts';
import { GOLD, INK, VIOLET } from '../../src/art/palette.ts';
import type { Ctx, FigureSpec } from '../../src/art/types.ts';
import { EMOTIONS, type Emotion, GESTURES, POSES } from '../../src/engine/vocabulary.ts';
import { drawCanvas, newCanvas } from './canvas.ts';
import { type Cell, grid } from './grid.ts';

const looks = [...LOOKS.keys()];
const AT_EASE = {
  emotion: 'neutral',
  pose: 'stand',
  facing: 'right',
  light: { color: GOLD, from: 'right' },
  wand: true,
  stool: true,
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

function closeUp(look: string, emotion: Emotion, pixels: number): Cell {
  const spec = { ...AT_EASE, look, emotion };
  const { x, y, size } = headAt(spec);
  const scale = pixels / size / 1.45;
  const paint = (ctx: Ctx): void =>
    within(ctx, slab(0, 0, pixels, pixels), () =>
      at(ctx, pixels / 2 - x * scale, pixels / 2 - y * scale, { scale }, () => paintFigure(ctx, spec)),
    );
  return { label: emotion, paint };
}

const FRAMES = 10;
const FILM = { scale: 0.5, width: 190, height: 250 };

/** A movement as a row of frames. `moment` is given each frame's share of the way through. */
function strip(label: string, moment: (share: number) => Posture): Cell[] {
  return Array.from({ length: FRAMES }, (_, frame) => ({
    label: frame ? '' : label,
    paint: (ctx: Ctx) =>
      at(ctx, FILM.width * 0.42, FILM.height - 6, { scale: FILM.scale }, () =>
        paintPosture(ctx, moment((frame + 0.5) / FRAMES), AT_EASE.light),
      ),
  }));
}

function during(from: Posture, beats: PostureStep[]): (share: number) => Posture {
  const total = beats.reduce((sum, { duration }) => sum + duration, 0);
  return (share) => {
    let [posture, left] = [from, share * total];
    for (const { to, duration } of beats) {
      if (left < duration) return blend(posture, to, (1 - Math.cos((Math.PI * left) / duration)) / 2);
      [posture, left] = [to, left - duration];
    }
    return posture;
  };
}

function films(): Record<string, Canvas> {
  const rest = (look: string, change?: Partial<FigureSpec>): Posture => postureFor({ ...AT_EASE, look, ...change });
  const gestures = GESTURES.flatMap((gesture, index) => {
    const from = gesture === 'unmask' ? rest('masked', { unmasked: true }) : rest(looks[index % 5] ?? '');
    return strip(gesture, during(from, stepsOf(gesture, from)));
  });
  const walks = ['octavio', 'luna', 'ilyra', 'father'].flatMap((look) =>
    strip('walk', (share) => striding(rest(look), share)),
  );
  const changes = ([{ facing: 'left' }, { pose: 'seated' }, { pose: 'sit' }, { pose: 'asleep' }] as const).flatMap(
    (change) =>
      strip(Object.values(change).join(), during(rest('octavio'), [{ to: rest('octavio', change), duration: 1 }])),
  );
  return {
    'gestures-1': grid(gestures.slice(0, 8 * FRAMES), FRAMES, FILM),
    'gestures-2': grid(gestures.slice(8 * FRAMES), FRAMES, FILM),
    walks: grid([...walks, ...changes], FRAMES, FILM),
  };
}

export function castPage(): Canvas {
  const cells = looks.map((look) => figure(look, 0.9, { look }));
  return figurePage(cells, 6, 0.9);
}

/** The whole cast, and how they move. */
export function castPages(): Record<string, Canvas> {
  return {
    cast: castPage(),
    silhouettes: figurePage(looks.map(silhouette), 6, 1, '#8570c0'),
    portraits: faces(48),
    ...films(),
  };
}

/** One look in every pose, and every emotion from afar and close up. */
export function lookPages(look: string): Record<string, Canvas> {
  const poses = POSES.map((pose) => figure(pose, 0.6, { look, pose }));
  const acting = EMOTIONS.map((emotion) => figure(emotion, 0.6, { look, emotion }));
  const closeUps = EMOTIONS.map((emotion) => closeUp(look, emotion, 320));
  return {
    [`${look}-poses`]: figurePage([...poses, ...acting], 8, 0.6),
    [`${look}-faces`]: grid(closeUps, 6, { width: 320, height: 320 }),
  };
}
