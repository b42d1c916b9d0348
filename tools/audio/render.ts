import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { BEDS, playBed } from './beds.ts';
import { ASSETS, listPieces, loadScore, type Piece } from './library.ts';
import { BED_SPAN, faultsOf, type Measurement, TRACK_SPAN } from './limits.ts';
import { within } from './notation.ts';
import { LEAD_IN, perform, secondsAt } from './perform.ts';
import { fold, loopLength, sampleCount, seamRatio, secondsOf, startAtRest, trim } from './samples.ts';
import type { Score } from './score.ts';
import { BED_CODECS, CODECS, decode, encode, measure, synthesize } from './studio.ts';

function describe({ seconds, loudness, truePeak, seam }: Measurement): string {
  const figures = `${seconds.toFixed(2).padStart(6)} s  ${loudness.toFixed(1)} LUFS  ${truePeak.toFixed(1).padStart(5)} dBTP`;
  return seam === undefined ? figures : `${figures}  seam ${seam.toFixed(2)}`;
}

/** The joint falls just before the first note, whose attack covers what a codec does to a file's ends. */
function loopOf(played: Float32Array, score: Score): Float32Array {
  const firstBeat = Math.min(...score.parts.flatMap(({ notes }) => notes.map((note) => note.beat)));
  const start = sampleCount(LEAD_IN + secondsAt(score, firstBeat));
  return startAtRest(fold(played, start, loopLength(secondsAt(score, score.length))));
}

interface Take {
  samples: Float32Array;
  loudness: number;
}

function play(piece: Piece, scratch: string): Take {
  const bed = piece.kind === 'ambience' && BEDS[piece.id];
  if (bed) return { samples: startAtRest(playBed(piece.id, bed)), loudness: bed.loudness };
  const score = loadScore(piece);
  const loops = piece.kind === 'music';
  const played = synthesize(perform(score, loops), scratch);
  return { samples: loops ? loopOf(played, score) : trim(played), loudness: score.loudness };
}

function render(piece: Piece, scratch: string): void {
  const { id, kind } = piece;
  const { samples, loudness } = play(piece, scratch);
  // Measured 20 dB up: the meter ignores all below -70 LUFS, which would flatter a faint sound.
  const gain = loudness + 20 - measure(samples.map((sample) => sample * 10)).loudness;
  mkdirSync(join(ASSETS, kind), { recursive: true });
  for (const [format, codec] of Object.entries(kind === 'ambience' ? BED_CODECS : CODECS)) {
    const file = `${id}.${format}`;
    const path = join(ASSETS, kind, file);
    encode(samples, gain, codec, path);
    const heard = decode(path);
    const reading = {
      ...measure(heard),
      seconds: secondsOf(heard),
      seam: kind === 'sounds' ? undefined : seamRatio(heard),
    };
    const faults = faultsOf(reading, loudness, secondsOf(samples), kind === 'ambience' ? BED_SPAN : TRACK_SPAN);
    console.log([`${file.padEnd(22)}${describe(reading)}`, ...faults].join('  FAILED: '));
    if (faults.length > 0) process.exitCode = 1;
  }
}

function choose(ids: string[]): Piece[] {
  const pieces = [...listPieces(), ...Object.keys(BEDS).map((id): Piece => ({ id, kind: 'ambience' }))];
  const unknown = ids.filter((id) => !pieces.some((piece) => piece.id === id));
  if (unknown.length > 0)
    throw new Error(`no score in assets/scores, and no bed in tools/audio/beds.ts, for: ${unknown.join(', ')}`);
  return pieces.filter((piece) => ids.length === 0 || ids.includes(piece.id));
}

const scratch = mkdtempSync(join(tmpdir(), 'starwood-audio-'));
try {
  for (const piece of choose(process.argv.slice(2))) within(`${piece.kind}/${piece.id}`, () => render(piece, scratch));
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
} finally {
  rmSync(scratch, { recursive: true });
}
