/** The course of a casting, in seconds. */

/** The constellation is whole and fills with color, and then it begins to move. */
export const FILLS_AT = 1.5;
export const ALIVE_AT = 2.2;
/** A lap ends where it began. */
export const LAP = 4;
const HOMEWARD = 0.6;
const BRIEF = 1.5;

export interface Casting {
  seconds: number;
  /** It stays out until its line is left, until its lap is done, or only until it has been seen whole. */
  hold: 'line' | 'lap' | 'none';
  /** It comes whole, and stays where it is. */
  isBrief?: boolean;
  /** When it turned back to the wand. */
  turnedAt?: number;
}

export interface ShowMoment extends Pick<Casting, 'seconds' | 'isBrief'> {
  /** From 0 to 1, as it goes back into the wand. */
  homeward: number;
}

/** After its lap. It is also the still. */
export const RESTING: Casting = { seconds: ALIVE_AT + LAP + 2, hold: 'line' };

/** Nothing, once it is back in the wand. */
export function castingAfter(casting: Casting, elapsed: number): Casting | undefined {
  const seconds = casting.seconds + elapsed;
  const staysUntil = casting.isBrief
    ? BRIEF
    : { line: Infinity, lap: ALIVE_AT + LAP, none: ALIVE_AT + 0.4 }[casting.hold];
  const turnedAt = casting.turnedAt ?? (seconds >= staysUntil ? seconds : undefined);
  return seconds >= (turnedAt ?? Infinity) + HOMEWARD ? undefined : { ...casting, seconds, turnedAt };
}

export function momentOf({ seconds, isBrief, turnedAt = seconds }: Casting): ShowMoment {
  return { seconds, isBrief, homeward: (seconds - turnedAt) / HOMEWARD };
}
