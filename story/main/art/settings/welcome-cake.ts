import { at, glow, oval, repeat, vignette } from '#art/brush.ts';
import { write } from '#art/lettering.ts';
import { dust } from '#art/lighting.ts';
import { GOLD } from '#art/palette.ts';
import type { Ctx, Frame, Setting } from '#art/types.ts';
import { HANDS } from '../../../art/hands.ts';
import { paintBackdrop, paintSparks } from '../../../art/props/moment.ts';
import { paintStar } from '../../../art/props/sky.ts';
import { handwriting } from '../../../art/things/parts/papers.ts';
import { PEWTER, piece } from '../../../art/things/parts/solids.ts';
import { cakeLayer } from '../props/case-clues.ts';
import innerGate from './inner-gate.ts';

const ICED = { ...HANDS.script, color: '#d8407c', weight: 0.03 };

function paintCake(ctx: Ctx, frame: Frame): void {
  const { random, magic, writing } = frame;
  paintBackdrop(ctx, frame, innerGate, { on: [0, 560], zoom: 1.6, tint: '#140a3860' });
  glow(ctx, 0, 420, 560, magic.color, 0.4);
  at(ctx, 0, 480, { scale: 3.6 }, () => {
    piece(ctx, 'M-150 66V160H150V66z', '#b8a8d8', 3);
    piece(ctx, oval(0, 66, 150, 30), '#e4d8f0', 2);
    piece(ctx, oval(0, 66, 104, 18), PEWTER, 2);
    repeat(3, (layer) => {
      const [y, half] = [14 - layer * 50, 90 - layer * 22];
      cakeLayer(ctx, y, half, 48);
      if (layer !== 1) handwriting(ctx, 8 - half, y + 24, half * 2 - 14, 2, ICED.color, 13);
    });
    piece(ctx, 'M-30-92Q-6-98 26-88Q10-70-6-72Q-24-74-30-92z', '#b85880', 3);
    write(ctx, writing.name, ICED, { x: -44, y: -24, width: 88, height: 38 });
  });
  paintSparks(ctx, random, [-420, 640, 700, 760, 520, 240, 300, 330], magic.color, 60);
  at(ctx, 290, 310, {}, () => (magic.emblem ? magic.emblem.paint(ctx, 130) : paintStar(ctx, 0, 0, 40, magic.color)));
}

export default {
  light: { color: GOLD, from: 'right' },
  back: [paintCake],
  front: [vignette],
  motion: ({ magic }) => [dust({ x: -400, y: 100, width: 800, height: 600 }, magic.color, 14)],
} satisfies Setting;
