import { at, glow, haze, repeat, stroke, vignette, wash } from '#art/brush.ts';
import { dust } from '#art/lighting.ts';
import { fade, GOLD, INK } from '#art/palette.ts';
import type { Ctx, Frame, Light, Setting } from '#art/types.ts';
import { type CloseFigure, paintArm } from '../../../art/props/close-figures.ts';
import { litBy } from '../../../art/props/moment.ts';
import { lightShaft } from '../../../art/props/window.ts';
import { joinedScraps } from '../props/governors-paper.ts';

const LIGHT: Light = { color: '#fff0d0', from: 'left' };
/** Only his arms are in the picture. */
const OCTAVIO: CloseFigure = {
  look: 'octavio',
  x: 0,
  y: 1400,
  size: 5,
  facing: 'right',
  light: LIGHT,
  emotion: 'shocked',
};

function paintSill(ctx: Ctx, frame: Frame): void {
  const { random, left, right } = frame;
  wash(ctx, frame, 0, 1000, '#584484', '#443068', '#201440');
  repeat(260, () =>
    haze(
      ctx,
      random.between(left, right),
      random() * 1000,
      random.between(6, 60),
      random.between(3, 12),
      random.pick([INK, '#b9a6ee']),
      0.14,
    ),
  );
  for (const x of [-900, -470, 480, 930])
    stroke(ctx, `M${x} 0l${x * 0.05} 420l-8 30l${x * 0.06} 550`, fade(INK, 0.5), 6);
  for (const x of [-620, -200, 220]) lightShaft(ctx, x, -40, 360, x + 380, 1100, 420, GOLD, 0.3);
  glow(ctx, 0, 360, 620, GOLD, 0.25);
}

function paintNote(ctx: Ctx, { writing }: Frame): void {
  haze(ctx, 14, 390, 520, 420, INK, 0.6);
  at(ctx, -4, 355, { scale: 3.75, angle: -0.025 }, () => joinedScraps(ctx, 3, writing));
  litBy(ctx, { x: 0, y: 500, reach: 900, color: GOLD }, (sheet) => {
    paintArm(sheet, OCTAVIO, {
      from: [-700, 1300],
      elbow: [-520, 1020],
      wrist: [-370, 810],
      angle: -1.05,
      shape: 'flat',
      flip: true,
    });
    paintArm(sheet, OCTAVIO, { from: [700, 1300], elbow: [520, 1010], wrist: [365, 795], angle: -2.1, shape: 'flat' });
  });
}

export default {
  light: LIGHT,
  back: [paintSill, paintNote],
  front: [vignette],
  motion: ({ left, width }: Frame) => [dust({ x: left, y: 0, width, height: 800 }, GOLD, 10)],
} satisfies Setting;
