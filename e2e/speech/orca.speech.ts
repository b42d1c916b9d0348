/** What Orca says of the game in Firefox. Every word of the story that is listened for comes from the story itself. */
import { resolve } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { type Move, shownWays, specOf } from '../../src/engine/interactions/question.ts';
import { placesInView } from '../../src/engine/interactions/search.ts';
import { hasTheWords, piecesOf, wordingOf, wordText } from '../../src/engine/interactions/sentence.ts';
import { testimonyStateOf } from '../../src/engine/interactions/testimony.ts';
import { makeMove, pageOf, readUpTo } from '../../src/engine/run.ts';
import { fillText } from '../../src/engine/text.ts';
import { Language } from '../../src/systems/language.ts';
import type { Place } from '../../src/systems/reading/reader.ts';
import { phraseText } from '../../src/systems/reading/spoken-news.ts';
import { openHost } from '../engines/host.ts';
import { expectSight } from '../engines/player.ts';
import type { DrivenTab } from '../engines/webdriver.ts';
import { BRISK } from '../support/places.ts';
import { english, exportAt, story } from '../support/progress.ts';
import { preferenceRecords, type Records } from '../support/records.ts';
import { Desktop } from './desktop.ts';
import { Listener, openFirefox } from './listener.ts';

const { t } = new Language(english);
const NEXT = `${t('story.next')} push button`;

interface Fixtures {
  listener: Listener;
  enter(records?: Records): Promise<void>;
}

const test = base.extend<Fixtures, { desktop: Desktop; tab: DrivenTab }>({
  desktop: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const desktop = new Desktop();
      try {
        await desktop.open();
        await use(desktop);
      } finally {
        await desktop.close();
      }
    },
    { scope: 'worker', timeout: 120_000 },
  ],
  tab: [
    async ({ desktop }, use) => {
      const tab = await openFirefox(desktop);
      await use(tab);
      await tab.close();
    },
    { scope: 'worker', timeout: 120_000 },
  ],
  listener: async ({ desktop, tab }, use, info) => {
    const listener = new Listener(desktop, tab);
    await use(listener);
    await info.attach('speech', { body: listener.transcript });
    if (info.status !== 'passed' || process.env.SHOW_SPEECH) console.log(listener.transcript);
  },
  enter: async ({ listener }, use) => {
    const host = await openHost();
    await use((records) => listener.enter(host.url, { ...records, ...preferenceRecords(BRISK) }));
    host.stop();
  },
});

function present<Value>(value: Value | null | undefined): Value {
  if (value === undefined || value === null) throw new Error('The story no longer has what this test listens for.');
  return value;
}

function lastLineOf({ beats, state }: Pick<Place, 'beats' | 'state'>): string {
  return fillText(present(beats.at(-1)).line.text, state);
}

function asks(kind: string): (place: Place) => boolean {
  return ({ question }) => question?.kind === kind;
}

/** What the move would come to: the verdict on it in words, and the first line that it brings. */
function outcomeOf({ run, state }: Place, move: Move): { isRight: boolean; verdict: string; line: string } {
  const made = makeMove(story, run, move);
  if ('refusal' in made) throw new Error(`The move was refused: ${made.refusal}.`);
  const { spoken = '', verdict } = made.reaction ?? {};
  const line = lastLineOf(pageOf(story, made.run));
  return { isRight: verdict === 'right', verdict: phraseText(t, spoken, state), line };
}

/** Continues a saved game at that place, and hears its line. */
async function continueAt({ listener, enter }: Fixtures, ...where: Parameters<typeof exportAt>): Promise<Place> {
  const { text, place } = await exportAt(...where);
  await enter(JSON.parse(text).records);
  await listener.press('Return', lastLineOf(place));
  return place;
}

/** Continues one line short of that place, and reads on to it: most of what can be lost is lost as the page changes. */
async function readOnTo(fixtures: Fixtures, scenes: string[], isThere: (place: Place) => boolean): Promise<Place> {
  const nextPage = (place: Place): Place => ({
    ...place,
    ...pageOf(story, readUpTo(story, place.run, place.beats.length + 1)),
  });
  const place = nextPage(await continueAt(fixtures, scenes, (it) => !it.atLastLine && isThere(nextPage(it))));
  await fixtures.listener.hear(NEXT);
  await fixtures.listener.press('space', lastLineOf(place));
  return place;
}

