import layout from 'virtual:chart';
import type { Zoom } from '../../systems/input/shortcuts.ts';
import type { ChartView, Point, StageFeed } from '../../systems/stage-feed.ts';

export const ZOOM = { least: 0.25, most: 2, step: 0.25 };
/** How near the edge of the screen a star may lie before the chart moves to show it. */
const MARGIN = 80;

function clamp(value: number, low: number, high: number): number {
  return Math.min(high, Math.max(low, value));
}

/** The middle of the screen never leaves the chart, so it cannot be lost. */
export function lookAt({ chartView }: StageFeed, change: Partial<ChartView>): void {
  const { x, y, zoom } = { ...chartView.value, ...change };
  chartView.value = { x: clamp(x, 0, layout.width), y: clamp(y, 0, layout.height), zoom };
}

/** Moves the chart by CSS pixels. */
export function dragChart(stage: StageFeed, by: Point): void {
  const { x, y, zoom } = stage.chartView.value;
  lookAt(stage, { x: x - by.x / zoom, y: y - by.y / zoom });
}

/** Keeps still whatever lies at `about`, in CSS pixels from the middle. */
export function scaleChart(stage: StageFeed, wanted: number, about: Point = { x: 0, y: 0 }): void {
  const { x, y, zoom: before } = stage.chartView.value;
  const zoom = clamp(wanted, ZOOM.least, ZOOM.most);
  const shift = 1 / before - 1 / zoom;
  lookAt(stage, { x: x + about.x * shift, y: y + about.y * shift, zoom });
}

export function zoomChart(stage: StageFeed, how: Zoom): void {
  const steps = stage.chartView.value.zoom / ZOOM.step;
  const zooms = {
    zoomIn: (Math.floor(steps) + 1) * ZOOM.step,
    zoomOut: (Math.ceil(steps) - 1) * ZOOM.step,
    zoomReset: 1,
  };
  scaleChart(stage, zooms[how]);
}

export function bringIntoView(stage: StageFeed, { x, y }: Point): void {
  const { width = 0, height = 0 } = stage.host.value ?? {};
  const view = stage.chartView.value;
  const [across, down] = [width, height].map((side) => Math.max(0, side / 2 / view.zoom - MARGIN)) as [number, number];
  lookAt(stage, { x: clamp(view.x, x - across, x + across), y: clamp(view.y, y - down, y + down) });
}
