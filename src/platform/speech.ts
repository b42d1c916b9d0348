import type { Voice } from '../systems/reading/narration.ts';

export function webSpeechVoice(): Voice {
  let last: SpeechSynthesisUtterance | undefined;
  const hush = (): void => {
    if (last) speechSynthesis.cancel();
    last = undefined;
  };
  return {
    hush,
    say(texts, onEnd) {
      hush();
      for (const text of texts) {
        const utterance = Object.assign(new SpeechSynthesisUtterance(text), { lang: 'en-US' });
        utterance.onend = utterance.onerror = () => utterance === last && onEnd();
        last = utterance;
        speechSynthesis.speak(utterance);
      }
    },
  };
}
