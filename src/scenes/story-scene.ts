import { effect, type ReadonlySignal } from '@preact/signals-core';
import { bytesOf, type Viewport } from '../art/frame.ts';
import { TaskQueue } from '../platform/task-queue.ts';
import { NO_ANCHORS } from '../systems/stage-feed.ts';
import { Assets } from './assets.ts';
import { listCast } from './needs.ts';
import { settingOrder } from './setting-view.ts';
import type { StageContext } from './stage-context.ts';
import { StageScene } from './stage-scene.ts';
import { StoryPicture } from './story-picture.ts';
import { TEXTURE_BUDGET } from './texture-cache.ts';

/** Bytes left free for the figures of the next shot. */
const RESERVE = 22_000_000;

/** How many settings, of two planes each, may be baked ahead when the cache has this much room. */
function affordable(viewport: Viewport, room: number): number {
  return Math.max(0, Math.floor(Math.min(TEXTURE_BUDGET / 3, room - RESERVE) / (2 * bytesOf(viewport))));
}

export class StoryScene extends StageScene {
  #storyPicture: StoryPicture | undefined;

  constructor(context: StageContext) {
    super('story', context, ['TweenManager']);
    // Before any story is open, the next picture is the one that a new story would open on.
    const opening = new Assets(context.cache);
    effect(() => {
      const picture = context.feed.host.value?.screen === 'menu' && context.feed.nextPicture.value;
      if (picture) opening.prefetch((need) => listCast(need, picture));
    });
  }

  override get isCovered(): boolean {
    return super.isCovered && this.#storyPicture?.isWhole === true;
  }

  create(): void {
    const { feed, bakeSize, cache } = this.context;
    const tasks = this.own(new TaskQueue());
    const storyPicture = this.own(new StoryPicture(this, this.context, tasks));
    const ahead = {
      shot: this.own(new Assets(cache)),
      settings: this.own(new Assets(cache)),
    };
    this.#storyPicture = storyPicture;
    // Each waits until the next frame is painted, so that neither comes between a key and its text.
    const follow = (causes: ReadonlySignal<unknown>[], work: () => void): void => {
      const task = {
        step: (): boolean => {
          work();
          return false;
        },
      };
      for (const cause of causes) this.onLeave(cause.subscribe(() => requestAnimationFrame(() => tasks.add(task))));
    };
    follow([feed.picture, bakeSize], () => {
      const picture = feed.picture.peek();
      storyPicture.show(picture);
      // The ways not taken are let go, since two settings are held until the new one is on the stage.
      if (picture.setting !== this.drawn) ahead.settings.destroy();
    });
    // The anchors change once a line is on the stage, and only then can the next be framed.
    follow([feed.anchors], () => feed.anchors.peek() !== NO_ANCHORS && this.#bakeAhead(storyPicture, ahead));
    this.onLeave(feed.reducedMotion.subscribe(() => storyPicture.finish()));
    this.onLeave(() => {
      feed.anchors.value = NO_ANCHORS;
    });
  }

  override update(): void {
    this.drawn = this.#storyPicture?.update(this.tick);
  }

  /** The next line's shot comes first, and then the settings that may follow. */
  #bakeAhead(storyPicture: StoryPicture, ahead: Record<'shot' | 'settings', Assets>): void {
    const { feed, bakeSize, cache } = this.context;
    const [size, now, next] = [bakeSize.peek(), feed.picture.peek(), feed.nextPicture.peek()];
    // A change of scenery is seen to happen, so the next shot opens with the current scenery.
    const picture = { ...(next ?? now), scenery: now.scenery, writing: now.writing };
    const framing = storyPicture.prepare(next);
    const view = framing?.focus === 'detail' ? framing.view : undefined;
    ahead.shot.prefetch((need) => framing && need('setting', settingOrder(picture, size, view)));
    ahead.settings.destroy();
    // Close-ups may take all the room, but a change of setting that is due must not wait for it.
    const count = Math.max(Number(!framing), affordable(size, cache.room));
    const settings = feed.upcoming.peek().slice(0, count);
    ahead.settings.prefetch((need) =>
      settings.map((it) => need('setting', settingOrder({ ...(next ?? picture), ...it }, size))),
    );
  }
}
