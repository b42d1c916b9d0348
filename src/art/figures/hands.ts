import { at, fill, haze, oval, stroke } from '../brush.ts';
import { fade, mix } from '../palette.ts';
import type { Grip } from './arm-poses.ts';
import { flesh, limb, type Pen, type Point, step } from './pen.ts';

/** A finger's angle at the knuckle, its further curl, and its length. */
type Digit = readonly [angle: number, curl: number, length: number];

const CLENCHED: Digit = [0, 0, 7];

/** The thumb, then the fingers from first to last. */
// biome-ignore format: a table
const GRIPS: Record<Grip, readonly [Digit, ...Digit[]]> = {
  open: [[-1.15, 0.2, 18], [-0.42, -0.05, 20], [-0.14, 0, 22], [0.14, 0.03, 20], [0.46, 0.1, 16]],
  soft: [[-0.7, 0.4, 17], [-0.1, 0.2, 18], [-0.02, 0.25, 20], [0.04, 0.3, 18], [0.12, 0.35, 14]],
  cup: [[-0.95, 0.5, 16], [-0.1, -0.6, 17], [-0.06, -0.62, 21], [0, -0.66, 22], [0.04, -0.7, 19]],
  fist: [[-0.45, 1.2, 19], CLENCHED, CLENCHED, CLENCHED, [0, 0, 5]],
  point: [[-0.3, 1.1, 17], [-0.06, 0, 27], CLENCHED, CLENCHED, [0, 0, 5]],
  stiff: [[-1, -0.15, 18], [-0.26, -0.12, 21], [-0.03, -0.08, 23], [0.03, -0.08, 21], [0.4, -0.15, 16]],
};

/** A ring the size of a penny, in the middle of a palm that the burn has drawn tight. */
function paintScar({ ctx }: Pen, skin: string): void {
  const healed = mix(skin, '#b83858', 0.62);
  haze(ctx, 14, 1, 19, 16, '#e8607c', 0.4);
  stroke(ctx, 'M7-3L1-6M7 5L1 8M21-3L26-6M21 5L27 7M14 8.5V12', fade(healed, 0.4), 0.6);
  stroke(ctx, oval(14, 1, 4.8), healed, 2);
  stroke(ctx, oval(14, 0.8, 4.8), mix(skin, '#ffffff', 0.45), 0.6);
}

/** A hand pointing right from its wrist, thumb up. It is cut at double size, for lines fine enough to look at closely. */
export function paintHand(pen: Pen, skin: string, grip: Grip): void {
  const { ctx } = pen;
  const [thumb, ...fingers] = GRIPS[grip];
  const crease = fade(mix(skin, '#6c1c40', 0.6), 0.6);
  const bones = (root: Point, [angle, curl, length]: Digit): [Point, Point, Point] => {
    const joint = step(root, angle, length * 0.55);
    return [root, joint, step(joint, angle + curl, length * 0.45)];
  };
  const digit = (shape: Path2D, [root, joint, tip]: [Point, Point, Point], width: number): Path2D =>
    limb(limb(shape, root, joint, width, 4.2), joint, tip, 4.2, 3.7);
  const rows = fingers.map((finger, index) => bones([21, (index - 1.5) * 6.6], finger));
  const thumbBones = bones([10, -8], thumb);
  const shape = digit(limb(new Path2D(), [-10, 0], [14, 0], 9, 14.2), thumbBones, 6.4);
  for (const row of rows) digit(shape, row, 4.5);
  at(ctx, 0, 0, { scale: 0.5 }, () =>
    flesh(pen, shape, skin, 3, () => {
      if (grip === 'stiff') paintScar(pen, skin);
      for (const [, joint, tip] of rows.slice(0, -1))
        stroke(
          ctx,
          `M${joint[0] - 5} ${joint[1] * 0.9 + 3.4}Q${joint[0]} ${joint[1] + 3.6} ${tip[0] + 2} ${tip[1] + 3.6}`,
          crease,
          1,
        );
      for (const [index, [, joint, tip]] of rows.entries()) {
        if ((fingers[index]?.[2] ?? 0) < 10) continue;
        stroke(ctx, `M${joint[0] + 1} ${joint[1] - 1.4}q1 1.4 0 2.8`, fade(crease, 0.3), 0.7);
        // The scarred hand shows its palm.
        if (grip !== 'stiff') fill(ctx, oval(...tip, 2.2, 1.9), '#ffffff38');
      }
      const [root, joint, tip] = thumbBones;
      if (thumb[1] > 1)
        stroke(
          ctx,
          `M${root[0] + 2} ${root[1] + 3}Q${joint[0] - 1} ${joint[1] + 5} ${tip[0]} ${tip[1] + 4}`,
          crease,
          1,
        );
    }),
  );
}
