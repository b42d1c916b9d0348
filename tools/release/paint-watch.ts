/** Tells when a page's pictures are finished: the canvas shows rough figures before the sharp ones have been painted. */
import type { Page } from '@playwright/test';

/** Runs in the page, and keeps the tickets of the painting worker's open orders. */
const COUNT_ORDERS = `{
  window.openOrders = new Set();
  window.Worker = class extends Worker {
    constructor(...settings) {
      super(...settings);
      this.addEventListener('message', ({ data }) => openOrders.delete(data.ticket));
    }
    postMessage(message) {
      if (message.order) openOrders.add(message.ticket);
      super.postMessage(message);
    }
  };
}`;

/** One answer can lead to the next order, so it takes several idle frames in a row. */
const UNTIL_IDLE = `(async () => {
  await document.fonts.ready;
  for (let idle = 0; idle < 10; idle = openOrders.size > 0 ? 0 : idle + 1) await new Promise(requestAnimationFrame);
})()`;

/** Call it before the game loads. The function returned waits until nothing is left to draw. */
export async function watchPainting(page: Page): Promise<() => Promise<void>> {
  await page.addInitScript(COUNT_ORDERS);
  return async () => {
    await page.locator('body[data-stage]').waitFor({ timeout: 60_000 });
    await page.evaluate(UNTIL_IDLE);
  };
}

export function isPainting(page: Page): Promise<boolean> {
  return page.evaluate('openOrders.size > 0');
}
