import type { Clock } from '../clock.ts';
import type { AudioBackend, Clip, ClipKind, Release } from './backend.ts';

/** Skipping changes scene faster than this, so the tracks that it passes are never fetched. */
const SETTLE_MS = 400;
const FADE_IN_MS = 700;
const FADE_OUT_MS = 2000;
const MOST_DECODED = 2;

interface PlayingLoop {
  clip: Clip | null;
  started: boolean;
  fade: number;
  release: Release;
}

export interface Loops {
  want(track: string | null): void;
  /** Moves the fades on, and says whether anything is still on its way. */
  advance(elapsedMs: number): boolean;
  setVolume(volume: number): void;
}

export function approach(value: number, target: number, step: number): number {
  return value < target ? Math.min(target, value + step) : Math.max(target, value - step);
}

/** The wanted track fades in and all others fade out, so no order of switches and downloads leaves two playing. */
export function createLoops(kind: ClipKind, backend: AudioBackend, clock: Clock, changed: () => void): Loops {
  const voices = new Map<string, PlayingLoop>();
  let wanted: string | null = null;
  let wantedSince = 0;

  function fetchTrack(track: string): void {
    const release = backend.load(kind, track, (clip) => {
      voice.clip = clip;
      changed();
    });
    const voice: PlayingLoop = { clip: null, started: false, fade: 0, release };
    voices.set(track, voice);
  }

  function fadeIn(voice: PlayingLoop, elapsedMs: number): boolean {
    if (!voice.clip) return false;
    if (voice.started) voice.fade = approach(voice.fade, 1, elapsedMs / FADE_IN_MS);
    else {
      voice.started = true;
      voice.clip.setVolume(0);
      voice.clip.play();
    }
    return voice.fade < 1;
  }

  function fadeOut(track: string, voice: PlayingLoop, elapsedMs: number): boolean {
    voice.fade = approach(voice.fade, 0, elapsedMs / FADE_OUT_MS);
    if (voice.fade > 0) return true;
    voice.release();
    voices.delete(track);
    return false;
  }

  return {
    want(track: string | null): void {
      if (track === wanted) return;
      wanted = track;
      wantedSince = clock.now();
    },
    advance(elapsedMs: number): boolean {
      const fading = [...voices].map(([track, voice]) =>
        track === wanted ? fadeIn(voice, elapsedMs) : fadeOut(track, voice, elapsedMs),
      );
      if (wanted === null || voices.has(wanted)) return fading.includes(true);
      if (clock.now() - wantedSince >= SETTLE_MS && voices.size < MOST_DECODED) fetchTrack(wanted);
      return true;
    },
    setVolume(volume: number): void {
      // A quarter sine keeps the power even through a cross-fade.
      for (const voice of voices.values()) voice.clip?.setVolume(volume * Math.sin((voice.fade * Math.PI) / 2));
    },
  };
}
