import type Phaser from 'phaser';
import { marksFor } from '../art/blocking.ts';
import { STILL_TIME } from '../art/motion.ts';
import type { Light } from '../art/types.ts';
import type { Picture, Point } from '../systems/stage-feed.ts';
import { Backdrop } from './backdrop.ts';
import { CrossFade } from './cross-fade.ts';
import { Puppet } from './puppet.ts';
import type { StageContext } from './stage-context.ts';
import { Holder } from './texture-shelf.ts';

/** A setting with its cast, alive, filling the canvas. It keeps showing one picture until the next is baked. */
export class Tableau {
  readonly #scene: Phaser.Scene;
  readonly #context: StageContext;
  readonly #setting: Holder<'setting'>;
  readonly #fade: CrossFade;
  readonly #puppets = new Map<string, Puppet>();
  #wanted: Picture | undefined;
  #shown: { id: string; light: Light; backdrop: Backdrop } | undefined;

  constructor(scene: Phaser.Scene, context: StageContext) {
    this.#scene = scene;
    this.#context = context;
    this.#setting = new Holder(context.shelf, 'setting');
    this.#fade = new CrossFade(scene, context.shelf);
  }

  get heroWandTip(): Point | null {
    const hero = this.#wanted?.cast.find((player) => player.hero);
    return this.#puppets.get(hero?.id ?? '')?.wandTip ?? null;
  }

  show(picture: Picture): void {
    const { setting: id, power } = picture;
    const { bakeSize, feed } = this.#context;
    this.#wanted = picture;
    this.#setting.want({ id, size: bakeSize.value, power }, (baked) => {
      if (this.#shown && this.#shown.id !== id) {
        if (!feed.reducedMotion.value) this.#fade.begin();
        this.#dismiss([]);
      }
      this.#shown?.backdrop.destroy();
      this.#shown = { id, light: baked.light, backdrop: new Backdrop(this.#scene, baked) };
      this.#placeCast();
    });
    this.#placeCast();
  }

  /** Returns the id of the setting that this frame shows. */
  update(time: number, delta: number): string | undefined {
    const still = this.#context.feed.reducedMotion.value;
    const [seconds, elapsed] = still ? [STILL_TIME, Infinity] : [time / 1000, delta / 1000];
    this.#shown?.backdrop.update(seconds);
    for (const puppet of this.#puppets.values()) puppet.update(seconds, elapsed);
    this.#fade.update(elapsed);
    return this.#shown?.id;
  }

  destroy(): void {
    this.#dismiss([]);
    this.#shown?.backdrop.destroy();
    this.#fade.destroy();
    this.#setting.release();
  }

  #placeCast(): void {
    if (!this.#shown || this.#shown.id !== this.#wanted?.setting) return;
    const { cast, power } = this.#wanted;
    this.#dismiss(cast.map((player) => player.id));
    for (const [index, mark] of marksFor(cast.length, this.#context.bakeSize.value).entries()) {
      const player = cast[index];
      if (!player) continue;
      const puppet = this.#puppets.get(player.id) ?? new Puppet(this.#scene, this.#context, player.id, mark);
      this.#puppets.set(player.id, puppet);
      puppet.direct(player, mark, this.#shown.light, power);
    }
    this.#context.redraw();
  }

  #dismiss(staying: string[]): void {
    for (const [id, puppet] of this.#puppets) {
      if (staying.includes(id)) continue;
      puppet.destroy();
      this.#puppets.delete(id);
    }
  }
}
