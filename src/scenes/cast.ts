import type Phaser from 'phaser';
import type { FramedFigure } from '../art/framing.ts';
import type { TaskQueue } from '../platform/task-queue.ts';
import { Actor, actingOf } from './actor.ts';
import type { ActorPlan, ExitPlan, TransitionPlan } from './plan/types.ts';
import type { StageContext, Tick } from './stage-context.ts';

/** A line that appears all at once is still seen to be spoken. */
const LEAST_SPEECH = 1100;

/** The people on the canvas. It carries out their part of a plan. */
export class Cast {
  readonly #newActor: (framed: FramedFigure) => Actor;
  readonly #context: StageContext;
  readonly #present = new Map<string, Actor>();
  readonly #leaving = new Map<string, Actor>();
  /** They are in the next picture, and are not drawn until then. */
  readonly #waiting = new Map<string, Actor>();
  #speech: { speaker?: string; left: number } = { left: 0 };

  constructor(scene: Phaser.Scene, context: StageContext, tasks: TaskQueue) {
    this.#newActor = (framed) => new Actor(scene, context, tasks, framed);
    this.#context = context;
  }

  /** The hero, if the shot shows them. */
  get hero(): Actor | undefined {
    return [...this.#present.values()].find(({ framed }) => framed.figure.hero && framed.inShot);
  }

  /** Everyone in the shot can be seen as they should be. */
  get isReady(): boolean {
    return [...this.#present.values()].every(({ framed, figure }) => !framed.inShot || figure.isReady);
  }

  isDrawn(id: string): boolean {
    return this.#present.get(id)?.figure.isDrawn ?? false;
  }

  play({ camera, actors, exits, cue }: TransitionPlan, power: string | undefined): void {
    const staying = actors.map(({ framed }) => framed.figure.id);
    for (const id of this.#leaving.keys())
      if (camera.kind !== 'hold' || staying.includes(id)) this.#remove(this.#leaving, id);
    for (const exit of exits) this.#walkOff(exit);
    for (const id of this.#present.keys()) if (!staying.includes(id)) this.#remove(this.#present, id);
    for (const plan of actors) this.#direct(plan, power);
    this.#speech = { speaker: cue?.speaker, left: LEAST_SPEECH };
  }

  /** Has the figures of a coming shot baked, those who have yet to come on among them. */
  prepare(figures: readonly FramedFigure[], power: string | undefined): void {
    const coming = figures.filter(({ inShot }) => inShot);
    const isComing = (id: string): boolean => coming.some(({ figure }) => figure.id === id);
    for (const id of this.#waiting.keys()) if (!isComing(id)) this.#remove(this.#waiting, id);
    for (const [id, { figure }] of this.#present) if (!isComing(id)) figure.dropPrepared();
    for (const framed of coming) {
      const { id } = framed.figure;
      const actor = this.#present.get(id) ?? this.#waiting.get(id) ?? this.#newActor(framed);
      if (!this.#present.has(id)) this.#waiting.set(id, actor);
      actor.figure.prepare(framed.view, actingOf(framed, power));
    }
  }

  update(tick: Tick, isHidden: boolean): void {
    this.#speech.left -= tick.delta;
    const isSpeaking = this.#speech.left > 0 || this.#context.feed.typing.value;
    for (const [id, actor] of [...this.#present, ...this.#leaving]) {
      actor.figure.talking = isSpeaking && id === this.#speech.speaker;
      actor.sort();
      actor.figure.update(tick, isHidden);
    }
  }

  destroy(): void {
    for (const group of [this.#present, this.#leaving, this.#waiting])
      for (const id of group.keys()) this.#remove(group, id);
  }

  #direct(plan: ActorPlan, power: string | undefined): void {
    const { framed } = plan;
    const { id } = framed.figure;
    const actor = this.#present.get(id) ?? this.#waiting.get(id) ?? this.#newActor(framed);
    this.#waiting.delete(id);
    this.#present.set(id, actor);
    actor.framed = framed;
    actor.figure.act(actingOf(framed, power), plan.snaps);
    if ('from' in plan && plan.from) actor.jumpTo(plan.from);
    if (plan.kind === 'appear') actor.jumpTo(framed.view);
    if (plan.kind === 'glide') actor.glideTo(framed.view, plan.timing, plan.via);
    if (plan.kind === 'walk') actor.walkTo(framed.view, plan.isFromSpot ? 'from' : undefined);
    if (plan.gesture) actor.gesture(plan.gesture);
  }

  #walkOff({ id, from, to, isToSpot }: ExitPlan): void {
    const actor = this.#present.get(id);
    if (!actor) return;
    this.#present.delete(id);
    this.#leaving.set(id, actor);
    if (from) actor.jumpTo(from);
    actor.walkTo(to, isToSpot ? 'to' : undefined, () => this.#remove(this.#leaving, id));
  }

  #remove(group: Map<string, Actor>, id: string): void {
    group.get(id)?.destroy();
    group.delete(id);
  }
}
