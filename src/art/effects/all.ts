import { effects } from '#game/effects';
import { BUILT_IN_EFFECTS } from './built-in.ts';
import type { Effect } from './shapes.ts';

/** The built-in effects and the game's own, by name. */
export const EFFECTS: ReadonlyMap<string, Effect> = new Map(Object.entries({ ...effects, ...BUILT_IN_EFFECTS }));

export function effectNamed(name: string): Effect {
  const effect = EFFECTS.get(name);
  if (!effect) throw new Error(`There is no effect "${name}".`);
  return effect;
}
