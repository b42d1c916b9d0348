import { additive, fill, glow, radial, vignette } from '#art/brush.ts';
import { paintRays } from '#art/lighting.ts';
import { fade, GOLD, INK } from '#art/palette.ts';
import type { Ctx, Frame, Light, Motion, Setting } from '#art/types.ts';
import { type CloseFigure, paintPerson } from '../../../art/props/close-figures.ts';
import {
  blended,
  EVERYWHERE,
  litBy,
  onSheet,
  paintBackdrop,
  paintDraft,
  paintThread,
  tearAway,
} from '../../../art/props/moment.ts';
import { yellowButton } from '../props/button.ts';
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
  tilt: -0.1,
  face: { open: 19, brow: [-6, -9, -2] },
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
  onSheet(ctx, (sheet) => {
    paintPerson(
      sheet,
      NOLL,
      { from: 'leading', elbow: [10, 590], wrist: [45, 660], shape: 'flat' },
      { from: 'trailing', elbow: [-195, 600], wrist: [-220, 670], shape: 'flat' },
    );
    blended(sheet, 'destination-out', () =>
      fill(sheet, EVERYWHERE, radial(sheet, x, y, 520, ...[0, 0, 0.12, 0.55, 0.9].map((it) => fade(INK, it)))),
    );
    tearAway(sheet, random, [-170, 220, -200, 220, -240, 220, -290, 220], 170, 70);
    tearAway(sheet, random, [-150, 790, -200, 790, -240, 790, -300, 790], 110, 90);
  });
  paintDraft(ctx, random, [-200, 200, -330, 170, -480, 260, -900, 80], 70, ['#ffc22e', '#ffd870']);
  paintDraft(ctx, random, [-210, 760, -360, 780, -480, 560, -900, 600], 80, ['#4c7cb8', '#7ca0cc', '#dce8f4']);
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
      sprite: { shape: 'shard', color: '#ffc22e' },
      size: 18,
      area: { x: -480, y: 160, width: 140, height: 560 },
      count: 12,
      life: 2.4,
      velocity: [100, 0],
      tumble: 2,
    },
  ],
} satisfies Setting;
