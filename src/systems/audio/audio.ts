import type { Clock } from '../clock.ts';
import type { AudioBackend } from './backend.ts';
import { createEffects, type DucksMusic } from './effects.ts';
import { approach, createLoops } from './loops.ts';

const TICK_MS = 25;
/** Low enough that a closing phrase need not agree with the harmony beneath it. */
const DUCKED = 0.06;
const DUCK_MS = 500;
const RECOVER_MS = 3000;

/** Each level runs from 0 to 1. */
export interface Volumes {
  master: number;
  music: number;
  ambience: number;
  effects: number;
  muted: boolean;
}

export interface Audio {
  setVolumes(volumes: Volumes): void;
  /** Asking again for the current track changes nothing. */
  playMusic(track: string | null): void;
  playAmbience(bed: string | null): void;
  playSound(id: string): void;
  /** To be called on every gesture: a browser may suspend sound at any time. */
  unlock(): void;
  setHidden(hidden: boolean): void;
}

export function createAudio(backend: AudioBackend, clock: Clock, ducks: DucksMusic): Audio {
  const music = createLoops('music', backend, clock, wake);
  const ambience = createLoops('ambience', backend, clock, wake);
  const effects = createEffects(backend, clock, ducks, wake);
  let volumes: Volumes = { master: 1, music: 1, ambience: 1, effects: 1, muted: false };
  let unlocked = false;
  let hidden = false;
  let ticking = false;
  let duck = 1;

  function isAwake(): boolean {
    return unlocked && !hidden;
  }

  function bus(name: 'music' | 'ambience' | 'effects'): number {
    return volumes.muted ? 0 : volumes.master * volumes[name];
  }

  function mix(): void {
    music.setVolume(bus('music') * duck);
    ambience.setVolume(bus('ambience') * duck);
    effects.setVolume(bus('effects'));
  }

  function advance(elapsedMs: number): boolean {
    const ducking = effects.phraseIsPlaying() && bus('effects') > 0;
    const target = ducking ? DUCKED : 1;
    duck = approach(duck, target, elapsedMs / (ducking ? DUCK_MS : RECOVER_MS));
    const moving = [music, ambience].map((loops) => loops.advance(elapsedMs)).includes(true);
    mix();
    return moving || duck !== target;
  }

  /** The timer runs only while something is changing. */
  function wake(): void {
    if (ticking || !isAwake()) return;
    ticking = true;
    const since = clock.now();
    clock.after(TICK_MS, () => {
      ticking = false;
      if (isAwake() && advance(clock.now() - since)) wake();
    });
  }

  return {
    setVolumes(next: Volumes): void {
      volumes = next;
      backend.setAudible(bus('music') + bus('ambience') + bus('effects') > 0);
      mix();
      wake();
    },
    playMusic(track: string | null): void {
      music.want(track);
      wake();
    },
    playAmbience(bed: string | null): void {
      ambience.want(bed);
      wake();
    },
    playSound(id: string): void {
      if (isAwake() && bus('effects') > 0) effects.play(id);
    },
    unlock(): void {
      backend.setAwake(!hidden);
      if (unlocked) return;
      unlocked = true;
      mix();
      effects.preload();
      wake();
    },
    setHidden(next: boolean): void {
      hidden = next;
      if (hidden) effects.hush();
      if (unlocked) backend.setAwake(!hidden);
      wake();
    },
  };
}
