import toneMidi, { type Track } from '@tonejs/midi';
import { seeded } from '../../src/art/random.ts';
import { EPSILON } from './bars.ts';
import type { Note, Score } from './score.ts';

/** Seconds before the first beat, in which slow instruments can start early. */
export const LEAD_IN = 0.25;
/** Seconds after the last beat, for the reverb. */
const TAIL = 6;
const CONTROL = { bank: 0, volume: 7, pan: 10, expression: 11, reverb: 91 };
const DRUM_CHANNEL = 9;
const MOST_PARTS = 15;
const BOWED_VELOCITY = 80;
const LEGATO_OVERLAP = 0.03;

type Player = Score['parts'][number];

export function secondsAt(score: Score, beat: number): number {
  return score.paces.reduce((seconds, pace, bar) => {
    const played = Math.min(score.beats, Math.max(0, beat - bar * score.beats));
    return seconds + (played * 60) / (score.tempo * pace);
  }, 0);
}

/** Each mark glides to the next, and a loop's last mark to its first. */
export function dynamicAt(score: Score, beat: number, loops: boolean): number {
  const index = score.dynamics.findLastIndex((point) => point.beat <= beat + EPSILON);
  const from = score.dynamics[index];
  const home = loops ? score.dynamics[0] : from;
  if (!from || !home) throw new Error('the score has no sections');
  const to = score.dynamics[index + 1] ?? { beat: score.length, value: home.value };
  return from.value + ((to.value - from.value) * (beat - from.beat)) / (to.beat - from.beat);
}

function stress(note: Note, beats: number): number {
  if (note.marks.includes('!')) return 1.18;
  if (note.marks.includes('?')) return 0.76;
  if (note.beat % beats < EPSILON) return 1.04;
  return note.beat % 1 < EPSILON ? 0.99 : 0.93;
}

function addNotes(track: Track, score: Score, part: Player, loops: boolean): void {
  const { sustains, lag = 0, roll = 0 } = part.instrument;
  // Seeded unevenness of touch and timing; the pitches are never touched.
  const touch = seeded(part.name);
  const played = part.notes.map((note) => {
    const time =
      LEAD_IN + secondsAt(score, note.beat) + note.order * roll + (loops ? touch.between(0, 0.012) - lag : 0);
    const written = secondsAt(score, note.beat + note.length) - secondsAt(score, note.beat);
    const duration = note.marks.includes("'") ? written * 0.55 : written + LEGATO_OVERLAP;
    const force = sustains ? BOWED_VELOCITY : dynamicAt(score, note.beat, loops);
    const velocity = Math.min(1, (force * stress(note, score.beats) * touch.between(0.97, 1.03)) / 127);
    return { midi: note.pitch, time, duration, velocity };
  });
  for (const note of played) {
    // A late note-off would cut short the next note of the same pitch.
    const gaps = played
      .filter((next) => next.midi === note.midi && next.time > note.time)
      .map((next) => next.time - note.time);
    track.addNote({ ...note, duration: Math.min(note.duration, Math.min(...gaps) - 0.005) });
  }
}

/** Follows the dynamics, and lets each long note bloom and fall away. */
function addBreathing(track: Track, score: Score, part: Player, loops: boolean): void {
  for (let beat = 0; beat < score.length; beat += 1 / 16) {
    const note = part.notes.findLast((candidate) => candidate.beat <= beat);
    const progress = note && note.length >= 1.5 ? Math.min(1, (beat - note.beat) / note.length) : 0;
    const bloom = 0.92 + 0.08 * Math.sin(Math.PI * progress ** 0.8);
    const time = beat === 0 ? 0 : LEAD_IN + secondsAt(score, beat);
    track.addCC({ number: CONTROL.expression, time, value: (dynamicAt(score, beat, loops) * bloom) / 100 });
  }
}

export function perform(score: Score, loops: boolean): Uint8Array {
  if (score.parts.length > MOST_PARTS) throw new Error(`a score holds at most ${MOST_PARTS} parts`);
  const midi = new toneMidi.Midi();
  for (const [index, part] of score.parts.entries()) {
    const { bank = 0, program, trim, sustains } = part.instrument;
    // A track opens with its program change, so the bank is chosen on a track before it.
    const setup = midi.addTrack();
    const track = midi.addTrack();
    setup.channel = track.channel = index < DRUM_CHANNEL ? index : index + 1;
    setup.addCC({ number: CONTROL.bank, time: 0, value: (bank + 0.5) / 127 });
    track.instrument.number = program;
    track.addCC({ number: CONTROL.volume, time: 0, value: Math.min(1, 0.55 * 10 ** ((trim + part.level) / 40)) });
    track.addCC({ number: CONTROL.pan, time: 0, value: 0.505 + part.pan / 200 });
    track.addCC({ number: CONTROL.reverb, time: 0, value: score.room / 100 });
    track.addPitchBend({ time: 0, value: Math.round((part.cents / 200) * 8192) });
    addNotes(track, score, part, loops);
    if (sustains) addBreathing(track, score, part, loops);
    // FluidSynth stops at the last event.
    setup.addCC({ number: CONTROL.bank, time: LEAD_IN + secondsAt(score, score.length) + TAIL, value: 0 });
  }
  return midi.toArray();
}
