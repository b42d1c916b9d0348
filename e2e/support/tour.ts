import type { Page } from '@playwright/test';
import type { Dialog } from '../../src/systems/dialogs.ts';
import { closeDialogs, importFile } from './dialogs.ts';

type Step = (page: Page) => Promise<unknown>;

const click =
  (selector: string): Step =>
  (page) =>
    page.locator(selector).first().click();
const key =
  (name: string): Step =>
  (page) =>
    page.keyboard.press(name);
const inTurn =
  (...steps: Step[]): Step =>
  async (page) => {
    for (const step of steps) await step(page);
  };

/** The one that covers a reset is gone before it can be looked at. */
type Lasting = Exclude<Dialog['name'], 'resetting' | 'board'>;

/** How each dialog is reached from the one above it. A new dialog does not compile until it is listed here. */
export function dialogTour(worded: (english: string) => string | RegExp = String): Record<Lasting, Step> {
  const press =
    (name: string): Step =>
    (page) =>
      page
        .getByRole('button', { name: worded(name) })
        .last()
        .click();
  return {
    credits: press('Credits'),
    achievements: inTurn(closeDialogs, press('Achievements')),
    history: inTurn(closeDialogs, press('Run history')),
    transcript: press('Read the transcript'),
    musicRoom: inTurn(closeDialogs, press('Gallery'), press('Music room')),
    frame: inTurn(closeDialogs, click('[data-frame][data-locked="false"]')),
    star: inTurn(closeDialogs, key('Escape'), press('Flowchart'), (page) =>
      page.locator('[data-node]:focus').press('Enter'),
    ),
    log: inTurn(press('Play from here'), press('Log')),
    casebook: inTurn(closeDialogs, press('Casebook')),
    // The scene may have a field, which would take the letter.
    picture: inTurn(closeDialogs, (page) => page.locator('.story button').last().press('h')),
    pause: inTurn(closeDialogs, key('Escape')),
    saves: inTurn(press('Save and load'), press('Save in a new slot'), (page) => importFile(page, 'A shopping list')),
    rename: press('Rename'),
    saveText: inTurn(key('Escape'), press('Export or import as text'), press('Copy my saves')),
    preferences: inTurn(closeDialogs, key('Escape'), press('Preferences')),
    controls: press('Controls'),
    confirm: inTurn(key('Escape'), press('Reset progress')),
  };
}
