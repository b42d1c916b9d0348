import { at, fill, oval } from '../brush.ts';
import { boundsOf } from '../figures/bounds.ts';
import { FIGURE_BOX, paintFigure, wandTip } from '../figures/figure.ts';
import { paintPart } from '../figures/parts.ts';
import { paintPortrait } from '../figures/portrait.ts';
import { fade, NAVY } from '../palette.ts';
import type { Baking } from './bakers.ts';
import { coat, newCanvas, packed, whole } from './canvases.ts';
import { cutOut } from './cutout.ts';
import type { Orders } from './jobs.ts';

export const FIGURE_BAKERS: { [Of in 'figure' | 'part' | 'portrait']: (order: Orders[Of]) => Baking<Of> } = {
  async *figure({ spec, scale }) {
    const size = { width: FIGURE_BOX.width * scale, height: FIGURE_BOX.height * scale };
    const [open, shut] = [newCanvas(size), newCanvas(size)];
    for (const ctx of [open, shut]) ctx.setTransform(scale, 0, 0, scale, -FIGURE_BOX.x * scale, -FIGURE_BOX.y * scale);
    paintFigure(open, spec);
    const cutouts = [await cutOut(open)];
    yield;
    paintFigure(shut, { ...spec, blink: true });
    cutouts.push(await cutOut(shut));
    for (const ctx of [open, shut]) {
      coat(ctx, fade(NAVY, 0.36), 'source-atop');
      cutouts.push(await cutOut(ctx));
    }
    return { ...packed(cutouts), wandTip: wandTip(spec), box: FIGURE_BOX };
  },

  async *part({ part, light, side, scale }) {
    const { x, y, width, height } = boundsOf(part);
    const ctx = newCanvas({ width: width * scale, height: height * scale });
    at(ctx, -x * scale, -y * scale, { scale }, () => paintPart({ ctx, light, side }, part));
    const area = { x, y, width: ctx.canvas.width / scale, height: ctx.canvas.height / scale };
    return { ...packed([whole(ctx)]), area };
  },

  async *portrait({ look, emotion, pixels }) {
    const ctx = newCanvas({ width: pixels, height: pixels });
    at(ctx, 0, 0, { scale: pixels / 100 }, () => paintPortrait(ctx, look, emotion));
    ctx.globalCompositeOperation = 'destination-in';
    fill(ctx, oval(pixels / 2, pixels / 2, pixels / 2), NAVY);
    return packed([whole(ctx)]);
  },
};
