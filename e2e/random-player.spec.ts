import { expect, play, story, test } from './support/index.ts';
import { enterWithRecords, openStory, seedPlayer, WHOLE_SCENES } from './support/story-page.ts';

const SEED = Number(process.env.E2E_SEED ?? 211);
const ROUNDS = 50;
const ACTIONS_PER_ROUND = 100;
/** Keys whose effect is the browser's own, which a key event made by script does not have. */
const REAL_KEYS = ['Tab', 'Space', 'Shift+Tab', 'Enter', 'Escape', 'ArrowRight', 'x'];

/** Runs in the page, since a round trip for each action would take minutes. */
function installPlayer(seed) {
  const KEYS = [
    ...' 1234blascmqethp+-0',
    'Enter',
    'Escape',
    'ArrowUp',
    'ArrowDown',
    'ArrowLeft',
    'ArrowRight',
    'PageUp',
    'PageDown',
    'Home',
    'End',
  ];
  const TEXTS = ['', ' ', 'frost', '<b>{wand}</b>', '🔥'.repeat(40), 'ضوء', '{"records":1}'];
  const WAYS_ON = [
    '.actions button',
    '[data-puzzle]',
    '[data-search] button',
    '[data-things] button',
    '[data-close-up] button',
    '[data-testimony] button',
    '[data-evidence]',
    '[data-blank]',
    '[data-word]',
    '.sentence-buttons button',
  ]
    .map((selector) => `${selector}:not([aria-disabled=true], [inert] *)`)
    .join();
  // The player may have changed the language.
  const HOME = ['Main menu', 'Menú principal'];
  const LEAVE = ['Leave it', 'Dejarlo'];
  const RESET = ['Reset everything', 'Borrar todo'];
  const seen = new Set();
  const scenes = new Set();
  const trail = [];
  const timesUsed = new Map();
  let state = seed;

  const random = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
  const pick = (options) => options[Math.floor(random() * options.length)];
  const layer = () => [...document.querySelectorAll('main, dialog')].at(-1);
  const shown = (selector) => [...layer().querySelectorAll(selector)].filter((it) => it.checkVisibility());
  const nameOf = (control) =>
    control.ariaLabel ?? (control.textContent.trim().slice(0, 24) || control.id || control.name);

  function pressKey(key, ctrlKey = false) {
    trail.push(`${ctrlKey ? 'Ctrl+' : ''}[${key}]`);
    const target = document.activeElement;
    const init = { key, ctrlKey, repeat: random() < 0.1, bubbles: true, cancelable: true };
    const isLeftToBrowser = target.dispatchEvent(new KeyboardEvent('keydown', init));
    if (isLeftToBrowser && (key === ' ' || key === 'Enter') && target.matches('button')) target.click();
  }

  function use(control) {
    trail.push(nameOf(control));
    timesUsed.set(nameOf(control), (timesUsed.get(nameOf(control)) ?? 0) + 1);
    control.focus({ preventScroll: true });
    if (control.matches('select')) control.value = pick([...control.options]).value;
    else if (control.matches('[type=range]')) control.value = random() * 200;
    else if (control.matches('textarea, [type=text]')) control.value = pick(TEXTS);
    else return control.click();
    for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, { bubbles: true }));
  }

  /** The least used of a few, so that the player gets into every corner. */
  function useAnyControl(mayReset) {
    const controls = shown('button, select, textarea, input:not([type=file])').filter(
      // Moving pictures would take most of the test's time, and a reset locks the books that it should visit.
      (control) => control.name !== 'reducedMotion' && (mayReset || !RESET.includes(nameOf(control))),
    );
    const uses = (control) => timesUsed.get(nameOf(control)) ?? 0;
    use([pick(controls), pick(controls)].sort((a, b) => uses(a) - uses(b))[0]);
  }

  function act(mayReset) {
    const roll = random();
    // A puzzle is left seldom, by any control, or nothing in it would be tried.
    const waysOn = shown(WAYS_ON).filter((control) => !LEAVE.includes(nameOf(control)));
    if (waysOn.length > 0 && roll < 0.75) use(pick([...waysOn, ...shown('.actions input, [data-aside]')]));
    else if (!layer().matches('.menu') && waysOn.length === 0 && roll < 0.15) pressKey('Escape');
    else if (random() < 0.5) useAnyControl(mayReset);
    else if (random() < 0.04) pressKey(pick(['s', 'l']), true);
    else pressKey(pick(KEYS));
  }

  function fault() {
    const top = layer();
    const { screen } = document.body.dataset;
    if (document.querySelectorAll('main').length !== 1 || !document.querySelector(`main.${screen}`))
      return 'Wrong screen';
    if (document.querySelector('dialog:not(:modal)')) return 'A dialog is not modal';
    if (!top.contains(document.activeElement) && !document.activeElement.closest('.warning'))
      return 'The focus is lost';
    if (top.matches('.story') && shown(WAYS_ON).length === 0) return 'The story has no way on';
    if (/\bundefined\b|\bNaN\b|\[object /.test(top.textContent)) return 'A value is missing from the text';
    if (scrollX || scrollY) return 'The page has scrolled';
  }

  async function check() {
    // The overlay is drawn in a microtask. Timers, storage and the canvas get their turn every few actions.
    await (trail.length % 10 === 0 ? scheduler.postTask(() => undefined) : undefined);
    while (document.querySelector('[data-fetching]')) await scheduler.postTask(() => undefined, { delay: 20 });
    const found = fault();
    if (found) throw new Error(`${found} after: ${trail.slice(-12).join(' > ')}`);
    seen.add(layer().dataset.dialog ?? document.body.dataset.screen);
    seen.add(document.body.dataset.view ?? document.querySelector('[data-scene]')?.dataset.waiting);
    if (document.querySelector('[data-puzzle]')) seen.add('offer');
    scenes.add(document.querySelector('[data-scene]')?.dataset.scene);
  }

  window.playAtRandom = async (actions, mayReset) => {
    for (let count = 0; count < actions; count++) {
      act(mayReset);
      await check();
    }
    return { seen: [...seen], scenes: [...scenes].filter(Boolean) };
  };

  /** From anywhere, Esc leads home; from there the player sets out by each of the menu's buttons in turn. */
  window.setOutAgain = async (trip) => {
    for (let step = 0; !layer().matches('.menu'); step++) {
      if (step > 30) throw new Error(`Stuck after: ${trail.slice(-45).join(' > ')}`);
      const home = shown('button').find((control) => HOME.includes(nameOf(control)));
      if (home) use(home);
      else pressKey('Escape');
      await check();
    }
    const entries = shown('nav button');
    use(entries[trip % entries.length]);
    await check();
  };
}

