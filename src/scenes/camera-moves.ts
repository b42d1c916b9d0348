import { clearHeight, type View, type Viewport } from '../art/frame.ts';
import type { Framing } from '../art/framing.ts';
import type { Cue } from '../engine/direction/types.ts';
import { BURST_AT } from './effect-curves.ts';

/** The timing of a tween. */
export interface Move {
  duration: number;
  ease: string;
  delay?: number;
}

/** Where each view begins, for a move that opens with a cut. */
export type Start = (view: View) => View;

const MOVES: Partial<Record<Cue['transition'], Move>> = {
  push: { duration: 1500, ease: 'Sine.easeInOut' },
  settle: { duration: 1800, ease: 'Sine.easeOut' },
  pan: { duration: 850, ease: 'Cubic.easeInOut' },
};
/** The camera stays with the hero while the power gathers, and is thrown back when it goes off. */
const THROWN: Move = { delay: BURST_AT, duration: 1100, ease: 'Quart.easeOut' };
/** A new setting is opened out slowly, from its heights to its whole. */
const ESTABLISHING: Move = { duration: 3000, ease: 'Sine.easeInOut' };

export function moveFor({ transition, effect }: Cue, arrives = false): Move | undefined {
  const move = MOVES[transition];
  if (move && arrives) return ESTABLISHING;
  return move && effect === 'power' ? THROWN : move;
}

function zoomingAbout(x: number, y: number, zoom: number): Start {
  return (view) => ({ x: x + (view.x - x) * zoom, y: y + (view.y - y) * zoom, scale: view.scale * zoom });
}

/** Nothing, for a move that sets out from the shot before. */
export function startFor(
  { transition }: Cue,
  arrives: boolean,
  { focus }: Framing,
  viewport: Viewport,
): Start | undefined {
  const middle = viewport.width / 2;
  if (arrives && focus === 'wide') return zoomingAbout(middle, 0, 1.35);
  return arrives || transition === 'settle' ? zoomingAbout(middle, clearHeight(viewport) / 2, 0.94) : undefined;
}

export function isSameView(a: View, b: View): boolean {
  return Math.abs(a.x - b.x) < 0.5 && Math.abs(a.y - b.y) < 0.5 && Math.abs(a.scale / b.scale - 1) < 0.001;
}
