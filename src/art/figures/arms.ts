import { at, fill, oval, repeat, stroke } from '../brush.ts';
import { fade, GOLD } from '../palette.ts';
import type { Look } from './look.ts';
import { between, flesh, heading, limb, type Pen, piece, shaded, step } from './pen.ts';
import type { Grip } from './poses.ts';
import type { PlacedArm } from './skeleton.ts';

const FINGERS: Record<Grip, readonly [length: number, spread: number, thumb: number]> = {
  open: [10.5, 0.3, -1.15],
  soft: [9, 0.07, -0.65],
  fist: [3.5, 0.08, -0.3],
};

/** A hand pointing right from its wrist, thumb up. */
function paintHand(pen: Pen, skin: string, grip: Grip): void {
  const [length, spread, thumb] = FINGERS[grip];
  const shape = limb(new Path2D(), [-5, 0], [7, 0], 4.5, 7.2);
  limb(shape, [5, -4], step([6, -5], thumb, 8), 3.2, 2.3);
  let gaps = '';
  repeat(4, (finger) => {
    const across = finger - 1.5;
    const tip = step([10, across * 3.3], across * spread, length - Math.abs(across + 0.4) * 1.2);
    limb(shape, [10, across * 3.3], tip, 2.4, 2.1);
    if (finger) gaps += `M${length > 4 ? 13 : 10} ${across * 3.3 - 1.7}L${tip[0] + 1} ${tip[1] - 1.8}`;
  });
  flesh(pen, shape, skin, 1.6);
  if (grip !== 'open') stroke(pen.ctx, gaps, fade(shaded(skin, 0.6), 0.5), 0.7);
}

function paintSleeve(pen: Pen, { outfit, build }: Look, { shoulder, elbow, wrist }: PlacedArm): void {
  const { ctx } = pen;
  const along = heading(elbow, wrist);
  const width = 10.5 * build.girth;
  const cloth = outfit.sleeves ?? outfit.cloth;
  // A wide cuff hangs from the wrist, whichever way the forearm points.
  const sag = Math.cos(along) * (outfit.cuff - 8) * 0.9;
  const end = step(wrist, along, -3);
  const upper = step(step(end, along - Math.PI / 2, outfit.cuff - sag), along, Math.min(0, sag) * 0.3);
  const lower = step(step(end, along + Math.PI / 2, outfit.cuff + sag), along, Math.max(0, sag) * -0.3);
  const edge = (turn: number, share: number): string => `${step(between(elbow, wrist, share), along + turn, width)}`;
  const cuff = `Q${step(end, along, 5)} ${lower}`;
  const shape = new Path2D(
    `M${edge(-Math.PI / 2, 0)}Q${edge(-Math.PI / 2, 0.55)} ${upper}${cuff}Q${edge(Math.PI / 2, 0.5)} ${edge(Math.PI / 2, 0)}z`,
  );
  piece(pen, limb(shape, shoulder, elbow, width, width), cloth, 6, () => {
    const crease = `M${edge(Math.PI / 2, 0.1)}Q${between(elbow, wrist, 0.4)} ${between(end, lower, 0.4)}`;
    stroke(ctx, crease, fade(shaded(cloth, 0.7), 0.4), 1.3);
    stroke(ctx, `M${upper}${cuff}`, outfit.trim, 7);
  });
}

export function paintArm(pen: Pen, look: Look, arm: PlacedArm, carried?: Look['carried']): void {
  const { ctx } = pen;
  const { elbow, wrist, palm, wandTip } = arm;
  const angle = heading(elbow, wrist);
  const scale = (1.5 + look.build.torso) / 2.6;
  if (wandTip && look.wand) {
    const butt = between(palm, wandTip, -0.22);
    piece(pen, limb(new Path2D(), butt, wandTip, 3, 1.4), look.wand, 1.6);
    fill(ctx, oval(...between(palm, wandTip, 0.22), 3.2), GOLD);
  } else if (carried) at(ctx, ...palm, {}, () => carried(pen));
  const scaleY = Math.cos(angle) < -0.3 ? -scale : scale;
  at(ctx, ...step(wrist, angle, 2), { angle, scale, scaleY }, () =>
    paintHand(pen, look.outfit.gloves ?? look.skin, arm.grip),
  );
  paintSleeve(pen, look, arm);
}
