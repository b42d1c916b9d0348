import { afterEach, expect, test, vi } from 'vitest';
import { systemClock } from './clock.ts';
import { webSpeechVoice } from './speech.ts';

function sayLine(speaking) {
  vi.useFakeTimers();
  const page = new EventTarget();
  const spoken = [];
  vi.stubGlobal('addEventListener', page.addEventListener.bind(page));
  vi.stubGlobal('speechSynthesis', { speaking, speak: (utterance) => spoken.push(utterance), cancel: vi.fn() });
  vi.stubGlobal('SpeechSynthesisUtterance', class {});
  const [voice, onEnd] = [webSpeechVoice(systemClock), vi.fn()];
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
