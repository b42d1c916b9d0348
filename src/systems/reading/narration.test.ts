import { afterEach, expect, test, vi } from 'vitest';
import { loadCatalogue } from '../../compiler/messages/catalogue.ts';
import { webSpeechVoice } from '../../platform/speech.ts';
import { leaveFor, loadSave } from '../commands.ts';
import { Language } from '../language.ts';
import { readOnward, tabAt } from '../testing/player.ts';
import { steppedClock } from '../testing/stepped-clock.ts';
import { TO } from '../testing/tale.ts';
import { readAloud } from './narration.ts';

async function listening(answers, settings) {
  const game = await tabAt(answers, { readAloud: true, textSpeed: 'instant', ...settings });
  const voice = {
    said: [],
    saying: null,
    say(texts, end) {
      Object.assign(voice, { saying: texts, end });
      voice.said.push(...texts);
    },
    hush: () => Object.assign(voice, { saying: null }),
  };
  readAloud(game, voice);
  return { game, voice };
}

afterEach(() => vi.unstubAllGlobals());

test.each(['normal', 'scene'])('at %s speed says the title, each line once, then the choices', async (textSpeed) => {
  const { game, voice } = await listening(TO.hall, { textSpeed });
  game.settings.change({ musicVolume: 10 });
  readOnward(game);
  const find = 'New evidence: A thing.';
  expect(voice.said.filter((text) => text === find)).toHaveLength(1);
  expect(voice.said.filter((text) => text !== find)).toEqual([
    'The Hall.',
    'Ada: So it is fire.',
    'A key lies on the floor.',
    'There are two ways on, and a third that is barred to all but the very lucky.',
    '1. Choose dare.',
    '2. Choose argue.',
    '3. Choose bar. Closed: More luck.',
  ]);
});

test.each([
  [['enter'], 'Name it.'],
  [TO.court, 'Prove it.'],
  [TO.won, 'Won'],
])('after %j ends with "%s"', async (answers, prompt) => {
  const { game, voice } = await listening(answers);
  readOnward(game);
  expect(voice.said.at(-1)).toBe(prompt);
});

test('after a load says where the story is', async () => {
  const { game, voice } = await listening(TO.hall);
  game.reader.advance();
  loadSave(game, game.saves.resumable());
  expect(voice.saying).toEqual(['The Hall.', 'A key lies on the floor.']);
});

test.each([
  ['switched off', (game) => game.settings.change({ readAloud: false })],
  ['under a dialog', (game) => game.dialogs.open('pause')],
  ['skipping', (game) => game.pacing.toggle('skip')],
  ['at the menu', (game) => leaveFor(game, 'menu')],
  ['at the end of the line', (_, voice) => voice.hush().end()],
])('is silent %s', async (_, silence) => {
  const { game, voice } = await listening(TO.hall);
  expect(game.speaking.value).toBe(true);
  silence(game, voice);
  expect([voice.saying, game.speaking.value]).toEqual([null, false]);
});

test("the browser's voice reports the end of its last text only, and none for speech that was replaced", () => {
  const [spoken, cancel, first, second] = [[], vi.fn(), vi.fn(), vi.fn()];
  vi.stubGlobal('speechSynthesis', { speak: (utterance) => spoken.push(utterance), cancel });
  vi.stubGlobal('SpeechSynthesisUtterance', class {});
  vi.stubGlobal('navigator', { languages: [] });
  const voice = webSpeechVoice(steppedClock(), new Language(loadCatalogue()));
  voice.say(['One.'], first);
  voice.say(['Two.', 'Three.'], second);
  spoken[0].onerror();
  spoken[1].onend();
  expect([cancel, first, second].map(({ mock }) => mock.calls.length)).toEqual([1, 0, 0]);
  spoken[2].onend();
  expect(second).toHaveBeenCalledOnce();
});
