/** The quiet loops that lie under the settings. They are made of noise and sines, with no recording in them. */
import { seeded } from '../../src/art/random.ts';
import type { Random } from '../../src/art/types.ts';
import { CHANNELS } from './samples.ts';
import {
  BED_SECONDS,
  buzz,
  type Curve,
  drift,
  filter,
  hiss,
  mix,
  ping,
  place,
  room,
  type Stroke,
  scatter,
  snap,
  swell,
  tone,
  type Wave,
  type WaveLayer,
} from './waves.ts';

interface Bed {
  /** In LUFS. Music is at -20. */
  loudness: number;
  /** One channel. `own` differs between left and right; `shared` does not, so that a gust reaches both ears. */
  play(own: Random, shared: Random): Wave;
}

/** 30 cents under B flat 2. */
const PINES_HUM = 114.5;
const [D, E, A] = [146.83, 164.81, 220];

function air(own: Random, hertz: number): Wave {
  return mix(
    [filter(filter(hiss(own), 'band', hertz, 0.5), 'low', hertz * 4), 0],
    [filter(hiss(own), 'band', 3000, 0.4), -24],
  );
}

function gusts(own: Random, strength: Curve, hertz: number, sharpness: number): Wave {
  const pitch: Curve = (index) => hertz * (0.5 + strength(index));
  return swell(filter(filter(hiss(own), 'band', pitch, sharpness), 'low', hertz * 3), strength);
}

function bubbles(own: Random, perSecond: number, low: number, high: number): Wave {
  return scatter(own, perSecond, () => {
    const hertz = low * (high / low) ** own();
    return ping(hertz, 0.015 + 40 / hertz, own.between(1.2, 1.9));
  });
}

function drone(own: Random, partials: [hertz: number, decibels: number][]): Wave {
  return mix(...partials.map(([hertz, decibels]): WaveLayer => [swell(tone(hertz), drift(own, 3, 0.3, 1)), decibels]));
}

/** Vowels at the pace of speech, with pauses, and no words. */
function talker(own: Random): Wave {
  const pitch = own.between(115, 270);
  const voice = buzz(drift(own, 0.22, pitch * 0.82, pitch * 1.22));
  const vowels = mix(
    [filter(voice, 'band', drift(own, 0.15, 320, 820), 4), 0],
    [filter(voice, 'band', drift(own, 0.17, 950, 2200), 6), -9],
  );
  const [syllables, phrases] = [drift(own, own.between(0.09, 0.13), 0, 1), drift(own, 1.2, -0.3, 1)];
  // The buzz does not fit the loop, so each talker draws breath at its joint; `place` then moves that moment.
  const breath: Curve = (index) => Math.min(1, Math.min(index, voice.length - index) / 4000);
  const speech = swell(vowels, (index) => syllables(index) * Math.max(0, phrases(index)) * breath(index));
  return place([[own() * BED_SECONDS, speech, 1]]);
}

function birdsong(own: Random): Wave {
  const phrase = (_: unknown, turn: number): Stroke[] => {
    const start = ((turn + own()) * BED_SECONDS) / 5;
    const [hertz, gap, glide, gain] = [
      own.between(2600, 4200),
      own.between(0.09, 0.2),
      own.between(0.55, 1.5),
      own.between(0.3, 1),
    ];
    return Array.from({ length: Math.round(own.between(3, 7)) }, (_, note) => [
      start + note * gap,
      ping(hertz * own.between(0.92, 1.08), gap * 1.4, glide, 0.025),
      gain,
    ]);
  };
  return place(Array.from({ length: 5 }, phrase).flat());
}

function cricket(own: Random): Wave {
  const pulse = ping(own.between(3900, 4700), 0.045, 0.98, 0.008);
  const chirps = Math.round(own.between(28, 44));
  const chirp = (_: unknown, turn: number): Stroke[] => {
    const start = ((turn + own() * 0.15) * BED_SECONDS) / chirps;
    return [0, 1, 2].map((beat) => [start + beat * 0.034, pulse, 1]);
  };
  return swell(place(Array.from({ length: chirps }, chirp).flat()), drift(own, 3, 0.1, 1));
}

function ticking(shared: Random): Wave {
  const beat = (_: unknown, second: number): Stroke[] => {
    const [at, pitch] = [((second + 0.02) * BED_SECONDS) / 24, second % 2 ? A : D * 2];
    return [
      [at, ping(pitch * 2, 0.09), 0.6],
      [at, ping(pitch * 5.4, 0.04), 0.5],
      [at + 0.004, snap(shared, 0.02), 0.35],
    ];
  };
  return filter(place(Array.from({ length: 24 }, beat).flat()), 'low', 3500);
}

