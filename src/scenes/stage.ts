import { effect, signal, untracked } from '@preact/signals-core';
import Phaser from 'phaser';
import type { Size, Viewport } from '../art/frame.ts';
import { INK } from '../art/palette.ts';
import type { Studio } from '../art/studio/studio.ts';
import { Alarm, type Clock } from '../systems/clock.ts';
import type { Screen } from '../systems/router.ts';
import type { Host, StageFeed } from '../systems/stage-feed.ts';
import { MoveBudget } from './move-budget.ts';
import type { StageContext } from './stage-context.ts';
import type { StageScene } from './stage-scene.ts';
import { TextureCache } from './texture-cache.ts';
import { BootScene, DisclaimerScene, GalleryScene, MenuScene } from './title-scenes.ts';

type SceneClass = new (context: StageContext) => StageScene;

const SCENES = [BootScene, DisclaimerScene, MenuScene, GalleryScene];
const MAX_DENSITY = 2;
/** A little over 2560×1440. Past it a picture is stretched, which keeps textures within their budget. */
const MAX_PIXELS = 4_200_000;
const RESIZE_REST = 180;

function densityFor({ width, height }: Host): number {
  return Math.min(devicePixelRatio, MAX_DENSITY, Math.sqrt(MAX_PIXELS / (width * height)));
}

function pixelsFor({ width, height }: Host, density: number): Size {
  // Even sizes put a centered plane on whole pixels, where it is copied rather than resampled.
  const even = (length: number): number => Math.max(2, 2 * Math.ceil((length * density) / 2));
  return { width: even(width), height: even(height) };
}

function run(game: Phaser.Game, feed: StageFeed, studio: Studio, clock: Clock): void {
  const size = signal<Size>({ width: 2, height: 2 });
  const bakeSize = signal<Viewport>(size.value);
  const resizing = new Alarm(clock);
  let frameAsked = false;
  const redraw = (): void => {
    if (frameAsked || game.loop.running || feed.hidden.value) return;
    frameAsked = true;
    requestAnimationFrame((time) => {
      frameAsked = false;
      if (!game.loop.running) game.step(time, 0);
    });
  };
  const context: StageContext = {
    feed,
    size,
    bakeSize,
    redraw,
    budgets: { refocusing: new MoveBudget(), plain: new MoveBudget() },
    cache: new TextureCache(game.textures, studio),
  };
  const scenes: StageScene[] = SCENES.map((Scene) => new Scene(context));
  for (const scene of scenes) game.scene.add('', scene);
  let active: StageScene | undefined;
  const rebake = (): void => {
    const viewport = { ...size.value, covered: feed.host.value?.screen === 'story' ? feed.covered.value : 0 };
    if (JSON.stringify(viewport) !== JSON.stringify(bakeSize.value)) bakeSize.value = viewport;
  };
  feed.covered.subscribe(() => resizing.set(RESIZE_REST, rebake));

  const moveInto = (host: Host | null): void => {
    if (!host) return;
    const scene = scenes.find(({ sys }) => sys.settings.key === host.screen);
    const density = densityFor(host);
    const pixels = pixelsFor(host, density);
    if (game.canvas.parentElement !== host.element) host.element.append(game.canvas);
    if (active && scene !== active) game.scene.stop(active);
    // The host clips the odd pixel. Stretched to fit, the whole picture would blur.
    Object.assign(game.canvas.style, { width: `${pixels.width / density}px`, height: `${pixels.height / density}px` });
    if (pixels.width !== size.value.width || pixels.height !== size.value.height) {
      game.scale.resize(pixels.width, pixels.height);
      size.value = pixels;
    }
    if (scene === active) resizing.set(RESIZE_REST, rebake);
    else {
      rebake();
      active = scene;
      if (scene) game.scene.start(scene);
    }
    // Resizing clears the canvas, so it is drawn again before the browser paints.
    if (!feed.hidden.value) game.step(game.loop.lastTime, 0);
  };
  feed.host.subscribe(moveInto);

  // A scene that is a download of its own comes once the one before it has drawn, or as soon as it is wanted.
  const drawn = signal<string | undefined>(undefined);
  const addLater = (screen: Screen, isDue: () => boolean, load: () => Promise<SceneClass>): void => {
    let isFetching = false;
    effect(() => {
      if (isFetching || !(isDue() || feed.host.value?.screen === screen)) return;
      isFetching = true;
      void load().then((Scene) => {
        const scene = new Scene(context);
        scenes.push(scene);
        game.scene.add('', scene);
        if (feed.host.value?.screen === screen) moveInto(feed.host.value);
      });
    });
  };
  addLater(
    'story',
    () => drawn.value !== undefined,
    async () => (await import('./story-scene.ts')).StoryScene,
  );
  addLater(
    'flowchart',
    () => drawn.value === 'story',
    async () => (await import('./flowchart-scene.ts')).FlowchartScene,
  );

  // Phaser's loop must never be stopped or started from inside one of its own frames.
  effect(() => {
    const isStill = feed.hidden.value || feed.reducedMotion.value || feed.host.value?.screen === 'flowchart';
    // Waking draws a frame, and what the scenes read in it is no concern of this effect.
    untracked(() => (isStill ? game.loop.sleep() : game.loop.wake()));
    redraw();
  });

  // The picture sits out the frame that answers a key, so that the text is painted sooner.
  addEventListener('keydown', ({ repeat }) => {
    if (repeat || !game.loop.running) return;
    game.pause();
    requestAnimationFrame(() => {
      game.resume();
      redraw();
    });
  });

  // A picture that covers the canvas needs nothing wiped from under it.
  game.events.on('poststep', () => Object.assign(game.renderer.config, { clearBeforeRender: !active?.isCovered }));

  game.events.on('postrender', () => {
    if (active?.drawn) drawn.value = active.sys.settings.key;
    if (active?.drawn && document.body.dataset.stage !== active.drawn) document.body.dataset.stage = active.drawn;
  });
}

/** Starts Phaser on whichever screen the game has reached, and follows it from there. */
export function startStage(feed: StageFeed, studio: Studio, clock: Clock): void {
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
    fps: { smoothStep: false },
    callbacks: { postBoot: (game) => queueMicrotask(() => run(game, feed, studio, clock)) },
  });
}
