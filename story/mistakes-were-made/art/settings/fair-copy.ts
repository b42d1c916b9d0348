import { at, glow, stroke, vignette } from '#art/brush.ts';
import { GOLD } from '#art/palette.ts';
import type { Ctx, Frame, Setting } from '#art/types.ts';
import { openBook } from '../../../art/props/books.ts';
import { paintFigures } from '../../../art/props/people.ts';
import roof, { LEADS } from './roof.ts';

const SEATED = { pose: 'seated', wand: false, light: roof.light, y: LEADS + 8, scale: 1.4 } as const;

function paintPair(ctx: Ctx, frame: Frame): void {
  paintFigures(
    ctx,
    frame,
    [
      { ...SEATED, look: 'octavio', emotion: 'happy', facing: 'right', x: -112 },
      { ...SEATED, look: 'luna', emotion: 'tender', facing: 'left', x: 112 },
    ],
    '#201858',
  );
  glow(ctx, 0, 700, 150, GOLD, 0.25);
  at(ctx, 0, 712, { scale: 0.66, scaleY: 0.56 }, () => {
    openBook(ctx, frame.random, '#7c4830');
    stroke(ctx, 'M-84-22l60 2M22 4l56-3M40-22l6-10 6 10', '#d02848', 3);
  });
}

export default { ...roof, front: [paintPair, vignette], spots: undefined } satisfies Setting;
