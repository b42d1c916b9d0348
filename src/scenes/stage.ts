import { effect, signal } from '@preact/signals-core';
import Phaser from 'phaser';
import { isSameViewport, type Size, type Viewport } from '../art/frame.ts';
import { INK } from '../art/palette.ts';
import type { PaintWorker } from '../art/worker/paint-worker.ts';
import { Alarm, type Clock } from '../systems/clock.ts';
import type { Screen } from '../systems/router.ts';
import type { StageFeed } from '../systems/stage-feed.ts';
import { watchAttention } from './attention.ts';
import { CameraBudget } from './camera-budget.ts';
import { canvasSizeFor, onDensityChange } from './canvas-size.ts';
import { FrameLoop, type LoopMode } from './frame-loop.ts';
import type { StageContext, Tick } from './stage-context.ts';
import type { StageScene } from './stage-scene.ts';
import { TextureCache } from './texture-cache.ts';
import { BootScene, DisclaimerScene, GalleryScene, MenuScene } from './title-scenes.ts';

type SceneClass = new (context: StageContext) => StageScene;

/** Milliseconds that a size must last before pictures are baked for it. */
const RESIZE_REST = 180;

/** Keeps the one canvas in the host of the present screen, with that screen's scene running on it. */
class Stage {
  readonly #game: Phaser.Game;
  readonly #context: StageContext;
  readonly #loop: FrameLoop;
  readonly #resizing: Alarm;
  readonly #scenes: StageScene[] = [];
  /** The screen that was last drawn. */
  readonly #drawn = signal<string | undefined>(undefined);
  #active: StageScene | undefined;

  constructor(game: Phaser.Game, feed: StageFeed, paintWorker: PaintWorker, clock: Clock) {
    const size = signal<Size>({ width: 2, height: 2 });
    const restoring = new Alarm(clock);
    // A browser that has wiped its canvases tells each one, and they are all painted again at once.
    const onRestored = (): void => restoring.set(0, () => this.#restart());
    this.#game = game;
    this.#resizing = new Alarm(clock);
    this.#loop = new FrameLoop({ nextFrame: (it) => requestAnimationFrame(it), draw: (it) => this.#draw(it) }, clock);
    this.#context = {
      feed,
      size,
      bakeSize: signal<Viewport>(size.value),
      redraw: () => this.#loop.redraw(),
      budgets: { refocusing: new CameraBudget(), plain: new CameraBudget() },
      cache: new TextureCache(game, paintWorker, onRestored),
    };
    // Phaser's own loop cannot change its rate while it runs.
    game.loop.sleep();
    game.canvas.addEventListener('contextrestored', onRestored);
    // A picture that covers the canvas needs nothing wiped from under it.
    game.events.on('poststep', () =>
      Object.assign(game.renderer.config, { clearBeforeRender: !this.#active?.isCovered }),
    );

    for (const Scene of [BootScene, DisclaimerScene, MenuScene, GalleryScene]) this.#add(Scene);
    this.#addLater('story', 'any', async () => (await import('./story-scene.ts')).StoryScene);
    this.#addLater('flowchart', 'story', async () => (await import('./flowchart-scene.ts')).FlowchartScene);
    this.#pace(clock);
    feed.covered.subscribe(() => this.#resizing.set(RESIZE_REST, () => this.#rebake()));
    feed.host.subscribe(() => this.#followHost());
    onDensityChange(() => this.#followHost());
  }

  #pace(clock: Clock): void {
    const { feed } = this.#context;
    const isWatched = watchAttention(feed, clock);
    const modeNow = (): LoopMode => {
      if (feed.hidden.value) return 'hidden';
      if (feed.reducedMotion.value || feed.host.value?.screen === 'flowchart') return 'still';
      return isWatched.value && !feed.underDialog.value ? 'alive' : 'resting';
    };
    effect(() => this.#loop.setMode(modeNow()));
    addEventListener('keydown', ({ repeat }) => repeat || this.#loop.skipFrame());
  }

  #add(Scene: SceneClass): void {
    const scene = new Scene(this.#context);
    this.#scenes.push(scene);
    this.#game.scene.add('', scene);
  }

  /** A scene that is a download of its own comes once the screen `after` has been drawn, or as soon as it is wanted. */
  #addLater(screen: Screen, after: Screen | 'any', load: () => Promise<SceneClass>): void {
    const isWanted = (): boolean => this.#context.feed.host.value?.screen === screen;
    let isFetching = false;
    effect(() => {
      const isDue = after === 'any' ? this.#drawn.value : this.#drawn.value === after;
      if (isFetching || !(isDue || isWanted())) return;
      isFetching = true;
      void load().then((Scene) => {
        this.#add(Scene);
        if (isWanted()) this.#followHost();
      });
    });
  }

  #followHost(): void {
    const { feed, size } = this.#context;
    const [game, host] = [this.#game, feed.host.value];
    if (!host) return;
    const scene = this.#scenes.find(({ sys }) => sys.settings.key === host.screen);
    const { pixels, density } = canvasSizeFor(host);
    if (game.canvas.parentElement !== host.element) host.element.append(game.canvas);
    if (this.#active && scene !== this.#active) game.scene.stop(this.#active);
    // The host clips the odd pixel. Stretched to fit, the whole picture would blur.
    Object.assign(game.canvas.style, { width: `${pixels.width / density}px`, height: `${pixels.height / density}px` });
    if (!isSameViewport(pixels, size.value)) {
      game.scale.resize(pixels.width, pixels.height);
      size.value = pixels;
    }
    if (scene === this.#active) this.#resizing.set(RESIZE_REST, () => this.#rebake());
    else {
      this.#rebake();
      this.#active = scene;
      if (scene) game.scene.start(scene);
    }
    // Resizing clears the canvas.
    this.#loop.drawNow();
  }

  #rebake(): void {
    const { feed, size, bakeSize } = this.#context;
    const viewport = { ...size.value, covered: feed.host.value?.screen === 'story' ? feed.covered.value : 0 };
    if (!isSameViewport(viewport, bakeSize.value)) bakeSize.value = viewport;
  }

  #restart(): void {
    if (this.#active) this.#game.scene.stop(this.#active);
    this.#active = undefined;
    this.#context.cache.clear();
    this.#followHost();
  }

  #draw(tick: Tick): boolean {
    const scene = this.#active;
    if (scene) scene.tick = tick;
    this.#game.step(performance.now(), tick.delta);
    if (scene?.drawn) this.#drawn.value = scene.sys.settings.key;
    if (scene?.drawn && document.body.dataset.stage !== scene.drawn) document.body.dataset.stage = scene.drawn;
    return scene?.isAnimating ?? false;
  }
}

/** Starts Phaser on whichever screen the game has reached, and follows it from there. */
export function startStage(feed: StageFeed, paintWorker: PaintWorker, clock: Clock): void {
  new Phaser.Game({
    type: Phaser.CANVAS,
    parent: null,
    width: 2,
    height: 2,
    backgroundColor: INK,
    input: false,
    audio: { noAudio: true },
    banner: false,
    autoFocus: false,
    callbacks: { postBoot: (game) => queueMicrotask(() => new Stage(game, feed, paintWorker, clock)) },
  });
}
