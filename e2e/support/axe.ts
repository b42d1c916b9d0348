import { expect, type Page } from '@playwright/test';
import axe from 'axe-core';

const TAGS = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];

/** A finding fails the test without ending it, so that one tour of the screens lists them all. */
export async function expectAxeFindsNothing(page: Page, where: string): Promise<void> {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const { findings, passes } = await page.evaluate(async (values) => {
    const { run } = (window as unknown as { axe: typeof axe }).axe;
    const { violations, passes } = await run({ runOnly: { type: 'tag', values }, resultTypes: ['violations'] });
    const findings = violations.flatMap(({ id, nodes }) =>
      nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`),
    );
    return { findings, passes: passes.length };
  }, TAGS);
  expect(passes, `axe had something to check in ${where}`).toBeGreaterThan(5);
  expect.soft(findings, where).toEqual([]);
}
