import type { View } from '../art/frame.ts';
import type { Cue } from '../engine/direction/types.ts';
import { BURST_AT } from './effect-curves.ts';

/** The timing of a tween. */
export interface Move {
  duration: number;
  ease: string;
  delay?: number;
}

const MOVES: Partial<Record<Cue['transition'], Move>> = {
  push: { duration: 1500, ease: 'Sine.easeInOut' },
  settle: { duration: 1800, ease: 'Sine.easeOut' },
  pan: { duration: 850, ease: 'Cubic.easeInOut' },
};
/** The camera stays with the hero while the power gathers, and is thrown back when it goes off. */
const THROWN: Move = { delay: BURST_AT, duration: 1100, ease: 'Quart.easeOut' };
/** A settling shot begins at this share of its size. */
export const SETTLES_FROM = 0.94;

export function moveFor({ transition, effect }: Cue): Move | undefined {
  const move = MOVES[transition];
  return move && effect === 'power' ? THROWN : move;
}

/** A view shrunk or grown about a point of the canvas. */
export function zoomedAbout({ x, y, scale }: View, middle: { x: number; y: number }, zoom: number): View {
  return { x: middle.x + (x - middle.x) * zoom, y: middle.y + (y - middle.y) * zoom, scale: scale * zoom };
}

export function isSameView(a: View, b: View): boolean {
  return Math.abs(a.x - b.x) < 0.5 && Math.abs(a.y - b.y) < 0.5 && Math.abs(a.scale / b.scale - 1) < 0.001;
}
