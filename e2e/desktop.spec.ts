import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { policyFor } from '../desktop/shell/security.ts';
import { DIST } from './support/build.ts';
import { button, enter, expect, panel, test } from './support/index.ts';

// Whatever the policy refuses is a console error, which fails the test.
test('the game plays under the desktop shell’s content security policy', async ({ page, baseURL }) => {
  const body = readFileSync(join(DIST, 'index.html'), 'utf8');
  const headers = { 'Content-Type': 'text/html', 'Content-Security-Policy': policyFor(body) };
  await page.route(new URL(baseURL).href, (route) => route.fulfill({ body, headers }));
  const response = await page.goto('./');
  expect(response.headers()).toHaveProperty('content-security-policy');
  await enter(page);
  await button(page, 'New story').click();
  await expect(panel(page)).toBeVisible();
  await expect(page.locator('body')).toHaveAttribute('data-stage', /^(?!title$)/);
});
