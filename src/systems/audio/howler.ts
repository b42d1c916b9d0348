import { Howl, Howler } from 'howler';
import { type Audio, createAudio } from './audio.ts';
import type { Clip, ClipKind, Release } from './backend.ts';

const FORMATS = ['webm', 'mp3'];
const URLS = import.meta.glob<string>('./{music,sounds}/*.{webm,mp3}', {
  base: '../../../assets',
  query: '?url&no-inline',
  import: 'default',
  eager: true,
});

function toClip(howl: Howl, kind: ClipKind): Clip {
  return {
    durationMs: howl.duration() * 1000,
    play(): void {
      // A suspended context would save up effects and play them all when it resumes.
      if (kind === 'music' || Howler.ctx?.state === 'running') howl.play();
    },
    setVolume(volume: number): void {
      howl.volume(volume);
    },
  };
}

function load(kind: ClipKind, id: string, loaded: (clip: Clip | null) => void): Release {
  let howl: Howl | undefined;
  let released = false;

  // Howler does not move on to the next format when one fails to decode.
  function attempt([src, ...rest]: string[]): void {
    if (released) return;
    howl?.unload();
    howl = undefined;
    if (src === undefined) {
      loaded(null);
      return;
    }
    const next = new Howl({
      src,
      loop: kind === 'music',
      onload: (): void => {
        if (!released) loaded(toClip(next, kind));
      },
      onloaderror: (): void => attempt(rest),
    });
    howl = next;
  }

  queueMicrotask(() => attempt(FORMATS.flatMap((format) => URLS[`./${kind}/${id}.${format}`] ?? [])));
  return (): void => {
    released = true;
    howl?.unload();
  };
}

function setAwake(awake: boolean): void {
  // This also makes Howler create its context, which must happen within a gesture.
  Howler.mute(!awake);
  // A refusal means silence until the next gesture tries again.
  (awake ? Howler.ctx?.resume() : Howler.ctx?.suspend())?.catch(() => undefined);
}

export function createHowlerAudio(): Audio {
  Howler.autoSuspend = false;
  // Howler's own unlock replaces the context on any device that does not run at 44.1 kHz.
  Howler.autoUnlock = false;
  const soundIds = Object.keys(URLS).flatMap((path) => /sounds\/(.+)\.webm$/.exec(path)?.[1] ?? []);
  return createAudio(
    { soundIds, load, setAwake },
    { now: (): number => performance.now(), after: (ms, run): void => void setTimeout(run, ms) },
  );
}
