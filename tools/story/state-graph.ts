/**
 * Every state of one book. The player's memory is kept out of the states: each carries a set of the memories that
 * reach it, one bit apiece, so the endings that a player may have seen do not multiply them.
 */
import { sampleText } from '../../src/engine/explore.ts';
import {
  choiceConditions,
  exitConditions,
  lineConditions,
  partsOf,
  scenesOf,
  targetConditions,
} from '../../src/engine/explore-conditions.ts';
import { memoriesFor, memoryKey } from '../../src/engine/explore-memory.ts';
import { type Bounds, narrower, thresholdsIn } from '../../src/engine/explore-merge.ts';
import type { Condition, Line } from '../../src/engine/schema.ts';
import { counterOf, type Memory, type State } from '../../src/engine/state.ts';
import {
  beginBook,
  legalMoves,
  type Move,
  type Offer,
  offers,
  readScene,
  type StepResult,
  step,
} from '../../src/engine/step.ts';
import { type Book, type Scene, type Story, sceneOf } from '../../src/engine/story.ts';

/** What a scene shows. Visits that show the same share one. */
export interface Reading {
  scene: Scene;
  lines: Line[];
  offered: Offer[];
}

/** A set of memories that one scene cannot tell apart, and one of them. */
interface Past {
  memories: bigint;
  memory: Memory;
}

/** A node as players with some memories find it. A way without `to` has no branch that holds. */
export interface Visit {
  node: Node;
  /** Those that do reach it. */
  memories: bigint;
  reading: Reading;
  read: State;
  ways: { move: Move; to?: Node }[];
}

export interface Node {
  state: State;
  visits: Map<Past, Visit>;
}

export interface StateGraph {
  story: Story;
  book: Book;
  memories: Memory[];
  starts: { memories: bigint; to?: Node }[];
  nodes: Map<string, Node>;
  /** The endings that its conditions ask whether the player has seen. */
  recalled: Set<string>;
  thresholds: Map<string, Map<string, Bounds>>;
  /** By counter, the nodes that also stand for higher values, and those that stand for lower ones. */
  clamped: Map<string, Record<keyof Bounds, Set<Node>>>;
  /** Visits a node with these memories, making the visits and the nodes beyond as they are first needed. */
  visit: (node: Node, memories: bigint) => { visit: Visit; memories: bigint }[];
}

function pastsFor(memories: Memory[], conditions: Condition[]): Past[] {
  const tests = conditions.filter((part) => part.seenEnding || part.lastEnding);
  const pasts = new Map<string, Past>();
  for (const [index, memory] of memories.entries()) {
    const key = memoryKey(memory, tests);
    pasts.set(key, { memory, memories: (pasts.get(key)?.memories ?? 0n) | (1n << BigInt(index)) });
  }
  return [...pasts.values()];
}

function conditionsWithin(story: Story, scene: Scene): Condition[] {
  const awards = Object.values(story.achievements).flatMap(({ when }) =>
    'at' in when && when.at === scene.id ? partsOf(when.if) : [],
  );
  return [...lineConditions(scene.lines, () => true), ...choiceConditions(scene), ...awards];
}

export function stateGraph(story: Story, book: Book, laps: number): StateGraph {
  const scenes = scenesOf(story, book.id);
  const narrow = narrower(scenes, (scene) => conditionsWithin(story, scene), laps);
  const conditions = new Map(
    scenes.map((scene) => [scene.id, [...conditionsWithin(story, scene), ...exitConditions(scene)]]),
  );
  const everyCondition = [targetConditions(book.start), ...conditions.values()].flat();
  const memories = memoriesFor(story, book, everyCondition);
  const pasts = new Map([...conditions].map(([id, tests]) => [id, pastsFor(memories, tests)]));
  const nodes = new Map<string, Node>();
  const readings = new Map<string, Reading>();
  const clamped = new Map(
    Object.keys(book.counters).map((name) => [name, { low: new Set<Node>(), high: new Set<Node>() }]),
  );

  const nodeAt = (result: StepResult): Node | undefined => {
    if ('refusal' in result) return undefined;
    const { state, key } = narrow(result.state);
    const node = nodes.get(key) ?? { state, visits: new Map() };
    nodes.set(key, node);
    for (const [name, kept] of Object.entries(state.counters)) {
      const real = counterOf(result.state, name);
      if (real !== kept) clamped.get(name)?.[real > kept ? 'high' : 'low'].add(node);
    }
    return node;
  };

  const play = (node: Node, { memory }: Past): Visit => {
    const entry = { ...node.state, memory };
    const scene = sceneOf(story, entry.scene);
    const beats = readScene(story, entry);
    const read = beats.at(-1)?.state ?? entry;
    const lines = beats.map((beat) => beat.line);
    const offered = offers(scene, read, false);
    const key = `${scene.id}|${lines.map((line) => line.id)}|${offered.map(({ choice, open }) => choice.id + open)}`;
    const reading = readings.get(key) ?? { scene, lines, offered };
    readings.set(key, reading);
    const moves = legalMoves(scene, read, sampleText(story, scene.id));
    return {
      node,
      memories: 0n,
      reading,
      read,
      ways: moves.map((move) => ({ move, to: nodeAt(step(story, read, move)) })),
    };
  };

  return {
    story,
    book,
    memories,
    nodes,
    clamped,
    recalled: new Set(everyCondition.flatMap((part) => [...(part.seenEnding ?? []), ...(part.lastEnding ?? [])])),
    thresholds: new Map(scenes.map((scene) => [scene.id, thresholdsIn(scene, conditionsWithin(story, scene))])),
    starts: pastsFor(memories, targetConditions(book.start)).map((past) => ({
      memories: past.memories,
      to: nodeAt(beginBook(book, past.memory)),
    })),
    visit: (node, arriving) =>
      (pasts.get(node.state.scene) ?? [])
        .filter((past) => past.memories & arriving)
        .map((past) => {
          const visit = node.visits.get(past) ?? play(node, past);
          node.visits.set(past, visit);
          visit.memories |= past.memories & arriving;
          return { visit, memories: past.memories & arriving };
        }),
  };
}
