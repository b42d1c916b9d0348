import { at, fill, haze, repeat, rimmed, stroke, vignette } from '#art/brush.ts';
import { dust } from '#art/lighting.ts';
import { fade, INK } from '#art/palette.ts';
import type { Ctx, Frame, Light, Setting } from '#art/types.ts';
import { type CloseFigure, paintPerson } from '../../../art/props/close-figures.ts';
import { COLD, paintHollowDoor } from '../../../art/props/hollow-door.ts';
import {
  blended,
  EVERYWHERE,
  litBy,
  onSheet,
  paintBackdrop,
  paintSparks,
  paintWand,
} from '../../../art/props/moment.ts';
import { paintStar } from '../../../art/props/sky.ts';
import hollowDoor from './hollow-door.ts';

const SHADOW = '#8c40d8';
const LIGHT: Light = { color: COLD, from: 'right' };
const EMBLEM = { x: 40, y: 300 };
const DOOR = 130;
const ELARA: CloseFigure = {
  look: 'elara',
  x: 385,
  y: 480,
  size: 1.2,
  facing: 'left',
  light: LIGHT,
  emotion: 'afraid',
  lean: 0,
};
const OCTAVIO: CloseFigure = {
  look: 'octavio',
  x: -250,
  y: 520,
  size: 2.1,
  facing: 'right',
  light: LIGHT,
  emotion: 'sad',
  tilt: -0.18,
  face: { gaze: [4, -3] },
};

function paintDoor(ctx: Ctx, frame: Frame): void {
  const { random, magic } = frame;
  paintBackdrop(ctx, frame, hollowDoor, { on: [0, 420], zoom: 1.2, tint: '#08041860' });
  at(ctx, DOOR, 880, { scale: 1.25 }, () => paintHollowDoor(ctx, random, { open: 0.9 }));
  for (const side of [-1, 1])
    repeat(4, (strand) =>
      at(ctx, DOOR + side * 226, 250 + strand * 130, { flip: side > 0 }, () =>
        stroke(ctx, `M0 0Q70 ${10 + strand * 6} ${60 + strand * 12} 120q-4 24 14 30`, '#7884c0', 4),
      ),
    );
  paintPerson(ctx, ELARA, { from: 'leading', elbow: [345, 610], wrist: [256, 605], shape: 'spread', flip: true });
  stroke(ctx, 'M214 610Q162 630 172 710q4 30-20 40M218 614Q198 680 218 760', '#7884c0', 4);
  // The leaf hides all of her but a hand.
  rimmed(ctx, 'M250 200L520 120V1000L250 900z', '#100c2c', COLD, -5, 0);
  stroke(ctx, 'M290 270L480 215V520L290 525zM290 590L480 600V900L290 835z', '#3a3c6e', 6);
  stroke(ctx, 'M550 420q40 30 30 80M560 560q40 30 30 80', fade(COLD, 0.5), 4);
  haze(ctx, EMBLEM.x, EMBLEM.y, 280, 280, SHADOW, 0.8);
  onSheet(ctx, (sheet) => {
    at(sheet, EMBLEM.x, EMBLEM.y, {}, () =>
      magic.emblem ? magic.emblem.paint(sheet, 300) : paintStar(sheet, 0, 0, 120),
    );
    paintSparks(sheet, random, [-20, 600, -10, 540, 0, 480, 20, 420], SHADOW, 24);
    blended(sheet, 'source-atop', () => fill(sheet, EVERYWHERE, fade(INK, 0.94)));
  });
}

function paintBoy(ctx: Ctx): void {
  litBy(ctx, { x: 0, y: 460, reach: 720, color: COLD }, (sheet) => {
    paintWand(sheet, [-80, 690], [-14, 590], '#6a4428');
    paintPerson(
      sheet,
      OCTAVIO,
      { from: 'leading', elbow: [-160, 720], wrist: [-100, 690], shape: 'fist' },
      { from: 'trailing', elbow: [-340, 750], wrist: [-335, 820], shape: 'fist' },
    );
  });
}

export default {
  light: LIGHT,
  back: [paintDoor, paintBoy],
  front: [vignette],
  motion: () => [dust({ x: -100, y: 120, width: 460, height: 520 }, SHADOW, 18)],
} satisfies Setting;
