import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createServer } from 'vite';
import { loadStory } from '../src/compiler/story/load.ts';
import { contentsOf } from '../src/engine/interactions/questions.ts';
import { configFor } from '../vite.config.ts';
import { button, expectScene, panel, readRecords, expect as usualExpect } from './support/index.ts';
import { test } from './support/site.ts';

/** Each reload fetches every source file by itself. */
const expect = usualExpect.configure({ timeout: 60_000 });

/** The development server as it is on a fresh clone, but for where its story is. */
async function startDevelopment(scratch) {
  const folder = join(scratch, 'story');
  cpSync('story', folder, { recursive: true });
  const config = configFor(folder);
  const server = await createServer({
    ...config,
    configFile: false,
    logLevel: 'silent',
    cacheDir: join(scratch, 'node_modules/.vite'),
    server: { ...config.server, port: 0 },
  });
  await server.listen();
  return { folder, server, origin: new URL(server.resolvedUrls.local[0]).origin };
}

test.use({ reducedMotion: 'reduce' });

test('an author opens a scene by its id, and keeps the place through an edit and a mistake @long', async ({
  page,
  scratch,
  watch,
}) => {
  test.slow();
  const { folder, server, origin } = await startDevelopment(scratch);
  watch.origins.add(origin);
  try {
    const { story, files } = loadStory(folder);
    const scene = story.scenes.endingWakes;
    const file = join(folder, files[`scenes/${scene.id}`]);
    const lines = panel(page).locator('.line');

    await page.goto(`${origin}/?scene=${scene.id}`);
    await panel(page).waitFor({ timeout: 60_000 });
    await expectScene(page, scene.id);
    await expect(page.locator('body')).toHaveAttribute('data-stage', scene.lines[0].picture ?? scene.bg);
    await expect.poll(() => page.keyboard.press('Space').then(() => lines.count()), { intervals: [0] }).toBe(3);
    // No author saves a file within milliseconds of turning a page.
    await expect.poll(async () => (await readRecords(page))[`auto/${scene.book}`]?.run.lines).toHaveLength(3);

    const firstId = `"id": "${contentsOf(story, scene).lines[0].id}", `;
    const edited = readFileSync(file, 'utf8')
      .replace(JSON.stringify(scene.title), '"A New Title"')
      .replace(firstId, '');
    writeFileSync(file, edited);
    await expect(panel(page).getByRole('heading')).toHaveText('A New Title');
    await expect(lines).toHaveCount(3);

    writeFileSync(file, `\n\n}${edited}`);
    await expect(page.locator('vite-error-overlay .message-body')).toContainText(/endings\.json:3 .*line 3/);
    await expect(lines).toHaveCount(3);
    await page.reload();
    await expect(page.locator('vite-error-overlay .message-body')).toContainText('This is not JSON');
    await expect(panel(page).getByRole('heading')).toHaveText('A New Title');
    writeFileSync(file, edited.replace('A New Title', 'A Mended Title'));
    await expect(panel(page).getByRole('heading')).toHaveText('A Mended Title');
    await expect(lines).toHaveCount(3);
    await expect(button(page, 'Back')).toBeEnabled();

    await page.goto(`${origin}/?scene=${scene.id}&lang=ja`);
    await expect(panel(page).getByRole('heading')).toHaveAttribute('lang', 'en');
    writeFileSync(join(folder, 'main/translations/ja/new.json'), JSON.stringify({ [`${scene.id}/title`]: '目覚め' }));
    await expect(panel(page).getByRole('heading')).toHaveText('目覚め');
  } finally {
    await page.close();
    await server.close();
  }
});
