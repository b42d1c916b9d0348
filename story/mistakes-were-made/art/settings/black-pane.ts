import { at, fill, glow, linear, oval, repeat, stroke, vignette, within } from '#art/brush.ts';
import { piece } from '#art/figures/pen.ts';
import { dust } from '#art/lighting.ts';
import { fade, SILVER } from '#art/palette.ts';
import type { Ctx, Frame, Light, Setting } from '#art/types.ts';
import { type CloseFigure, paintPerson, penFor } from '../../../art/props/close-figures.ts';
import { paintMoon } from '../../../art/props/moon.ts';
import { paintPine } from '../../../art/props/pine.ts';
import { paintNightPanes } from '../props/night-panes.ts';

const LIGHT: Light = { color: SILVER, from: 'left' };
const PANE = { x: -130, y: 70, width: 500, height: 680 };
const HOLE =
  'M-190 170L-238 290L-168 330L-232 400L-180 560L-280 500L-330 660L-380 520L-540 600L-470 440L-610 350L-450 310L-470 160L-340 250z';
const OCTAVIO: CloseFigure = {
  look: 'octavio',
  x: 30,
  y: 490,
  size: 2.3,
  facing: 'right',
  light: LIGHT,
  emotion: 'shocked',
  face: { gaze: [5, -4], iris: 0.8, accent: undefined },
};
const LUNA: CloseFigure = {
  look: 'luna',
  x: 225,
  y: 260,
  size: 1.9,
  facing: 'left',
  light: LIGHT,
  emotion: 'sad',
  face: { open: 14, gaze: [2, 1], accent: undefined, blush: 0 },
};

function paintReflection(ctx: Ctx, frame: Frame): void {
  paintNightPanes(ctx, frame, LIGHT, PANE, (sheet) => {
    glow(sheet, 225, 280, 260, SILVER, 0.3);
    paintPerson(
      sheet,
      LUNA,
      { from: 'leading', elbow: [165, 480], wrist: [200, 530], shape: 'flat' },
      { from: 'trailing', elbow: [295, 480], wrist: [255, 530], shape: 'flat', flip: true },
    );
    paintPerson(
      sheet,
      OCTAVIO,
      { from: 'leading', elbow: [90, 780], wrist: [100, 860], shape: 'flat' },
      { from: 'trailing', elbow: [-70, 780], wrist: [-70, 860], shape: 'flat' },
    );
  });
}

/** The back of his own head, which shows that the faces are a reflection. */
function paintLooker(ctx: Ctx): void {
  at(ctx, -215, 850, { scale: 3, angle: 0.1 }, () => {
    const pen = penFor(ctx, { ...LIGHT, from: 'right' });
    piece(pen, 'M-90 120Q-80 50-20 44H30Q84 54 92 120z', '#242c7c');
    piece(pen, 'M-38 30Q0 44 38 30Q46 44 36 54Q0 66-40 54Q-46 42-38 30z', '#a8742c');
    piece(pen, oval(52, 8, 9, 13), '#b08c88');
    piece(
      pen,
      'M-53 4L-68-12L-57-14L-69-52L-49-42Q-52-60-44-78L-25-57Q-16-76 2-88L13-59Q28-70 44-74L42-49L67-48Q63-28 52-16L46 22L36 18L28 38L14 30L0 42L-12 30L-30 38L-36 22L-50 26z',
      '#14102e',
    );
  });
}

function paintHole(ctx: Ctx, { random }: Frame): void {
  within(ctx, 'M-656 70H-156V750H-656z', () =>
    stroke(
      ctx,
      'M-190 170l30-80M-168 330l20 4M-180 560l26 110M-330 660l-14 90M-540 600l-90 110M-610 350l-50-10M-470 160l-50-90M-340 250l10-130',
      fade(SILVER, 0.6),
      2,
    ),
  );
  within(ctx, HOLE, () => {
    fill(ctx, HOLE, linear(ctx, 0, 160, 0, 660, '#302c90', '#8060c8'));
    paintMoon(ctx, -310, 350, 44);
    repeat(5, (index) => paintPine(ctx, random, -560 + index * 86, 680, random.between(190, 260)));
  });
  stroke(ctx, HOLE, fade(SILVER, 0.3), 12);
  stroke(ctx, HOLE, SILVER, 3);
}

export default {
  light: LIGHT,
  back: [paintReflection, paintHole, paintLooker],
  front: [vignette],
  motion: () => [dust({ x: -460, y: 240, width: 400, height: 500 }, SILVER, 10)],
} satisfies Setting;
