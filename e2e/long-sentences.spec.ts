import { specOf } from '../src/engine/interactions/question.ts';
import { button, expect, test } from './support/index.ts';
import { resume } from './support/places.ts';
import { enter, fill, findThing, leaveSearch } from './support/play.ts';
import { exportAt } from './support/progress.ts';
import { seed } from './support/records.ts';

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

for (const [scene, blank, things, filling] of [
  [
    'mmMarks',
    'now',
    ['lookList', 'lookRulingPen', 'lookPhoto'],
    'who=mmWPell+pen=mmWRuling+was=mmWN17+rag=mmWPhotograph+now=mmWN47',
  ],
  [
    'mmGlass',
    'pane',
    ['lookPane', 'lookTools', 'lookLantern'],
    'who=mmWLuna+what=mmWCan+where=mmWBench+target=mmWReflection+pane=mmWPaneBottomMiddle',
  ],
] as const)
  test(`the five blanks of ${scene} are in view on the smallest phone @long`, async ({ page }) => {
    const { text } = await exportAt([`${scene}Known`], ({ question }) =>
      Boolean(specOf(question, 'sentence')?.blanks[blank]),
    );
    await seed(page, JSON.parse(text).records);
    await enter(page);
    await resume(page);
    while (!(await page.locator('[data-blank]').count())) await page.keyboard.press('Space');
    await button(page, 'Look around').tap();
    for (const thing of things) expect(await findThing(page, thing)).toBe(true);
    await leaveSearch(page);
    await fill(page, filling, 'touch');
    await page.locator(`[data-blank="${blank}"]`).tap();
    for (const part of [...(await page.locator('[data-blank], [data-word]').all()), button(page, 'Say it')])
      await expect(part).toBeInViewport({ ratio: 1 });
  });
