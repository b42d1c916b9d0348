import { noise } from '../engine/noise.ts';
import type { Random } from './types.ts';

export { noise };

export function hashText(text: string): number {
  let hash = 2166136261;
  for (const character of text) hash = Math.imul(hash ^ (character.codePointAt(0) ?? 0), 16777619);
  return hash >>> 0;
}

export function seeded(seed: string): Random {
  let count = hashText(seed);
  const next = (): number => noise(count++);
  return Object.assign(next, {
    between: (low: number, high: number): number => low + next() * (high - low),
    pick: <Item>(items: readonly [Item, ...Item[]]): Item => items[Math.floor(next() * items.length)] ?? items[0],
  });
}
