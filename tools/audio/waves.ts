/** The parts that beds are made of. A wave is one channel of a loop, and everything here wraps round its end. */
import type { Random } from '../../src/art/types.ts';
import { CHANNELS, loopLength, SAMPLE_RATE } from './samples.ts';

export type Wave = Float32Array;
/** A value for each sample of the loop. */
export type Curve = (index: number) => number;

const LENGTH = loopLength(24) / CHANNELS;
export const BED_SECONDS = LENGTH / SAMPLE_RATE;
const TURN = 2 * Math.PI;

function waveOf(curve: Curve): Wave {
  return new Float32Array(LENGTH).map((_, index) => curve(index));
}

export function hiss(random: Random): Wave {
  return waveOf(() => random() * 2 - 1);
}

/** A sine, at the nearest pitch that fits the loop a whole number of times. */
export function tone(hertz: number): Wave {
  const cycles = Math.round(hertz * BED_SECONDS);
  return waveOf((index) => Math.sin((TURN * cycles * index) / LENGTH));
}

/** Glides between values from `low` to `high`, reaching a new one about every `seconds`. */
export function drift(random: Random, seconds: number, low: number, high: number): Curve {
  const points = Array.from({ length: Math.round(BED_SECONDS / seconds) }, () => random.between(low, high));
  return (index: number): number => {
    const place = (index / LENGTH) * points.length;
    const from = points[Math.floor(place)] ?? low;
    const to = points[Math.ceil(place) % points.length] ?? low;
    const part = place % 1;
    return from + (to - from) * part * part * (3 - 2 * part);
  };
}

export function swell(wave: Wave, gain: Curve): Wave {
  return wave.map((sample, index) => sample * gain(index));
}

/** Runs a process that has a memory, starting `seconds` early so that the loop's start remembers its end. */
function around(wave: Wave, seconds: number, step: (sample: number, index: number) => number): Wave {
  for (let index = LENGTH - seconds * SAMPLE_RATE; index < LENGTH; index++) step(wave[index] ?? 0, index);
  return wave.map(step);
}

/** A two-pole state-variable filter, which stays stable while its frequency moves. */
export function filter(wave: Wave, pass: 'low' | 'band', hertz: number | Curve, sharpness = 0.7): Wave {
  let [first, second, gain] = [0, 0, 0];
  return around(wave, 1, (sample, index) => {
    if (index % 16 === 0) gain = Math.tan((Math.PI * (typeof hertz === 'number' ? hertz : hertz(index))) / SAMPLE_RATE);
    const band = (first + gain * (sample - second)) / (1 + gain * (gain + 1 / sharpness));
    const low = second + gain * band;
    first = 2 * band - first;
    second = 2 * low - second;
    return pass === 'low' ? low : band;
  });
}

/** Adds a room whose echoes die away in `seconds`. */
export function room(random: Random, wave: Wave, seconds: number): Wave {
  const echoes = Array.from({ length: 6 }, (): WaveLayer => {
    const line = new Float32Array(Math.round(random.between(0.029, 0.083) * SAMPLE_RATE));
    const kept = 0.001 ** (line.length / SAMPLE_RATE / seconds);
    let [place, dulled] = [0, 0];
    const echo = around(wave, 4, (sample) => {
      place = (place + 1) % line.length;
      dulled += 0.5 * ((line[place] ?? 0) - dulled);
      line[place] = sample + dulled * kept;
      return dulled;
    });
    return [echo, -10];
  });
  return mix([wave, 0], ...echoes);
}

/** A struck or bubbling note that fades by 60 dB in `seconds`, while its pitch moves by the factor `glide`. */
export function ping(hertz: number, seconds: number, glide = 1, attack = 0.001): Wave {
  let phase = 0;
  return new Float32Array(Math.round(seconds * SAMPLE_RATE)).map((_, index, { length }) => {
    phase += (TURN * hertz * glide ** (index / length)) / SAMPLE_RATE;
    return Math.sin(phase) * Math.min(1, index / SAMPLE_RATE / attack) * 0.001 ** (index / length);
  });
}

/** A burst of noise that fades by 60 dB in `seconds`. */
export function snap(random: Random, seconds: number): Wave {
  const length = Math.round(seconds * SAMPLE_RATE);
  return new Float32Array(length).map((_, index) => (random() * 2 - 1) * 0.001 ** (index / length));
}

export type Stroke = [seconds: number, sound: Wave, gain: number];

export function place(strokes: Stroke[]): Wave {
  const wave = new Float32Array(LENGTH);
  for (const [seconds, sound, gain] of strokes) {
    const start = Math.round(seconds * SAMPLE_RATE);
    for (let index = 0; index < sound.length; index++) {
      const at = (start + index) % LENGTH;
      wave[at] = (wave[at] ?? 0) + (sound[index] ?? 0) * gain;
    }
  }
  return wave;
}

/** Sounds at chance moments, most of them faint. */
export function scatter(random: Random, perSecond: number, sound: () => Wave): Wave {
  const stroke = (): Stroke => [random() * BED_SECONDS, sound(), 0.1 + random() ** 3];
  return place(Array.from({ length: Math.round(perSecond * BED_SECONDS) }, stroke));
}

export type WaveLayer = [wave: Wave, decibels: number];

/** Each layer is brought to the same power first, so that its decibels are its place in the mix. */
export function mix(...layers: WaveLayer[]): Wave {
  const sum = new Float32Array(LENGTH);
  for (const [wave, decibels] of layers) {
    const power = wave.reduce((total, sample) => total + sample * sample, 0) / LENGTH;
    const gain = (0.01 * 10 ** (decibels / 20)) / Math.sqrt(power);
    for (let index = 0; index < LENGTH; index++) sum[index] = (sum[index] ?? 0) + (wave[index] ?? 0) * gain;
  }
  return sum;
}

/** A voice's buzz, before a mouth shapes it. */
export function buzz(hertz: Curve): Wave {
  let phase = 0;
  return waveOf((index) => {
    phase = (phase + hertz(index) / SAMPLE_RATE) % 1;
    return phase * 2 - 1;
  });
}
