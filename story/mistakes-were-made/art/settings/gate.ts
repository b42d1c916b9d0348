import { at, fill, linear, repeat, rimmed, slab, stroke, vignette, wash, within } from '#art/brush.ts';
import { fade, INK } from '#art/palette.ts';
import type { Spots } from '#art/positions.ts';
import type { Ctx, Frame, Setting } from '#art/types.ts';
import { paintLeaves } from '../../../art/props/foliage.ts';
import { paintGateLeaf } from '../../../art/props/gate.ts';
import { paintHills } from '../../../art/props/hills.ts';
import { paintForest } from '../../../art/props/pine.ts';
import { BIRD } from '../../../art/props/sky.ts';
import { paintAfternoon, paintNearFerns, paintPaving, paintTrees, paintWall, SUN, weather } from '../props/grounds.ts';
import { seedCake } from '../props/seed-cake.ts';

const POST = { x: 205, y: 500 };

function paintRoadOut(ctx: Ctx, frame: Frame): void {
  paintAfternoon(ctx, frame, 560);
  paintHills(ctx, frame, 540, 110, '#a898d8', '#f8d8d0');
  paintForest(ctx, frame, 590, 120, '#7878b8', '#d8c0d0');
  wash(ctx, frame, 586, 720, '#b8b890', '#587868');
  fill(ctx, 'M10 586h16Q-40 620 40 650T150 720H-150Q0 670-16 640T10 586z', '#f0d0b8');
  for (const [x, y, scale] of [
    [-40, 270, 1.3],
    [60, 330, 0.8],
  ] as const)
    at(ctx, x, y, { scale }, () => fill(ctx, BIRD, '#584888'));
}

function paintGateway(ctx: Ctx, frame: Frame): void {
  paintPaving(ctx, frame, 716);
  for (const side of [-1, 1]) {
    within(ctx, slab(side < 0 ? frame.left : POST.x, 0, frame.right - POST.x, 1000, 0), () =>
      paintWall(ctx, frame, 560, 720),
    );
    at(ctx, side * (POST.x - 36), 724, { flip: side > 0, scale: 1.68, scaleY: 0.95 }, () => paintGateLeaf(ctx, true));
    const x = side * POST.x;
    rimmed(ctx, slab(x - 42, POST.y, 84, 234), linear(ctx, x - 42, 0, x + 42, 0, '#d8a0a0', '#6c5084'), SUN, -3, 0);
    repeat(5, (course) => stroke(ctx, `M${x - 42} ${POST.y + 40 + course * 40}h84`, fade(INK, 0.2), 2));
    rimmed(ctx, slab(x - 54, POST.y - 18, 108, 24, 6), '#8c6890', SUN, 0, -6);
    paintLeaves(ctx, frame.random, side * 340, 570, 70, ['#783850', '#c86848', '#f0a858']);
  }
  if (frame.scenery.includes('mmCakeOnPost')) at(ctx, POST.x, POST.y - 40, { scale: 0.36 }, () => seedCake(ctx));
}

export default {
  light: { color: SUN, from: 'left' },
  back: [paintRoadOut, paintGateway, paintTrees],
  front: [paintNearFerns, vignette],
  motion: weather,
  spots: (): Spots => ({ gatepost: { x: POST.x, y: POST.y - 26, size: 100 } }),
} satisfies Setting;
