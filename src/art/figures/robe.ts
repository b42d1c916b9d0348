import { at, fill, linear, oval, repeat, sparkle, stroke } from '../brush.ts';
import { fade, mix } from '../palette.ts';
import type { Look } from './look.ts';
import { between, flesh, type Pen, type Point, piece, shaded, turned } from './pen.ts';
import { onGround, STANCES, type Stance, type StanceName } from './stances.ts';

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

function lengthIn({ outfit }: Look, name: StanceName): number {
  const { grounded }: Stance = STANCES[name];
  return grounded && outfit.length >= 0.5 ? Math.max(0.97, outfit.length) : outfit.length;
}

/** Points along the robe's two edges, from belt to hem. */
export function skirtOutline(look: Look, name: StanceName): Point[] {
  const shares = Array.from({ length: 9 }, (_, index) => (index / 8) * lengthIn(look, name));
  return skirtEdges(look, name).flatMap((edge) => shares.map((share) => onCurve(edge, share)));
}

/** The back and front edges of the robe, as curves from the belt, in the stance's own drawing. */
function skirtEdges({ outfit, build }: Look, name: StanceName): [back: Point[], front: Point[]] {
  const stance: Stance = STANCES[name];
  const flare = stance.folded ? 1 : outfit.flare;
  const [x, y] = onGround(build, name, stance.waist);
  const edge = (across: number, curve: readonly Point[]): Point[] => {
    const [beltX, beltY] = turned([across * build.girth, -4 * build.torso], stance.lean ?? 0);
    const flared = curve.map(([x, y], index) => onGround(build, name, [x * (1 + ((flare - 1) * (index + 1)) / 3), y]));
    return [[beltX, beltY], ...flared.map((point): Point => [point[0] - x, point[1] - y])];
  };
  return [edge(-25, stance.back), edge(24, stance.front)];
}

/** Drawn from the waist. The `lining` is what shows behind the legs of an open coat. */
export function paintSkirt(pen: Pen, look: Look, name: StanceName, lining: boolean): void {
  const { outfit, build } = look;
  const stance: Stance = STANCES[name];
  const { ctx } = pen;
  const { cloth, trim, under } = outfit;
  const ragged = outfit.hem === 'ragged';
  const parted = stance.folded ? 0 : (outfit.parted ?? 0);
  const length = lengthIn(look, name);
  const [back, front] = skirtEdges(look, name);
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
  if (lining) {
    piece(pen, panel(0.1, 0.1, 0.95, 0.9), shaded(cloth, 0.6));
    return;
  }
  // The hips fill the gap that opens at the belt when the body bends.
  piece(pen, oval(0, -3, 24 * build.girth, 13, stance.lean), cloth, 9);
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
    if (!stance.grounded) fill(ctx, outline, linear(ctx, 0, 0, 0, 146 * build.legs, '#30106000', '#30106040'));
  });
  at(ctx, 0, 0, { angle: stance.lap, scale: build.girth * (stance.lap ? 0.72 : 1), scaleY: build.torso }, () =>
    look.apron?.(pen),
  );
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

/** The same from behind. The collar is drawn beneath it, and shows round the neck. */
export function paintBack(pen: Pen, { outfit }: Look): void {
  const cloth = outfit.back ?? outfit.cloth;
  piece(pen, 'M-14 6Q-29 6-30 18Q-27 44-25 73Q0 80 25 73Q29 40 27 18Q26 6 14 6Q0 11-14 6z', cloth, 9, () => {
    stroke(pen.ctx, 'M0 12V74M-16 28q3 10 8 13M16 28q-3 10-8 13', fade(shaded(cloth, 0.7), 0.3), 1.1);
    if (outfit.under) stroke(pen.ctx, 'M-26 69Q0 77 26 69', shaded(cloth, 0.65), 8);
  });
}
