import { bodyPins, groundPins, patchesFor } from '../../art/figures/assembly.ts';
import { boundsOf, GESTURE_BOX, reachOfPin } from '../../art/figures/bounds.ts';
import type { BodyPart } from '../../art/figures/parts.ts';
import type { Posture } from '../../art/figures/posture.ts';
import { FINE } from '../../art/figures/smooth.ts';
import type { View } from '../../art/frame.ts';
import type { Light } from '../../art/types.ts';
import type { Orders } from '../../art/worker/jobs.ts';
import { SPEECH } from './idle.ts';

/** How a figure is shown: the pixels a unit at which to bake it, and the heights between which it is on the canvas. */
export interface PartDetail {
  resolution: number;
  top: number;
  bottom: number;
  /** It is so near that only a hand is in focus. */
  isOfHand?: boolean;
}

/** For what is out of the picture, or has no edges to blur. */
const COARSE = 1;
/** It suits any shot on any canvas, to be seen in until the right one comes. */
export const ROUGH: PartDetail = { resolution: Math.SQRT2, top: -Infinity, bottom: Infinity };
/** The canvas's top and bottom are rounded to this many units, so that a drifting camera asks for nothing new. */
const BAND = 40;
const MAX_PART_PIXELS = 2_000_000;
/** A shot that takes in fewer units than this is of a hand. In focus, the body behind it would take 100 MB. */
const HAND_SHOT = 160;
const IN_HAND: BodyPart['kind'][] = [
  'hand',
  'palm',
  'thing',
  'forearm',
  'wand',
  'own',
  'quill',
  'page',
  'mask',
  'picture',
];
const OUT_OF_FOCUS = 3;

export const nameOf = (part: BodyPart): string => JSON.stringify(part);

/** Sizes go up in steps of a fifth, so that shots which are nearly alike share their parts. */
export function resolutionFor(shown: number): number {
  const steps = shown < FINE ? Math.round(4 * Math.log2(2 * shown)) : Math.ceil(4 * Math.log2(shown));
  return 2 ** (steps / 4);
}

/** For a canvas that shows `height` units of the figure, from `y` down. */
export function detailFor(scale: number, y: number, height: number): PartDetail {
  return {
    resolution: resolutionFor(scale),
    top: Math.max(GESTURE_BOX.y, Math.floor(y / BAND - 0.5) * BAND),
    bottom: Math.min(BAND, Math.ceil((y + height) / BAND + 0.5) * BAND),
    isOfHand: height < HAND_SHOT,
  };
}

/** For a figure with its feet here, on a canvas of this height. */
export function detailAt({ y, scale }: View, height: number): PartDetail {
  return detailFor(scale, -y / scale, height / scale);
}

/** Every part that these postures need. They are lit for the way that the last of them faces. */
export function ordersFor(postures: Posture[], light: Light, detail: PartDetail): Orders['part'][] {
  const { resolution, top, bottom, isOfHand } = detail;
  const side = (light.from === 'right') === (postures.at(-1)?.turn ?? 1) > 0 ? 1 : -1;
  const orders = new Map<string, Orders['part']>();
  for (const posture of postures) {
    const patches = SPEECH.flatMap((speech) => patchesFor(posture, true, speech));
    for (const pin of [...groundPins(posture), ...bodyPins(posture, patches)]) {
      const { part } = pin;
      const [{ y, height }, bounds] = [reachOfPin(pin), boundsOf(part)];
      const isFine = y < bottom && y + height > top && part.kind !== 'aura' && part.kind !== 'shadow';
      const finest = isOfHand && !IN_HAND.includes(part.kind) ? OUT_OF_FOCUS : Infinity;
      const largest = Math.sqrt(MAX_PART_PIXELS / (bounds.width * bounds.height));
      const scale = Math.min(resolution, isFine ? Math.min(finest, largest) : COARSE);
      const name = nameOf(part);
      if (scale > (orders.get(name)?.scale ?? 0)) orders.set(name, { part, light: light.color, side, scale });
    }
  }
  return [...orders.values()];
}
