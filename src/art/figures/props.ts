/** What anyone may be given to hold or sit on. Held things are drawn from the palm. */
import { at, fill, oval, slab, sparkle, stroke } from '../brush.ts';
import { CREAM, GOLD } from '../palette.ts';
import { THING_REACH } from '../thing.ts';
import { type Pen, piece, shaded } from './pen.ts';

const OAK = '#7a4a34';

export function paintTrunk(pen: Pen, color = '#86482e'): void {
  const { ctx } = pen;
  piece(pen, 'M-10 2V-38Q-10-54 8-54H66Q84-54 84-38V2z', color, 7, () => {
    stroke(ctx, 'M-10-34H84', '#3c1c20', 2);
    stroke(ctx, 'M8-56V4M66-56V4', '#4a2626', 7);
    stroke(ctx, 'M-10-10L2 2M84-10L72 2', GOLD, 4);
    for (const x of [8, 66]) for (const y of [-46, -24, -8]) fill(ctx, oval(x, y, 1.3), GOLD);
  });
  piece(pen, slab(31, -40, 12, 14, 3), GOLD, 2, () => fill(ctx, oval(37, -32, 1.6, 2.6), '#3c1c20'));
}

/** One that two people carry. */
export const TRUNK = { width: 132, height: 78 };

/** Drawn from the palm on its near handle. */
export function paintLoad(pen: Pen, color?: string): void {
  const handles = `M8-7Q-6 0 8 8M${TRUNK.width + 6}-7q14 7 0 15`;
  stroke(pen.ctx, handles, '#3c1c20', 5);
  stroke(pen.ctx, handles, GOLD, 2.4);
  at(pen.ctx, 21, 54, { scale: TRUNK.width / 94 }, () => paintTrunk(pen, color));
}

/** A held thing's painting is this wide, and its middle is this far from the palm. */
export const HELD = { size: 64, x: 7, y: -21 };

export function paintHeld({ ctx, thing }: Pen, isMirrored: boolean): void {
  at(ctx, HELD.x, HELD.y, { scale: HELD.size / (2 * THING_REACH), flip: isMirrored }, () => thing?.(ctx));
}

export function paintQuill(pen: Pen): void {
  piece(pen, 'M4-6Q-16-18-18-44Q4-34 7-8z', CREAM, 3);
  stroke(pen.ctx, 'M14 10Q2-12-13-36', '#8a6a50', 1.3);
}

export function paintPage(pen: Pen): void {
  at(pen.ctx, -14, -12, { angle: -0.45 }, () => {
    piece(pen, slab(-21, -15, 44, 31), '#6a3a30', 3);
    piece(pen, 'M-19-16Q-8-19 1-15Q10-19 21-16V12Q10 10 1 14Q-8 10-19 12z', CREAM, 3, () =>
      stroke(pen.ctx, 'M1-15V14M-15-9h12M-15-3h10M-15 3h12M5-9h12M5-3h7', '#6a5484aa', 0.9),
    );
  });
}

/** Drawn from the floor, at the standard figure's size. */
export function paintStool(pen: Pen): void {
  piece(pen, 'M-24-62H-16L-12-2H-18z', '#4a2a28', 2);
  piece(pen, 'M-48-28H4V-23H-48z', '#4a2a28', 2);
  piece(pen, 'M-46-62H-37L-48 0H-55zM-6-62H3L12 0H5z', OAK, 3);
  piece(pen, slab(-56, -68, 68, 10, 5), OAK, 3, () => fill(pen.ctx, sparkle(-44, -63, 3), GOLD));
}

/** A trunk, hamper or bed, as high as the stool. */
export function paintSeat(pen: Pen, color: string): void {
  piece(pen, 'M-92 0V-50Q-92-68-72-68H28Q48-68 48-50V0z', color, 7, () =>
    stroke(pen.ctx, 'M-92-44H48M-70-70V2M26-70V2', shaded(color, 0.6), 5),
  );
}
