/** What the picture and the notice show, in words: for Read aloud and for a screen reader. */
import { standingsIn } from '../../engine/board.ts';
import type { Phrase } from '../../engine/interactions/question.ts';
import { lookUp } from '../../engine/story.ts';
import { fillText, type TextValues } from '../../engine/text.ts';
import type { Uses } from '../game.ts';
import type { Translate } from '../language.ts';
import { findsAt, stateBeforeTurn } from './news.ts';
import type { Place } from './reader.ts';

type Needs = Uses<'story' | 't'>;

export function phraseText(t: Translate, phrase: Phrase, values: TextValues): string {
  if (typeof phrase === 'string') return fillText(phrase, values);
  if (Array.isArray(phrase)) return phrase.map((part) => phraseText(t, part, values)).join('');
  return t(phrase.message, phrase.values);
}

/** What the player's last move came to. */
export function outcomeTexts({ t }: Uses<'t'>, { made, state }: Place): string[] {
  const spoken = made?.reaction?.spoken;
  return spoken ? [phraseText(t, spoken, state)] : [];
}

function findTexts({ story, t }: Needs, place: Place): string[] {
  const { evidence, items, words } = findsAt(place);
  const lists: [heading: string, names: string[]][] = [
    [t('things.evidence'), evidence.flatMap((id) => lookUp(story.evidence, id)?.name ?? [])],
    [t('things.items'), items.flatMap((id) => lookUp(story.items, id)?.name ?? [])],
    [t('things.words', { count: words.length }), words.flatMap((id) => lookUp(story.words, id)?.text ?? [])],
  ];
  return lists.flatMap(([heading, names]) =>
    names.length > 0 ? t('things.found', { heading, names: t.list(names) }) : [],
  );
}

function boardTexts({ story, t }: Needs, place: Place): string[] {
  const told = (state: Place['state']): string[] =>
    standingsIn(story, place.run.book, state).map(({ label, texts }) =>
      t('story.standing', { label, value: t.list(texts) }),
    );
  const before = told(stateBeforeTurn(place));
  return told(place.state).filter((text) => !before.includes(text));
}

export function newAsides({ asides, beats, carried, cause }: Place): Place['asides'] {
  const earlier = cause === 'load' ? [] : beats.slice(0, carried).flatMap((beat) => beat.asides);
  return asides.filter((aside) => !earlier.includes(aside));
}

/** Each aside is named once, as it is first offered. */
function asideTexts({ t }: Needs, place: Place): string[] {
  const labels = newAsides(place).map(({ label }) => label);
  return labels.length > 0 ? [t('asides.offered', { labels: t.list(labels) })] : [];
}

/** What has been found, what has changed on the board, and what can now be looked at. */
export function newsTexts(game: Needs, place: Place): string[] {
  const texts = [findTexts, boardTexts, asideTexts].flatMap((tell) => tell(game, place));
  return texts.map((text) => fillText(text, place.state));
}

/** What is spoken for the current question. It is not repeated after a move that brought no line. */
export function questionTexts(t: Translate, place: Place): string[] {
  const { question, state, made } = place;
  if (!question?.speak) return question?.texts.slice(0, 1).map((text) => fillText(text, state)) ?? [];
  const wasHeard = made?.on.question?.field === question.field && made.on.beats.length === place.beats.length;
  return wasHeard ? [] : question.speak(state).map((phrase) => phraseText(t, phrase, state));
}
