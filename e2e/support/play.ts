/** Plays the game as a player does, by the hooks of the page alone. */
import { expect, type Frame, type Locator, type Page } from '@playwright/test';
import type { Waiting } from '../../src/systems/reading/reader.ts';
import type { Screen } from '../../src/systems/router.ts';

/** The game's document: a tab, or a frame in one. */
export type View = Page | Frame;
/** Touch needs `test.use({ hasTouch: true })`. */
export type Hand = 'mouse' | 'touch' | 'keyboard';

function pageOf(view: View): Page {
  return 'page' in view ? view.page() : view;
}

function press(target: Locator, by: Hand, position?: { x: number; y: number }): Promise<void> {
  return by === 'touch' ? target.tap({ position }) : target.click({ position });
}

export function button(within: View | Locator, name: string): Locator {
  return within.getByRole('button', { name, exact: true });
}

export function panel(view: View): Locator {
  return view.locator('[data-scene]');
}

export function expectScreen(view: View, screen: Screen): Promise<void> {
  return expect(view.locator('body')).toHaveAttribute('data-screen', screen);
}

export function expectScene(view: View, id: string): Promise<void> {
  return expect(panel(view)).toHaveAttribute('data-scene', id);
}

/** From the disclaimer to the main menu. A tab that is still blank goes to the game first. */
export async function enter(view: View, by: Hand = 'mouse'): Promise<void> {
  if (view.url() === 'about:blank') await view.goto('./');
  await expectScreen(view, 'disclaimer');
  await (by === 'keyboard' ? pageOf(view).keyboard.press('Space') : press(button(view, 'Enter'), by));
  await expectScreen(view, 'menu');
}

/** Reads until the story asks something or ends, and says which. */
export async function readOn(view: View, by: Hand = 'mouse'): Promise<Waiting> {
  // A last line can finish typing by itself and take Next away; a click on the title then does nothing.
  const next = button(panel(view), 'Next').or(panel(view).locator('h2')).last();
  for (;;) {
    const waiting = (await panel(view).getAttribute('data-waiting')) as Waiting;
    if (waiting !== 'typing' && waiting !== 'line') return waiting;
    await (by === 'keyboard' ? pageOf(view).keyboard.press('Space') : press(next, by));
  }
}

let choicesMade = 0;

/** Takes a choice, or presents a piece of evidence, that is on the screen. */
export async function choose(view: View, id: string, by: Hand = 'mouse'): Promise<void> {
  const target = panel(view).locator(`[data-choice="${id}"], [data-evidence="${id}"]`);
  // Away from where Next was, and from the last choice: a quick click on the same spot is half of a double click.
  if (by !== 'keyboard') return press(target, by, { x: 10 + 30 * (choicesMade++ % 2), y: 18 });
  const place = await target.evaluate((chosen) =>
    [...document.querySelectorAll('[data-choice], [data-evidence]')].indexOf(chosen),
  );
  const { keyboard } = pageOf(view);
  if (place < 9) return keyboard.press(String(place + 1));
  for (let step = 0; step <= place; step++) await keyboard.press('ArrowDown');
  await keyboard.press('Enter');
}

/** Types into the story's text field, which has the focus, over whatever it holds, and submits. */
export async function typeAnswer(view: View, text: string): Promise<void> {
  await expect(panel(view).getByRole('textbox')).toBeFocused();
  const { keyboard } = pageOf(view);
  await keyboard.press('ControlOrMeta+A');
  await keyboard.press('Backspace');
  await keyboard.type(text);
  await keyboard.press('Enter');
}

/** Gives each answer in turn (a choice id, an evidence id or the text to type), then reads on to the next question. */
export async function play(view: View, answers: string[], by: Hand = 'mouse'): Promise<Waiting> {
  for (const answer of answers) {
    await ((await readOn(view, by)) === 'input' ? typeAnswer(view, answer) : choose(view, answer, by));
  }
  return readOn(view, by);
}
