/** Light, focus and fading for a picture of one moment. */
import { additive, at, fill, glow, oval, radial, repeat, type Shape, slab, sparkle, stroke } from '#art/brush.ts';
import type { Point } from '#art/figures/pen.ts';
import { CREAM, fade, GOLD, INK, SILVER } from '#art/palette.ts';
import { SOFT_SCALE } from '#art/soft-plane.ts';
import { soften } from '#art/soften.ts';
import type { Ctx, Frame, Random, Setting } from '#art/types.ts';
import { fillCanvas, newCanvas } from '#art/worker/canvases.ts';
import { along, type Curve } from './roots.ts';

const SCRAP = 'M-13-8Q0-13 12-7L8 2L13 9Q0 5-10 10z';
export const EVERYWHERE = slab(-2000, -1000, 4000, 3000, 0);

/** Paints on a clear sheet and lays that down, so that `draw` can tint or rub out its own work alone. */
export function onSheet(ctx: Ctx, draw: (sheet: Ctx) => void): void {
  const sheet = newCanvas(ctx.canvas);
  sheet.setTransform(ctx.getTransform());
  draw(sheet);
  ctx.save();
  ctx.resetTransform();
  ctx.drawImage(sheet.canvas, 0, 0);
  ctx.restore();
}

export function blended(ctx: Ctx, mode: GlobalCompositeOperation, draw: () => void): void {
  ctx.save();
  ctx.globalCompositeOperation = mode;
  draw();
  ctx.restore();
}

export interface KeyLight {
  x: number;
  y: number;
  reach: number;
  color: string;
  shade?: string;
}

/** What `draw` paints takes the light's color near it, and sinks into shade by `reach`. */
export function litBy(ctx: Ctx, { x, y, reach, color, shade = '#1c0c44' }: KeyLight, draw: (sheet: Ctx) => void): void {
  onSheet(ctx, (sheet) => {
    draw(sheet);
    blended(sheet, 'source-atop', () => {
      fill(sheet, EVERYWHERE, radial(sheet, x, y, reach, ...[0, 0, 0.1, 0.42, 0.72].map((it) => fade(shade, it))));
      fill(sheet, EVERYWHERE, radial(sheet, x, y, reach * 0.55, fade(color, 0.22), fade(color, 0.08), fade(color, 0)));
    });
  });
}

interface Focus {
  /** The point of the setting that comes to the middle of the picture. */
  on: Point;
  zoom: number;
  /** A color with an alpha, laid over it. */
  tint: string;
}

/** The place where a moment happens, enlarged and out of focus. */
export function paintBackdrop(ctx: Ctx, frame: Frame, { back }: Setting, { on, zoom, tint }: Focus): void {
  const { width, height } = ctx.canvas;
  const share = Math.min(1, SOFT_SCALE / ctx.getTransform().d);
  const small = newCanvas({ width: Math.ceil(width * share), height: Math.ceil(height * share) });
  small.scale(small.canvas.width / width, small.canvas.height / height);
  const { a, b, c, d, e, f } = ctx.getTransform();
  small.transform(a, b, c, d, e, f);
  const right = Math.abs(on[0]) + frame.right;
  at(small, -on[0] * zoom, 500 - on[1] * zoom, { scale: zoom }, () => {
    for (const layer of back) layer(small, { ...frame, left: -right, right, width: 2 * right });
  });
  small.resetTransform();
  soften(small);
  fillCanvas(small, tint, 'source-over');
  ctx.save();
  ctx.resetTransform();
  ctx.imageSmoothingQuality = 'high';
  ctx.drawImage(small.canvas, 0, 0, width, height);
  ctx.restore();
}

export function paintThread(ctx: Ctx, shape: Shape, width = 3, color = SILVER): void {
  additive(ctx, () => {
    for (const spread of [7, 4, 2.2]) stroke(ctx, shape, fade(color, 0.09), width * spread);
  });
  stroke(ctx, shape, color, width);
  stroke(ctx, shape, '#ffffff', width * 0.4);
}

/** A wand from the hand that holds it, with a light at its tip if it is in use. */
export function paintWand(ctx: Ctx, from: Point, tip: Point, wood: string, light?: string): void {
  const line = `M${from}L${tip}`;
  stroke(ctx, line, INK, 14);
  stroke(ctx, line, wood, 10);
  at(ctx, -1, -2, {}, () => stroke(ctx, line, fade(CREAM, 0.5), 2.5));
  if (!light) return;
  glow(ctx, ...tip, 110, light, 0.7);
  fill(ctx, sparkle(...tip, 30), CREAM);
}

/** Sparks along a curve, thickest at its end. */
export function paintSparks(ctx: Ctx, random: Random, curve: Curve, color: string, count = 70): void {
  repeat(count, (index, share) => {
    const { x, y } = along(curve, share);
    const [offX, offY] = [random.between(-20, 20), random.between(-20, 20)];
    glow(ctx, x, y, 20 + 30 * share, color, 0.16);
    fill(ctx, sparkle(x + offX, y + offY, random.between(2, 6 + 10 * share)), index % 3 ? color : CREAM);
  });
}

/** The draft that takes things: streaks along a curve, carrying scraps of these colors. */
export function paintDraft(ctx: Ctx, random: Random, curve: Curve, width: number, colors: [string, ...string[]]): void {
  repeat(7, () => {
    const [from, off] = [random.between(0, 0.5), random.between(-width, width)];
    const points = Array.from({ length: 16 }, (_, index) => {
      const { x, y } = along(curve, from + index / 32);
      return `${x + off * 0.4} ${y + off}`;
    });
    stroke(ctx, `M${points}`, fade('#cfe6ff', random.between(0.12, 0.4)), random.between(1.5, 4));
  });
  repeat(46, () => {
    const share = random() ** 1.6;
    const { x, y } = along(curve, share);
    const scrap = { angle: random() * 6, scale: random.between(0.5, 1.5) * (1.1 - share), alpha: 1 - share * 0.6 };
    at(ctx, x + random.between(-width, width) * 0.5, y + random.between(-width, width), scrap, () =>
      fill(ctx, SCRAP, random.pick(colors)),
    );
  });
}

/** Rubs out what is on a sheet, wholly at `gone` and not at all at `whole`. */
export function rubOut(sheet: Ctx, whole: Point, gone: Point, most = 0.92): void {
  const paint = sheet.createLinearGradient(...whole, ...gone);
  paint.addColorStop(0, fade(INK, 0));
  paint.addColorStop(1, fade(INK, most));
  blended(sheet, 'destination-out', () => fill(sheet, EVERYWHERE, paint));
}

/** Tears scraps out of a sheet along a curve, more of them toward its end. */
export function tearAway(sheet: Ctx, random: Random, curve: Curve, width: number, count: number): void {
  blended(sheet, 'destination-out', () =>
    repeat(count, () => {
      const share = random() ** 0.5;
      const { x, y } = along(curve, share);
      at(sheet, x, y + random.between(-width, width), { angle: random() * 6, scale: 0.3 + share * 1.3 }, () =>
        fill(sheet, SCRAP, INK),
      );
    }),
  );
}

/** A musical note, for a sound that the line names. */
export function paintNote(ctx: Ctx, x: number, y: number, scale: number): void {
  at(ctx, x, y, { scale, angle: Math.sin(x) * 0.2 }, () => {
    fill(ctx, oval(0, 0, 12, 9, -0.4), GOLD);
    stroke(ctx, 'M10-2v-38q4 12 16 16', GOLD, 4);
  });
}
