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

/** Milliseconds from the start of an ambient frame to the request for the next: every second frame of a 60 Hz screen. */
const AMBIENT_GAP = 25;
const EASING = { toRest: 1200, toLife: 200 };
/** A longer frame is a hitch or a sleep, which ambient motion does not make up for. */
const LONGEST_FRAME = 100;

/** Decides when to draw: every frame in a transition, 30 a second for ambient motion, and none at rest. */
export class FrameLoop {
  readonly #display: Display;
  readonly #clock: Clock;
  readonly #alarm: Alarm;
  #mode: LoopMode = 'alive';
  #isFrameAsked = false;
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
    this.redraw();
  }

  /** Asks for the next frame. */
  redraw(): void {
    if (this.#isFrameAsked || this.#mode === 'hidden') return;
    this.#isFrameAsked = true;
    this.#alarm.clear();
    this.#display.nextFrame((time) => this.#onFrame(time));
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

  #onFrame(time: number): void {
    this.#isFrameAsked = false;
    if (this.#skipsFrame) {
      this.#skipsFrame = false;
      this.redraw();
      return;
    }
    const [began, delta] = [this.#clock.now(), time - (this.#lastTime ?? time)];
    this.#lastTime = undefined;
    if (this.#mode === 'hidden') return;
    const isLiving = this.#mode === 'alive' || this.#wasBusy;
    const change = isLiving ? Math.max(1, delta) / EASING.toLife : -delta / EASING.toRest;
    this.#speed = Math.min(1, Math.max(0, this.#speed + change));
    this.#seconds += (this.#speed * Math.min(delta, LONGEST_FRAME)) / 1000;
    this.#draw(delta);
    if (this.#mode === 'still') return;
    if (this.#wasBusy) this.redraw();
    if (!this.#isFrameAsked && this.#speed === 0) return;
    this.#lastTime = time;
    if (!this.#isFrameAsked) this.#alarm.set(AMBIENT_GAP - Math.max(0, this.#clock.now() - began), () => this.redraw());
  }

  #draw(delta: number): void {
    const isStill = this.#mode === 'still';
    const seconds = isStill ? STILL_TIME : this.#seconds;
    const speed = isStill ? 0 : this.#speed;
    this.#wasBusy = this.#display.draw({ seconds, speed, delta, isStill, isAtRest: speed === 0 });
  }
}
