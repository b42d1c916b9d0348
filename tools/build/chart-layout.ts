import { Graph, layout } from '@dagrejs/dagre';
import { scenesAfter } from '../../src/engine/interactions/questions.ts';
import { type Book, type Scene, type Story, sceneOf, scenesOf, targetScenes } from '../../src/engine/story.ts';
import type { Band, ChartLayout } from '../../src/systems/chart.ts';

/** Nearest the start first, so that a loop is cut at the way back to its hub, and never at the way out. */
function scenesFromStart(story: Story, book: Book): Scene[] {
  const found = new Set(targetScenes(book.start));
  for (const id of found) for (const next of scenesAfter(story, sceneOf(story, id))) found.add(next);
  for (const { id } of scenesOf(story, book.id)) found.add(id);
  return [...found].map((id) => sceneOf(story, id)).filter((scene) => scene.book === book.id);
}

function bandOf(story: Story, scenes: Scene[]): Band {
  const graph = new Graph().setGraph({ nodesep: 1, edgesep: 0 });
  for (const { id } of scenes) graph.setNode(id, { width: 100, height: 1 });
  for (const scene of scenes) {
    for (const next of scenesAfter(story, scene)) if (graph.hasNode(next)) graph.setEdge(scene.id, next, {});
  }
  layout(graph);

  const nodes = scenes.map(({ id }) => ({ id, x: graph.node(id).x, y: graph.node(id).y })).sort((a, b) => a.x - b.x);
  const [first = 0, last = 0] = [nodes[0]?.x, nodes.at(-1)?.x];
  const shareOf = (x: number): number => (last - first < 50 ? 0.5 : Number(((x - first) / (last - first)).toFixed(2)));
  const levels = [...new Set(nodes.map(({ y }) => y))].sort((a, b) => a - b);
  return levels.map((level) => nodes.filter(({ y }) => y === level).map(({ id, x }) => [id, shareOf(x)]));
}

/** Puts each chapter's scenes in order, which keeps dagre out of the download. The game fits them to the screen. */
export function layOutChart(story: Story): ChartLayout {
  const bandsOf = (book: Book): Band[] => {
    const scenes = scenesFromStart(story, book);
    const chapters = [...new Set(scenes.map((scene) => scene.chapterNumber))].sort((a, b) => a - b);
    const members = chapters.map((chapter) => scenes.filter((scene) => scene.chapterNumber === chapter));
    return members.map((chapter) => bandOf(story, chapter));
  };
  return Object.fromEntries(Object.values(story.books).map((book) => [book.id, bandsOf(book)]));
}
