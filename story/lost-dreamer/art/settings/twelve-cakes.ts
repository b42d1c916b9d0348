import { at, glow, haze, linear, oval, repeat, rimmed, stroke, vignette } from '#art/brush.ts';
import { paintFigure } from '#art/figures/figure.ts';
import { dust } from '#art/lighting.ts';
import { AMBER, CREAM, GOLD, ROSE } from '#art/palette.ts';
import type { Ctx, Frame, Light, Setting } from '#art/types.ts';
import { flame } from '../../../art/props/candle.ts';
import { paintLostThing } from '../../../art/props/lost-things.ts';
import { paintBackdrop } from '../../../art/props/moment.ts';
import { CHINA, piece } from '../../../art/things/parts/solids.ts';
import lostProperty from './lost-property.ts';

const ICING = ['#f8b8d0', '#fff0d0', '#b8d8f8', '#d8b8f0'] as const;
const LIGHT: Light = { color: GOLD, from: 'left' };

function paintCake(ctx: Ctx, candles: number, icing: string): void {
  haze(ctx, 0, 6, 130, 24, '#281448', 0.8);
  piece(ctx, oval(0, 0, 104, 22), CHINA, 3);
  piece(ctx, 'M-84-74H84V-8Q0 22-84-8z', '#c88050', 8, () => stroke(ctx, 'M-84-30Q0 0 84-30', '#a82848', 6));
  piece(ctx, `M-86-74C-86-104 86-104 86-74v16${'q-10 26-21.5 0'.repeat(8)}z`, icing, 4);
  repeat(candles, (index) => {
    const [x, y] = [(index - (candles - 1) / 2) * Math.min(26, 156 / candles), -76];
    stroke(ctx, `M${x} ${y}v-50`, index % 2 ? CREAM : ROSE, 7);
    at(ctx, x, y - 52, { scale: 0.7 }, () => flame(ctx));
  });
  glow(ctx, 0, -120, 120, AMBER, 0.3);
}

/** A candle for each year that she has been gone. */
function paintRow(ctx: Ctx, frame: Frame): void {
  paintBackdrop(ctx, frame, lostProperty, { on: [0, 380], zoom: 1.2, tint: '#28104030' });
  const dune = `M${frame.left} 330Q-300 200 60 240T${frame.right + 200} 250V1000H${frame.left}z`;
  rimmed(ctx, dune, linear(ctx, 0, 220, 0, 900, '#d88898', '#7c4078', '#201038'), '#ffd0a0', 0, -4);
  repeat(24, (kind) => {
    const y = frame.random.between(340, 900);
    const place = { scale: y / 1100, angle: frame.random() * 6, alpha: 0.5 };
    at(ctx, frame.random.between(frame.left, frame.right), y, place, () =>
      paintLostThing(ctx, frame.random, kind % 2, ['#7c4078', 0.7], false),
    );
  });
  const spread = Math.min(1.9, frame.right / 400);
  for (const [look, x] of [
    ['archivist', 130],
    ['octavio', 290],
  ] as const)
    at(ctx, x * spread, 420, { scale: 0.8 }, () =>
      paintFigure(ctx, { look, emotion: 'sad', pose: 'stand', facing: 'left', light: LIGHT, wand: false }),
    );
  repeat(12, (year, share) => {
    const near = share * (0.62 + 0.38 * share);
    at(ctx, (-345 + 650 * near) * spread, 360 + 370 * near, { scale: (0.2 + 0.27 * near) * spread ** 0.8 * 1.15 }, () =>
      paintCake(ctx, year + 1, ICING[year % 4] ?? CREAM),
    );
  });
}

export default {
  light: LIGHT,
  back: [paintRow],
  front: [vignette],
  motion: () => [dust({ x: -400, y: 200, width: 800, height: 500 }, GOLD, 16)],
} satisfies Setting;
