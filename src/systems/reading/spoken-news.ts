/** What the picture and the notice show, in words: for Read aloud and for a screen reader. */
import { standingsIn } from '../../engine/board.ts';
import { hasTheWords, piecesOf } from '../../engine/interactions/sentence.ts';
import { lookUp } from '../../engine/story.ts';
import { fillText } from '../../engine/text.ts';
import type { Uses } from '../game.ts';
import type { Translate } from '../language.ts';
import { hintsOn, triesOn } from './draft.ts';
import { findsAt, presentedAt, stateBeforeTurn, truthAt } from './news.ts';
import type { Place } from './reader.ts';

type Needs = Uses<'story' | 't'>;

/** What the player's last move came to. */
export function outcomeTexts({ story, t }: Needs, place: Place): string[] {
  const { scene, made, state } = place;
  const truth = truthAt(place);
  if (truth) return [t('sentence.trueSpoken', { sentence: truth })];
  const presented = presentedAt(place);
  if (presented) {
    const verdict = t(presented.accepted ? 'things.accepted' : 'things.rejected');
    return [t('things.presented', { name: lookUp(story.evidence, presented.id)?.name ?? '', verdict })];
  }
  if (!scene.sentence) return [];
  if (made?.move.type === 'hint')
    return hintsOn(place, scene.sentence)
      .slice(-1)
      .map((it) => fillText(it, state.variables));
  const tried = made?.move.type === 'say' && triesOn(place, scene.sentence).at(-1);
  return tried ? [t(tried.close ? 'sentence.closeMeans' : 'sentence.notThatMeans')] : [];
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

/** Each aside is named once, as it is first offered. */
function asideTexts({ t }: Needs, { asides, beats, carried, cause }: Place): string[] {
  const earlier = cause === 'load' ? [] : beats.slice(0, carried).flatMap((beat) => beat.asides);
  const labels = asides.filter((aside) => !earlier.includes(aside)).map(({ label }) => label);
  return labels.length > 0 ? [t('asides.offered', { labels: t.list(labels) })] : [];
}

/** What has been found, what has changed on the board, and what can now be looked at. */
export function newsTexts(game: Needs, place: Place): string[] {
  const texts = [findTexts, boardTexts, asideTexts].flatMap((tell) => tell(game, place));
  return texts.map((text) => fillText(text, place.state.variables));
}

/** The sentence with its blanks named. It is not repeated after each try or hint. */
export function sentenceTexts(t: Translate, place: Place): string[] {
  const { scene, state, exchanges, cause } = place;
  const { sentence } = scene;
  const wasHeard = cause !== 'load' && exchanges.some(({ question }) => question?.waiting === 'sentence');
  if (!sentence || wasHeard) return [];
  const pieces = piecesOf(sentence).map((piece) =>
    'text' in piece ? piece.text : t('sentence.gap', { label: sentence.blanks[piece.blank]?.label ?? '' }),
  );
  const lacking = hasTheWords(sentence, state) ? [] : [t('sentence.lacksWords')];
  return [sentence.notice ?? [], sentence.prompt, pieces.join(''), lacking]
    .flat()
    .map((it) => fillText(it, state.variables));
}
