import type { Screen } from '../systems/router.ts';
import { TITLE_PICTURE } from '../systems/stage-feed.ts';
import { BakeAhead } from './bake-ahead.ts';
import type { StageContext } from './stage-context.ts';
import { StageScene } from './stage-scene.ts';
import { Tableau } from './tableau.ts';

/** The title picture, which brightens from screen to screen on the way to the menu. */
class TitleScene extends StageScene {
  readonly #brightness: number;
  #tableau: Tableau | undefined;

  constructor(screen: Screen, brightness: number, context: StageContext) {
    super(screen, context);
    this.#brightness = brightness;
  }

  create(): void {
    const tableau = this.own(new Tableau(this, this.context));
    this.#tableau = tableau;
    this.cameras.main.setAlpha(this.#brightness);
    this.onLeave(this.context.bakeSize.subscribe(() => tableau.show(TITLE_PICTURE)));
  }

  override update(time: number, delta: number): void {
    this.drawn = this.#tableau?.update(time, delta);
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
    const { shelf, feed } = this.context;
    const ahead = this.own(new BakeAhead(shelf));
    // The story panel's size is not known yet, but a tiny bake of the first setting fetches the painters.
    this.onLeave(feed.upcoming.subscribe((upcoming) => ahead.plan(upcoming, { width: 8, height: 8 }, undefined)));
  }
}
