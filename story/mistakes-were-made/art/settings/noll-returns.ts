import { additive, at, fill, glow, oval, radial, repeat, sparkle, TURN, vignette } from '#art/brush.ts';
import { paintRays } from '#art/lighting.ts';
import { fade, GOLD, INK } from '#art/palette.ts';
import type { Ctx, Frame, Light, Motion, Setting } from '#art/types.ts';
import { type CloseFigure, paintPerson } from '../../../art/props/close-figures.ts';
import { blended, EVERYWHERE, litBy, onSheet, paintBackdrop, paintThread } from '../../../art/props/moment.ts';
import { absence } from '../props/absence.ts';
import { CHILD, yellowButton } from '../props/button.ts';
import hearing from './hearing.ts';

const LIGHT: Light = { color: GOLD, from: 'left' };
const BUTTON = { x: -85, y: 560 };
const NOLL: CloseFigure = {
  look: 'noll',
  x: -100,
  y: 350,
  size: 2.5,
  facing: 'right',
  light: LIGHT,
  emotion: 'neutral',
  // The coat comes first.
  dress: { features: undefined, mane: undefined, head: () => undefined },
};
const LUNA: CloseFigure = {
  look: 'luna',
  x: 275,
  y: 440,
  size: 1.8,
  facing: 'left',
  light: LIGHT,
  emotion: 'awed',
  face: { gaze: [4, 0] },
};

function paintHall(ctx: Ctx, frame: Frame): void {
  paintBackdrop(ctx, { ...frame, scenery: [] }, hearing, { on: [0, 450], zoom: 1.25, tint: '#140a3818' });
  additive(ctx, () => paintRays(ctx, BUTTON.x, BUTTON.y, 900, GOLD, 0.5));
  glow(ctx, BUTTON.x, 480, 460, GOLD, 0.3);
}

function paintReturn(ctx: Ctx, { random }: Frame): void {
  const { x, y } = BUTTON;
  at(ctx, NOLL.x, 950, { scale: 1.5 }, () => absence(ctx, CHILD, 3, 0.08));
  onSheet(ctx, (sheet) => {
    paintPerson(
      sheet,
      NOLL,
      { from: 'leading', elbow: [10, 590], wrist: [35, 660], shape: 'flat' },
      { from: 'trailing', elbow: [-195, 600], wrist: [-220, 670], shape: 'flat' },
    );
    blended(sheet, 'destination-out', () =>
      fill(sheet, EVERYWHERE, radial(sheet, x, y, 330, ...[0, 0, 0, 0.25, 1].map((it) => fade(INK, it)))),
    );
    // No neck shows yet.
    blended(sheet, 'destination-out', () => fill(sheet, oval(NOLL.x, 450, 46, 44), INK));
  });
  repeat(26, (_, share) =>
    fill(
      ctx,
      sparkle(x + Math.cos(share * TURN) * 190, y + 50 + Math.sin(share * TURN) * 200, random.between(5, 14)),
      GOLD,
    ),
  );
  litBy(ctx, { x, y, reach: 900, color: GOLD }, (sheet) =>
    paintPerson(
      sheet,
      LUNA,
      { from: 'leading', elbow: [205, 640], wrist: [160, 585], shape: 'spread', flip: true },
      { from: 'trailing', elbow: [335, 650], wrist: [290, 610], shape: 'flat', flip: true },
    ),
  );
  paintThread(ctx, `M${x} ${y}C-40 800 150 790 152 600l22-18`, 3);
  yellowButton(ctx, x, y, 25);
}

export default {
  light: LIGHT,
  back: [paintHall, paintReturn],
  front: [vignette],
  motion: (): Motion[] => [
    {
      sprite: { shape: 'sparkle', color: GOLD },
      size: 18,
      area: { x: -270, y: 420, width: 370, height: 380 },
      count: 12,
      life: 2.4,
    },
  ],
} satisfies Setting;
