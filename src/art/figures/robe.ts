import { at, fill, linear, repeat, sparkle, stroke } from '../brush.ts';
import { fade, mix } from '../palette.ts';
import type { Look } from './look.ts';
import { between, flesh, limb, type Pen, type Point, piece, shaded } from './pen.ts';
import type { Skeleton } from './skeleton.ts';

const BODICE = 'M-9-3Q-28 2-30 18Q-27 44-25 73Q0 80 25 73Q29 40 27 18Q25 3 10-3z';

function onCurve(points: Point[], share: number): Point {
  const [first = [0, 0], ...rest] = points;
  if (rest.length === 0) return first;
  return onCurve(
    rest.map((point, index) => between(points[index] ?? point, point, share)),
    share,
  );
}

function trace(point: (share: number) => Point, steps = 14): string {
  return Array.from({ length: steps + 1 }, (_, index) => point(index / steps)).join(' ');
}

function paintLegs(pen: Pen, { outfit, skin, build }: Look, { stance, fromGround, belt }: Skeleton): void {
  const { ctx } = pen;
  // A floor-length robe allows only a short stride.
  const stride = outfit.length === 1 && !stance.grounded ? 0.65 : 1;
  const joint = ([x, y]: Point): Point => fromGround([x * stride, y]);
  for (const [index, [knee, ankle, angle]] of stance.legs.entries()) {
    const leg = limb(new Path2D(), joint(knee), joint(ankle), 9.5 * build.girth, 6.5);
    limb(leg, between(...belt, index ? 0.36 : 0.66), joint(knee), 14 * build.girth, 9.5 * build.girth);
    piece(pen, leg, outfit.legs, 5);
    at(ctx, ...joint(ankle), { angle, scale: (build.legs + 1) / 2, scaleY: build.legs }, () => {
      if (!outfit.boots) {
        flesh(pen, 'M-7-4H7Q8 4 19 8Q25 14 16 14H-5Q-10 12-7-4z', skin, 3);
        if (outfit.slipper && !index) piece(pen, 'M-9 7Q2 10 7-1C24-1 30 15 18 15H-8z', outfit.slipper, 3);
        return;
      }
      piece(pen, 'M-9-14H9L8 0Q14 5 24 4Q27 14 14 14H3L1 12V14H-9Q-11 6-8 0z', outfit.boots, 4);
      piece(pen, 'M-11-18Q0-15 11-19L10-9Q0-6-10-9z', mix(outfit.boots, outfit.trim, 0.3), 3);
    });
  }
}

export function paintSkirt(pen: Pen, look: Look, skeleton: Skeleton): void {
  const { outfit } = look;
  const { stance, fromGround, belt } = skeleton;
  const { ctx } = pen;
  const { cloth, trim, under } = outfit;
  const ragged = outfit.hem === 'ragged';
  const parted = stance.grounded ? 0 : (outfit.parted ?? 0);
  const length = stance.grounded ? Math.max(0.97, outfit.length) : outfit.length;
  const flare = stance.grounded ? 1 : outfit.flare;
  const flared = ([x, y]: Point, index: number): Point => fromGround([x * (1 + ((flare - 1) * (index + 1)) / 3), y]);
  const [back, front] = [
    [belt[0], ...stance.back.map(flared)],
    [belt[1], ...stance.front.map(flared)],
  ];
  /** A point of the cloth, `across` from its back edge and `down` from the waist. */
  const weave = (across: number, down: number): Point => {
    const [x, y] = between(onCurve(back, down * length), onCurve(front, down * length), across);
    const ripple = ragged ? -20 * ((across * 4.99) % 1) ** 2 : 2 * Math.sin(across * 17);
    return [x, y + down ** 3 * (Math.sin(across * Math.PI) * (stance.grounded ? 1 : 7) + ripple)];
  };
  const hem = (down: number, from = 0, to = 1): string => trace((share) => weave(from + (to - from) * share, down), 42);
  const panel = (topLeft: number, left: number, right: number, topRight: number, top = 0): string =>
    `M${trace((share) => weave(topLeft + (left - topLeft) * share, top + (1 - top) * share))} ${hem(1, left, right)} ${trace((share) => weave(right + (topRight - right) * share, 1 - (1 - top) * share))}z`;
  const [left, right] = [0.68 - parted * 0.7, 0.68 + parted * 0.3];
  if (parted) piece(pen, panel(0.1, 0.1, 0.95, 0.9), shaded(cloth, 0.6));
  paintLegs(pen, look, skeleton);
  const outline = parted ? panel(0, 0, left, 0.58) + panel(0.64, right, 1, 1) : panel(0, 0, 1, 1);
  piece(pen, outline, cloth, 9, () => {
    const crease = fade(shaded(cloth, 0.7), 0.4);
    for (const [index, across] of [0.1, 0.32, 0.88].entries()) {
      fill(ctx, panel(across + 0.05, across - 0.04, across + 0.07, across + 0.05, 0.1 + index * 0.1), crease);
      fill(ctx, panel(across + 0.1, across + 0.09, across + 0.15, across + 0.1, 0.3), fade(pen.light, 0.1));
    }
    stroke(ctx, `M${hem(1)}`, trim, ragged ? 2 : 7);
    if (outfit.hem === 'stars') {
      stroke(ctx, `M${hem(0.93)}`, fade(trim, 0.7), 1);
      repeat(9, (index, share) => fill(ctx, sparkle(...weave(0.06 + share * 0.88, 0.86), index % 2 ? 2.4 : 4.4), trim));
    }
    if (parted) stroke(ctx, panel(0.58, left, right, 0.64), trim, 5);
    else if (under) {
      const opening = panel(0.58, 0.52, 0.8, 0.64);
      fill(ctx, opening, under);
      stroke(ctx, opening, trim, 2.2);
    }
    // The hem sinks into the scene's own dusk.
    if (!stance.grounded) fill(ctx, outline, linear(ctx, 0, belt[0][1], 0, 0, '#30106000', '#30106040'));
  });
}

/** Drawn from the throat. */
export function paintBodice(pen: Pen, { outfit, skin, chest }: Look): void {
  const { ctx } = pen;
  const { cloth, trim, under } = outfit;
  piece(pen, BODICE, cloth, 9, () => {
    if (!under) return;
    const opening = 'M-9-4Q-2 34 4 72H8Q17 34 15-4z';
    fill(ctx, opening, under);
    stroke(ctx, opening, trim, 2.4);
  });
  flesh(pen, 'M-9-18H10V0Q4 11-9 1z', mix(skin, '#8c2f55', 0.16), 3);
  if (under) {
    piece(pen, 'M-26 65Q0 72 26 65V73Q0 81-26 73z', shaded(cloth, 0.65), 3);
    piece(pen, sparkle(6, 73, 8), trim, 1);
  }
  chest?.(pen);
}
