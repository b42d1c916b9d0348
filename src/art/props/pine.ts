import { at, fill, linear, repeat, stroke } from '../brush.ts';
import { fade, mix } from '../palette.ts';
import type { Ctx, Frame, Random } from '../types.ts';

/** One pine standing on (x, y), its drooping boughs silvered on the right. */
export function paintPine(
  ctx: Ctx,
  random: Random,
  x: number,
  y: number,
  height: number,
  color = '#1a1450',
  silver = '#b8c2f8',
): void {
  const tiers = Math.round(7 + height / 55);
  at(ctx, x, y, { scale: height / 100, angle: random.between(-0.03, 0.03) }, () => {
    fill(ctx, 'M-1.8 2L0-102L1.8 2z', color);
    const frost = linear(ctx, -22, 0, 20, 0, mix(color, silver, 0.14), mix(color, silver, 0.3), silver);
    repeat(tiers, (_, share) => {
      const top = -26 - share * 74;
      for (const side of [-1, 1]) {
        const reach = side * (23 - share * 20) * random.between(0.78, 1.12);
        const drop = (14 - share * 7) * random.between(0.85, 1.1);
        const sweep = `M0 ${top}Q${reach * 0.35} ${top + drop} ${reach} ${top + drop}`;
        let bough = sweep;
        const tufts = height > 300 ? 8 : 4;
        repeat(tufts, (tuft) => {
          const along = reach * (1 - (tuft + 1) / tufts);
          const hem = top + drop + 1.2 - tuft * 0.2;
          bough += `L${along + (reach * 0.9) / tufts} ${hem + random.between(0.5, 3)}L${along} ${hem - 1}`;
        });
        fill(ctx, `${bough}z`, color);
        fill(ctx, `${sweep}Q${reach * 0.2} ${top + drop * 1.25} 0 ${top + 2}z`, frost);
        if (side > 0) stroke(ctx, sweep, fade(silver, 0.6), 70 / height);
      }
    });
  });
}

/** A far line of pines across the frame, in one flat paper color that fades to `mist`. */
export function paintForest(ctx: Ctx, frame: Frame, y: number, height: number, color: string, mist: string): void {
  const { left, right, random } = frame;
  let trees = `M${left - 40} ${y + 200}`;
  for (let x = left - 40; x < right + 40; x += height * random.between(0.14, 0.3)) {
    const tall = height * random.between(0.55, 1);
    const foot = y + Math.sin(x / 150 + y) * height * 0.16;
    const [w, h] = [tall * 0.085, tall / 6];
    trees += `L${x - w * 2.7} ${y + 200}V${foot}${`l${w} ${-h}l${-w * 0.55} 1`.repeat(5)}l${w * 0.45} ${-h * 1.4}l${w * 0.45} ${h * 1.4}`;
    trees += `${`l${-w * 0.55} -1l${w} ${h}`.repeat(5)}V${y + 200}`;
  }
  fill(ctx, trees, linear(ctx, 0, y - height * 0.7, 0, y + height * 0.5, color, mist));
}
