import type { Clock } from '../clock.ts';
import type { AudioBackend, Clip, Release } from './backend.ts';

/** Later than this, a sound no longer belongs to what caused it. */
const EFFECT_LATE_MS = 300;
const PHRASE_LATE_MS = 3000;
/** Copies closer than this would only add up to one loud one. */
const REPEAT_MS = 80;
/** All at once, they would fill a slow line and hold up the first scene's picture. */
const PRELOADS_AT_ONCE = 2;

interface Sound {
  clip: Clip | null;
  askedAt: number;
  playedAt: number;
  release: Release;
}

/** Whether a sound is a phrase: long, heard once, and given room by the music. */
export type DucksMusic = (id: string) => boolean;

export interface Effects {
  preload(): void;
  play(id: string): void;
  /** Forgets what has been asked for and ends the closing phrase. */
  hush(): void;
  phraseIsPlaying(): boolean;
  setVolume(volume: number): void;
}

export function createEffects(backend: AudioBackend, clock: Clock, ducks: DucksMusic, changed: () => void): Effects {
  const sounds = new Map<string, Sound>();
  let phrase: Sound | null = null;
  let busVolume = 0;

  function start(sound: Sound): void {
    if (!sound.clip || clock.now() - sound.playedAt < REPEAT_MS) return;
    sound.playedAt = clock.now();
    sound.clip.setVolume(busVolume);
    sound.clip.play();
  }

  function fetchSound(id: string, arrived: (sound: Sound) => void): Sound {
    const release = backend.load('sounds', id, (clip) => {
      sound.clip = clip;
      arrived(sound);
    });
    const sound: Sound = { clip: null, askedAt: -Infinity, playedAt: -Infinity, release };
    return sound;
  }

  function effect(id: string, settled?: () => void): Sound {
    const sound =
      sounds.get(id) ??
      fetchSound(id, (arrived) => {
        if (!arrived.clip) sounds.delete(id);
        else if (clock.now() - arrived.askedAt <= EFFECT_LATE_MS) start(arrived);
        settled?.();
      });
    sounds.set(id, sound);
    return sound;
  }

  function preloadNext(waiting: string[]): void {
    const id = waiting.shift();
    if (id === undefined) return;
    if (sounds.has(id)) preloadNext(waiting);
    else effect(id, () => preloadNext(waiting));
  }

  function endPhrase(): void {
    phrase?.release();
    phrase = null;
  }

  /** Phrases are long and heard once, so each is freed as it ends. */
  function fetchPhrase(id: string): Sound {
    endPhrase();
    phrase = fetchSound(id, (arrived) => {
      if (!arrived.clip || clock.now() - arrived.askedAt > PHRASE_LATE_MS) return endPhrase();
      start(arrived);
      changed();
      clock.after(arrived.clip.durationMs, () => {
        if (phrase === arrived) endPhrase();
        changed();
      });
    });
    return phrase;
  }

  return {
    preload(): void {
      const waiting = backend.soundIds.filter((id) => !ducks(id));
      for (let lane = 0; lane < PRELOADS_AT_ONCE; lane++) preloadNext(waiting);
    },
    play(id: string): void {
      const sound = ducks(id) ? fetchPhrase(id) : effect(id);
      sound.askedAt = clock.now();
      start(sound);
    },
    hush(): void {
      endPhrase();
      for (const sound of sounds.values()) sound.askedAt = -Infinity;
    },
    phraseIsPlaying: (): boolean => Boolean(phrase?.clip),
    setVolume(volume: number): void {
      if (volume === busVolume) return;
      busVolume = volume;
      for (const sound of [...sounds.values(), phrase]) sound?.clip?.setVolume(volume);
    },
  };
}
