import { at, fill, haze, oval, stroke } from '#art/brush.ts';
import { flesh, limb, type Pen, type Point, step } from '#art/figures/pen.ts';
import { fade, mix } from '#art/palette.ts';

/** A finger's angle at the knuckle, its further bend at each joint, and its length. Under 20 long it is curled. */
type Digit = readonly [angle: number, bend: number, length: number];

const CURLED: Digit = [0, 0, 8];

/** The thumb, then the fingers from first to last. */
// biome-ignore format: a table
const SHAPES = {
  spread: [[-1.05, -0.08, 46], [-0.34, -0.02, 43], [-0.08, 0, 48], [0.17, 0.03, 44], [0.5, 0.06, 34]],
  flat: [[-0.72, 0.16, 44], [-0.1, 0.03, 42], [-0.01, 0.02, 47], [0.07, 0, 43], [0.2, -0.02, 33]],
  clutch: [[-0.9, 0.3, 42], [-0.24, 0.26, 38], [-0.08, 0.26, 42], [0.08, 0.26, 39], [0.28, 0.26, 30]],
  point: [[-0.5, 0.62, 44], [-0.08, 0, 48], CURLED, CURLED, CURLED],
  fist: [[-0.62, 0.66, 50], CURLED, CURLED, CURLED, CURLED],
} satisfies Record<string, readonly [Digit, ...Digit[]]>;

export type HandShape = keyof typeof SHAPES;

function jointsOf(root: Point, [angle, bend, length]: Digit): [Point, Point, Point, Point] {
  const first = step(root, angle, length * 0.42);
  const second = step(first, angle + bend, length * 0.33);
  return [root, first, second, step(second, angle + 2 * bend, length * 0.25)];
}

function addDigit(shape: Path2D, [root, first, second, tip]: ReturnType<typeof jointsOf>, width: number): Path2D {
  limb(shape, root, first, width, (width + 13) / 3);
  limb(shape, first, second, (width + 13) / 3, 6.2);
  return limb(shape, second, tip, 6.2, 5.5);
}

/** A hand fit to fill a picture: 100 long, pointing right from its wrist, thumb up. */
export function paintCloseHand(pen: Pen, skin: string, shape: HandShape, showsPalm = false): void {
  const { ctx } = pen;
  const [thumb, ...fingers]: readonly [Digit, ...Digit[]] = SHAPES[shape];
  const crease = fade(mix(skin, '#6c1c40', 0.65), 0.55);
  const rows = fingers.map((finger, index) => ({
    joints: jointsOf([50 - (index - 1.1) ** 2 * 1.5, (index - 1.5) * 11.6], finger),
    isCurled: finger === CURLED,
  }));
  const thumbJoints = jointsOf([15, -9], thumb);
  const outline = limb(limb(new Path2D(), [-6, 0], [8, 0], 13, 15), [18, 1], [35, 0], 20, 24);
  addDigit(outline, thumbJoints, 12);
  for (const { joints } of rows) addDigit(outline, joints, 7);
  stroke(ctx, outline, mix(skin, '#3a0c30', 0.7), 2.6);
  flesh(pen, outline, skin, 5, () => {
    haze(ctx, 32, 2, 26, 22, '#f0708c', showsPalm ? 0.3 : 0.12);
    if (showsPalm) stroke(ctx, 'M36-19Q18-6 6-2M39-16Q30 0 26 15M44-7Q38 6 39 21', crease, 0.8);
    for (const [index, { joints, isCurled }] of rows.entries()) {
      const [root, first, second, tip] = joints;
      if (isCurled) continue;
      const angle = Math.atan2(tip[1] - second[1], tip[0] - second[0]);
      haze(ctx, ...tip, 11, 11, '#f0708c', 0.3);
      for (const joint of [first, second])
        at(ctx, ...joint, { angle }, () => stroke(ctx, 'M0-3q1.4 3 0 6', crease, 0.6));
      if (index < 3) stroke(ctx, `M${root[0] + 5} ${root[1] + 6}L${first[0]} ${first[1] + 6.2}`, crease, 1);
      if (!showsPalm) fill(ctx, oval(...tip, 4, 3.3, angle), mix(skin, '#ffffff', 0.45));
    }
  });
  const curled = rows.filter(({ isCurled }) => isCurled).reverse();
  for (const { joints } of curled) {
    const [x, y] = joints[0];
    flesh(pen, limb(new Path2D(), [x - 15, y + 1], [x + 8, y], 5.8, 6.8), skin, 3);
  }
  if (curled.length > 0) flesh(pen, addDigit(new Path2D(), thumbJoints, 10), skin, 3);
}
