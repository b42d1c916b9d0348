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

type Offered = 'aside' | 'puzzle' | 'found';

/** Closes whatever lies open in a search. */
async function putDown(view: View): Promise<void> {
  while (await view.locator('[data-close-up][data-shown]').count()) await pageOf(view).keyboard.press('Escape');
}

/** Opens a thing in the place in view, going through those that hold more to reach it. */
async function openWithin(view: View, id: string, within: string): Promise<boolean> {
  const things = view.locator(`${within} [data-aside]`);
  const open = (name: string): Promise<void> => view.locator(`${within} [data-aside="${name}"]`).press('Enter');
  const all = await things.evaluateAll((found) =>
    found.map((it) => [it.getAttribute('data-aside') ?? '', it.getAttribute('aria-description')]),
  );
  if (all.some(([name]) => name === id)) return open(id).then(() => true);
  for (const [name] of all.filter(([, state]) => state?.includes('more'))) {
    await open(name ?? '');
    if (await openWithin(view, id, '[data-close-up][data-shown]')) return true;
    await pageOf(view).keyboard.press('Escape');
  }
  return false;
}

/** Finds a thing in the search that is open, in any of its places. False if it has none of that id within reach. */
export async function findThing(view: View, id: string): Promise<boolean> {
  await putDown(view);
  if (await openWithin(view, id, '[data-things]')) return true;
  for (const place of await view.getByRole('group', { name: 'Places' }).getByRole('button').all()) {
    await place.press('Enter');
    if (await openWithin(view, id, '[data-things]')) return true;
  }
  return false;
}

export async function leaveSearch(view: View): Promise<void> {
  await putDown(view);
  await view.locator('[data-search] button').last().press('Enter');
}

/** Reads until the story asks something or ends, and says which; or until what is named is on offer, or found. */
async function readUntil(view: View, by: Hand, wanted?: string): Promise<Waiting | Offered> {
  // A last line can finish typing by itself and take Next away; a click on the title then does nothing.
  const next = button(panel(view), 'Next').or(panel(view).locator('h2')).last();
  for (;;) {
    const waiting = await panel(view).evaluate((scene, id) => {
      // No named function here: under tsx it would call a helper that the page lacks.
      const offered = ['aside', 'puzzle'].find((hook) =>
        [...document.querySelectorAll<HTMLElement>(`[data-${hook}]`)].some((it) => it.dataset[hook] === id),
      );
      if (document.body.dataset.view === 'search') return 'search';
      if (scene.querySelector('[data-fetching]')) return 'fetching';
      return (offered ?? scene.dataset.waiting) as Waiting | Offered;
    }, wanted);
    if (waiting === 'search') {
      if (wanted && (await findThing(view, wanted))) return 'found';
      await leaveSearch(view);
    } else if (waiting === 'typing' || waiting === 'line')
      await (by === 'keyboard' ? pageOf(view).keyboard.press('Space') : press(next, by));
    else if (waiting !== 'fetching') return waiting;
  }
}

/** Reads until the story asks something or ends, and says which. */
export async function readOn(view: View, by: Hand = 'mouse'): Promise<Waiting> {
  return (await readUntil(view, by)) as Waiting;
}

let choicesMade = 0;

/** Takes a choice, or presents a piece of evidence, that is on the screen or just past an offered puzzle. */
export async function choose(view: View, id: string, by: Hand = 'mouse'): Promise<void> {
  const target = panel(view).locator(`[data-choice="${id}"], [data-evidence="${id}"]`);
  if (await view.locator('[data-puzzle]').count()) await readOn(view, 'keyboard');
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

/** Opens an aside that is on offer. Its lines are left to be read. */
export async function look(view: View, id: string, by: Hand = 'mouse'): Promise<void> {
  const target = view.locator(`[data-aside="${id}"]`);
  // A narrow notebook keeps them on its other page.
  if (by !== 'keyboard' && !(await target.isVisible())) await press(button(view, 'Clues'), by);
  if (by !== 'keyboard') return press(target, by);
  const { keyboard } = pageOf(view);
  const count = await view.locator('[data-aside]').count();
  const hasFocus = (): Promise<boolean> => target.evaluate((aside) => aside === document.activeElement);
  for (let step = 0; step <= count && !(await hasFocus()); step++) await keyboard.press('e');
  await keyboard.press('Enter');
}

/** Writes words into the sentence, given like "who=wMira+did=wHid". */
export async function fill(view: View, words: string, by: Hand = 'mouse'): Promise<void> {
  const { keyboard } = pageOf(view);
  for (const [blankId, wordId] of words.split('+').map((pair) => pair.split('='))) {
    const blank = panel(view).locator(`[data-blank="${blankId}"]`);
    const word = panel(view).locator(`[data-word="${wordId}"]`);
    if (by === 'keyboard') {
      while ((await blank.getAttribute('aria-pressed')) !== 'true') await keyboard.press('ArrowRight');
      const [key] = await word.locator('kbd').allTextContents();
      await (key ? keyboard.press(key) : word.press('Enter'));
    } else for (const target of [blank, word]) await press(target, by);
  }
}

/** Fills the sentence and says it. "hint" and "leave" press those buttons. */
export async function say(view: View, words: string, by: Hand = 'mouse'): Promise<void> {
  const name = { hint: 'Hint', leave: 'Leave it' }[words];
  if (!name) await fill(view, words, by);
  const target = button(panel(view), name ?? 'Say it');
  if (by !== 'keyboard') return press(target, by, { x: 10 + 30 * (choicesMade++ % 2), y: 18 });
  await (words === 'leave' ? target.press('Enter') : pageOf(view).keyboard.press(name ? 'h' : 'Enter'));
}

/** Presses a statement, given as "s1", or presents evidence against one, as "s1+scarf". "hint" and "leave" are as for `say`. */
export async function examine(view: View, move: string, by: Hand = 'mouse'): Promise<void> {
  if (move === 'hint' || move === 'leave') return say(view, move, by);
  const [statement, evidence] = move.split('+');
  const targets = [
    panel(view).locator(`[data-statement="${statement}"]`),
    button(panel(view), evidence ? 'Present' : 'Press'),
  ];
  if (evidence) targets.push(panel(view).locator(`[data-evidence="${evidence}"]`));
  for (const target of targets) await (by === 'keyboard' ? target.press('Enter') : press(target, by));
}

async function answerSentence(view: View, answer: string, by: Hand): Promise<void> {
  if (/=|^(hint|leave)$/.test(answer)) return say(view, answer, by);
  await button(panel(view), 'Look around').press('Enter');
  expect(await findThing(view, answer), `${answer} is in the search`).toBe(true);
}

/**
 * Gives each answer in turn, then reads on to the next question. An answer is the id of a choice, a reply's option,
 * an aside, a thing to find, an offered puzzle or a piece of evidence; the text to type; or what `say` or `examine` takes.
 */
export async function play(view: View, answers: string[], by: Hand = 'mouse'): Promise<Waiting> {
  for (const answer of answers) {
    const waiting = await readUntil(view, by, answer);
    if (waiting === 'input') await typeAnswer(view, answer);
    else if (waiting === 'puzzle') await view.locator('[data-puzzle]').press('Enter');
    else if (waiting === 'aside') await look(view, answer, by);
    else if (waiting === 'sentence') await answerSentence(view, answer, by);
    else if (waiting === 'testimony') await examine(view, answer, by);
    else if (waiting !== 'found') await choose(view, answer, by);
  }
  return readOn(view, by);
}
