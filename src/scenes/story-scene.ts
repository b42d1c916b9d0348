import { effect, type ReadonlySignal } from '@preact/signals-core';
import { NO_ANCHORS } from '../systems/stage-feed.ts';
import { affordable, BakeAhead } from './bake-ahead.ts';
import { Chores } from './chores.ts';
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
    const { feed, bakeSize, cache } = this.context;
    const chores = this.own(new Chores());
    const tableau = this.own(new Tableau(this, this.context, chores));
    const ahead = {
      shot: this.own(new BakeAhead(cache, 'setting')),
      settings: this.own(new BakeAhead(cache, 'setting')),
    };
    this.#tableau = tableau;
    // Each waits until the next frame is painted, so that neither comes between a key and its text.
    const follow = (causes: ReadonlySignal<unknown>[], work: () => void): void => {
      const chore = (): boolean => {
        work();
        return false;
      };
      for (const cause of causes) this.onLeave(cause.subscribe(() => requestAnimationFrame(() => chores.add(chore))));
    };
    follow([feed.picture, bakeSize], () => {
      const picture = feed.picture.peek();
      tableau.show(picture);
      // The ways not taken are let go, since two settings are held until the new one is on the stage.
      if (picture.setting !== this.drawn) ahead.settings.destroy();
    });
    // The anchors change once a line is on the stage, and only then can the next be framed.
    follow([feed.anchors], () => feed.anchors.peek() !== NO_ANCHORS && this.#bakeAhead(tableau, ahead));
    this.onLeave(feed.reducedMotion.subscribe(() => tableau.settle()));
    this.onLeave(() => {
      feed.anchors.value = NO_ANCHORS;
    });
  }

  override update(time: number, delta: number): void {
    this.drawn = this.#tableau?.update(time, delta);
  }

  /** The next line's shot comes first, and then the settings that may follow. */
  #bakeAhead(tableau: Tableau, ahead: Record<'shot' | 'settings', BakeAhead<'setting'>>): void {
    const { feed, bakeSize, cache } = this.context;
    const [size, now, next] = [bakeSize.peek(), feed.picture.peek(), feed.nextPicture.peek()];
    // A change of scenery is seen to happen, so the next shot opens with the scenery in hand.
    const picture = { ...(next ?? now), scenery: now.scenery, writing: now.writing };
    const framing = tableau.prepare(next);
    const view = framing?.focus === 'detail' ? framing.view : undefined;
    ahead.shot.plan(framing ? [settingOrder(picture, size, view)] : []);
    ahead.settings.destroy();
    // Close-ups may take all the room, but a change of setting that is due must not wait for it.
    const count = Math.max(Number(!framing), affordable(size, cache.room));
    const settings = feed.upcoming.peek().slice(0, count);
    ahead.settings.plan(settings.map((setting) => settingOrder({ ...(next ?? picture), ...setting }, size)));
  }
}
