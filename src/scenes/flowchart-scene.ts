import { effect } from '@preact/signals-core';
import type Phaser from 'phaser';
import type { Point, Sky, Standing } from '../systems/stage-feed.ts';
import type { StageContext } from './stage-context.ts';
import { StageScene } from './stage-scene.ts';
import { dotsAlong, rounded } from './thread-curve.ts';

type Pen = Phaser.GameObjects.Graphics;

const [LILAC, GOLD, CREAM] = [0xb9a6ee, 0xffd27a, 0xfff6e0];
/** Width and dots tell the threads apart as well as color does. Listed from the back to the front. */
const THREADS: Record<Standing, { color: number; alpha: number; width: number }> = {
  unknown: { color: LILAC, alpha: 0.13, width: 1 },
  untaken: { color: LILAC, alpha: 0.7, width: 1.8 },
  known: { color: LILAC, alpha: 0.6, width: 1.4 },
  run: { color: GOLD, alpha: 0.95, width: 3 },
};
const DUST_TILE = 520;
/** The dust drifts at this share of the chart's speed, which gives the sky its depth. */
const DUST_DRIFT = 0.3;

function drawThreads(pen: Pen, threads: Sky['threads']): void {
  for (const [standing, { color, alpha, width }] of Object.entries(THREADS)) {
    pen.lineStyle(width, color, alpha).fillStyle(color, alpha);
    for (const thread of threads.filter((it) => it.standing === standing)) {
      const points = rounded(thread.points);
      if (standing !== 'untaken') pen.strokePoints(points as Phaser.Math.Vector2[]);
      else for (const { x, y } of dotsAlong(points, 7)) pen.fillRect(x - width / 2, y - width / 2, width, width);
    }
  }
}

function sparkle({ x, y }: Point, rays: number, radius: number): Phaser.Math.Vector2[] {
  return Array.from({ length: rays * 2 }, (_, index) => {
    const [angle, reach] = [(index * Math.PI) / rays, radius * (index % 2 === 0 ? 1 : 0.3)];
    return { x: x + Math.sin(angle) * reach, y: y - Math.cos(angle) * reach } as Phaser.Math.Vector2;
  });
}

function drawStar(pen: Pen, star: Sky['stars'][number]): void {
  const { x, y, standing, ending } = star;
  if (standing === 'unknown') {
    pen.fillStyle(LILAC, 0.12).fillCircle(x, y, 9).fillStyle(LILAC, 0.8).fillCircle(x, y, 3.5);
    if (ending) pen.lineStyle(1.2, LILAC, 0.7).strokeCircle(x, y, 14);
    return;
  }
  const color = ending ? Number.parseInt(ending.slice(1), 16) : standing === 'run' ? GOLD : LILAC;
  for (let radius = ending ? 34 : 22; radius > 4; radius -= 3) pen.fillStyle(color, 0.05).fillCircle(x, y, radius);
  if (ending) pen.lineStyle(1.6, color).strokeCircle(x, y, 16);
  pen.fillStyle(color).fillPoints(sparkle(star, ending ? 8 : 4, 13), true);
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

  #scatter(pen: Pen, width: number, height: number): void {
    const view = this.context.feed.chartView.value;
    const wrap = (at: number): number => ((at % DUST_TILE) + DUST_TILE) % DUST_TILE;
    for (let speck = 1; speck <= 46; speck++) {
      const side = 1 + (speck % 3) / 2.5;
      pen.fillStyle(speck % 5 === 0 ? GOLD : LILAC, 0.12 + (speck % 4) * 0.08);
      for (let x = wrap(speck ** 3 * 7.3 - view.x * DUST_DRIFT); x < width; x += DUST_TILE) {
        for (let y = wrap(speck ** 2 * 61.7 - view.y * DUST_DRIFT); y < height; y += DUST_TILE)
          pen.fillRect(x, y, side, side);
      }
    }
  }
}
