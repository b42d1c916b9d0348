/** Turns marks into places on the floor of a setting, in picture units. */

import type { StagedFigure } from '../engine/direction/picture.ts';
import type { Mark } from '../engine/direction/types.ts';
import { clamp, type View } from './frame.ts';
import { GROUND, type Spot } from './types.ts';

export type Spots = Readonly<Record<string, Spot>>;

/** Where the feet are, and how large the figure is there. */
export interface FigurePosition extends View {
  facing: 'left' | 'right';
}

/** The room that one person takes up. */
const PACE = 132;
/** How far forward each slot lies, from the middle outward. */
const FORWARD = [-22, 0, 12];
const DEPTH_STEP = { near: 52, far: 62 };

/** People shrink with distance, down to the size of those on a far stair. */
function scaleAt(y: number): number {
  return clamp(1 + (y - GROUND) / 400, 0.5, 1.3);
}

/** `half` is half the width that is seen. A narrow picture has smaller people. */
export function positionAt({ x, y }: { x: number; y: number }, half: number): View {
  return { x, y, scale: scaleAt(y) * Math.min(1, 0.5 + half / 840) };
}

/** How far from the middle the first slot on either side lies. */
export function innerSlot(half: number): number {
  return Math.min(0.44 * half, 270);
}

function placeOf({ slot, depth, spot, paces }: Mark, half: number, spots: Spots): View {
  const out = Math.abs(slot) === 2 ? Math.min(0.77 * half, 520) : innerSlot(half);
  const forward = FORWARD[Math.abs(slot)] ?? 0;
  const y = GROUND + (depth === 0 ? forward : depth * DEPTH_STEP[depth > 0 ? 'near' : 'far']);
  const place = positionAt(spots[spot ?? ''] ?? { x: Math.sign(slot) * out, y }, half);
  const edge = half - 0.45 * PACE * place.scale;
  return { ...place, x: clamp(place.x + paces * PACE * place.scale, -edge, edge) };
}

/** Those on a spot stay there; anyone else who would stand in somebody's way steps aside. */
function makeRoom(places: View[], isPinned: boolean[], half: number): void {
  for (let pass = 0; pass < 6; pass++) {
    for (const [index, place] of places.entries()) {
      for (const [otherIndex, other] of places.entries()) {
        const room = 0.42 * PACE * (place.scale + other.scale);
        const overlap = room - Math.abs(place.x - other.x);
        if (index === otherIndex || isPinned[index] || overlap <= 0 || Math.abs(place.y - other.y) > 130) continue;
        const edge = half - 0.4 * PACE * place.scale;
        const away = Math.sign(place.x - other.x) || -Math.sign(other.x) || 1;
        const side = isPinned[otherIndex] && Math.abs(other.x + away * room) > edge ? -away : away;
        const clear = other.x + side * room;
        place.x = clamp(isPinned[otherIndex] ? clear : (place.x + clear) / 2, -edge, edge);
      }
    }
  }
}

/** Of two who touch, the one who came over stands `gap` from the other. Both move if that would be out of the picture. */
function closeGap(comer: View, host: View, gap: number, half: number): void {
  const side = Math.sign(comer.x - host.x) || 1;
  Object.assign(comer, { ...host, x: host.x + side * gap * host.scale });
  const edge = half - 0.45 * PACE * host.scale;
  const shift = clamp(comer.x, -edge, edge) - comer.x;
  for (const place of [comer, host]) place.x += shift;
}

/** `gapOf` is the distance from someone's feet to those of whoever they touch. */
export function positionsFor(
  cast: readonly StagedFigure[],
  half: number,
  spots: Spots,
  gapOf: (figure: StagedFigure) => number = () => PACE,
): Map<string, FigurePosition> {
  const places = cast.map(({ mark }) => placeOf(mark, half, spots));
  const isOnSpot = cast.map(({ mark }) => mark.paces === 0 && spots[mark.spot ?? ''] !== undefined);
  makeRoom(places, isOnSpot, half);
  for (const [index, figure] of cast.entries()) {
    const otherIndex = cast.findIndex(({ id }) => id === figure.touching?.other);
    const [own, theirs] = [places[index], places[otherIndex]];
    if (!figure.touching?.leads || !own || !theirs) continue;
    const hasCome = Math.abs(figure.mark.paces) >= Math.abs(cast[otherIndex]?.mark.paces ?? 0);
    closeGap(hasCome ? own : theirs, hasCome ? theirs : own, gapOf(figure), half);
  }
  if (cast.some(({ touching }) => touching))
    makeRoom(
      places,
      cast.map(({ touching }, index) => Boolean(touching ?? isOnSpot[index])),
      half,
    );
  return new Map(
    cast.map(({ id, toward, turnedAway, pose, touching }, index) => {
      const place = places[index] ?? { x: 0, y: GROUND, scale: 1 };
      const other =
        pose === 'asleep' ? undefined : places[cast.findIndex((it) => it.id === (touching?.other ?? toward))];
      const facesLeft = (other?.x ?? 0) < place.x - 1;
      return [id, { ...place, facing: facesLeft === turnedAway ? 'right' : 'left' }];
    }),
  );
}
