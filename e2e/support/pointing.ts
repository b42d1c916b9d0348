import type { Locator } from '@playwright/test';

interface Spot {
  x: number;
  y: number;
}

export async function centreOf(target: Locator): Promise<Spot> {
  const box = await target.boundingBox();
  if (!box) throw new Error(`${target} is not showing.`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

export function isUnder(target: Locator, spot: Spot): Promise<boolean> {
  return target.evaluateAll((all, { x, y }) => all.some((it) => it.contains(document.elementFromPoint(x, y))), spot);
}
