import { effect, type ReadonlySignal } from '@preact/signals-core';
import { NO_ANCHORS } from '../systems/stage-feed.ts';
import { affordable, BakeAhead } from './bake-ahead.ts';
import { listCast } from './needs.ts';
import { settingOrder } from './setting-view.ts';
import type { StageContext } from './stage-context.ts';
import { StageScene } from './stage-scene.ts';
import { Tableau } from './tableau.ts';
import { Wings } from './wings.ts';

type Job = 'show' | 'plan';

export class StoryScene extends StageScene {
  readonly #due = new Set<Job>();
  #tableau: Tableau | undefined;
  #ahead: Record<'shot' | 'settings', BakeAhead<'setting'>> | undefined;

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
    const tableau = this.own(new Tableau(this, this.context));
    this.#tableau = tableau;
    this.#ahead = {
      shot: this.own(new BakeAhead(cache, 'setting')),
      settings: this.own(new BakeAhead(cache, 'setting')),
    };
    this.#note('show', [feed.picture, bakeSize]);
    // The anchors change once a line is on the stage, and only then can the next be framed.
    this.#note('plan', [feed.picture, bakeSize, feed.nextPicture, feed.upcoming, feed.anchors]);
    this.onLeave(feed.reducedMotion.subscribe(() => tableau.settle()));
    this.onLeave(() => {
      feed.anchors.value = NO_ANCHORS;
    });
  }

  override update(time: number, delta: number): void {
    const tableau = this.#tableau;
    if (!tableau) return;
    const isNewLine = this.#due.delete('show');
    if (isNewLine) tableau.show(this.context.feed.picture.peek());
    const isPlanning = !isNewLine && !tableau.isCutting && this.#due.delete('plan');
    if (isPlanning) this.#bakeAhead(tableau);
    this.drawn = tableau.update(time, delta, isNewLine || isPlanning);
    if (this.#due.size > 0) this.context.redraw();
  }

  /** The work waits for a frame of its own, so that none of it comes between a key and its text. */
  #note(job: Job, causes: ReadonlySignal<unknown>[]): void {
    const ask = (): void => {
      this.#due.add(job);
      this.context.redraw();
    };
    for (const cause of causes) this.onLeave(cause.subscribe(ask));
  }

  /** The next line's shot comes first, and then the settings that may follow. */
  #bakeAhead(tableau: Tableau): void {
    const { feed, bakeSize, cache } = this.context;
    const [size, now, next] = [bakeSize.peek(), feed.picture.peek(), feed.nextPicture.peek()];
    // A change of scenery is seen to happen, so the next shot opens with the scenery in hand.
    const picture = { ...(next ?? now), scenery: now.scenery };
    const framing = tableau.prepare(next);
    const view = framing?.focus === 'detail' ? framing.view : undefined;
    this.#ahead?.shot.plan(framing ? [settingOrder(picture, size, view)] : []);
    this.#ahead?.settings.destroy();
    // Close-ups may take all the room, but a change of setting that is due must not wait for it.
    const count = Math.max(Number(!framing), affordable(size, cache.room));
    const settings = feed.upcoming.peek().slice(0, count);
    this.#ahead?.settings.plan(settings.map((setting) => settingOrder({ ...(next ?? picture), setting }, size)));
  }
}
