/** The emotion and the effect of an English spoken line that names none. */
import type { Emotion, LineEffect } from '../../engine/vocabulary.ts';

const FEELINGS: [Emotion, RegExp][] = [
  ['afraid', /\b(afraid|scared|frightened|trembl\w+|run!)/i],
  ['angry', /\b(how dare|snaps|furious|liar|shouts)\b/i],
  ['sad', /\b(sorry|tears|cries|crying|miss (her|him|you))\b/i],
  ['happy', /\b(thank you|laughs?|grins?|smiles?|wonderful)\b/i],
  ['awed', /\b(beautiful|look at (it|that)|impossible)\b/i],
];
const TONES: [Emotion, RegExp][] = [
  ['determined', /\b(I will|we will|I promise|I won’t)\b|!/i],
  ['wary', /\b(careful|whispers?)\b|\?/i],
];
const EFFECTS: Partial<Record<Emotion, LineEffect>> = { angry: 'shake', afraid: 'darken', awed: 'sparks' };

const CLAUSE = /[^.!?;:,—…]+[.!?;:,—…]*/g;
const DENIAL = /\b(not|never|no|nobody|nothing|none|neither|without)\b|n[’']t\b/i;
/** As in "You are afraid" and "Is he scared?". An accusation or a marvel is the speaker's feeling, whoever it is about. */
const SOMEONE_ELSE = /\b(you|he|she|they)\b/i;
const ABOUT_OTHERS_TOO: Emotion[] = ['angry', 'happy', 'awed'];
/** As in "I'm afraid that we are closed". */
const REGRET = /\bafraid (that|so|not|I|we|you|it|there)\b/i;

function feels(clause: string, emotion: Emotion, words: RegExp): boolean {
  const found = words.exec(clause);
  if (!found || (emotion === 'afraid' && REGRET.test(clause))) return false;
  const before = clause.slice(0, found.index);
  return !DENIAL.test(before) && (ABOUT_OTHERS_TOO.includes(emotion) || !SOMEONE_ELSE.test(before));
}

export function emotionIn(text: string): Emotion {
  const clauses = text.match(CLAUSE) ?? [];
  const feeling = FEELINGS.find(([emotion, words]) => clauses.some((clause) => feels(clause, emotion, words)));
  return (feeling ?? TONES.find(([, words]) => words.test(text)))?.[0] ?? 'neutral';
}

/** Only when it is exclaimed: otherwise every tense scene would shake throughout. */
export function effectOf(emotion: Emotion, text: string): LineEffect | undefined {
  return text.includes('!') ? EFFECTS[emotion] : undefined;
}
