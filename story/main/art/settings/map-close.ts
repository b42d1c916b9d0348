import { at, fill, glow, repeat, slab, stroke } from '#art/brush.ts';
import { AMBER, CREAM, GOLD, INK, ROSE, SILVER } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { closeUp } from '../../../art/props/close-up.ts';
import { COLD } from '../../../art/props/hollow-door.ts';
import { footprint, sheet } from '../../../art/things/parts/papers.ts';
import { bead } from '../../../art/things/parts/solids.ts';
import { schoolPlan } from '../props/school-map.ts';

const MAP_INK = '#a8e8f4';
const DOOR = { x: -72, y: 4 };

function pair(ctx: Ctx, x: number, y: number, scale: number, color: string): void {
  glow(ctx, x, y, 20 * scale, color, 0.6);
  for (const side of [-1, 1]) footprint(ctx, x + side * 5 * scale, y, scale, side * 0.15, color);
}

function paintPins(ctx: Ctx): void {
  glow(ctx, DOOR.x, DOOR.y, 30, COLD, 0.8);
  fill(ctx, slab(DOOR.x - 6, DOOR.y - 13, 12, 26, 0), INK);
  repeat(84, (_, share) => {
    const [angle, reach] = [share ** 0.75 * 15, 17 + share ** 1.2 * 62];
    const [x, y] = [DOOR.x + share ** 1.3 * 58 + Math.cos(angle) * reach * 1.1, DOOR.y + Math.sin(angle) * reach * 0.9];
    stroke(ctx, `M${x} ${y}l2 5`, SILVER, 0.7);
    bead(ctx, x, y, 2.5, '#ff6070');
  });
}

/** The torn corner hides the boathouse until it is named. */
export default closeUp('wood', '#6c3c58', (ctx, { random, scenery }) => {
  const isMended = scenery.includes('boathouseFound');
  const outline = `M-106-82H106V${isMended ? '82' : '30l-12 4-4 12-14 2-6 14-12 4-4 16'}H-106z`;
  sheet(ctx, outline, '#185068', () => {
    at(ctx, 0, 0, { scale: 0.36 }, () => schoolPlan(ctx, random, MAP_INK, MAP_INK));
    repeat(22, () => pair(ctx, random.between(-30, 60), random.between(-60, 10), 0.2, MAP_INK));
    for (const x of [4, 14]) pair(ctx, x, 22, 0.42, x > 10 ? ROSE : GOLD);
    pair(ctx, 76, -52, 0.3, CREAM);
    if (scenery.includes('strangerWalks') || isMended)
      repeat(6, (pace) =>
        footprint(ctx, 62 - pace * 8 + (pace % 2) * 5, 56 - pace * 8 - (pace % 2) * 4, 0.62, -0.8, AMBER),
      );
    if (!isMended) return;
    glow(ctx, 84, 60, 34, GOLD, 0.7);
    fill(ctx, 'M68 76V54L84 42L100 54V76z', '#185068');
    stroke(ctx, 'M68 76V54L84 42L100 54V76zM74 72V60m0 6h20v6m-17-6v-3h5v3', GOLD, 1.4);
  });
  if (scenery.includes('pinsShown')) paintPins(ctx);
});
