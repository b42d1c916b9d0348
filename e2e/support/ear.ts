/** Listens at the Web Audio graph beneath Howler, so that it reports what would reach the speakers. */
import { readdirSync, statSync } from 'node:fs';
import type { Page } from '@playwright/test';

export interface Hearing {
  state: AudioContextState | 'none';
  /** The tracks and beds that are running, each with its gain all the way to the speakers. */
  tracks: [string, number][];
  beds: [string, number][];
  /** Every start so far, in order. */
  trackStarts: string[];
  effectStarts: [string, number][];
  /** Every file given to the decoder so far, as "music/luna.ogg". */
  decoded: string[];
  /** The effects that have come out of it. */
  sounds: string[];
  tracksInMemory: number;
  /** The highest sample going out just now. */
  peak: number;
}

/** A file is known by its length, which is all that the decoder is told. */
const FILES = Object.fromEntries(
  ['music', 'ambience', 'sounds'].flatMap((kind) => {
    const folder = new URL(`../../assets/${kind}/`, import.meta.url);
    return readdirSync(folder).map((name) => [statSync(new URL(name, folder)).size, `${kind}/${name}`]);
  }),
);

/** Runs in the page. */
function tapWebAudio(files: Record<number, string>): void {
  const ids = new WeakMap<AudioBuffer, string>();
  const outputs = new WeakMap<AudioNode, AudioNode>();
  const levels = new WeakMap<AudioParam, number>();
  const loops = new Set<AudioBufferSourceNode>();
  const beds = new Set<string>();
  const trackBuffers: WeakRef<AudioBuffer>[] = [];
  const log: Pick<Hearing, 'trackStarts' | 'effectStarts' | 'decoded' | 'sounds'> = {
    trackStarts: [],
    effectStarts: [],
    decoded: [],
    sounds: [],
  };
  let meter: AnalyserNode | undefined;

  const idOf = ({ buffer }: AudioBufferSourceNode): string => (buffer && ids.get(buffer)) ?? 'unknown';
  const gainFrom = (node?: AudioNode): number => {
    if (!node) return 0;
    if (node instanceof AudioDestinationNode) return 1;
    return (node instanceof GainNode ? (levels.get(node.gain) ?? node.gain.value) : 1) * gainFrom(outputs.get(node));
  };
  const rounded = (gain: number): number => Math.round(gain * 1000) / 1000;

  const { decodeAudioData } = BaseAudioContext.prototype;
  BaseAudioContext.prototype.decodeAudioData = async function (data) {
    const file = files[data.byteLength] ?? 'unknown';
    log.decoded.push(file);
    const buffer = await decodeAudioData.call(this, data);
    const id = file.replace(/.*\/|\..*/g, '');
    ids.set(buffer, id);
    if (file.startsWith('music/')) trackBuffers.push(new WeakRef(buffer));
    else if (file.startsWith('ambience/')) beds.add(id);
    else log.sounds.push(id);
    return buffer;
  };
  const connect: (this: AudioNode, target: AudioNode) => AudioNode = AudioNode.prototype.connect;
  Object.assign(AudioNode.prototype, {
    connect(this: AudioNode, target: AudioNode): AudioNode {
      outputs.set(this, target);
      if (target instanceof AudioDestinationNode)
        meter = connect.call(this, this.context.createAnalyser()) as AnalyserNode;
      return connect.call(this, target);
    },
  });
  // A gain's `value` is out of date until the audio thread has run.
  const { setValueAtTime } = AudioParam.prototype;
  AudioParam.prototype.setValueAtTime = function (value, time) {
    levels.set(this, value);
    return setValueAtTime.call(this, value, time);
  };
  const { start, stop } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...args) {
    if (this.loop) {
      loops.add(this);
      if (!beds.has(idOf(this))) log.trackStarts.push(idOf(this));
    } else log.effectStarts.push([idOf(this), rounded(gainFrom(this))]);
    start.apply(this, args);
  };
  AudioBufferSourceNode.prototype.stop = function (...args) {
    loops.delete(this);
    stop.apply(this, args);
  };

  const hear = (): Hearing => {
    const samples = new Float32Array(2048);
    meter?.getFloatTimeDomainData(samples);
    const running = [...loops].map((loop): [string, number] => [idOf(loop), rounded(gainFrom(loop))]);
    return {
      ...log,
      state: meter?.context.state ?? 'none',
      tracks: running.filter(([id]) => !beds.has(id)),
      beds: running.filter(([id]) => beds.has(id)),
      tracksInMemory: trackBuffers.filter((buffer) => buffer.deref()).length,
      peak: Math.max(...samples.map(Math.abs)),
    };
  };
  Object.assign(window, { hear });
}

/** Call it before the page opens. */
export async function listen(page: Page): Promise<void> {
  await page.addInitScript(tapWebAudio, FILES);
}

export function hear(page: Page): Promise<Hearing> {
  return page.evaluate(() => (window as unknown as { hear(): Hearing }).hear());
}
