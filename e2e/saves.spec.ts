import type { Locator } from '@playwright/test';
import {
  closeDialogs,
  dialogNamed,
  downloadFrom,
  openPreferences,
  openSaves,
  prefer,
  toMainMenu,
} from './support/dialogs.ts';
import {
  answersTo,
  button,
  choose,
  enter,
  expect,
  expectScene,
  expectScreen,
  panel,
  play,
  readOn,
  readRecords,
  seed,
  story,
  test,
} from './support/index.ts';
import { continueAt, expectAutosaved, placeOn, readLines, recordsAfter, resume } from './support/places.ts';

const titleOf = (scene: string) => story.scenes[scene]?.title ?? scene;

function colorsIn(canvas: Locator) {
  return canvas.evaluate((picture: HTMLCanvasElement) => {
    const context = new OffscreenCanvas(32, 18).getContext('2d');
    context?.drawImage(picture, 0, 0, 32, 18);
    return new Set(new Uint32Array(context?.getImageData(0, 0, 32, 18).data.buffer ?? new ArrayBuffer())).size;
  });
}

test('Continue resumes the exact line, and closing the tab loses at most the line in hand', async ({
  page,
  context,
}) => {
  await continueAt(page, ['powerAnswers']);
  await readOn(page, 'keyboard');
  const beforeChoice = await placeOn(page);
  await choose(page, 'enterSchool');
  await readLines(page, 3);
  const place = await placeOn(page);
  expect(place.lines).toHaveLength(4);
  await expectAutosaved(page);

  await page.reload();
  await enter(page);
  await expect(button(page, 'Continue')).toHaveAccessibleDescription(titleOf('arrival'));
  await resume(page);
  expect(await placeOn(page)).toEqual(place);

  await readLines(page, 1);
  await page.close();
  const reopened = await context.newPage();
  await enter(reopened);
  await resume(reopened);
  const { lines, counters } = await placeOn(reopened);
  expect(lines.slice(0, 4)).toEqual(place.lines);
  expect(lines.length).toBeLessThanOrEqual(5);
  expect(counters).toEqual(place.counters);

  for (const _ of lines) await button(reopened, 'Back').click();
  expect(await placeOn(reopened)).toEqual(beforeChoice);
});

test('a quick save and slots show what they hold, load it, and ask before they are replaced', async ({ page }) => {
  await continueAt(page, ['luna']);
  const now = new Date('2031-03-04T05:06:07Z');
  await page.clock.setFixedTime(now);
  await readLines(page, 2);
  const saved = await placeOn(page);
  await page.keyboard.press('Control+s');
  await expect(page.getByText(`Quick save: ${titleOf('luna')}`)).toBeVisible();
  await play(page, ['inviteToLunch'], 'keyboard');
  const later = await placeOn(page);
  expect(later.counters).not.toEqual(saved.counters);

  const saves = await openSaves(page);
  expect(await placeOn(page), 'Ctrl+L loads nothing by itself').toEqual(later);
  const quick = saves.locator('[data-save="slot/quick"]');
  await expect(quick.getByRole('heading')).toHaveText(titleOf('luna'));
  await expect(quick.getByRole('listitem')).toHaveText(['Power moonlight', ...saved.counters]);
  await expect(quick.locator('time')).toHaveAttribute('datetime', now.toISOString());
  await expect.poll(() => colorsIn(quick.getByRole('img'))).toBeGreaterThan(50);

  const slots = saves.locator('[data-save^="slot/"]:not([data-save="slot/quick"])');
  await button(saves, 'Save in a new slot').click();
  await expect(saves.getByRole('status')).toHaveText(`Saved: ${titleOf('lunch')}.`);
  await button(quick, `Load quick save: ${titleOf('luna')}`).click();
  expect(await placeOn(page)).toEqual(saved);

  const question = dialogNamed(page, 'confirm');
  const answer = async (action: string, reply: string) => {
    await slots.getByRole('button', { name: action }).click();
    await expect(button(question, 'Cancel')).toBeFocused();
    await button(question, reply).click();
  };
  await openSaves(page);
  await answer('Overwrite', 'Cancel');
  await answer('Delete', 'Cancel');
  await slots.getByRole('button', { name: 'Load' }).click();
  expect(await placeOn(page)).toEqual(later);

  await openSaves(page);
  await quick.getByRole('button', { name: 'Load' }).click();
  await openSaves(page);
  await answer('Overwrite', 'Overwrite');
  await expect(saves.getByRole('status')).toHaveText(`Saved: ${titleOf('luna')}.`);
  await expect(slots.getByRole('heading')).toHaveText([titleOf('luna')]);
  await answer('Delete', 'Delete');
  await expect(saves.getByRole('status')).toHaveText(`Deleted: ${titleOf('luna')}.`);
  await expect(slots).toHaveCount(0);
  expect(Object.keys(await readRecords(page)).filter((key) => key.startsWith('slot/'))).toEqual(['slot/quick']);
});

test('a double click makes one slot, which shows its line and can be renamed', async ({ page }) => {
  await continueAt(page, ['luna']);
  const line = await panel(page).locator('.line').last().innerText();
  const saves = await openSaves(page);
  await button(saves, 'Save in a new slot').dblclick();
  await expect(saves.getByRole('status')).toContainText('Saved');
  const slot = saves.locator('[data-save^="slot/"]');
  await expect(slot).toHaveCount(1);
  expect(line).toContain((await slot.locator('.first-words').innerText()).replace(/…$/, ''));

  await slot.getByRole('button', { name: 'Rename' }).click();
  await expect(dialogNamed(page, 'rename').getByRole('textbox')).toBeFocused();
  await page.keyboard.type('<b>Before</b> lunch 1');
  await page.keyboard.press('Enter');
  await expect(saves.getByRole('status')).toHaveText('Renamed.');
  await expect(slot.getByRole('heading')).toHaveText('<b>Before</b> lunch 1');
  await expect(slot).toContainText(titleOf('luna'));
});

