import { at, fill, slab } from '#art/brush.ts';
import { paintFigure } from '#art/figures/figure.ts';
import { CREAM, fade } from '#art/palette.ts';
import type { Ctx, FigureSpec } from '#art/types.ts';
import { closeUp } from '../../../art/props/close-up.ts';
import { deckle, sheet } from '../../../art/things/parts/papers.ts';

const PRINT = slab(-90, -62, 180, 120);

function teacher(ctx: Ctx, x: number, who: Pick<FigureSpec, 'look' | 'emotion' | 'facing'>, alpha = 1): void {
  at(ctx, x, 104, { scale: 0.36, alpha }, () =>
    paintFigure(ctx, { ...who, pose: 'handsBehind', light: { color: CREAM, from: 'left' }, wand: false }),
  );
}

export default closeUp('wood', '#40583c', (ctx) =>
  at(ctx, 0, 0, { angle: -0.04 }, () => {
    sheet(ctx, deckle(196, 140, 0.8), CREAM);
    sheet(ctx, PRINT, '#a88860', () => {
      teacher(ctx, -72, { look: 'pell', emotion: 'wary', facing: 'right' });
      teacher(ctx, 44, { look: 'ilyra', emotion: 'happy', facing: 'left' });
      // She moved while the shutter was open.
      for (const x of [-20, -15, -10, -5])
        teacher(ctx, x, { look: 'elara', emotion: 'laughing', facing: 'right' }, 0.35);
      ctx.save();
      ctx.globalCompositeOperation = 'color';
      fill(ctx, PRINT, '#a07848');
      ctx.restore();
      fill(ctx, PRINT, fade(CREAM, 0.15));
    });
  }),
);
