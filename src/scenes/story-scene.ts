import { effect } from '@preact/signals-core';
import { BakeAhead } from './bake-ahead.ts';
import { LineEffects } from './line-effects.ts';
import type { StageContext } from './stage-context.ts';
import { StageScene } from './stage-scene.ts';
import { Tableau } from './tableau.ts';

export class StoryScene extends StageScene {
  #parts: { tableau: Tableau; effects: LineEffects } | undefined;

  constructor(context: StageContext) {
    super('story', context);
  }

  create(): void {
    const { feed, bakeSize, shelf } = this.context;
    const tableau = this.own(new Tableau(this, this.context));
    const effects = this.own(new LineEffects(this, this.context));
    const ahead = this.own(new BakeAhead(shelf));
    this.#parts = { tableau, effects };
    this.onLeave(effect(() => tableau.show(feed.picture.value)));
    this.onLeave(effect(() => ahead.plan(feed.upcoming.value, bakeSize.value, feed.picture.value.power)));
    this.onLeave(feed.effect.subscribe((name) => effects.play(name, feed.picture.value.power)));
  }

  override update(time: number, delta: number): void {
    this.drawn = this.#parts?.tableau.update(time, delta);
    this.#parts?.effects.update(delta, this.#parts.tableau.heroWandTip);
  }
}
