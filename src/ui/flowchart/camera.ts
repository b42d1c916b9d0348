import type { ReadonlySignal } from '@preact/signals-core';
import type { ChartPlan } from '../../systems/chart-plan.ts';
import type { Zoom } from '../../systems/input/shortcuts.ts';
import type { ChartView, ScreenPoint, StageFeed } from '../../systems/stage-feed.ts';

/** At 1 the book is fitted to the screen. */
export const ZOOM = { least: 0.5, most: 2.5, step: 0.25 };
/** How near the edge of the screen a star may lie before the chart moves to show it. */
const MARGIN = 90;

function clamp(value: number, low: number, high: number): number {
  return Math.min(high, Math.max(low, value));
}

export class ChartCamera {
  readonly #stage: StageFeed;
  readonly #plan: ReadonlySignal<ChartPlan>;

  constructor(stage: StageFeed, plan: ReadonlySignal<ChartPlan>) {
    this.#stage = stage;
    this.#plan = plan;
  }

  get view(): ChartView {
    return this.#stage.chartView.value;
  }

  /** Moves the chart by CSS pixels. */
  drag(by: ScreenPoint): void {
    const { x, y, zoom } = this.view;
    this.#lookAt({ x: x - by.x / zoom, y: y - by.y / zoom, zoom });
  }

  /** Keeps still whatever lies at `about`, in CSS pixels from the middle. */
  scale(wanted: number, about: ScreenPoint = { x: 0, y: 0 }): void {
    const { x, y, zoom: before } = this.view;
    const zoom = clamp(wanted, ZOOM.least, ZOOM.most);
    const shift = 1 / before - 1 / zoom;
    this.#lookAt({ x: x + about.x * shift, y: y + about.y * shift, zoom });
  }

  /** A step of zoom, which keeps this scene's star in view if it was. */
  step(how: Zoom, scene: string): void {
    const before = this.#viewShowing(scene);
    const wasInView = before.x === this.view.x && before.y === this.view.y;
    const steps = this.view.zoom / ZOOM.step;
    const zooms = { zoomIn: Math.floor(steps) + 1, zoomOut: Math.ceil(steps) - 1, zoomReset: 1 / ZOOM.step };
    this.scale(zooms[how] * ZOOM.step);
    if (wasInView) this.bringIntoView(scene);
  }

  centerOn(scene: string, zoom = this.view.zoom): void {
    const { x, y } = this.#plan.value.spots.get(scene) ?? this.view;
    this.#lookAt({ x, y, zoom });
  }

  bringIntoView(scene: string): void {
    this.#lookAt(this.#viewShowing(scene));
  }

  #viewShowing(scene: string): ChartView {
    const { view } = this;
    const spot = this.#plan.value.spots.get(scene) ?? view;
    const half = this.#halfScreen(view.zoom);
    const near = (axis: 'x' | 'y'): number => {
      const reach = Math.max(0, half[axis] - MARGIN);
      return clamp(view[axis], spot[axis] - reach, spot[axis] + reach);
    };
    return this.#bounded({ x: near('x'), y: near('y'), zoom: view.zoom });
  }

  #halfScreen(zoom: number): ScreenPoint {
    const { width = 0, height = 0 } = this.#stage.host.value ?? {};
    return { x: width / 2 / zoom, y: height / 2 / zoom };
  }

  /** The chart's edges never come inside the screen's; where it is the smaller, it lies in the middle. */
  #bounded({ x, y, zoom }: ChartView): ChartView {
    const { width, height } = this.#plan.value;
    const half = this.#halfScreen(zoom);
    const within = (at: number, reach: number, side: number): number =>
      side <= 2 * reach ? side / 2 : clamp(at, reach, side - reach);
    return { x: within(x, half.x, width), y: within(y, half.y, height), zoom };
  }

  #lookAt(view: ChartView): void {
    this.#stage.chartView.value = this.#bounded(view);
  }
}
