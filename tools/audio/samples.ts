export const SAMPLE_RATE = 44_100;

/** Sound is handled as interleaved stereo floats. */
export const CHANNELS = 2;

export function sampleCount(seconds: number): number {
  return Math.round(seconds * SAMPLE_RATE) * CHANNELS;
}

/** An MP3's last frame is padded with silence up to this many samples, which would click in a loop. */
const SHORTEST_LAST_FRAME = 47;
const MP3_FRAME = 1152;
/** So many samples make a whole number at 48 kHz too, the rate of most devices. */
const COMMON_STEP = 147;

/** A length within 7 ms of `seconds` that an MP3 holds exactly, and that resampling does not cut short. */
export function loopLength(seconds: number): number {
  const length = Math.round((seconds * SAMPLE_RATE) / COMMON_STEP) * COMMON_STEP;
  return (length % MP3_FRAME < SHORTEST_LAST_FRAME ? length - COMMON_STEP : length) * CHANNELS;
}

export function secondsOf(samples: Float32Array): number {
  return samples.length / CHANNELS / SAMPLE_RATE;
}

/** Wraps all that sounds before `start` or after the loop's end into the loop. */
export function fold(samples: Float32Array, start: number, length: number): Float32Array {
  const loop = new Float32Array(length);
  for (let index = 0; index < samples.length; index++) {
    const place = (index - start + length) % length;
    loop[place] = (loop[place] ?? 0) + (samples[index] ?? 0);
  }
  return loop;
}

/**
 * A browser resamples a file as though silence lay on both sides of it, which clicks unless the wave is near zero there.
 * This turns a loop to start at the stillest instant of its last 15 ms.
 */
export function startAtRest(loop: Float32Array): Float32Array {
  const reach = 3 * CHANNELS;
  let start = 0;
  let least = Infinity;
  for (let index = loop.length - sampleCount(0.015); index <= loop.length - reach; index += CHANNELS) {
    const energy = loop.subarray(index - reach, index + reach).reduce((sum, sample) => sum + sample ** 2, 0);
    if (energy < least) [start, least] = [index, energy];
  }
  return fold(loop, start, loop.length);
}

/** Cuts the silence before a sound, and fades it out where its tail is 48 dB down. */
export function trim(samples: Float32Array): Float32Array {
  const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  const first = samples.findIndex((sample) => Math.abs(sample) > peak / 1000);
  const last = samples.findLastIndex((sample) => Math.abs(sample) > peak / 250);
  const kept = samples.subarray(first - (first % CHANNELS), last - (last % CHANNELS));
  const fade = Math.min(sampleCount(0.5), kept.length / 4);
  return kept.map((sample, index) => sample * Math.min(1, (kept.length - index) / fade));
}

/**
 * A click is a sharp bend in the wave. This is the sharpest bend across the loop's joint,
 * over the sharpest in the 50 ms on either side: at 1 or less, the joint does not stand out.
 */
export function seamRatio(loop: Float32Array): number {
  const at = (index: number): number => loop.at(index) ?? 0;
  const reach = sampleCount(0.05);
  let joint = 0;
  let around = 0;
  for (let index = -reach; index < reach; index++) {
    const bend = Math.abs(at(index - CHANNELS) - 2 * at(index) + at(index + CHANNELS));
    if (index >= -CHANNELS && index < CHANNELS) joint = Math.max(joint, bend);
    else around = Math.max(around, bend);
  }
  return joint / around;
}
