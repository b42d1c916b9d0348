import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { SAMPLE_RATE } from './samples.ts';

const SOUNDFONT = process.env.SOUNDFONT ?? '/usr/share/sounds/sf3/MuseScore_General_Lite.sf3';
const RAW = ['-f', 'f32le', '-ar', `${SAMPLE_RATE}`, '-ac', '2'];
const SYNTH = [
  'audio.file.type=raw',
  'audio.file.format=float',
  'synth.dynamic-sample-loading=1',
  'synth.polyphony=512',
  'synth.chorus.active=0',
  'synth.reverb.room-size=0.78',
  'synth.reverb.damp=0.4',
  'synth.reverb.width=1',
  'synth.reverb.level=0.8',
];

export const CODECS = {
  ogg: ['-c:a', 'libvorbis', '-q:a', '4'],
  mp3: ['-c:a', 'libmp3lame', '-b:a', '96k', '-abr', '1'],
};

/** A bed lies far under the music, where a coarser encoding goes unheard. */
export const BED_CODECS = {
  ogg: ['-c:a', 'libvorbis', '-q:a', '0'],
  mp3: ['-c:a', 'libmp3lame', '-b:a', '64k', '-abr', '1'],
};

export interface Levels {
  loudness: number;
  truePeak: number;
}

function run(program: string, args: string[], input?: Float32Array): { stdout: Buffer; stderr: Buffer } {
  const result = spawnSync('nice', [program, ...args], { input, maxBuffer: 2 ** 28 });
  if (result.status === 127) throw new Error(`${program} is not installed (Debian: apt install ${program})`);
  if (result.status !== 0) throw new Error(`${program} failed: ${result.stderr ?? result.error?.message}`);
  return result;
}

function floats(bytes: Buffer): Float32Array {
  return new Float32Array(new Uint8Array(bytes).buffer);
}

export function synthesize(midi: Uint8Array, scratch: string): Float32Array {
  if (!existsSync(SOUNDFONT)) {
    throw new Error(
      `no soundfont at ${SOUNDFONT} (Debian: apt install musescore-general-soundfont-small; or set SOUNDFONT)`,
    );
  }
  const [input, output] = [join(scratch, 'score.mid'), join(scratch, 'score.raw')];
  writeFileSync(input, midi);
  const options = SYNTH.flatMap((option) => ['-o', option]);
  run('fluidsynth', ['-niq', '-g', '1', '-r', `${SAMPLE_RATE}`, ...options, '-F', output, SOUNDFONT, input]);
  return floats(readFileSync(output));
}

export function measure(samples: Float32Array): Levels {
  // The padding gives the shortest effects the 400 ms that a loudness reading needs.
  const filter = 'apad=whole_dur=1,ebur128=peak=true:framelog=verbose';
  const report = run('ffmpeg', [...RAW, '-i', '-', '-af', filter, '-f', 'null', '-'], samples).stderr.toString();
  return {
    loudness: Number(/I:\s+(\S+) LUFS/.exec(report)?.[1]),
    truePeak: Number(/Peak:\s+(\S+) dBFS/.exec(report)?.[1]),
  };
}

export function encode(samples: Float32Array, decibels: number, codec: string[], path: string): void {
  run(
    'ffmpeg',
    ['-y', ...RAW, '-i', '-', '-af', `volume=${decibels}dB`, ...codec, '-fflags', '+bitexact', path],
    samples,
  );
}

export function decode(path: string): Float32Array {
  return floats(run('ffmpeg', ['-i', path, ...RAW, '-']).stdout);
}
