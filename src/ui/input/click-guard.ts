export type Click = Pick<MouseEvent, 'detail' | 'timeStamp' | 'clientX' | 'clientY'>;

/** What a press landed on. */
export interface Aim {
  /** The screen or dialog. */
  layer: unknown;
  /** A control, or else the layer itself. */
  target: unknown;
  /** Next, or any part of the story that is no control. */
  reads: boolean;
}

export type Bounds = Pick<DOMRect, 'left' | 'right' | 'top' | 'bottom'>;

function isIn({ left, right, top, bottom }: Bounds, { clientX, clientY }: Click): boolean {
  return clientX >= left && clientX <= right && clientY >= top && clientY <= bottom;
}

/** Presses that have followed one another on one spot. */
interface Drumming {
  /** What the last one that counted was meant for. */
  aim: Aim;
  x: number;
  y: number;
  /** How far they have strayed from that spot. */
  spread: number;
  at: number;
  /** Milliseconds between the last two. */
  beat: number;
}

/** In pixels. A mouse stays where it is; a thumb is allowed more, the more it has been seen to wander. */
const REACH = { mouse: 12, thumb: 24, widest: 56 };
/** Touch screens do not all count taps, so a double tap is known by its time. */
const DOUBLE_TAP = 350;
/** Nobody aims at what a dialog has covered or uncovered sooner than this. */
const UNCOVERING = 700;
/** A press this soon after a question has come by itself was begun before it could be seen. */
const REACTION = 500;
/** A pause this long ends steady tapping, or half a beat more where the beat is slow. A slower beat is reading. */
const PAUSE = 950;
const SLOWEST_BEAT = 1600;

/**
 * Tells a press that was aimed from one that only repeats the last, and has landed on whatever that one brought up.
 * The same goes for a press that was on its way to Next when a question took Next's place.
 * A press on another spot counts at once.
 * A key or a gamepad clicks with a `detail` of 0, and always counts.
 */
export class ClickGuard {
  #last: Drumming | undefined;
  #mouse: Click | undefined;
  /** Where Next was when a question came by itself, and where the mouse was then. */
  #replaced: { aim: Aim; area: Bounds; mouse?: Click; at: number } | undefined;
  #byTouch = false;
  #wasDouble = false;

  get byTouch(): boolean {
    return this.#byTouch;
  }

  /** Safari calls every click a mouse's, so the press has to tell. */
  notePress({ pointerType }: Pick<PointerEvent, 'pointerType'>): void {
    this.#byTouch = pointerType !== 'mouse';
  }

  /** A mouse that has been moved away is being aimed, wherever it ends up. */
  noteMouse(at: Click): void {
    this.#mouse = at;
    if (this.#last && !this.#byTouch && this.#distance(at) > REACH.widest) this.#last = undefined;
  }

  /** A line has finished typing, or Auto has turned it, and a question has taken the place of Next. */
  noteNextReplaced(aim: Aim, area: Bounds, at: number): void {
    this.#replaced = { aim, area, at, mouse: this.#mouse };
  }

  forget(): void {
    this.#last = undefined;
    this.#mouse = undefined;
  }

  isStray(click: Click, aim: Aim): boolean {
    const before = this.#last?.aim;
    if (click.detail === 0 || (aim.reads ? before?.reads : aim.target === before?.target)) return false;
    // A third click is no longer part of a double click: it is someone reading fast.
    if (aim.reads && click.detail > 2) return false;
    if (this.#isDouble(click) || this.#meantToRead(click, aim)) return true;
    if (before?.reads) return this.#follows(click, this.#pause);
    return aim.layer !== before?.layer && this.#follows(click, UNCOVERING);
  }

  /** Whether the click counts. Every click on the page comes here first. */
  admit(click: Click, aim: Aim): boolean {
    const isStray = this.isStray(click, aim);
    this.#wasDouble = this.#isDouble(click);
    // A stray press is remembered too, so that a run of them stays stray however long it lasts.
    if (click.detail > 0 && !(isStray && aim.reads))
      this.#remember(click, (isStray && (this.#meantToRead(click, aim) ?? this.#last?.aim)) || aim);
    return !isStray;
  }

  /** Wraps the handler of a button that stays where it is, and that a double click must press only once. */
  deciding(act: () => void): () => void {
    return () => {
      if (!this.#wasDouble) act();
    };
  }

  /** The aim that it had, if it has landed on a question too new to have been seen. */
  #meantToRead(click: Click, aim: Aim): Aim | undefined {
    const was = this.#replaced;
    if (!was || aim.reads || aim.layer !== was.aim.layer || click.timeStamp - was.at >= REACTION) return undefined;
    const { mouse, area } = was;
    const wasThere =
      this.#byTouch ||
      (mouse && Math.hypot(click.clientX - mouse.clientX, click.clientY - mouse.clientY) < REACH.widest);
    const isWhereTheyRead = this.#last?.aim.reads && this.#follows(click, Infinity);
    return (wasThere && isIn(area, click)) || isWhereTheyRead ? was.aim : undefined;
  }

  #remember(click: Click, aim: Aim): void {
    const last = this.#last;
    const { clientX: x, clientY: y, timeStamp: at } = click;
    const distance = this.#distance(click);
    const beat = last?.aim.reads && distance <= REACH.widest ? at - last.at : 0;
    if (!this.#byTouch || !last?.aim.reads || !aim.reads || distance > REACH.widest) {
      this.#last = { aim, x, y, at, spread: 0, beat };
      return;
    }
    const spread = Math.max(distance, 0.9 * last.spread);
    this.#last = { aim, x: (last.x + x) / 2, y: (last.y + y) / 2, at, spread, beat };
  }

  get #pause(): number {
    const beat = this.#last?.beat ?? 0;
    return beat > SLOWEST_BEAT ? PAUSE : Math.max(PAUSE, 1.5 * beat);
  }

  #isDouble(click: Click): boolean {
    if (click.detail === 0) return false;
    return this.#byTouch && this.#last ? this.#follows(click, DOUBLE_TAP) : click.detail > 1;
  }

  #follows(click: Click, milliseconds: number): boolean {
    if (!this.#last || click.timeStamp - this.#last.at >= milliseconds) return false;
    const least = this.#byTouch ? REACH.thumb : REACH.mouse;
    return this.#distance(click) < Math.min(REACH.widest, least + 1.5 * this.#last.spread);
  }

  #distance({ clientX, clientY }: Click): number {
    return this.#last ? Math.hypot(clientX - this.#last.x, clientY - this.#last.y) : Infinity;
  }
}
