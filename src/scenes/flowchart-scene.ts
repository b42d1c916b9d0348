import { effect } from '@preact/signals-core';
import type Phaser from 'phaser';
import type { ChartDrawing, Familiarity, ScreenPoint } from '../systems/stage-feed.ts';
import type { StageContext } from './stage-context.ts';
import { StageScene } from './stage-scene.ts';
import { dotsAlong } from './thread-curve.ts';

type Graphics = Phaser.GameObjects.Graphics;

const [LILAC, GOLD, CREAM] = [0xb9a6ee, 0xffd27a, 0xfff6e0];
type Thread = ChartDrawing['threads'][number];

/** Width and dots tell the threads apart as well as color does. Listed from the back to the front. */
const THREADS: Record<Familiarity, Record<'quiet' | 'lit', [color: number, alpha: number, width: number]>> = {
  unknown: { quiet: [LILAC, 0.13, 1], lit: [LILAC, 0.55, 1.2] },
  untaken: { quiet: [LILAC, 0.5, 1.5], lit: [CREAM, 0.95, 2.2] },
  known: { quiet: [LILAC, 0.36, 1.1], lit: [0xddd2ff, 0.95, 1.8] },
  run: { quiet: [GOLD, 0.55, 1.8], lit: [GOLD, 1, 3] },
};
/** How far short of its star a lit thread's arrow points, in steps of 4 pixels. */
const ARROW_STEPS = 4;
const DUST_TILE = 520;
/** The dust drifts at this share of the chart's speed, which gives the sky its depth. */
const DUST_DRIFT = 0.3;

function drawArrow(pen: Graphics, points: ScreenPoint[]): void {
  const [tip, , base] = dotsAlong(points.toReversed(), 4).slice(ARROW_STEPS);
  if (!tip || !base) return;
  const [x, y] = [(tip.y - base.y) * 0.55, (base.x - tip.x) * 0.55];
  pen.fillTriangle(tip.x, tip.y, base.x + x, base.y + y, base.x - x, base.y - y);
}

function drawThread(pen: Graphics, { points, standing, isLit, isWayBack }: Thread): void {
  const [color, strength, width] = THREADS[standing][isLit ? 'lit' : 'quiet'];
  // Every spoke of a hub leads back to it, and so many threads would hide the ways out.
  const alpha = isWayBack && !isLit ? strength * 0.3 : strength;
  const line = points as Phaser.Math.Vector2[];
  if (isLit || standing === 'run') pen.lineStyle(width + 6, color, alpha * 0.1).strokePoints(line);
  pen.lineStyle(width, color, alpha).fillStyle(color, alpha);
  if (standing !== 'untaken') pen.strokePoints(line);
  else for (const { x, y } of dotsAlong(points, 7)) pen.fillRect(x - width / 2, y - width / 2, width, width);
  if (isLit) drawArrow(pen, points);
}

function drawThreads(pen: Graphics, threads: Thread[]): void {
  const standings = Object.keys(THREADS);
  const depth = ({ standing, isLit }: Thread): number => standings.indexOf(standing) + (isLit ? standings.length : 0);
  for (const thread of threads.toSorted((a, b) => depth(a) - depth(b))) drawThread(pen, thread);
}

function sparkle({ x, y }: ScreenPoint, rays: number, radius: number): Phaser.Math.Vector2[] {
  return Array.from({ length: rays * 2 }, (_, index) => {
    const [angle, reach] = [(index * Math.PI) / rays, radius * (index % 2 === 0 ? 1 : 0.3)];
    return { x: x + Math.sin(angle) * reach, y: y - Math.cos(angle) * reach } as Phaser.Math.Vector2;
  });
}

function drawStar(pen: Graphics, star: ChartDrawing['stars'][number]): void {
  const { x, y, standing, ending, isLit } = star;
  if (isLit) for (let radius = 40; radius > 8; radius -= 4) pen.fillStyle(CREAM, 0.022).fillCircle(x, y, radius);
  if (standing === 'unknown') {
    pen.fillStyle(LILAC, 0.12).fillCircle(x, y, 9).fillStyle(LILAC, 0.8).fillCircle(x, y, 3.5);
    if (ending) pen.lineStyle(1.2, LILAC, 0.7).strokeCircle(x, y, 12);
    return;
  }
  const color = ending ? Number.parseInt(ending.slice(1), 16) : standing === 'run' ? GOLD : LILAC;
  for (let radius = ending ? 34 : 22; radius > 4; radius -= 3) pen.fillStyle(color, 0.05).fillCircle(x, y, radius);
  if (ending) pen.lineStyle(1.6, color).strokeCircle(x, y, 14);
  pen.fillStyle(color).fillPoints(sparkle(star, ending ? 8 : 4, 12), true);
  pen.fillStyle(CREAM).fillPoints(sparkle(star, 4, 7), true);
}

/** The threads and stars of the flowchart. Their names and buttons lie over them, in the overlay. */
export class FlowchartScene extends StageScene {
  constructor(context: StageContext) {
    super('flowchart', context);
  }

  create(): void {
    const { feed, size, redraw } = this.context;
    const [dust, chart] = [this.add.graphics(), this.add.graphics()];
    this.onLeave(
      effect(() => {
        drawThreads(chart.clear(), feed.sky.value.threads);
        for (const star of feed.sky.value.stars) drawStar(chart, star);
        redraw();
      }),
    );
    this.onLeave(
      effect(() => {
        const { x, y, zoom } = feed.chartView.value;
        const { width, height } = size.value;
        const density = width / Number.parseFloat(this.game.canvas.style.width);
        chart.setScale(zoom * density).setPosition(width / 2 - x * zoom * density, height / 2 - y * zoom * density);
        this.#scatter(dust.clear().setScale(density), width / density, height / density);
        redraw();
      }),
    );
  }

  #scatter(pen: Graphics, width: number, height: number): void {
    const view = this.context.feed.chartView.value;
    const wrap = (at: number): number => ((at % DUST_TILE) + DUST_TILE) % DUST_TILE;
    for (let speck = 1; speck <= 80; speck++) {
      const side = speck % 13 === 0 ? 2.2 : 1 + (speck % 3) / 4;
      pen.fillStyle(speck % 5 === 0 ? GOLD : LILAC, 0.2 + (speck % 4) * 0.14);
      for (let x = wrap(speck ** 3 * 7.3 - view.x * DUST_DRIFT); x < width; x += DUST_TILE) {
        for (let y = wrap(speck ** 2 * 61.7 - view.y * DUST_DRIFT); y < height; y += DUST_TILE)
          pen.fillRect(x, y, side, side);
      }
    }
  }
}
