import { type Action, mayRepeat, PAD_BUTTONS } from './shortcuts.ts';

export interface PadState {
  index: number;
  mapping: string;
  buttons: readonly { pressed: boolean }[];
  axes: readonly number[];
}

/** Where a browser does not know a pad's layout, only two face buttons and the left stick are where they are expected. */
const UNMAPPED_BUTTONS = PAD_BUTTONS.slice(0, 2);
const STICK_TILT = 0.6;
const FIRST_REPEAT = 400;
const REPEAT = 140;

function isTilted({ axes: [x = 0, y = 0] }: PadState): boolean {
  return Math.max(Math.abs(x), Math.abs(y)) >= STICK_TILT;
}

function heldOn(pad: PadState, hasStick: boolean): Action[] {
  const { mapping, buttons } = pad;
  const [x = 0, y = 0] = pad.axes;
  const actions = mapping === 'standard' ? PAD_BUTTONS : UNMAPPED_BUTTONS;
  const held = actions.flatMap((action, index) => (action && buttons[index]?.pressed ? [action] : []));
  if (!hasStick || !isTilted(pad)) return held;
  return [...held, Math.abs(x) > Math.abs(y) ? (x < 0 ? 'left' : 'right') : y < 0 ? 'up' : 'down'];
}

/** Turns what gamepads hold into presses. What is held at the first reading belongs to the screen before. */
export class PadPresses {
  /** When each held action fires again. */
  #due: Map<Action, number> | undefined;

  /** Pads whose stick has been seen at its center. Pedals and throttles rest at one end, and would steer for ever. */
  readonly #centered = new Set<number>();

  read(pads: PadState[], now: number): Action[] {
    for (const index of this.#centered) if (!pads.some((pad) => pad.index === index)) this.#centered.delete(index);
    for (const pad of pads) if (!isTilted(pad)) this.#centered.add(pad.index);
    const before = this.#due;
    const due = new Map<Action, number>();
    const pressed: Action[] = [];
    for (const action of new Set(pads.flatMap((pad) => heldOn(pad, this.#centered.has(pad.index))))) {
      const at = before ? before.get(action) : Infinity;
      const fires = at === undefined || now >= at;
      if (fires) pressed.push(action);
      const wait = mayRepeat(action) ? (at === undefined ? FIRST_REPEAT : REPEAT) : Infinity;
      due.set(action, fires ? now + wait : at);
    }
    this.#due = due;
    return pressed;
  }
}
