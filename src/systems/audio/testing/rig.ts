import { createAudio } from '../audio.ts';

export const PHRASE_MS = 8000;

/** A player on a stepped clock, whose downloads take `network.delay` and fail for ids that contain "Broken". */
export function createRig(soundIds = ['page', 'closeWon']) {
  let now = 0;
  let timers = [];
  const files = [];
  const network = { delay: 50 };
  const output = { awake: false };
  const after = (ms, run) => timers.push({ at: now + ms, run });

  function load(kind, id, loaded) {
    const file = { kind, id, plays: 0, volume: 1, released: false };
    files.push(file);
    const clip = {
      durationMs: PHRASE_MS,
      play() {
        if (!output.awake) throw new Error(`${id} was started while asleep`);
        file.plays++;
      },
      setVolume(volume) {
        file.volume = volume;
      },
    };
    after(network.delay, () => file.released || loaded(id.includes('Broken') ? null : clip));
    return () => {
      file.released = true;
    };
  }

  function wait(ms) {
    const end = now + ms;
    for (;;) {
      timers = timers.toSorted((a, b) => a.at - b.at);
      if (!(timers[0]?.at <= end)) break;
      const timer = timers.shift();
      now = timer.at;
      timer.run();
    }
    now = end;
  }

  const ducks = (id) => ['closeWon', 'closeBroken'].includes(id);
  const setAwake = (awake) => Object.assign(output, { awake });
  const setAudible = (audible) => Object.assign(output, { audible });
  const audio = createAudio({ soundIds, load, setAwake, setAudible }, { now: () => now, after }, ducks);
  const fetched = () => files.filter((file) => file.kind === 'music');
  const held = () => fetched().filter((file) => !file.released);
  return {
    audio,
    network,
    output,
    files,
    wait,
    fetched,
    held,
    playing: () => held().filter((file) => file.plays > 0),
    plays: (id) => files.filter((file) => file.id === id).reduce((sum, file) => sum + file.plays, 0),
    pendingTimers: () => timers.length,
  };
}
