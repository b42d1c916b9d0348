/** Watches the game from outside, through the browser's own functions. */
import type { Browser, BrowserContextOptions, Page } from '@playwright/test';
import type { Figure } from './figure.ts';

export const MEGABYTE = 1_000_000;

interface Probe {
  /** Frames drawn on the canvas. */
  frames: number;
  presses: number;
  /** Milliseconds from a key press until the next frame was on the screen. The browser leaves out those under 16. */
  answers: number[];
  longTasks: { startTime: number; duration: number }[];
  /** When each decoded track was handed over. */
  tracks: number[];
  /** Bytes of the live bitmaps that the painting worker has sent, and of every canvas, in the page or outside it. */
  textureBytes(): number;
  /** The most that it has been, looking ten times a second. */
  mostTextureBytes: number;
  /** Bytes of the decoded recordings that have not been collected. */
  soundBytes(): number;
  /** When the latest key, press or picked file came. */
  lastInput: number;
  /** The answer of `timeUntil`. */
  took?: number;
}

declare global {
  var probe: Probe;
}

function installProbe(): void {
  let bitmaps: WeakRef<ImageBitmap | OffscreenCanvas>[] = [];
  const textureBytes = (): number => {
    // A closed one has no width.
    bitmaps = bitmaps.filter((held) => held.deref()?.width);
    return [...bitmaps.flatMap((held) => held.deref() ?? []), ...document.querySelectorAll('canvas')].reduce(
      (sum, { width, height }) => sum + width * height * 4,
      0,
    );
  };
  const sounds: WeakRef<AudioBuffer>[] = [];
  const soundBytes = (): number =>
    sounds.flatMap((held) => held.deref() ?? []).reduce((sum, it) => sum + it.length * it.numberOfChannels * 4, 0);
  globalThis.probe = {
    soundBytes,
    lastInput: 0,
    frames: 0,
    presses: 0,
    answers: [],
    longTasks: [],
    tracks: [],
    textureBytes,
    mostTextureBytes: 0,
  };
  setInterval(() => {
    probe.mostTextureBytes = Math.max(probe.mostTextureBytes, textureBytes());
  }, 100);
  // Phaser saves the context's state for all that it draws, so the first save in a task begins a frame.
  const { save } = CanvasRenderingContext2D.prototype;
  let isDrawing = false;
  CanvasRenderingContext2D.prototype.save = function () {
    if (!isDrawing) {
      isDrawing = true;
      probe.frames++;
      queueMicrotask(() => {
        isDrawing = false;
      });
    }
    save.call(this);
  };
  // A frame that is clipped away whole, while a cut is being finished, is not seen and does not count.
  CanvasRenderingContext2D.prototype.clip = new Proxy(CanvasRenderingContext2D.prototype.clip, {
    apply(clip, ctx, given) {
      if (given.length === 0) probe.frames--;
      return Reflect.apply(clip, ctx, given);
    },
  });
  globalThis.OffscreenCanvas = class extends OffscreenCanvas {
    constructor(width: number, height: number) {
      super(width, height);
      bitmaps.push(new WeakRef(this));
    }
  };
  const { decodeAudioData } = BaseAudioContext.prototype;
  BaseAudioContext.prototype.decodeAudioData = async function (...given) {
    const sound = await decodeAudioData.apply(this, given);
    if (sound.duration > 30) probe.tracks.push(performance.now());
    sounds.push(new WeakRef(sound));
    return sound;
  };
  globalThis.Worker = class extends Worker {
    constructor(...options: ConstructorParameters<typeof Worker>) {
      super(...options);
      this.addEventListener('message', ({ data }) => {
        for (const image of data.baked?.images ?? []) bitmaps.push(new WeakRef(image));
      });
    }
  };
  new PerformanceObserver((list) =>
    probe.longTasks.push(...list.getEntries().map(({ startTime, duration }) => ({ startTime, duration }))),
  ).observe({
    type: 'longtask',
  });
  const answers = new PerformanceObserver((list) => {
    probe.answers.push(...list.getEntriesByName('keydown').map(({ duration }) => duration));
  });
  answers.observe({ type: 'event', durationThreshold: 16 } as PerformanceObserverInit);
  addEventListener('keydown', () => probe.presses++, true);
  for (const type of ['keydown', 'click', 'change'])
    addEventListener(type, ({ timeStamp }) => Object.assign(probe, { lastInput: timeStamp }), true);
}

export async function newPage(browser: Browser, options: BrowserContextOptions): Promise<Page> {
  const context = await browser.newContext({
    viewport: { width: 1920, height: 1080 },
    serviceWorkers: 'block',
    ...options,
  });
  // tsx wraps named functions in this helper, which the page lacks.
  await context.addInitScript('globalThis.__name = (it) => it');
  return context.newPage();
}

export async function probedPage(browser: Browser, options: BrowserContextOptions): Promise<Page> {
  const page = await newPage(browser, options);
  await page.addInitScript(installProbe);
  return page;
}

export function framesPerSecond(page: Page, seconds: number): Promise<number> {
  return page.evaluate(async (wait) => {
    const [frames, start] = [probe.frames, performance.now()];
    await new Promise((resolve) => setTimeout(resolve, wait));
    return ((probe.frames - frames) * 1000) / (performance.now() - start);
  }, seconds * 1000);
}

export async function texturesAtMost(page: Page, during: string): Promise<Figure> {
  const value = (await page.evaluate(() => probe.mostTextureBytes)) / MEGABYTE;
  return { name: `Textures at their most, ${during}`, value, unit: 'MB', target: { atMost: 128 } };
}

export type Memory = Record<'heap' | 'textures' | 'sound', number>;

/** In bytes, after a collection. */
export async function memoryOf(page: Page): Promise<Memory> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('HeapProfiler.collectGarbage');
  const { usedSize } = await devtools.send('Runtime.getHeapUsage');
  await devtools.detach();
  return {
    heap: usedSize,
    ...(await page.evaluate(() => ({ textures: probe.textureBytes(), sound: probe.soundBytes() }))),
  };
}
