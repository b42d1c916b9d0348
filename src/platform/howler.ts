import URLS from 'virtual:recordings';
import { Howl, Howler } from 'howler';
import { type Audio, createAudio } from '../systems/audio/audio.ts';
import type { Clip, ClipKind, Release } from '../systems/audio/backend.ts';
import type { DucksMusic } from '../systems/audio/effects.ts';
import type { Clock } from '../systems/clock.ts';
import { systemClock } from './clock.ts';
import { fetchFile } from './downloads.ts';

declare global {
  interface Navigator {
    /** Only Safari has it. */
    audioSession?: { type: string };
  }
}

/** Setting the system's time must not make a fade jump. */
const steadyClock: Clock = { ...systemClock, now: () => performance.timeOrigin + performance.now() };

const FORMATS = ['ogg', 'mp3'];

/** A recording's files in the formats that this browser plays, the best first. */
function playableFiles(name: string): string[] {
  return FORMATS.flatMap((format) => (Howler.codecs(format) && URLS[`${name}.${format}`]) || []);
}

/** One file for each recording. */
export function playableRecordings(): string[] {
  const names = new Set(Object.keys(URLS).map((file) => file.replace(/\.\w+$/, '')));
  return [...names].flatMap((name) => playableFiles(name).slice(0, 1));
}

function toClip(howl: Howl, kind: ClipKind): Clip {
  let latest = 1;
  // Howler queues the volumes that are set while it waits to start, and then applies them over newer ones.
  howl.on('play', () => howl.volume(latest));
  return {
    durationMs: howl.duration() * 1000,
    play(): void {
      // A suspended context would save up effects and play them all when it resumes.
      if (kind !== 'sounds' || Howler.ctx?.state === 'running') howl.play();
    },
    setVolume(volume: number): void {
      latest = volume;
      howl.volume(volume);
    },
  };
}

function decode(file: Blob, url: string, kind: ClipKind, released: AbortSignal): Promise<Howl> {
  const address = URL.createObjectURL(file);
  return new Promise<Howl>((resolve, reject) => {
    released.throwIfAborted();
    const howl: Howl = new Howl({
      // Howler reads the format off the end of the address.
      src: `${address}#${url}`,
      loop: kind !== 'sounds',
      onload: (): void => resolve(howl),
      onloaderror: (): void => reject(howl.unload()),
    });
    released.addEventListener('abort', () => reject(howl.unload()));
  }).finally(() => URL.revokeObjectURL(address));
}

/** Howler neither tries the next format after a failure, nor gives up a download: it would decode a released one. */
async function firstThatPlays(kind: ClipKind, id: string, released: AbortSignal): Promise<Howl | null> {
  for (const url of playableFiles(`${kind}/${id}`)) {
    try {
      // A download is tried until it comes. Only a file that will not decode gives way to the next format.
      return await decode(await fetchFile(url, (response) => response.blob(), released), url, kind, released);
    } catch {
      if (released.aborted) break;
    }
  }
  return null;
}

function load(kind: ClipKind, id: string, loaded: (clip: Clip | null) => void): Release {
  const release = new AbortController();
  void firstThatPlays(kind, id, release.signal).then((howl) => {
    if (!release.signal.aborted) loaded(howl && toClip(howl, kind));
  });
  return (): void => release.abort();
}

function setAwake(awake: boolean): void {
  // The first call makes Howler's context, and comes within a gesture, as that must.
  Howler.mute(!awake);
  // A refusal means silence until the next gesture tries again.
  (awake ? Howler.ctx?.resume() : Howler.ctx?.suspend())?.catch(() => undefined);
}

/** On an iPhone, `playback` is heard despite the silent switch, but stops other apps' music even while it is muted. */
function setAudible(audible: boolean): void {
  if (navigator.audioSession) navigator.audioSession.type = audible ? 'playback' : 'ambient';
}

export function createHowlerAudio(ducks: DucksMusic): Audio {
  Howler.autoSuspend = false;
  // Howler's own unlock replaces the context on any device that does not run at 44.1 kHz.
  Howler.autoUnlock = false;
  const soundIds = [...new Set(Object.keys(URLS).flatMap((name) => /^sounds\/(.+)\.\w+$/.exec(name)?.[1] ?? []))];
  return createAudio({ soundIds, load, setAwake, setAudible }, steadyClock, ducks);
}
