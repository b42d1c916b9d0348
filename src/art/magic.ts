import { CREAM, GOLD } from './palette.ts';
import type { Magic } from './types.ts';

export function magicFor(_power: string | undefined): Magic {
  return { color: GOLD, core: CREAM, particle: 'sparkle', rise: 20 };
}
