/** People for a picture of one moment: seen close, with each arm placed by its elbow and wrist. */
import { at } from '#art/brush.ts';
import { EXPRESSIONS, type Expression } from '#art/figures/expressions.ts';
import { paintHead } from '#art/figures/head.ts';
import { paintFoot, paintForearm, paintUpperArm } from '#art/figures/limbs.ts';
import type { Look } from '#art/figures/look.ts';
import { lookFor } from '#art/figures/looks.ts';
import { distance, heading, type Pen, type Point, piece, step } from '#art/figures/pen.ts';
import { paintBodice, paintSkirt } from '#art/figures/robe.ts';
import type { Ctx, FigureSpec, Light } from '#art/types.ts';
import { type HandShape, paintCloseHand } from './close-hands.ts';

export interface CloseFigure {
  look: string;
  /** The middle of the face, which is 100 × `size` wide. */
  x: number;
  y: number;
  size: number;
  facing: 'left' | 'right';
  light: Light;
  emotion: FigureSpec['emotion'];
  /** Changes to the emotion's face. */
  face?: Partial<Expression>;
  /** Radians forward, of the head and of the body. */
  tilt?: number;
  lean?: number;
  /** Changes to the look, such as other clothes. */
  dress?: Partial<Look>;
}

export interface CloseHand {
  wrist: Point;
  shape: HandShape;
  /** Where the fingers point. Without it they carry on from the forearm. */
  angle?: number;
  /** The thumb is clockwise from the fingers. */
  flip?: boolean;
  palm?: boolean;
  scale?: number;
}

export interface CloseArm extends CloseHand {
  /** The leading shoulder is on the side that the figure faces. */
  from: 'leading' | 'trailing' | Point;
  elbow: Point;
}

export const GRITTED = { mouth: 'M-12 6Q-12-3 0-2Q11-4 12 5Q0 9-12 6z', teeth: 8, accent: undefined };
export const EYES_SHUT = { open: 0, lower: 12, accent: undefined };

const lookOf = ({ look, dress }: CloseFigure): Look => ({ ...lookFor(look), ...dress });
const unitOf = (figure: CloseFigure): number => figure.size / lookOf(figure).build.head;
const signOf = ({ facing }: CloseFigure): number => (facing === 'right' ? 1 : -1);

export function penFor(ctx: Ctx, light: Light, pinned = 0): Pen {
  return { ctx, light: light.color, side: light.from === 'right' ? 1 : -1, pinned };
}

function facingPen(ctx: Ctx, figure: CloseFigure): Pen {
  const pen = penFor(ctx, figure.light);
  return { ...pen, side: pen.side * signOf(figure) };
}

function throatOf(figure: CloseFigure): Point {
  return step([figure.x, figure.y], Math.PI / 2 + (figure.tilt ?? 0) * signOf(figure), 52 * figure.size);
}

/** Draws in the units of a head, facing right. */
export function onHead(ctx: Ctx, figure: CloseFigure, draw: (pen: Pen) => void, share = 1): void {
  const angle = (figure.tilt ?? 0) * signOf(figure) * share;
  at(ctx, figure.x, figure.y, { scale: figure.size, angle, flip: figure.facing === 'left' }, () =>
    draw(facingPen(ctx, figure)),
  );
}

export function paintFace(ctx: Ctx, figure: CloseFigure): void {
  onHead(ctx, figure, (pen) => paintHead(pen, lookOf(figure), { ...EXPRESSIONS[figure.emotion], ...figure.face }));
}

/** All but the arms. `underCollar` paints the arms that the collar and the chin overlap. */
export function paintBody(ctx: Ctx, figure: CloseFigure, underCollar?: () => void): void {
  const look = lookOf(figure);
  const { girth, torso } = look.build;
  const pen = facingPen(ctx, figure);
  const pose = { scale: unitOf(figure), angle: (figure.lean ?? 0) * signOf(figure), flip: figure.facing === 'left' };
  const onBody = (draw: () => void): void => at(ctx, ...throatOf(figure), pose, draw);
  const onTorso = (draw?: (it: Pen) => void): void =>
    onBody(() => at(ctx, 0, 0, { scale: girth, scaleY: torso }, () => draw?.(pen)));
  onTorso(look.cape);
  onHead(ctx, figure, (it) => look.tresses?.(it), 0.3);
  onHead(ctx, figure, (it) => look.mane?.(it));
  onBody(() =>
    at(ctx, 0, 72 * torso, {}, () => {
      at(ctx, 0, 0, { scale: girth, scaleY: look.build.legs }, () =>
        piece(pen, 'M-24-4H24L26 124H5L1 30L-4 124H-26z', look.outfit.legs),
      );
      for (const x of [-13, 14]) at(ctx, x * girth, 128 * look.build.legs, {}, () => paintFoot(pen, look, x > 0));
      paintSkirt(pen, look, 'easy', false);
    }),
  );
  onTorso((it) => paintBodice(it, look));
  underCollar?.();
  onTorso(look.collar);
  paintFace(ctx, figure);
}

/** Draws in the units of a hand, which is 100 long and points right. */
export function onHand(ctx: Ctx, figure: CloseFigure, hand: CloseHand, draw: (pen: Pen) => void): void {
  const { wrist, angle = 0, flip = false } = hand;
  const scale = unitOf(figure) * 0.37 * (hand.scale ?? 1);
  at(ctx, ...wrist, { angle, scale, scaleY: flip ? -scale : scale }, () => draw(penFor(ctx, figure.light, angle)));
}

export function paintHand(ctx: Ctx, figure: CloseFigure, hand: CloseHand): void {
  const { outfit, skin } = lookOf(figure);
  onHand(ctx, figure, hand, (pen) => paintCloseHand(pen, outfit.gloves ?? skin, hand.shape, hand.palm));
}

export function paintArm(ctx: Ctx, figure: CloseFigure, arm: CloseArm): void {
  const { from, elbow, wrist } = arm;
  const look = lookOf(figure);
  const [unit, sign] = [unitOf(figure), signOf(figure)];
  const lean = (figure.lean ?? 0) * sign;
  const chest = step(throatOf(figure), Math.PI / 2 + lean, 18 * unit * look.build.torso);
  const shoulder =
    typeof from === 'string'
      ? step(chest, lean, (from === 'leading' ? 19 : -22) * sign * unit * look.build.girth)
      : from;
  const sleeve = (start: Point, end: Point, paint: typeof paintForearm): void => {
    const angle = heading(start, end);
    at(ctx, ...start, { angle, scale: unit }, () =>
      paint(penFor(ctx, figure.light, angle), look, distance(start, end) / unit),
    );
  };
  sleeve(shoulder, elbow, paintUpperArm);
  paintHand(ctx, figure, { angle: heading(elbow, wrist), ...arm });
  sleeve(elbow, wrist, paintForearm);
}

/** Someone whole, whose arms come out from under the collar. */
export function paintPerson(ctx: Ctx, figure: CloseFigure, ...arms: CloseArm[]): void {
  paintBody(ctx, figure, () => {
    for (const arm of arms) paintArm(ctx, figure, arm);
  });
}
