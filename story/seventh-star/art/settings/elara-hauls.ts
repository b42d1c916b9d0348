import { arch, fill, glow, linear, repeat, stroke, vignette } from '#art/brush.ts';
import { dust } from '#art/lighting.ts';
import { AMBER, CREAM, GOLD } from '#art/palette.ts';
import type { Ctx, Frame, Light, Setting } from '#art/types.ts';
import { EVERYWHERE, paintThread } from '../../../art/props/moment.ts';
import { paintHauling } from '../../../main/art/props/hauling.ts';
import { paintCurtains, paintHollow } from '../props/hollow.ts';

const LIGHT: Light = { color: CREAM, from: 'left' };
const SEAM = -370;

function paintDoor(ctx: Ctx, frame: Frame): void {
  paintHollow(ctx, frame, 120, 400, '#ffffff', '#4838a8');
  paintCurtains(ctx, frame, 120, '#d0c4f8', '#4838a8');
  fill(ctx, EVERYWHERE, '#30187058');
  const door = arch(SEAM, 1020, 380, 1160);
  stroke(ctx, door, '#9c8cd8', 56);
  fill(ctx, door, linear(ctx, 0, 0, 0, 1000, '#0c0824', '#282058'));
  stroke(ctx, `M${SEAM} 0V1000`, GOLD, 3);
  glow(ctx, SEAM, 480, 200, AMBER, 0.4);
  repeat(11, (lace) => paintThread(ctx, `M${SEAM - 80} ${lace * 85 + 30}l160 85m0-85l-160 85`, 2));
}

export default {
  light: LIGHT,
  back: [paintDoor, (ctx, frame) => paintHauling(ctx, frame, LIGHT, SEAM + 80, 'fists')],
  front: [vignette],
  motion: ({ left, width }) => [dust({ x: left, y: 0, width, height: 800 }, CREAM)],
} satisfies Setting;