export const BEDS: Readonly<Record<string, Bed>> = {
  rain: {
    loudness: -35,
    play: (own, shared) =>
      mix(
        [swell(filter(filter(hiss(own), 'band', 1800, 0.4), 'low', 6000), drift(shared, 4, 0.7, 1)), 0],
        [
          filter(
            scatter(own, 90, () => snap(own, 0.008)),
            'band',
            2800,
          ),
          -3,
        ],
        [scatter(own, 7, () => ping(own.between(700, 1900), 0.03)), -11],
        [air(own, 250), -5],
      ),
  },
  fire: {
    loudness: -37,
    play: (own, shared) =>
      mix(
        [swell(air(own, 130), drift(shared, 0.3, 0.5, 1)), 0],
        [
          filter(
            scatter(own, 16, () => snap(own, own.between(0.002, 0.012))),
            'band',
            2600,
            0.6,
          ),
          -9,
        ],
        [
          filter(
            scatter(shared, 1.2, () => snap(shared, 0.04)),
            'band',
            900,
            1.5,
          ),
          -14,
        ],
        [swell(filter(hiss(own), 'band', 4200), drift(own, 0.6, 0.1, 1)), -20],
      ),
  },
  crowd: {
    loudness: -35,
    play: (own) => {
      const talk = mix(...Array.from({ length: 12 }, (): WaveLayer => [talker(own), own.between(-5, 0)]));
      return mix([room(own, filter(talk, 'low', 1700), 1.6), 0], [air(own, 420), -7]);
    },
  },
  pines: {
    loudness: -36,
    play: (own, shared) =>
      mix(
        [gusts(own, drift(shared, 3, 0.35, 1), 1300, 0.6), 0],
        [
          drone(own, [
            [PINES_HUM, 0],
            [PINES_HUM * 2, -5],
            [PINES_HUM * 3, -14],
            [PINES_HUM * 4, -17],
          ]),
          -2,
        ],
      ),
  },
  draft: {
    loudness: -35,
    play: (own, shared) => {
      const breath = drift(shared, 3, 0.25, 1);
      const keyhole = swell(filter(hiss(own), 'band', drift(shared, 4, D * 2, D * 2.12), 35), breath);
      return mix([gusts(own, breath, 220, 1.2), 0], [keyhole, -5], [air(own, 80), -4]);
    },
  },
  fountain: {
    loudness: -36,
    play: (own) =>
      mix(
        [room(own, bubbles(own, 130, 500, 3200), 0.9), 0],
        [swell(filter(filter(hiss(own), 'band', 2400, 0.6), 'low', 7000), drift(own, 0.12, 0.6, 1)), -4],
        [air(own, 300), -10],
      ),
  },
  wind: {
    loudness: -36,
    play: (own, shared) => {
      const strength = drift(shared, 2.4, 0.3, 1);
      return mix([gusts(own, strength, 420, 1), 0], [gusts(own, strength, 760, 9), -10], [air(own, 140), -6]);
    },
  },
  clock: { loudness: -40, play: (own, shared) => mix([room(own, ticking(shared), 0.6), 0], [air(own, 180), -3]) },
  water: {
    loudness: -37,
    play: (own, shared) => {
      const lap = drift(shared, 0.9, 0.15, 1);
      return mix(
        [gusts(own, lap, 520, 0.9), 0],
        [room(own, swell(bubbles(own, 14, 260, 1000), lap), 1.2), -2],
        [air(own, 150), -8],
      );
    },
  },
  hush: {
    loudness: -37,
    play: (own, shared) =>
      mix(
        [gusts(own, drift(shared, 4, 0.4, 1), 600, 0.8), 0],
        [
          drone(own, [
            [D * 2, 0],
            [A * 2, -2],
            [A * 2 + 0.4, -6],
            [E * 4, -7],
            [A * 4, -14],
          ]),
          -4,
        ],
        [air(own, 160), -8],
        [air(own, 1600), -12],
      ),
  },
  hall: {
    loudness: -40,
    play: (own, shared) =>
      mix(
        [swell(air(own, 170), drift(shared, 4, 0.7, 1)), 0],
        [
          room(
            own,
            filter(
              scatter(own, 0.3, () => snap(own, 0.12)),
              'band',
              380,
              3,
            ),
            2.4,
          ),
          -14,
        ],
      ),
  },
  night: {
    loudness: -39,
    play: (own, shared) =>
      mix(
        [gusts(own, drift(shared, 4, 0.5, 1), 320, 0.6), 0],
        [room(own, mix([cricket(own), 0], [cricket(own), -5]), 0.5), -9],
      ),
  },
  birds: {
    loudness: -39,
    play: (own, shared) =>
      mix(
        [gusts(own, drift(shared, 4, 0.5, 1), 450, 0.5), 0],
        [room(own, birdsong(own), 0.9), -6],
        [air(own, 1800), -11],
      ),
  },
};

/** Interleaved stereo. Each side has some of the other, so that nothing sounds in one ear alone. */
export function playBed(id: string, { play }: Bed): Float32Array {
  const side = (name: string): Wave => play(seeded(`${name} of ${id}`), seeded(id));
  const sides = [side('left'), side('right')] as const;
  return new Float32Array(sides[0].length * CHANNELS).map((_, index) => {
    const [frame, channel] = [Math.floor(index / CHANNELS), index % CHANNELS];
    return (sides[channel]?.[frame] ?? 0) + 0.35 * (sides[1 - channel]?.[frame] ?? 0);
  });
}
