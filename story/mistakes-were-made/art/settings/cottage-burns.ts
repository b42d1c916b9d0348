import { arch, at, fill, glow, radial, repeat, rimmed, stroke, vignette } from '#art/brush.ts';
import { dust } from '#art/lighting.ts';
import { AMBER, INK } from '#art/palette.ts';
import type { Ctx, Frame, Light, Setting } from '#art/types.ts';
import { flame, flicker } from '../../../art/props/candle.ts';
import { type CloseFigure, paintPerson } from '../../../art/props/close-figures.ts';
import { litBy, paintBackdrop } from '../../../art/props/moment.ts';
import { cottage } from '../props/seaside.ts';
import pellRoom from './pell-room.ts';

const LIGHT: Light = { color: AMBER, from: 'left' };
const PELL: CloseFigure = {
  look: 'pell',
  x: 235,
  y: 300,
  size: 2.3,
  facing: 'left',
  light: LIGHT,
  emotion: 'determined',
  tilt: 0.1,
  face: { mouth: 'M-8 0Q0-3 8 0C8 12-8 12-8 0z' },
};
const OCTAVIO: CloseFigure = {
  look: 'octavio',
  x: -290,
  y: 410,
  size: 1.8,
  facing: 'right',
  light: { color: AMBER, from: 'right' },
  emotion: 'awed',
};

function paintGrate(ctx: Ctx, { random }: Frame): void {
  rimmed(ctx, arch(-30, 770, 440, 520), '#583840', AMBER, 0, 4);
  fill(ctx, arch(-30, 770, 380, 470), radial(ctx, -30, 640, 380, '#c85020', '#481820', INK));
  const flames = (count: number, from: number, to: number, y: number, size: number): void =>
    repeat(count, (index) =>
      at(
        ctx,
        random.between(from, to),
        y,
        { scale: size * random.between(0.6, 1.2), angle: random.between(-0.2, 0.2) },
        () => flame(ctx, index % 2 ? AMBER : '#f86830'),
      ),
    );
  flames(8, -140, 60, 590, 8);
  at(ctx, -26, 710, { scale: 2.3 }, () => cottage(ctx));
  flames(7, -170, -80, 716, 4.4);
  stroke(ctx, `M-210 722H150M-200 756H140${'m-42-44v58m0-14'.repeat(8)}`, '#1c1020', 9);
  glow(ctx, -50, 600, 420, AMBER, 0.3);
}

function paintBurning(ctx: Ctx, frame: Frame): void {
  paintBackdrop(ctx, { ...frame, scenery: ['mmNoCottage'] }, pellRoom, { on: [0, 420], zoom: 1.3, tint: '#20081070' });
  paintGrate(ctx, frame);
  litBy(ctx, { x: -30, y: 520, reach: 800, color: AMBER }, (sheet) => {
    paintPerson(sheet, OCTAVIO, { from: 'trailing', elbow: [-350, 620], wrist: [-290, 600], shape: 'fist' });
    paintPerson(
      sheet,
      PELL,
      { from: 'leading', elbow: [160, 540], wrist: [110, 480], shape: 'point', flip: true },
      { from: 'trailing', elbow: [350, 570], wrist: [280, 560], shape: 'flat', flip: true },
    );
  });
}

export default {
  light: LIGHT,
  back: [paintBurning],
  front: [vignette],
  motion: () => [flicker(-40, 580, 520), dust({ x: -200, y: 260, width: 340, height: 360 }, AMBER, 24)],
} satisfies Setting;