test('Restart story says where the run went, and Undo brings it back', async ({ page }) => {
  await continueAt(page, ['luna']);
  const place = await placeOn(page);
  await button(page, 'Restart story').click();
  await expectScene(page, 'introHouse');
  await expect(page.getByText(`Your run at “${titleOf('luna')}” is in Run history.`)).toBeVisible();
  await button(page, 'Undo').focus();
  // Its focus has to outlast a redraw, or the keyboard could not reach it.
  await page.evaluate(() => dispatchEvent(new Event('focus')));
  await expectAutosaved(page);
  await page.keyboard.press('Enter');
  expect(await placeOn(page)).toEqual(place);
  await page.keyboard.press('Escape');
  await button(page, 'Run history').click();
  await expect(dialogNamed(page, 'history')).toContainText('Nothing here yet');
});

test('an old save takes back no setting or unlock, and Run history keeps each run to read and resume @long', async ({
  page,
}) => {
  await continueAt(page, ['hollowDoor'], { textSpeed: 'scene' });
  const atTheDoor = await placeOn(page);
  await page.keyboard.press('Control+s');
  expect(await play(page, ['standWithLuna'])).toBe('ending');
  await prefer(page, { 'High contrast': true });
  await (await openSaves(page)).getByRole('button', { name: 'Load quick save' }).click();
  expect(await placeOn(page)).toEqual(atTheDoor);
  await button(page, 'Restart story').click();
  await play(page, answersTo('introRoad'));
  await button(page, 'Restart story').click();
  await expectAutosaved(page);
  await expect
    .poll(async () =>
      Object.keys(await readRecords(page))
        .join()
        .match(/history\//g),
    )
    .toHaveLength(2);

  await page.reload();
  await enter(page);
  await expect(page.locator('html')).toHaveClass(/high-contrast/);
  await expect(button(page, 'The Lost Dreamer')).toBeEnabled();
  await button(page, 'Run history').click();
  const runs = dialogNamed(page, 'history').locator('[data-save]');
  await expect(runs.getByRole('heading')).toHaveText(['introRoad', 'endingLuna'].map(titleOf));
  await expect(runs.first()).toContainText('Left unfinished');
  await expect(runs.last()).toContainText(story.scenes.endingLuna?.ending?.label ?? 'its label');
  const lastChoice = story.scenes.hollowDoor?.choices?.find(({ id }) => id === 'standWithLuna')?.label ?? 'its label';
  await expect(runs.last().getByRole('list', { name: 'Choices' }).getByRole('listitem').last()).toHaveText(lastChoice);

  await runs.last().getByRole('button', { name: 'Read' }).click();
  const transcript = dialogNamed(page, 'transcript');
  await expect(transcript).toContainText(story.scenes.introHouse?.lines[0]?.text ?? 'its first line');
  await expect(transcript).toContainText('You wrote moonlight');
  await expect(transcript.getByRole('heading').last()).toHaveText(titleOf('endingLuna'));
  await page.keyboard.press('Escape');
  await runs.first().getByRole('button', { name: 'Resume' }).click();
  await expectScene(page, 'introRoad');
});

test('Reset progress asks, offers an export, locks the books, and spares what other games have stored', async ({
  page,
}) => {
  await seed(page, { ...(await recordsAfter(['endingLuna', 'luna'], { highContrast: true })), 'slot/torn': 'torn' });
  await enter(page);
  // On itch.io every game shares one origin, and "localforage" is the name that most of them leave their database.
  const neighbour = (write: boolean) =>
    page.evaluate(async (write) => {
      const opening = indexedDB.open('localforage');
      opening.onupgradeneeded = () => opening.result.createObjectStore('records');
      await new Promise((onsuccess) => Object.assign(opening, { onsuccess }));
      const store = opening.result.transaction('records', 'readwrite').objectStore('records');
      if (write) store.put('theirs', 'settings');
      if (write) localStorage.setItem('settings', 'theirs too');
      const reading = store.get('settings');
      await new Promise((oncomplete) => Object.assign(store.transaction, { oncomplete }));
      opening.result.close();
      return [reading.result, localStorage.getItem('settings')];
    }, write);
  await neighbour(true);
  await resume(page);

  const question = dialogNamed(page, 'confirm');
  await button(await openPreferences(page), 'Reset progress').click();
  const { records } = JSON.parse(await downloadFrom(button(question, 'Export saves first')));
  expect(records.unlocks.unlocks.endings).toEqual(['endingLuna']);
  await button(question, 'Cancel').click();
  await closeDialogs(page);
  await expect(panel(page)).toBeVisible();
  await expect.poll(() => readRecords(page)).toEqual({ ...records, 'slot/torn': 'torn' });
  await toMainMenu(page);
  await expect(button(page, 'The Lost Dreamer')).toBeEnabled();
  await resume(page);

  await button(await openPreferences(page), 'Reset progress').click();
  await button(question, 'Reset everything').click();
  await expect(page.getByText('Progress reset')).toBeVisible();
  await expectScreen(page, 'menu');
  for (const name of ['Continue', 'The Lost Dreamer']) await expect(button(page, name)).toBeDisabled();
  await expect(page.locator('html')).not.toHaveClass(/high-contrast/);
  expect(await readRecords(page)).toEqual({});
  expect(await neighbour(false)).toEqual(['theirs', 'theirs too']);
});
