export const INK = '#090516';
export const NAVY = '#12103a';
export const VIOLET = '#43258a';
export const PLUM = '#7a3590';
export const ROSE = '#e97cc0';
export const LAVENDER = '#b9a6ee';
export const SILVER = '#dfe6ff';
export const GOLD = '#ffd27a';
export const AMBER = '#ff9f4a';
export const CREAM = '#fff6e0';

function channels(color: string): number[] {
  return [1, 3, 5].map((at) => Number.parseInt(color.slice(at, at + 2), 16));
}

function hex(value: number): string {
  return Math.round(Math.min(255, Math.max(0, value)))
    .toString(16)
    .padStart(2, '0');
}

/** Colors are "#rrggbb" throughout; this adds the alpha. */
export function fade(color: string, alpha: number): string {
  return color.slice(0, 7) + hex(alpha * 255);
}

export function mix(from: string, to: string, share: number): string {
  const goal = channels(to);
  return `#${channels(from)
    .map((value, index) => hex(value + ((goal[index] ?? 0) - value) * share))
    .join('')}`;
}
