import { across, arch, at, fill, linear, repeat, rimmed, slab, stroke, wash } from '#art/brush.ts';
import { fade, INK, LAVENDER, mix } from '#art/palette.ts';
import type { Ctx, Frame } from '#art/types.ts';

/** A wall from the top of the picture down to `bottom`, shaded through `colors`, with stones showing here and there. */
export function stoneWall(ctx: Ctx, frame: Frame, bottom: number, ...colors: string[]): void {
  const { random } = frame;
  wash(ctx, frame, 0, bottom, ...colors);
  repeat(Math.floor(bottom / 38), (row) =>
    across(frame, 78, (x) => {
      if (random() < 0.4) return;
      const stone = slab(x - (row % 2) * 39, bottom - 37 - row * 38, random.between(58, 75), 34, 8);
      fill(ctx, stone, random() < 0.6 ? fade(INK, random() * 0.2) : fade(LAVENDER, random() * 0.08));
    }),
  );
}

/** A clustered column standing on (x, bottom). `side` is where the light is: -1 left, 1 right. */
export function column(
  ctx: Ctx,
  x: number,
  bottom: number,
  width: number,
  height: number,
  color: string,
  lit: string,
  side: number,
): void {
  at(ctx, x, bottom, { scale: width / 60, flip: side < 0 }, () => {
    const top = (-height * 60) / width;
    const paint = linear(ctx, -40, 0, 44, 0, mix(color, INK, 0.45), color, mix(color, lit, 0.2), mix(color, lit, 0.7));
    fill(ctx, slab(-30, top, 60, -top), paint);
    stroke(ctx, `M-13 0V${top}M13 0V${top}`, fade(INK, 0.3), 3);
    for (const trim of [
      'M-44 0v-26l7-7q2-14 7-18h60q5 4 7 18l7 7V0z',
      `M-46 ${top}h92v11q-14 8-15 34h-62q-1-26-15-34z`,
    ]) {
      fill(ctx, trim, paint);
    }
    stroke(ctx, `M-42-26h84M-32-50h64M-43 ${top + 12}h86M-31 ${top + 45}h62`, fade(INK, 0.35), 3);
  });
}

/** One bay of a vault: a wall across the whole frame, pierced by a pointed arch. Stack them from far to near. */
export function vault(
  ctx: Ctx,
  frame: Frame,
  x: number,
  bottom: number,
  width: number,
  height: number,
  color: string,
  lit: string,
): void {
  const opening = arch(x, bottom, width, height);
  ctx.fillStyle = linear(ctx, 0, bottom - height, 0, bottom, mix(color, INK, 0.35), color);
  ctx.fill(new Path2D(`M${frame.left} 0H${frame.right}V${bottom}H${frame.left}z${opening}`), 'evenodd');
  const rib = opening.slice(0, -1);
  stroke(ctx, arch(x, bottom, width * 1.1, height + width * 0.06).slice(0, -1), fade(INK, 0.25), width * 0.012);
  stroke(ctx, rib, mix(color, lit, 0.16), width * 0.04);
  stroke(ctx, arch(x, bottom, width * 0.965, height - width * 0.02).slice(0, -1), mix(color, lit, 0.5), width * 0.006);
}

/** A doorway or niche in a surround of dressed stones, filled from top to bottom with `inside`. */
export function archway(
  ctx: Ctx,
  x: number,
  bottom: number,
  width: number,
  height: number,
  stone: string,
  ...inside: string[]
): void {
  const border = width * 0.16;
  rimmed(ctx, arch(x, bottom, width + border * 2, height + border * 1.2), stone, mix(stone, LAVENDER, 0.3), 0, -3);
  ctx.save();
  ctx.setLineDash([2, border * 1.5]);
  ctx.lineCap = 'butt';
  ctx.lineWidth = border;
  ctx.strokeStyle = fade(INK, 0.4);
  ctx.stroke(new Path2D(arch(x, bottom, width + border, height + border * 0.6).slice(0, -1)));
  ctx.restore();
  fill(ctx, arch(x, bottom, width, height), linear(ctx, 0, bottom - height, 0, bottom, ...inside));
}
