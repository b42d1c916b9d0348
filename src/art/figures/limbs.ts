/** Each limb is drawn along +x from the joint that it hangs on. */
import { at, fill, oval, slab, stroke, within } from '../brush.ts';
import { fade, GOLD, mix } from '../palette.ts';
import type { Look } from './look.ts';
import { flesh, limb, type Pen, piece, shaded } from './pen.ts';
import { WAND } from './skeleton.ts';

export const sleeveWidth = ({ build }: Look): number => 10.5 * build.girth;
export const THIGH = 76;
export const SHIN = 54;

/** The lower half of a limb begins at the middle of the upper half's round end, so that no seam shows. */
function pastJoint({ ctx }: Pen, draw: () => void): void {
  within(ctx, slab(0, -100, 200, 200, 0), draw);
}

export function paintUpperArm(pen: Pen, look: Look, length: number): void {
  const width = sleeveWidth(look);
  piece(pen, limb(new Path2D(), [0, 0], [length, 0], width, width), look.outfit.sleeves ?? look.outfit.cloth, 6);
}

export function paintForearm(pen: Pen, look: Look, length: number): void {
  const { ctx, pinned = 0 } = pen;
  const { outfit } = look;
  const width = sleeveWidth(look);
  const cloth = outfit.sleeves ?? outfit.cloth;
  // A wide cuff hangs from the wrist, whichever way the forearm points.
  const sag = Math.cos(pinned) * (outfit.cuff - 8) * 0.9;
  const { overhang = 0 } = outfit;
  const end = length - 3 + overhang;
  const upper = `${end + Math.min(0, sag) * 0.3} ${sag - outfit.cuff}`;
  const cuff = `Q${end + 5} 0 ${end - Math.max(0, sag) * 0.3} ${outfit.cuff + sag}`;
  const shape = `M-20 ${-width}H0Q${end * 0.6} ${-width} ${upper}${cuff}Q${end * 0.55} ${width} 0 ${width}H-20z`;
  if (overhang < 0) flesh(pen, limb(new Path2D(), [width, 0], [length, 0], width * 0.7, 6), look.skin, 3);
  pastJoint(pen, () =>
    piece(pen, shape, cloth, 6, () => {
      const crease = `M${length * 0.1} ${width}Q${length * 0.4} 0 ${end} ${(outfit.cuff + sag) * 0.4}`;
      stroke(ctx, crease, fade(shaded(cloth, 0.7), 0.4), 1.3);
      stroke(ctx, `M${upper}${cuff}`, outfit.trim, 7);
    }),
  );
}

const kneeWidth = ({ build, outfit }: Look): number => (outfit.length < 0.5 ? 11.5 : 9.5) * build.girth;

export function paintThigh(pen: Pen, look: Look): void {
  const { build, outfit } = look;
  piece(pen, limb(new Path2D(), [0, 0], [THIGH * build.legs, 0], 15 * build.girth, kneeWidth(look)), outfit.legs, 5);
}

export function paintShin(pen: Pen, look: Look): void {
  const { build, outfit } = look;
  const shape = limb(
    new Path2D(),
    [-12, 0],
    [SHIN * build.legs, 0],
    kneeWidth(look) + 0.6,
    outfit.length < 0.5 ? 9 : 6.5,
  );
  pastJoint(pen, () => piece(pen, shape, outfit.legs, 5));
}

/** Drawn from the ankle, standing flat. */
export function paintFoot(pen: Pen, { outfit, skin, build }: Look, isFar: boolean): void {
  at(pen.ctx, 0, 0, { scale: (build.legs + 1) / 2, scaleY: build.legs }, () => {
    if (!outfit.boots) {
      flesh(pen, 'M-7-4H7Q8 4 19 8Q25 14 16 14H-5Q-10 12-7-4z', skin, 3);
      const slipper = outfit.slippers?.[isFar ? 0 : 1];
      if (slipper) piece(pen, 'M-9 7Q2 10 7-1C24-1 30 15 18 15H-8z', slipper, 3);
    } else if (outfit.length < 0.5) {
      piece(pen, 'M-9 0H8Q14 4 23 5Q28 14 15 14H3L1 12V14H-9Q-11 7-9 0z', outfit.boots, 4);
      piece(pen, 'M-9-4H9L10 2Q0 4-10 2z', outfit.legs, 3);
    } else {
      piece(pen, 'M-9-14H9L8 0Q14 5 24 4Q27 14 14 14H3L1 12V14H-9Q-11 6-8 0z', outfit.boots, 4);
      piece(pen, 'M-11-18Q0-15 11-19L10-9Q0-6-10-9z', mix(outfit.boots, outfit.trim, 0.3), 3);
    }
  });
}

/** Drawn from the palm that holds it. */
export function paintWand(pen: Pen, { wand = GOLD }: Look): void {
  piece(pen, limb(new Path2D(), [-0.22 * WAND, 0], [WAND, 0], 3, 1.4), wand, 1.6);
  fill(pen.ctx, oval(0.22 * WAND, 0, 3.2), GOLD);
}
