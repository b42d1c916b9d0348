/** A hand held up to the camera, palm forward. It is drawn upright from the wrist, about 200 units long. */
import { at, fill, haze, linear, oval, radial, repeat, stroke, within } from '../brush.ts';
import { fade, mix } from '../palette.ts';
import { noise } from '../random.ts';
import { type Pen, type Point, step } from './pen.ts';

/** Figure units to one of this drawing's. */
export const PALM_SCALE = 0.25;

/** Its root, its angle from upright, its bend at each joint, its length, and half its width. */
type Finger = readonly [root: Point, angle: number, bend: number, length: number, width: number];

// biome-ignore format: a table
const EASY: Finger[] = [
  [[33, -84], 0.34, -0.05, 66, 9.4], [[13, -96], 0.14, -0.05, 84, 10.6], [[-9, -100], -0.01, -0.02, 92, 11.2],
  [[-30, -95], -0.17, 0.03, 83, 11], [[-32, -34], -0.86, 0.13, 84, 14],
];
/** The scar holds the fingers back and apart, and has drawn the middle two together. */
// biome-ignore format: a table
const STIFF: Finger[] = [
  [[34, -84], 0.5, 0.1, 64, 9.4], [[14, -96], 0.13, -0.15, 82, 10.4], [[-9, -100], -0.02, -0.07, 91, 11.2],
  [[-30, -95], -0.3, -0.04, 84, 11], [[-32, -34], -0.92, -0.1, 84, 14],
];
const PALM =
  'M-27 30Q-23 14-27 2C-34-10-50-24-48-52C-42-68-42-82-41-98Q-12-116 22-104Q38-96 43-84C48-60 44-24 30-2Q24 12 28 30z';
const JOINTS = [0.44, 0.3, 0.26];

function jointsOf([root, angle, bend, length]: Finger): Point[] {
  const joints = [root];
  for (const [index, share] of JOINTS.entries())
    joints.push(step(joints[index] ?? root, angle + bend * index - Math.PI / 2, length * share));
  return joints;
}

function outlineOf(finger: Finger): string {
  const [, angle, bend, , width] = finger;
  const joints = jointsOf(finger);
  const side = (index: number, across: number, along = 0): Point => {
    const turn = angle + bend * Math.min(2, index);
    return step(step(joints[index] ?? [0, 0], turn, across * width), turn - Math.PI / 2, along);
  };
  return (
    `M${side(0, -1.06, -14)}C${side(0, -1.08, 10)} ${side(1, -0.92, -12)} ${side(1, -0.97)}` +
    `S${side(2, -0.84, -8)} ${side(2, -0.86)}C${side(2, -0.9, 10)} ${side(3, -0.95, 1)} ${side(3, 0, 1)}` +
    `C${side(3, 0.95, 1)} ${side(2, 0.9, 10)} ${side(2, 0.86)}C${side(2, 0.84, -8)} ${side(1, 0.98, 10)} ${side(1, 0.97)}` +
    `C${side(1, 0.92, -12)} ${side(0, 1.08, 10)} ${side(0, 1.06, -14)}z`
  );
}

/** A line that swells in the middle, as a crease does. */
function crease({ ctx }: Pen, from: Point, via: Point, to: Point, color: string, width: number): void {
  fill(ctx, `M${from}Q${via} ${to}Q${via[0] + width} ${via[1] + width} ${from}z`, color);
}

/** The palm's own lines are gone. In their place is a ring, and the tight, shining skin that is drawn in toward it. */
function paintScar(pen: Pen, skin: string): void {
  const { ctx } = pen;
  const [raw, deep, pale] = [mix(skin, '#c04058', 0.62), mix(skin, '#70203c', 0.75), mix(skin, '#fff4f0', 0.6)];
  const middle: Point = [1, -57];
  const patch =
    'M-30-48C-42-56-30-68-35-80C-38-92-26-92-24-98C-18-104-22-122-12-128C-2-130-4-108 2-106C8-106 8-122 16-120C24-116 18-100 26-94C36-90 40-84 36-72C44-60 42-46 35-38C32-24 24-26 20-14C14-2 4-8 2-16C-4-28-14-24-18-34C-22-42-26-42-30-48z';
  haze(ctx, 2, -64, 62, 80, '#c83c58', 0.45);
  for (const wide of [12, 7, 3]) stroke(ctx, patch, fade(raw, 0.12), wide);
  fill(ctx, patch, radial(ctx, ...middle, 74, raw, fade(raw, 0.8), fade(raw, 0.45), fade(raw, 0.25)));
  repeat(34, (index) => {
    const [x, y] = step(middle, index * 2.4, 20 + 30 * noise(index));
    haze(
      ctx,
      x * 0.8,
      y - 4,
      5 + 6 * noise(index + 40),
      5 + 8 * noise(index + 80),
      index % 3 ? deep : pale,
      index % 3 ? 0.26 : 0.6,
    );
  });
  stroke(ctx, 'M-35-80C-30-68-42-56-30-48S-22-42-18-34C-14-24-4-28 2-16M36-72C44-60 42-46 35-38', fade(deep, 0.3), 1.1);
  // biome-ignore format: a table
  const cords: [Point, Point, Point][] = [
    [[-4, -74], [-4, -100], [-13, -140]], [[5, -74], [13, -92], [17, -132]], [[-11, -70], [-27, -84], [-33, -114]],
    [[13, -68], [30, -76], [41, -100]], [[-14, -52], [-34, -46], [-58, -58]], [[6, -40], [6, -22], [14, -2]],
  ];
  for (const [from, via, to] of cords) {
    crease(pen, [from[0] + 2, from[1] + 1], [via[0] + 3, via[1] + 2], to, fade(deep, 0.38), 4.4);
    crease(pen, from, via, to, fade(pale, 0.55), 4.4);
  }
  repeat(19, (index) => {
    const angle = index * 0.33 + 0.3 * noise(index + 7);
    const reach = 26 + 14 * noise(index + 20);
    crease(
      pen,
      step(middle, angle, 16),
      step(middle, angle + 0.16, 24),
      step(middle, angle + 0.05, reach),
      fade(deep, 0.42),
      1.3,
    );
  });
  const ring = 'M-15-58C-17-68-7-75 2-73C12-74 17-65 16-56C17-47 8-40 0-42C-9-41-16-49-15-58z';
  fill(ctx, ring, mix(pale, raw, 0.42));
  for (const [wide, alpha] of [
    [10, 0.16],
    [6.5, 0.3],
    [3.2, 0.5],
  ] as const)
    stroke(ctx, ring, fade(deep, alpha), wide);
  crease(pen, [-18, -56], [-20, -76], [2, -77], fade(pale, 0.7), 1.8);
  stroke(ctx, 'M-8-62q6-3 13-1M-9-56q8-2 17 1M-5-50q5-1 10 1', fade(deep, 0.22), 0.8);
  haze(ctx, -19, -80, 5, 10, '#ffffff', 0.4);
  haze(ctx, 24, -46, 5, 12, '#ffffff', 0.3);
}

