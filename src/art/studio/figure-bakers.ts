import { at } from '../brush.ts';
import { FIGURE_BOX, faceArea, paintFigure, wandTip } from '../figures/figure.ts';
import { paintPortrait } from '../figures/portrait.ts';
import { fade, NAVY } from '../palette.ts';
import type { Baking } from './bakers.ts';
import { coat, newCanvas, packed } from './canvases.ts';
import { cutOut } from './cutout.ts';
import type { Orders } from './jobs.ts';

/** Every look's eyes lie within this many units of the middle of its head. */
const EYES_REACH = 62;

export const FIGURE_BAKERS: { [Of in 'figure' | 'portrait']: (order: Orders[Of]) => Baking<Of> } = {
  async *figure({ spec, scale }) {
    const size = { width: FIGURE_BOX.width * scale, height: FIGURE_BOX.height * scale };
    const [open, shut] = [newCanvas(size), newCanvas(size)];
    for (const ctx of [open, shut]) ctx.setTransform(scale, 0, 0, scale, -FIGURE_BOX.x * scale, -FIGURE_BOX.y * scale);
    paintFigure(open, spec);
    const cutouts = [await cutOut(open)];
    yield;
    // Only the face is painted again, with a margin, and the rest is copied in around it on whole pixels.
    paintFigure(shut, { ...spec, blink: true }, faceArea(spec, EYES_REACH + 3 / scale));
    const { x, y, width } = faceArea(spec, EYES_REACH);
    const [left = 0, top = 0, side = 0] = [x - FIGURE_BOX.x, y - FIGURE_BOX.y, width].map((units) =>
      Math.round(units * scale),
    );
    const eyes = shut.getImageData(left, top, side, side);
    shut.reset();
    shut.drawImage(open.canvas, 0, 0);
    shut.putImageData(eyes, left, top);
    cutouts.push(await cutOut(shut));
    for (const ctx of [open, shut]) {
      coat(ctx, fade(NAVY, 0.36), 'source-atop');
      cutouts.push(await cutOut(ctx));
    }
    return { ...packed(cutouts), wandTip: wandTip(spec), box: FIGURE_BOX };
  },

  async *portrait({ look, emotion, pixels }) {
    const ctx = newCanvas({ width: pixels, height: pixels });
    at(ctx, 0, 0, { scale: pixels / 100 }, () => paintPortrait(ctx, look, emotion));
    yield;
    return { ...packed([]), file: await ctx.canvas.convertToBlob() };
  },
};
