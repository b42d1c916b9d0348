import { afterEach, expect, test, vi } from 'vitest';
import { compileCatalogue, loadCatalogue } from '../compiler/messages/catalogue.ts';
import { UNTRANSLATED } from '../engine/languages.ts';
import { Language } from '../systems/language.ts';
import { systemClock } from './clock.ts';
import { webSpeechVoice } from './speech.ts';

function sayLine(speaking, language = new Language(loadCatalogue())) {
  vi.useFakeTimers();
  const page = new EventTarget();
  const spoken = [];
  vi.stubGlobal('addEventListener', page.addEventListener.bind(page));
  vi.stubGlobal('speechSynthesis', { speaking, speak: (utterance) => spoken.push(utterance), cancel: vi.fn() });
  vi.stubGlobal(
    'SpeechSynthesisUtterance',
    class {
      constructor(text) {
        this.text = text;
      }
    },
  );
  vi.stubGlobal('navigator', { languages: ['es-MX', 'en-GB'] });
  const [voice, onEnd] = [webSpeechVoice(systemClock, language), vi.fn()];
  voice.say(['The letter lay on the table, where it had lain all night.'], onEnd);
  return { page, spoken, voice, onEnd };
}

afterEach(() => void vi.useRealTimers());

test('a line that the browser drops ends once it could have been read, and the next tap wakes the voice', () => {
  const { page, spoken, onEnd } = sayLine(false);
  vi.advanceTimersByTime(3000);
  expect(onEnd).not.toHaveBeenCalled();
  vi.advanceTimersByTime(3000);
  expect(onEnd).toHaveBeenCalledOnce();
  page.dispatchEvent(new Event('click'));
  expect(spoken).toHaveLength(2);
});

test('it speaks the language in the player’s accent, and what is untranslated in English', () => {
  const language = new Language(loadCatalogue(), compileCatalogue('es', {}));
  const { voice, spoken } = sayLine(true, language);
  const said = (speaker, text) => language.t('narration.spoken', { speaker, text });
  voice.say([said('Mamá', `${UNTRANSLATED}Good night.`), said(`${UNTRANSLATED}Mother`, 'Buenas noches.')], vi.fn());
  expect(spoken.slice(1).map(({ lang, text }) => `${lang} ${text.trim()}`)).toEqual([
    'es-MX Mamá:',
    'en-GB Good night.',
    'en-GB Mother',
    'es-MX : Buenas noches.',
  ]);
});

test('a long line is spoken a sentence at a time, a long sentence in pieces, and it ends after the last', () => {
  const { voice, spoken } = sayLine(true);
  const [line, onEnd] = [`It was late. ${'The stairs went up, and then down, '.repeat(12)}and stopped.`, vi.fn()];
  voice.say([line], onEnd);
  const pieces = spoken.slice(1).map(({ text }) => text);
  expect([pieces[0], pieces.join(''), pieces[1].at(-1)]).toEqual(['It was late. ', line, ',']);
  expect(Math.max(...pieces.map(({ length }) => length))).toBeLessThan(170);
  for (const utterance of spoken.slice(1)) {
    expect(onEnd).not.toHaveBeenCalled();
    utterance.onend();
  }
  expect(onEnd).toHaveBeenCalledOnce();
});

test('a slow voice is waited for, and ends once', () => {
  const { spoken, onEnd } = sayLine(true);
  vi.advanceTimersByTime(12_000);
  expect(onEnd).not.toHaveBeenCalled();
  spoken[0].onend();
  vi.runAllTimers();
  expect(onEnd).toHaveBeenCalledOnce();
});

test('a voice that never finishes is not waited for without end', () => {
  const { onEnd } = sayLine(true);
  vi.advanceTimersByTime(30_000);
  expect(onEnd).toHaveBeenCalledOnce();
});

test('a line that is hushed reports no end', () => {
  const { voice, onEnd } = sayLine(false);
  voice.hush();
  vi.runAllTimers();
  expect(onEnd).not.toHaveBeenCalled();
});
