import type Phaser from 'phaser';
import type { Mark } from '../art/blocking.ts';
import { hashText, noise } from '../art/random.ts';
import { GROUND, HEIGHT, type Light } from '../art/types.ts';
import type { Player, Point } from '../systems/stage-feed.ts';
import { FigureImage } from './figure-image.ts';
import { DEPTH, type StageContext } from './stage-context.ts';
import { Holder, type Shelved } from './texture-shelf.ts';
import { WandLight } from './wand-light.ts';

const BREATH_SECONDS = 3.8;
const BLINK_EVERY = 4.3;
const BLINK_SECONDS = 0.13;
/** The share of the way to its mark that a figure has left to go after a second. */
const EASE = 0.002;

/** One of the cast on the canvas. It breathes, blinks, and walks to its mark. */
export class Puppet {
  /** In picture units, while a wand is held. */
  wandTip: Point | null = null;
  readonly #scene: Phaser.Scene;
  readonly #context: StageContext;
  readonly #figure: Holder<'figure'>;
  readonly #charm: Holder<'charm'>;
  readonly #phase: number;
  readonly #body: FigureImage;
  #shown: Shelved<'figure'> | undefined;
  #wand: WandLight | undefined;
  #mark: Mark;
  #x: number;
  #alpha = 0;
  #strength = 0;
  #lit = true;

  constructor(scene: Phaser.Scene, context: StageContext, id: string, mark: Mark) {
    this.#scene = scene;
    this.#context = context;
    this.#figure = new Holder(context.shelf, 'figure');
    this.#charm = new Holder(context.shelf, 'charm');
    this.#body = new FigureImage(scene, context.shelf);
    this.#phase = noise(hashText(id)) * BLINK_EVERY;
    this.#mark = mark;
    this.#x = mark.x;
  }

  direct({ look, emotion, pose, lit, hero, color }: Player, mark: Mark, light: Light, power: string | undefined): void {
    this.#mark = mark;
    this.#lit = lit;
    this.#strength = (hero ? 1 : 0.5) * (pose === 'cast' ? 1.5 : 1);
    const spec = { look, emotion, pose, light, facing: mark.facing, wand: power !== undefined };
    const scale = this.#context.bakeSize.value.height / HEIGHT;
    this.#figure.want({ spec, scale: mark.scale * scale }, (figure) => {
      this.#shown = figure;
      this.#context.redraw();
    });
    this.#charm.want(hero ? { power, scale } : { color, scale }, (charm) => {
      this.#wand?.destroy();
      this.#wand = new WandLight(this.#scene, charm);
      this.#context.redraw();
    });
  }

  /** `elapsed` is the seconds since the last frame, or Infinity to arrive at once. */
  update(seconds: number, elapsed: number): void {
    const figure = this.#shown;
    if (!figure) return;
    const { width, height } = this.#scene.game.canvas;
    const { x, scale } = this.#mark;
    const unit = height / HEIGHT;
    const remaining = EASE ** elapsed;
    this.#x = x + (this.#x - x) * remaining;
    this.#alpha = 1 + (this.#alpha - 1) * remaining ** 2;
    const own = seconds + this.#phase;
    const breath = 1 + 0.007 * Math.sin((own / BREATH_SECONDS) * 2 * Math.PI);
    const isBlinking = elapsed !== Infinity && own % BLINK_EVERY < BLINK_SECONDS;
    this.#body.show(figure, (this.#lit ? 0 : 2) + Number(isBlinking), {
      x: width / 2 + this.#x * unit,
      ground: GROUND * unit,
      scale: scale * unit,
      breath,
      alpha: this.#alpha,
      depth: DEPTH.cast + (this.#lit ? 0.5 : 0),
    });
    const tip = figure.wandTip;
    this.wandTip = tip && { x: this.#x + tip.x * scale, y: GROUND + tip.y * scale * breath };
    this.#wand?.update(this.wandTip, this.#strength, own);
  }

  destroy(): void {
    this.#body.destroy();
    this.#wand?.destroy();
    this.#figure.release();
    this.#charm.release();
  }
}
