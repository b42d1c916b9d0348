import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ASSETS, listPieces, loadScore, type Piece } from './library.ts';
import { faultsOf, type Reading } from './limits.ts';
import { LEAD_IN, perform, secondsAt } from './perform.ts';
import { fold, loopLength, sampleCount, seamRatio, secondsOf, startAtRest, trim } from './samples.ts';
import type { Score } from './score.ts';
import { within } from './sheet.ts';
import { CODECS, decode, encode, measure, synthesize } from './studio.ts';

function describe({ seconds, loudness, truePeak, seam }: Reading): string {
  const figures = `${seconds.toFixed(2).padStart(6)} s  ${loudness.toFixed(1)} LUFS  ${truePeak.toFixed(1).padStart(5)} dBTP`;
  return seam === undefined ? figures : `${figures}  seam ${seam.toFixed(2)}`;
}

/** The joint falls just before the first note, whose attack covers what a codec does to a file's ends. */
function loopOf(played: Float32Array, score: Score): Float32Array {
  const firstBeat = Math.min(...score.parts.flatMap(({ notes }) => notes.map((note) => note.beat)));
  const start = sampleCount(LEAD_IN + secondsAt(score, firstBeat));
  return startAtRest(fold(played, start, loopLength(secondsAt(score, score.length))));
}

function render(piece: Piece, scratch: string): void {
  const score = loadScore(piece);
  const loops = piece.kind === 'music';
  const played = synthesize(perform(score, loops), scratch);
  const samples = loops ? loopOf(played, score) : trim(played);
  // Measured 20 dB up: the meter ignores all below -70 LUFS, which would flatter a faint sound.
  const gain = score.loudness + 20 - measure(samples.map((sample) => sample * 10)).loudness;
  mkdirSync(join(ASSETS, piece.kind), { recursive: true });
  for (const [format, codec] of Object.entries(CODECS)) {
    const file = `${piece.id}.${format}`;
    const path = join(ASSETS, piece.kind, file);
    encode(samples, gain, codec, path);
    const heard = decode(path);
    const reading = { ...measure(heard), seconds: secondsOf(heard), seam: loops ? seamRatio(heard) : undefined };
    const faults = faultsOf(reading, score.loudness, secondsOf(samples));
    console.log([`${file.padEnd(22)}${describe(reading)}`, ...faults].join('  FAILED: '));
    if (faults.length > 0) process.exitCode = 1;
  }
}

function choose(ids: string[]): Piece[] {
  const pieces = listPieces();
  const unknown = ids.filter((id) => !pieces.some((piece) => piece.id === id));
  if (unknown.length > 0) throw new Error(`no score in assets/scores for: ${unknown.join(', ')}`);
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
