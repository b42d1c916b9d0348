import { additive, at, fill, glow, haze, repeat, stroke, vignette } from '#art/brush.ts';
import { paintRays } from '#art/lighting.ts';
import { CREAM, fade, INK } from '#art/palette.ts';
import type { Ctx, Frame, Light, Motion, Setting } from '#art/types.ts';
import { type CloseFigure, paintPerson } from '../../../art/props/close-figures.ts';
import { paintHollowDoor } from '../../../art/props/hollow-door.ts';
import { EVERYWHERE, litBy, paintSparks, paintThread, paintWand } from '../../../art/props/moment.ts';
import { paintStar } from '../../../art/props/sky.ts';
import { paintCurtains, paintHollow } from '../props/hollow.ts';

const LIGHT: Light = { color: CREAM, from: 'right' };
const EMBLEM = { x: 130, y: 380 };
const OCTAVIO: CloseFigure = {
  look: 'octavio',
  x: -250,
  y: 545,
  size: 2.15,
  facing: 'right',
  light: LIGHT,
  emotion: 'sad',
  tilt: -0.2,
  face: { open: 17, gaze: [4, -3], mouth: 'M-7 0Q0 4 7 0' },
};

function paintDoor(ctx: Ctx, frame: Frame): void {
  const { random, magic } = frame;
  paintHollow(ctx, frame, EMBLEM.x, 440, '#ffffff', '#4838a8');
  paintCurtains(ctx, frame, EMBLEM.x, '#d0c4f8', '#4838a8');
  fill(ctx, EVERYWHERE, '#1c105870');
  haze(ctx, 0, 960, 1400, 220, INK, 0.9);
  at(ctx, EMBLEM.x, 840, { scale: 1.2 }, () => paintHollowDoor(ctx, random));
  haze(ctx, EMBLEM.x, EMBLEM.y, 300, 320, INK, 0.9);
  additive(ctx, () => paintRays(ctx, EMBLEM.x, EMBLEM.y, 760, magic.color, 0.5));
  repeat(3, (strand) =>
    paintThread(
      ctx,
      `M${EMBLEM.x} ${600 + strand * 48}C${170 + strand * 30} ${900 - strand * 30} 380 ${800 + strand * 30} 520 ${850 + strand * 14}S800 900 1100 830`,
      2.4,
    ),
  );
  paintSparks(ctx, random, [-560, 20, -300, 20, -260, 260, 0, 330], magic.color, 50);
  repeat(3, (ring) =>
    stroke(ctx, `M${400 + ring * 26} 220q${70 + ring * 14} 160 0 320`, fade(magic.color, 0.6 - ring * 0.18), 5),
  );
  glow(ctx, EMBLEM.x, EMBLEM.y, 340, magic.color, 0.2);
  at(ctx, EMBLEM.x, EMBLEM.y, {}, () =>
    magic.emblem ? magic.emblem.paint(ctx, 440) : paintStar(ctx, 0, 0, 120, magic.color),
  );
}

function paintBoy(ctx: Ctx, { magic }: Frame): void {
  litBy(ctx, { x: 0, y: 440, reach: 800, color: magic.color }, (sheet) => {
    paintWand(sheet, [-335, 850], [-250, 980], '#6a4428');
    paintPerson(
      sheet,
      OCTAVIO,
      { from: 'leading', elbow: [-135, 730], wrist: [-75, 665], shape: 'spread', palm: true },
      { from: 'trailing', elbow: [-345, 770], wrist: [-335, 830], shape: 'fist' },
    );
  });
}

export default {
  light: LIGHT,
  back: [paintDoor, paintBoy],
  front: [vignette],
  motion: ({ magic }: Frame): Motion[] => [
    {
      sprite: { shape: magic.particle, color: magic.color },
      size: 24,
      area: { x: -90, y: 160, width: 440, height: 440 },
      count: 12,
      life: 4,
      wander: 20,
    },
  ],
} satisfies Setting;
