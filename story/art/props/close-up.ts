/** Pictures of one written thing, for the line that quotes it. */
import { at, glow, haze, vignette, wash } from '#art/brush.ts';
import { type Hand, write } from '#art/lettering.ts';
import { dust } from '#art/lighting.ts';
import { AMBER, GOLD, INK, mix } from '#art/palette.ts';
import type { Ctx, Frame, Setting } from '#art/types.ts';
import { deckle, PAPER, sheet } from '../things/parts/papers.ts';
import { boardFloor } from './floor.ts';
import { stoneWall } from './masonry.ts';

/** Above the middle, so that the words clear the text box. */
const MIDDLE = 400;

/** Shows a painting, drawn within 100 units of the origin as a thing is, lamplit on wood or stone of this color. */
export function closeUp(ground: 'wood' | 'stone', color: string, paint: (ctx: Ctx, frame: Frame) => void): Setting {
  const dark = mix(color, INK, 0.7);
  const paintGround = (ctx: Ctx, frame: Frame): void => {
    wash(ctx, frame, 0, 1000, color, dark);
    if (ground === 'wood') boardFloor(ctx, frame, 0, color, dark);
    else stoneWall(ctx, frame, 1000, dark, color, dark);
    glow(ctx, -220, 200, 700, AMBER, 0.3);
    haze(ctx, 24, MIDDLE + 40, 420, 320, INK, 0.6);
  };
  return {
    light: { color: AMBER, from: 'left' },
    back: [paintGround, (ctx, frame) => at(ctx, 0, MIDDLE, { scale: 3.6 }, () => paint(ctx, frame))],
    front: [vignette],
    motion: () => [dust({ x: -400, y: 60, width: 800, height: 600 }, GOLD, 14)],
  };
}

/** A sheet of this size, filled with these words. */
export function writtenSheet(
  ctx: Ctx,
  words: string | undefined,
  hand: Hand,
  [width, height]: [number, number],
  paper = PAPER,
): void {
  const box = { x: 12 - width / 2, y: 12 - height / 2, width: width - 24, height: height - 24 };
  sheet(ctx, deckle(width, height), paper, () => write(ctx, words, hand, box, { size: 26 }));
}
