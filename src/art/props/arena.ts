import { across, at, fill, haze, linear, rimmed, slab, sparkle, stroke } from '../brush.ts';
import { AMBER, GOLD, mix } from '../palette.ts';
import type { Ctx, Frame } from '../types.ts';
import { bystander } from './crowd.ts';

/** The dueling court's arcade, full of students, down to y = 668. */
export function paintStands(ctx: Ctx, frame: Frame): void {
  const { random } = frame;
  across(frame, 96, (x) => {
    const lift = Math.min(1.5, (x / 760) ** 2);
    const stone = mix('#241856', x > 0 ? '#4a1648' : '#161244', Math.min(1, lift));
    at(ctx, x, 668, { scaleY: 1 + lift * 0.75 }, () => {
      ctx.transform(1, -x / 4200, 0, 1, 0, 0);
      rimmed(
        ctx,
        'M-49-90V-226h14v-14h24v14h22v-14h24v14h14V-90H33v-70q0-34-33-46q-33 12-33 46v70z',
        stone,
        x > 0 ? '#d8507c' : '#6a5cc0',
        0,
        -2,
      );
      haze(ctx, 0, -104, 56, 70, AMBER, 0.45);
      for (const seat of [-18, 14]) bystander(ctx, random, seat, -92, 0.42 - lift * 0.05, '#120a2c', '#e89a88', true);
      fill(ctx, slab(-49, -94, 98, 130, 0), linear(ctx, 0, -94, 0, 0, stone, '#120b30'));
      stroke(ctx, 'M-48-92h96', '#7a5cb0', 3);
      fill(ctx, 'M-17-91h34v60L0-44l-17 13z', x > 0 ? '#8a2050' : '#35389c');
      fill(ctx, sparkle(0, -68, 9), GOLD);
    });
  });
}