test('an aside is one key away, and the log opens at the newest line', async ({ listener, enter }) => {
  const place = await readOnTo({ listener, enter }, ['introHouse'], ({ asides }) => asides.length > 0);
  const { aside, label } = present(place.asides[0]);
  await listener.hear(label, t('narration.asideKeys'));
  await listener.press('shift+Tab', `${label} push button`);
  const { line } = outcomeOf(place, { type: 'look', aside });
  await listener.press('Return', line, NEXT);
  expect(listener.timesHeard(line)).toBe(1);
  await listener.seek('Tab', '[data-tools] :nth-child(2)', 2, t('log.title'));
  // Orca reads a paragraph a row at a time.
  await listener.press('Return', line.split(' ').slice(0, 5).join(' '));
});

test('choices are counted, Down reads them, and a new scene adds no percentage', async ({ listener, enter }) => {
  const place = await readOnTo({ listener, enter }, ['introRoad'], (it) => asks('choices')(it) && it.atEnd);
  const ways = shownWays(present(place.question), place.state, true);
  await listener.hear(t('story.answerCount', { count: ways.length }));
  const { id = '', label = '' } = present(ways[0]).way;
  await listener.press('Down', label, 'push button');
  await listener.press('Return', outcomeOf(place, { type: 'choose', choice: id }).line, NEXT);
  expect(listener.heard).not.toContain('percent');
});

test('the field for a power is spoken, and takes letters at once', async ({ listener, enter, tab }) => {
  const place = await readOnTo({ listener, enter }, ['wandHall'], asks('input'));
  await listener.hear(fillText(present(specOf(place.question, 'input')).label, place.state), 'Focus mode');
  // In browse mode each of these is a command of Orca's.
  for (const letter of 'hail') await listener.press(letter);
  await expect.poll(() => tab.run(() => document.querySelector('input')?.value)).toBe('hail');
  await listener.press('Return', outcomeOf(place, { type: 'submit', text: 'hail' }).line);
});

test('dialogs are spoken, and so are a save, its new name and an import', async ({ listener, enter, tab }) => {
  await enter();
  await listener.press('Return', NEXT);
  await listener.press('Escape', t('pause.title'), t('pause.resume'));
  await listener.press('Escape', NEXT);
  await listener.press('ctrl+l', t('saves.title'));
  await listener.press('Return', t('saves.saved', { title: present(story.scenes.introHouse).title }));
  await listener.seek('Tab', `[aria-label^="${t('saves.rename')}"]`, 6, t('saves.rename'));
  await listener.press('Return', t('saves.nameLabel'), 'Focus mode');
  await listener.press('h');
  await listener.press('Return', `${t('saves.rename')} h push button`);
  // The file is handed over by the driver: the system's file chooser is not the game's.
  await tab.fill('//input[@type="file"]', resolve('e2e/fixtures/version-1.json'));
  await listener.hear('Imported');
});

test('a search names its things, and describes each one that is opened', async ({ listener, enter }) => {
  const place = await readOnTo({ listener, enter }, ['endingLuna', 'mmEgg'], asks('search'));
  const { things, left } = present(placesInView(story, specOf(place.question, 'search'), place.state)[0]);
  await listener.hear(t('narration.searchKeys'));
  await listener.press('space', t('search.left', { count: left }));
  const clues = things.slice(0, 2).map(({ thing }) => present(story.evidence[thing.evidence]));
  for (const [nth, { name, note = '', description = '' }] of clues.entries()) {
    await listener.press('Tab', `${name} push button`);
    await listener.press('Return', fillText(`${note} ${description}`, place.state), t('things.evidence'));
    await listener.press('Escape', `${name} push button`, t('search.left', { count: left - nth - 1 }));
  }
});

