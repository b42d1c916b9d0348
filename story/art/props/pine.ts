import { at, fill, linear, repeat } from '#art/brush.ts';
import { fade, mix } from '#art/palette.ts';
import type { Ctx, Frame, Random } from '#art/types.ts';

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
  const tiers = Math.round(6 + height / 75);
  const tufts = height > 260 ? 13 : 7;
  at(ctx, x, y, { scale: height / 100, angle: random.between(-0.03, 0.03) }, () => {
    fill(ctx, 'M-2 2L0-103L2 2z', color);
    const shadow = linear(ctx, -12, 0, 14, 0, fade(color, 0.85), fade(color, 0.6), fade(color, 0));
    repeat(tiers, (_, share) => {
      const hem = -11 - 80 * share ** 0.88;
      const top = hem - 22 + share * 11;
      const reach = (25 - share * 21) * random.between(0.88, 1.1);
      let skirt = `M0 ${top}Q${-reach * 0.3} ${hem - 4} ${-reach} ${hem - 1}`;
      repeat(tufts, (tuft, along) => {
        const tip = reach * ((2 * (tuft + 1)) / tufts - 1);
        const notch = (tip - reach / tufts) * 0.74;
        const droop = hem - 1 + Math.sin(along * 2.8 + 0.3) * random.between(1.5, 5);
        skirt += `Q${notch * 1.15} ${hem} ${notch} ${hem - 2.4}Q${notch * 1.1} ${droop - 1} ${tip} ${droop}`;
      });
      skirt += `Q${reach * 0.3} ${hem - 4} 0 ${top}`;
      fill(ctx, skirt, linear(ctx, 0, top + 7, 0, hem + 2, color, color, mix(color, silver, 0.3), silver));
      fill(ctx, skirt, shadow);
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
