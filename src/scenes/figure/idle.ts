/** What a figure does by itself, from the time alone. */
import { noise } from '../../art/random.ts';

const BREATH_SECONDS = 3.8;
const BLINK_EVERY = 4.3;
const BLINK_SECONDS = 0.13;
const SYLLABLE_SECONDS = 0.095;
/** The two open mouths. */
export const SPEECH = [0.45, 1] as const;

/** From -1, breathed out, to 1. */
export const breathAt = (seconds: number): number => Math.sin((seconds / BREATH_SECONDS) * 2 * Math.PI);

/** Once in each stretch of time, at no fixed moment of it. */
export function isBlinkingAt(seconds: number): boolean {
  const start = noise(Math.floor(seconds / BLINK_EVERY)) * (BLINK_EVERY / 2);
  const since = (seconds % BLINK_EVERY) - start;
  return since >= 0 && since < BLINK_SECONDS;
}

/** How wide a talking mouth is. Between two syllables it passes through half open, so it never hangs still. */
export function speechAt(seconds: number): number {
  const step = Math.floor(seconds / SYLLABLE_SECONDS);
  if (step % 2) return SPEECH[0];
  return noise(step) < 0.55 ? SPEECH[1] : 0;
}
