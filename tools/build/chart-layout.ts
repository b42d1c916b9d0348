import { Graph, layout } from '@dagrejs/dagre';
import { booksInOrder, type Story } from '../../src/engine/story.ts';
import { type ChartLayout, gateOf, waysOf } from '../../src/systems/chart.ts';
import type { Point } from '../../src/systems/stage-feed.ts';

/** Room for a star with two lines of title under it, and for a book's plate. */
const STAR = { width: 132, height: 56 };
const GATE = { width: 280, height: 110 };

/** Lays the flowchart out, top to bottom. Doing it here keeps dagre out of the download. */
export function layOutChart(story: Story): ChartLayout {
  const graph = new Graph({ multigraph: true });
  graph.setGraph({ rankdir: 'TB', nodesep: 14, edgesep: 12, ranksep: 52, marginx: 40, marginy: 40 });
  for (const book of booksInOrder(story)) graph.setNode(gateOf(book.id), { ...GATE });
  for (const id of Object.keys(story.scenes)) graph.setNode(id, { ...STAR });
  const edges = waysOf(story).map(({ from, to }, index) => ({ v: from, w: to, name: String(index) }));
  for (const edge of edges) graph.setEdge(edge, {});
  layout(graph);

  const whole = ({ x, y }: Point): [number, number] => [Math.round(x), Math.round(y)];
  const [width, height] = whole({ x: graph.graph().width, y: graph.graph().height });
  return {
    width,
    height,
    places: Object.fromEntries(graph.nodes().map((id) => [id, whole(graph.node(id))])),
    // Threads end at the stars themselves, not at the edges of their boxes.
    bends: edges.map((edge) => graph.edge(edge).points.slice(1, -1).flatMap(whole)),
  };
}
