import { STILL_TIME } from '../art/motion.ts';
import { Alarm, type Clock } from '../systems/clock.ts';
import type { Tick } from './stage-context.ts';

/** `resting`: ambient motion slows to a stop. `still`: there is none, as under reduced motion. `hidden`: no frames at all. */
export type LoopMode = 'alive' | 'resting' | 'still' | 'hidden';

export interface Display {
  /** `requestAnimationFrame`. */
  nextFrame(callback: (time: number) => void): void;
  /** Draws a frame, and says whether a transition is under way, which wants every frame that it can get. */
  draw(tick: Tick): boolean;
}

/** Milliseconds between ambient frames: every second frame of a 60 Hz screen, and every third once a shot has been held. */
const GAP = { fresh: 1000 / 30, held: 1000 / 20 };
const HELD_AFTER = 4000;
/** A screen's frames do not come exactly on time. */
const SLACK = 3;
/** A frame is asked for this long before it is due, since a timer may be late. */
const LEAD = 10;
const EASING = { toRest: 1200, toLife: 200 };
/** A longer frame is a hitch or a sleep, which ambient motion does not make up for. */
const LONGEST_FRAME = 100;

/** Decides when to draw: every frame in a transition, 20 or 30 a second for ambient motion, and none at rest. */
export class FrameLoop {
  readonly #display: Display;
  readonly #clock: Clock;
  readonly #alarm: Alarm;
  #mode: LoopMode = 'alive';
  #isFrameAsked = false;
  /** Something has changed, so the next frame is drawn however soon it comes. */
  #isDirty = false;
  /** Milliseconds since the last change. */
  #heldFor = 0;
  #skipsFrame = false;
  #wasBusy = false;
  /** The time of the last frame, unless the loop has slept since. */
  #lastTime: number | undefined;
  /** Ambient time, and how fast it runs, from 0 to 1. */
  #seconds = STILL_TIME;
  #speed = 1;

  constructor(display: Display, clock: Clock) {
    this.#display = display;
    this.#clock = clock;
    this.#alarm = new Alarm(clock);
  }

  setMode(mode: LoopMode): void {
    if (mode === this.#mode) return;
    this.#mode = mode;
    if (mode === 'hidden') this.#lastTime = undefined;
    this.redraw();
  }

  /** Asks for the next frame. */
  redraw(): void {
    this.#isDirty = true;
    this.#askForFrame();
  }

  /** Draws before the browser next paints, for a canvas that has been wiped. */
  drawNow(): void {
    if (this.#mode !== 'hidden') this.#draw(0);
    this.redraw();
  }

  /** Leaves the next frame to the page, so that it can answer a key sooner. */
  skipFrame(): void {
    this.#skipsFrame = true;
    this.redraw();
  }

  get #gap(): number {
    return this.#heldFor < HELD_AFTER ? GAP.fresh : GAP.held;
  }

  #askForFrame(): void {
    if (this.#isFrameAsked || this.#mode === 'hidden') return;
    this.#isFrameAsked = true;
    this.#alarm.clear();
    this.#display.nextFrame((time) => this.#onFrame(time));
  }

  #onFrame(time: number): void {
    const [began, delta] = [this.#clock.now(), time - (this.#lastTime ?? time)];
    this.#isFrameAsked = false;
    if (this.#mode === 'hidden') return;
    if (this.#skipsFrame || (!this.#isDirty && delta < this.#gap - SLACK)) {
      this.#skipsFrame = false;
      this.#askForFrame();
      return;
    }
    this.#advance(delta);
    this.#draw(delta);
    if (this.#wasBusy && this.#mode !== 'still') this.redraw();
    const sleeps = !this.#isDirty && (this.#mode === 'still' || this.#speed === 0);
    this.#lastTime = sleeps ? undefined : time;
    if (sleeps || this.#isDirty) return;
    // Waiting on a timer, and not on each of the screen's frames, lets the browser idle.
    this.#alarm.set(this.#gap - LEAD - Math.max(0, this.#clock.now() - began), () => this.#askForFrame());
  }

  #advance(delta: number): void {
    const isLiving = this.#mode === 'alive' || this.#wasBusy;
    const change = isLiving ? Math.max(1, delta) / EASING.toLife : -delta / EASING.toRest;
    this.#speed = Math.min(1, Math.max(0, this.#speed + change));
    this.#seconds += (this.#speed * Math.min(delta, LONGEST_FRAME)) / 1000;
    this.#heldFor = this.#isDirty ? 0 : this.#heldFor + delta;
    this.#isDirty = false;
  }

  #draw(delta: number): void {
    const isStill = this.#mode === 'still';
    const seconds = isStill ? STILL_TIME : this.#seconds;
    const speed = isStill ? 0 : this.#speed;
    this.#wasBusy = this.#display.draw({ seconds, speed, delta, isStill, isAtRest: speed === 0 });
  }
}