test('a sentence is read with its blanks, and each word takes two keys', async ({ listener, enter, tab }) => {
  const canBeWon = ({ question, state }: Place): boolean => {
    const sentence = specOf(question, 'sentence');
    return !!sentence && hasTheWords(sentence, state);
  };
  const place = await continueAt({ listener, enter }, ['endingLuna', 'mmEggKnown'], canBeWon);
  const { question, state } = place;
  const sentence = present(specOf(question, 'sentence'));
  const move = present(question?.ways.find(({ role }) => role === 'wins')?.move(state, ''));
  const words = present(move.type === 'say' ? move.words : undefined);
  const blanks = [...new Set(piecesOf(sentence).flatMap((piece) => ('blank' in piece ? piece.blank : [])))];
  const labelOf = (blank: string): string => fillText(present(sentence.blanks[blank]).label, state);
  const whole = fillText(wordingOf(story, sentence, words), state);

  await listener.hear(...blanks.map((blank) => t('sentence.gap', { label: labelOf(blank) })));
  for (const blank of blanks) {
    await listener.hear(t('sentence.pick', { label: labelOf(blank) }));
    const word = fillText(wordText(story, sentence, blank, present(words[blank]), words), state);
    await listener.press('Tab', word, 'Focus mode');
    const key = await tab.run((id) => document.querySelector(`[data-word="${id}"] kbd`)?.textContent, words[blank]);
    if (key) await listener.hear(t('sentence.numbered', { number: Number(key), word }));
    else await listener.seek('Right', `[data-word="${words[blank]}"]`, 30);
    await listener.press(key || 'Return', word, 'Browse mode');
    expect(listener.timesHeard(whole)).toBeLessThan(2);
  }
  await listener.hear(whole, t('sentence.ready'));
  await listener.press('Return', outcomeOf(place, move).verdict);
  await expectSight(tab, { scene: 'mmEggKnown' });
});

test.describe('a testimony', () => {
  async function begin(fixtures: Fixtures): Promise<{ place: Place; ids: string[]; evidence: string[] }> {
    const place = await continueAt(fixtures, ['crest'], asks('testimony'));
    const testimony = present(specOf(place.question, 'testimony'));
    const { round, statements, evidence } = present(testimonyStateOf(story, testimony, place.state));
    await fixtures.listener.hear(round.title, 'heading');
    for (const { statement } of statements) await fixtures.listener.press('Tab', fillText(statement.text, place.state));
    return { place, ids: statements.map(({ statement }) => statement.id), evidence };
  }

  test('gives its statements, a hint, and the answer to Press', async ({ listener, enter }) => {
    const { place, ids } = await begin({ listener, enter });
    await listener.press('Return', `${t('testimony.press')} push button`);
    await listener.seek('Tab', '.testimony-buttons :last-child', 2, t('sentence.hint'));
    await listener.press('Return', outcomeOf(place, { type: 'hint' }).verdict);
    await listener.seek('shift+Tab', '.testimony-buttons :first-child', 2, t('testimony.press'));
    await listener.press('Return', outcomeOf(place, { type: 'press', statement: present(ids.at(-1)) }).line, NEXT);
  });

  test('describes the evidence, a piece to a key, and says what showing it did', async ({ listener, enter }) => {
    const { place, ids, evidence: held } = await begin({ listener, enter });
    const moves = ids.flatMap((statement) =>
      held.map((evidence) => ({ type: 'challenge', statement, evidence }) as const),
    );
    const move = present(moves.find((it) => outcomeOf(place, it).isRight) ?? moves[0]);
    const { name, note = '' } = present(story.evidence[move.evidence]);
    await listener.seek('shift+Tab', `[data-statement="${move.statement}"]`, ids.length);
    await listener.press('Return', `${t('testimony.press')} push button`);
    await listener.press('Tab', `${t('testimony.present')} push button`);
    await listener.press('Return', t('testimony.which'));
    await listener.seek(
      'Tab',
      `[data-evidence="${move.evidence}"]`,
      held.length + 1,
      name,
      fillText(note, place.state),
    );
    await listener.press('Return', outcomeOf(place, move).verdict);
  });
});