export function paintPalm(pen: Pen, skin: string, isStiff: boolean): void {
  const { ctx, light } = pen;
  const fingers = isStiff ? STIFF : EASY;
  const [shade, line] = [mix(skin, '#8c2f55', 0.42), mix(skin, '#6c1c40', 0.62)];
  const shapes = [PALM, ...fingers.map(outlineOf)];
  const whole = shapes.join('');
  const paintFinger = (finger: Finger): void => {
    const [, angle, bend, , width] = finger;
    const joints = jointsOf(finger);
    within(ctx, outlineOf(finger), () => {
      const edge = (across: number): string =>
        `M${joints.map((joint, index) => step(joint, angle + bend * index, across * width * (index ? 1 : 1.5))).join('L')}`;
      for (const wide of [15, 11, 7]) stroke(ctx, edge(1), fade(shade, 0.24), wide);
      for (const wide of [7, 4]) stroke(ctx, edge(-0.95), fade(mix(light, '#ffffff', 0.5), 0.25), wide);
      haze(ctx, ...(joints[3] ?? [0, 0]), 17, 22, '#f0607c', 0.42);
    });
    for (const [index, joint] of joints.slice(0, 3).entries())
      at(ctx, ...joint, { angle: angle + bend * index }, () => {
        haze(ctx, -2, -12, width * 0.6, 10, '#ffffff', 0.3);
        if (index === 0 && (isStiff || finger === fingers[4])) return;
        const y = index ? 0 : -9;
        crease(pen, [-width * 0.7, y], [0, y + 2], [width * 0.72, y], fade(line, 0.55), 1.5);
        if (index === 1) crease(pen, [-width * 0.5, 3], [0, 4.5], [width * 0.5, 3], fade(line, 0.35), 1.1);
      });
  };
  at(ctx, 0, 0, { angle: Math.PI / 2, scale: PALM_SCALE }, () => {
    at(ctx, 4, 3, {}, () => fill(ctx, whole, '#2a083840'));
    stroke(ctx, whole, mix(line, '#2a1040', 0.4), 3);
    fill(ctx, whole, linear(ctx, -70, -130, 60, 0, mix(skin, light, 0.16), skin, mix(skin, shade, 0.35)));
    for (const finger of fingers) paintFinger(finger);
    within(ctx, whole, () => {
      haze(ctx, 2, -58, 30, 34, shade, 0.55);
      haze(ctx, 50, -44, 20, 62, shade, 0.8);
      haze(ctx, 0, 24, 60, 30, shade, 0.9);
      haze(ctx, -26, -30, 22, 28, '#ffffff', 0.32);
      haze(ctx, 25, -32, 13, 26, '#ffffff', 0.2);
      haze(ctx, -16, -16, 26, 18, '#f0607c', 0.25);
      for (const [[x, y]] of fingers.slice(0, 4)) haze(ctx, x, y + 7, 13, 10, '#f0607c', 0.22);
      crease(pen, [-18, 3], [0, 8], [20, 2], fade(line, 0.45), 1.8);
      crease(pen, [-14, 9], [0, 13], [15, 8], fade(line, 0.3), 1.4);
      if (isStiff) return paintScar(pen, skin);
      crease(pen, [-42, -68], [2, -56], [-2, -4], fade(line, 0.55), 2.6);
      crease(pen, [-42, -71], [-4, -68], [28, -46], fade(line, 0.5), 2.6);
      crease(pen, [-20, -90], [4, -70], [43, -72], fade(line, 0.5), 2.6);
      fill(ctx, oval(-27, -34, 5, 9, -0.5), '#ffffff14');
    });
  });
}