test.use({ reducedMotion: 'reduce', viewport: { width: 980, height: 760 } });

test(`a random player (seed ${SEED}) meets no error and no stuck screen in 5,000 actions @long @promise`, async ({
  page,
}) => {
  test.setTimeout(600_000);
  await seedPlayer(page, WHOLE_SCENES, 'endingLuna', 'endingWakes', 'ldCountOne', 'mmEggSentence');
  await enterWithRecords(page);
  await page.evaluate(installPlayer, SEED);
  let visited = {};
  for (let round = 1; round <= ROUNDS; round++) {
    visited = await page.evaluate((args) => playAtRandom(...args), [ACTIONS_PER_ROUND, round > 0.9 * ROUNDS]);
    const key = REAL_KEYS[round % REAL_KEYS.length];
    await page.keyboard.press(key);
    // Tab may leave the page, as it should, and comes back in at the other end.
    if (key.endsWith('Tab') && !(await page.locator(':focus').count())) await page.keyboard.press(key);
    if (round % 2 === 0) await page.evaluate((trip) => setOutAgain(trip), round / 2);
  }
  const places = 'menu story gallery flowchart pause saves log casebook preferences achievements history credits';
  expect(visited.seen).toEqual(expect.arrayContaining(places.split(' ')));
  expect(visited.seen).toContain('offer');
  expect(visited.scenes.length).toBeGreaterThan(15);
  expect(visited.scenes.map((id) => story.scenes[id].book)).toContain('mistakes-were-made');
});

for (const [scene, puzzle, places] of [
  ['introGates', 'trunk', ['notebook', 'search']],
  ['crest', 'frost', ['testimony']],
]) {
  test(`a random player (seed ${SEED}) is not stuck in a ${places.join(' or a ')} @long @promise`, async ({ page }) => {
    await openStory(page, WHOLE_SCENES, scene);
    await play(page, [puzzle], 'keyboard');
    await page.evaluate(installPlayer, SEED);
    const { seen } = await page.evaluate((actions) => playAtRandom(actions, false), 3 * ACTIONS_PER_ROUND);
    expect(seen).toEqual(expect.arrayContaining(places));
  });
}
