import { byLanguage } from '../engine/languages.ts';
import { Alarm, type Clock } from '../systems/clock.ts';
import type { Language } from '../systems/language.ts';
import type { Voice } from '../systems/reading/narration.ts';

/** Milliseconds in which a text can be read, by ear or by eye. */
const readingTime = (texts: string[]): number => 1500 + 60 * texts.join('').length;
/** A voice that still claims to speak after this many reading times is stuck. */
const PATIENCE = 4;

/** Chrome's Google voices stop after about 14 seconds of one utterance, which is some 200 characters. */
const LONGEST = 160;
/** As much as fits: up to a pause if there is one, or else to a space, or else anywhere. */
const PIECE = new RegExp(`.{1,${LONGEST}}$|.{1,${LONGEST}}[,;:—、，]|.{1,${LONGEST}}\\s|.{1,${LONGEST}}`, 'gsu');

/** Its sentences, and a long one in several pieces. */
function utterancesOf(text: string, lang: string): string[] {
  const sentences = [...new Intl.Segmenter(lang, { granularity: 'sentence' }).segment(text)];
  return sentences.flatMap(({ segment }) => segment.match(PIECE) ?? []);
}

/** iOS drops all speech, with no event, until something has been spoken inside a gesture. */
function wakeVoice(): void {
  speechSynthesis.speak(new SpeechSynthesisUtterance(''));
}

/** The player's own accent, if their browser names one: es-MX for es. */
function accentOf(locale: string): string {
  return navigator.languages.find((tag) => tag.startsWith(`${locale}-`)) ?? locale;
}

/** It always reports an end, even where the browser does not, so that nothing waits on it for ever. */
export function webSpeechVoice(clock: Clock, { t, source }: Language): Voice {
  const watch = new Alarm(clock);
  let last: SpeechSynthesisUtterance | undefined;
  const hush = (): void => {
    watch.clear();
    if (last) speechSynthesis.cancel();
    last = undefined;
  };
  return {
    hush,
    say(texts, onEnd) {
      hush();
      const end = (): void => {
        watch.clear();
        onEnd();
      };
      const check = (waited: number): void => {
        if (speechSynthesis.speaking && waited < PATIENCE) watch.set(readingTime(texts), () => check(waited + 1));
        else {
          addEventListener('click', wakeVoice, { once: true });
          end();
        }
      };
      watch.set(readingTime(texts), () => check(1));
      for (const { text, isUntranslated } of texts.flatMap(byLanguage)) {
        const lang = accentOf(isUntranslated ? source : t.locale);
        for (const piece of utterancesOf(text, lang)) {
          const utterance = Object.assign(new SpeechSynthesisUtterance(piece), { lang });
          utterance.onend = utterance.onerror = () => utterance === last && end();
          last = utterance;
          speechSynthesis.speak(utterance);
        }
      }
    },
  };
}
