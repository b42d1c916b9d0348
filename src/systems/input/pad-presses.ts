import { type Action, mayRepeat, PAD_BUTTONS } from './shortcuts.ts';

export interface PadState {
  mapping: string;
  buttons: readonly { pressed: boolean }[];
  axes: readonly number[];
}

/** Where a browser does not know a pad's layout, only two face buttons and the left stick are where they are expected. */
const UNMAPPED_BUTTONS = PAD_BUTTONS.slice(0, 2);
const STICK_TILT = 0.6;
const FIRST_REPEAT = 400;
const REPEAT = 140;

function heldOn({ mapping, buttons, axes: [x = 0, y = 0] }: PadState): Action[] {
  const actions = mapping === 'standard' ? PAD_BUTTONS : UNMAPPED_BUTTONS;
  const held = actions.flatMap((action, index) => (action && buttons[index]?.pressed ? [action] : []));
  if (Math.max(Math.abs(x), Math.abs(y)) < STICK_TILT) return held;
  return [...held, Math.abs(x) > Math.abs(y) ? (x < 0 ? 'left' : 'right') : y < 0 ? 'up' : 'down'];
}

/** Turns what gamepads hold into presses. What is held at the first reading belongs to the screen before. */
export class PadPresses {
  /** When each held action fires again. */
  #due: Map<Action, number> | undefined;

  read(pads: PadState[], now: number): Action[] {
    const before = this.#due;
    const due = new Map<Action, number>();
    const pressed: Action[] = [];
    for (const action of new Set(pads.flatMap(heldOn))) {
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
