import { STILL_TIME } from '../art/motion.ts';
import type { Screen } from '../systems/router.ts';
import { TITLE_PICTURE } from '../systems/stage-feed.ts';
import { Backdrop } from './backdrop.ts';
import { BakeAhead } from './bake-ahead.ts';
import { coverCanvas, settingOrder } from './setting-view.ts';
import type { StageContext } from './stage-context.ts';
import { StageScene } from './stage-scene.ts';
import { Holder } from './texture-cache.ts';

/** The title picture, which brightens from screen to screen on the way to the menu. */
class TitleScene extends StageScene {
  readonly #brightness: number;
  #backdrop: Backdrop | undefined;

  constructor(screen: Screen, brightness: number, context: StageContext) {
    super(screen, context);
    this.#brightness = brightness;
  }

  create(): void {
    const { cache, bakeSize, redraw } = this.context;
    const setting = new Holder(cache, 'setting');
    this.cameras.main.setAlpha(this.#brightness);
    const stop = bakeSize.subscribe((size) =>
      setting.want(settingOrder(TITLE_PICTURE, size), (baked) => {
        this.#backdrop?.destroy();
        this.#backdrop = new Backdrop(this, cache, baked);
        redraw();
      }),
    );
    this.onLeave(() => {
      stop();
      this.#backdrop?.destroy();
      this.#backdrop = undefined;
      setting.release();
    });
  }

  override update(time: number): void {
    this.drawn = this.#backdrop && TITLE_PICTURE.setting;
    if (!this.#backdrop) return;
    const { size, view } = this.#backdrop.baked;
    coverCanvas(this, size);
    this.#backdrop.update(
      this.context.feed.reducedMotion.value ? STILL_TIME : time / 1000,
      { ...view, soft: 0 },
      false,
    );
  }
}

export class BootScene extends TitleScene {
  constructor(context: StageContext) {
    super('boot', 0.35, context);
  }
}

export class DisclaimerScene extends TitleScene {
  constructor(context: StageContext) {
    super('disclaimer', 0.7, context);
  }
}

/** The wall behind the gallery's frames, which are in the overlay so that they scroll with it. */
export class GalleryScene extends TitleScene {
  constructor(context: StageContext) {
    super('gallery', 0.22, context);
  }
}

export class MenuScene extends TitleScene {
  constructor(context: StageContext) {
    super('menu', 1, context);
  }

  override create(): void {
    super.create();
    const { cache, feed } = this.context;
    const ahead = this.own(new BakeAhead(cache, 'painter'));
    // The story panel's size is not known yet, but the first setting's painter can be fetched.
    this.onLeave(feed.upcoming.subscribe((upcoming) => ahead.plan(upcoming.map(({ setting }) => ({ id: setting })))));
  }
}
