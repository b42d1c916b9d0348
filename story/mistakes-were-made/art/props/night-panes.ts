import { additive, fill, linear, repeat, slab, stroke, wash, within } from '#art/brush.ts';
import { piece } from '#art/figures/pen.ts';
import { fade, INK } from '#art/palette.ts';
import type { Area, Ctx, Frame, Light } from '#art/types.ts';
import { penFor } from '../../../art/props/close-figures.ts';
import { blended, EVERYWHERE, onSheet, rubOut } from '../../../art/props/moment.ts';
import { paintVine } from '../../../art/props/moonflowers.ts';

const BAR = 26;

/** The greenhouse wall at night. `reflect` paints what is seen in one pane, and the rest are laid out from that. */
export function paintNightPanes(ctx: Ctx, frame: Frame, light: Light, pane: Area, reflect: (sheet: Ctx) => void): void {
  const { x, y, width, height } = pane;
  wash(ctx, frame, 0, 1000, '#0c1430', '#060818', '#0a1028');
  within(ctx, slab(x, y, width, height), () =>
    onSheet(ctx, (sheet) => {
      reflect(sheet);
      blended(sheet, 'source-atop', () => fill(sheet, EVERYWHERE, '#2860a850'));
      rubOut(sheet, [0, y + height * 0.5], [0, y + height], 0.75);
    }),
  );
  const pen = penFor(ctx, light);
  repeat(9, (column) => {
    const left = x + (column - 4) * (width + BAR);
    within(ctx, slab(left, 0, width, 1000), () =>
      additive(ctx, () => {
        const shine = linear(ctx, 0, 0, 0, 800, '#a8ccff30', '#a8ccff08');
        fill(
          ctx,
          `M${left + 150} 0h70l-330 700h-70zM${left + 250} 0h18l-330 700h-18zM${left + width + 200} 200h46l-330 700h-46z`,
          shine,
        );
      }),
    );
    piece(pen, slab(left - BAR, -20, BAR, 1040), '#4c7888');
  });
  for (const top of [y - BAR, y + height]) piece(pen, slab(frame.left - 20, top, frame.width + 40, BAR), '#4c7888');
  wash(ctx, frame, y + height + BAR, 1000, '#3a2440', INK);
  stroke(ctx, `M${frame.left} ${y + height + 90}H${frame.right}`, fade(INK, 0.6), 5);
  for (const side of [-1, 1]) {
    paintVine(
      ctx,
      frame.random,
      [side * 900, 900, side * 560, 600, side * 860, 200, side * 480, 20],
      1.9,
      '#123c48',
      5,
    );
    paintVine(ctx, frame.random, [side * 700, -10, side * 500, 70, side * 380, -20, side * 200, 24], 1.4, '#123c48', 2);
  }
}
