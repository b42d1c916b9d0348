/** Finds room for the labels on a picture. All in pixels, from its top left corner. */
import type { ScreenPoint } from '../../systems/stage-feed.ts';

export interface LabelSize {
  width: number;
  height: number;
}

export type Box = ScreenPoint & LabelSize;

/** With no `at`, it is docked at the foot of the picture. */
export interface Label extends LabelSize {
  at?: ScreenPoint;
}

export interface Room extends LabelSize {
  /** Buttons and text, which nothing may cover. */
  taken: Box[];
  faces: Box[];
  /** What the labels point at. */
  sights: Box[];
}

const EDGE = 6;
const GAP = 3;
/** How many places are tried along each side. */
const STEPS = 56;
/** A strip of labels: the height that it must have clear, and the shares of the picture's width that it may take. */
const STRIP = { height: 30, shares: [1, 0.6, 0.36] };
/** What it costs to cover something, in pixels of distance. */
const COST = { taken: 1e7, faces: 1e4, sights: 2000, crossing: 400 };
/** A thread leaves its label this far from either end. */
const ROUNDED_END = 12;

export function overlap(a: Box, b: Box, gap = 0): number {
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x) + gap;
  const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y) + gap;
  return across > 0 && down > 0 ? across * down : 0;
}

export function nearestIn(box: Box, { x, y }: ScreenPoint): ScreenPoint {
  return {
    x: Math.min(Math.max(x, box.x), box.x + box.width),
    y: Math.min(Math.max(y, box.y), box.y + box.height),
  };
}

/** From a label to its thing. */
type Connector = [from: ScreenPoint, to: ScreenPoint];

export function threadOf(box: Box, at: ScreenPoint): Connector {
  const middle = { x: box.x + ROUNDED_END, width: box.width - 2 * ROUNDED_END, y: box.y + box.height / 2, height: 0 };
  return [nearestIn(middle, at), at];
}

function cross(one: Connector, other: Connector): boolean {
  const side = ([a, b]: Connector, { x, y }: ScreenPoint): number => (b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x);
  return side(one, other[0]) * side(one, other[1]) < 0 && side(other, one[0]) * side(other, one[1]) < 0;
}

/** Whatever passes through a box crosses one of its diagonals. */
function passesThrough(thread: Connector, { x, y, width, height }: Box): boolean {
  const corner = (across: number, down: number): ScreenPoint => ({ x: x + across * width, y: y + down * height });
  return cross(thread, [corner(0, 0), corner(1, 1)]) || cross(thread, [corner(1, 0), corner(0, 1)]);
}

/** A label in its place. */
export interface Placed {
  box: Box;
  at?: ScreenPoint;
}

/** Whether the thread of the first crosses the second, or its thread. */
export function threadCrosses({ box, at }: Placed, other: Placed): boolean {
  if (!at) return false;
  const thread = threadOf(box, at);
  return passesThrough(thread, other.box) || (!!other.at && cross(thread, threadOf(other.box, other.at)));
}

function covering(box: Box, others: Box[], cost: number): number {
  return others.reduce((sum, other) => {
    const area = overlap(box, other, GAP);
    return area > 0 ? sum + cost * (1 + area / (box.width * box.height)) : sum;
  }, 0);
}

function distance(box: Box, at: ScreenPoint | undefined, room: LabelSize): number {
  if (!at) return room.height - box.y + box.x / 20;
  const near = nearestIn(box, at);
  const offCenter = Math.hypot(box.x + box.width / 2 - at.x, box.y + box.height / 2 - at.y);
  return Math.hypot(near.x - at.x, near.y - at.y) + offCenter / 5;
}

function bestPlace({ width, height, at }: Label, room: Room, others: Placed[] = []): Box {
  const taken = [...room.taken, ...others.map(({ box }) => box)];
  const along = (free: number, step: number): number => EDGE + (Math.max(0, free - 2 * EDGE) * step) / STEPS;
  let best = { box: { x: EDGE, y: EDGE, width, height }, cost: Infinity };
  for (let row = STEPS; row >= 0; row--) {
    for (let column = 0; column <= STEPS; column++) {
      const box = { x: along(room.width - width, column), y: along(room.height - height, row), width, height };
      const far = distance(box, at, room);
      if (far >= best.cost) continue;
      const covers = covering(box, room.faces, COST.faces) + covering(box, room.sights, COST.sights);
      const crossed = others.filter((it) => threadCrosses({ box, at }, it) || threadCrosses(it, { box, at }));
      const cost = far + covers + crossed.length * COST.crossing + covering(box, taken, COST.taken);
      if (cost < best.cost) best = { box, cost };
    }
  }
  return best.box;
}

function placeInTurn(labels: Label[], room: Room): Box[] {
  const placed = new Map<Label, Placed>();
  // Labels that point at something are placed first.
  for (const label of [...labels].sort((a, b) => Number(!a.at) - Number(!b.at)))
    placed.set(label, { box: bestPlace(label, room, [...placed.values()]), at: label.at });
  return labels.flatMap((label) => placed.get(label)?.box ?? []);
}

function crowding(boxes: Box[], { taken, faces, sights }: Room): number {
  const costOf = (box: Box, index: number): number =>
    covering(box, [...taken, ...boxes.slice(0, index)], COST.taken) +
    covering(box, faces, COST.faces) +
    covering(box, sights, COST.sights);
  return boxes.reduce((sum, box, index) => sum + costOf(box, index), 0);
}

/** Whether any of them lies over another, or over what is taken. */
export function collide(boxes: Box[], { taken }: Room): boolean {
  return boxes.some((box, index) => [...taken, ...boxes.slice(0, index)].some((other) => overlap(box, other) > 0));
}

/** A box for each label, as near its thing as there is room. Where that leaves one no room, all are packed in rows. */
export function placeLabels(labels: Label[], room: Room): Box[] {
  const near = placeInTurn(labels, room);
  if (crowding(near, room) === 0) return near;
  const packed = placeInTurn(
    labels.map(({ width, height }) => ({ width, height })),
    room,
  );
  return crowding(packed, room) < crowding(near, room) ? packed : near;
}

/** The widest band that covers nothing, or else the narrowest, for labels that have no room of their own. */
export function placeStrip(room: Room): Box {
  const band = (share: number): Box =>
    bestPlace({ width: share * room.width - 2 * EDGE, height: STRIP.height }, { ...room, sights: [] });
  return STRIP.shares.map(band).reduce((wider, next) => (collide([wider], room) ? next : wider));
}
