/** Plays the built game in Chromium and keeps its export as the fixture of the present format. See docs/saves.md. */
import { writeFileSync } from 'node:fs';
import { FORMAT_VERSION } from '../../src/systems/storage/records.ts';
import { closeDialogs, dialogNamed, downloadFrom, openSaves, prefer, toMainMenu } from '../support/dialogs.ts';
import {
  answersTo,
  button,
  enter,
  expect,
  fill,
  findThing,
  leaveSearch,
  panel,
  play,
  readOn,
  say,
  test,
} from '../support/index.ts';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

test(`makes the fixture of version ${FORMAT_VERSION}`, async ({ page, browser }) => {
  await enter(page);
  await prefer(page, { 'Text speed': 'Whole scene', 'Music volume': 40 });
  await button(page, 'New story').click();
  // An offered puzzle that is left and opened again, with its search; then a testimony, with a miss and a hint.
  const trunk = ['trunk', 'leave', 'trunk', 'lookBarrow', 'who=wPorter+what=wBarrow'];
  const frost = ['frost', 'fr2', 'fr2+pencilNote', 'hint', 'fr2+scratchedStar'];
  await play(
    page,
    ['openLetter', 'climbHill', ...trunk, 'followLuna', 'ice', 'enterSchool', 'studyCrest', ...frost],
    'keyboard',
  );
  await button(page, 'Restart story').click();
  await play(page, answersTo('endingLuna', [], 'étoile fire 🔥👩‍🚀'), 'keyboard');
  await button(page, 'Play again with a different path').click();
  // The abandoned run has a half-typed power.
  const toTheEnd = answersTo('endingLuna', [], 'typed');
  await play(page, toTheEnd.slice(0, toTheEnd.indexOf('typed')), 'keyboard');
  expect(await readOn(page, 'keyboard')).toBe('input');
  await panel(page).getByRole('textbox').fill('moon 🌙 li');
  await button(page, 'Restart story').click();
  await toMainMenu(page);

  await button(page, 'Mistakes Were Made').click();
  await play(page, answersTo('mmEggSentence', ['endingLuna']), 'keyboard');
  await button(page, 'Look around').click();
  for (const thing of ['lookNeat', 'lookWindow', 'lookDoodles']) expect(await findThing(page, thing)).toBe(true);
  await leaveSearch(page);
  await say(page, 'who=mmWMira+what=mmWBirds+did=mmWTook+whose=mmWNoll');
  expect(await readOn(page, 'keyboard')).toBe('sentence');
  // A word written and not yet said is saved as a draft.
  await fill(page, 'who=mmWNoll');
  const saves = await openSaves(page);
  await button(saves, 'Save in a new slot').click();
  await saves.getByRole('button', { name: 'Rename' }).click();
  await dialogNamed(page, 'rename').getByRole('textbox').fill('Who dropped it? 🥚');
  await page.keyboard.press('Enter');
  await expect(saves.getByRole('status')).toHaveText('Renamed.');
  await closeDialogs(page);

  await prefer(page, { 'Text speed': 'Instant' });
  await page.keyboard.press('Control+s');
  await openSaves(page);
  await saves.getByRole('button', { name: 'Load save' }).click();

  const exported = await downloadFrom(button(await openSaves(page), 'Export saves'));
  for (const word of ['drafts', 'open', 'leave', 'lookBarrow', 'press', 'challenge', 'hint'])
    expect(exported).toContain(`"${word}"`);
  // A fixture is never replaced: it stands for what players have.
  writeFileSync(new URL(`../fixtures/version-${FORMAT_VERSION}.json`, import.meta.url), exported, { flag: 'wx' });
  console.log(`Made in Chromium ${browser.version()}.`);
});
