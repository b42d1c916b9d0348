import { effect, untracked } from '@preact/signals-core';
import { NO_ANCHORS } from '../systems/stage-feed.ts';
import { affordable, BakeAhead } from './bake-ahead.ts';
import { listCast } from './needs.ts';
import { settingOrder } from './setting-view.ts';
import type { StageContext } from './stage-context.ts';
import { StageScene } from './stage-scene.ts';
import { Tableau } from './tableau.ts';
import { Wings } from './wings.ts';

export class StoryScene extends StageScene {
  #tableau: Tableau | undefined;

  constructor(context: StageContext) {
    super('story', context, ['TweenManager']);
    // Before any story is open, the next picture is the one that a new story would open on.
    const opening = new Wings(context.cache);
    effect(() => {
      const picture = context.feed.host.value?.screen === 'menu' && context.feed.nextPicture.value;
      if (picture) opening.call((need) => listCast(need, picture), undefined, false);
    });
  }

  override get isCovered(): boolean {
    return super.isCovered && this.#tableau?.isWhole === true;
  }

  create(): void {
    const { feed, bakeSize } = this.context;
    const tableau = this.own(new Tableau(this, this.context));
    this.#tableau = tableau;
    this.onLeave(feed.picture.subscribe((picture) => tableau.show(picture)));
    this.onLeave(bakeSize.subscribe(() => tableau.show(feed.picture.value)));
    this.onLeave(feed.reducedMotion.subscribe(() => tableau.settle()));
    this.#bakeAhead(tableau);
    this.onLeave(() => {
      feed.anchors.value = NO_ANCHORS;
    });
  }

  override update(time: number, delta: number): void {
    this.drawn = this.#tableau?.update(time, delta);
  }

  /** The next line's shot comes first, and then the settings that may follow. */
  #bakeAhead(tableau: Tableau): void {
    const { feed, bakeSize, cache } = this.context;
    const settings = this.own(new BakeAhead(cache, 'setting'));
    const plan = (): void => {
      const [size, next, upcoming] = [bakeSize.value, feed.nextPicture.value, feed.upcoming.value];
      // A change of scenery is seen to happen, so the next shot opens with the scenery in hand.
      const picture = { ...(next ?? feed.picture.value), scenery: feed.picture.value.scenery };
      // The anchors change once a line is on the stage, and only then can the next be framed.
      const framing = feed.anchors.value !== NO_ANCHORS && next ? untracked(() => tableau.prepare(next)) : undefined;
      const nextShot = framing
        ? [settingOrder(picture, size, framing.focus === 'detail' ? framing.view : undefined)]
        : [];
      settings.plan([
        ...nextShot,
        ...affordable(upcoming, size).map((setting) => settingOrder({ ...(next ?? picture), setting }, size)),
      ]);
    };
    this.onLeave(effect(plan));
  }
}
