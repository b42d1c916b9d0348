import type { Screen } from '../systems/router.ts';
import { TITLE_PICTURE } from '../systems/stage-feed.ts';
import { Assets } from './assets.ts';
import { Backdrop } from './backdrop.ts';
import { coverCanvas, settingOrder } from './setting-view.ts';
import type { StageContext } from './stage-context.ts';
import { StageScene } from './stage-scene.ts';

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
    const setting = new Assets(cache);
    this.cameras.main.setAlpha(this.#brightness);
    const stop = bakeSize.subscribe((size) =>
      setting.want('setting', settingOrder(TITLE_PICTURE, size), (baked) => {
        this.#backdrop?.destroy();
        this.#backdrop = new Backdrop(this, cache, baked);
        redraw();
      }),
    );
    this.onLeave(() => {
      stop();
      this.#backdrop?.destroy();
      this.#backdrop = undefined;
      setting.destroy();
    });
  }

  override update(): void {
    this.drawn = this.#backdrop && TITLE_PICTURE.setting;
    if (!this.#backdrop) return;
    const { size, view } = this.#backdrop.baked;
    coverCanvas(this, size);
    this.#backdrop.update(this.tick.seconds, { ...view, soft: 0 }, false);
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
    const ahead = this.own(new Assets(cache));
    // The story panel's size is not known yet, but the first setting's painter can be fetched.
    this.onLeave(
      feed.upcoming.subscribe((upcoming) =>
        ahead.prefetch((need) => upcoming.map(({ setting }) => need('painter', { id: setting }))),
      ),
    );
  }
}
