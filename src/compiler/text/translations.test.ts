import { expect, test } from 'vitest';
import { holds } from '../../engine/conditions.ts';
import { wordingOf } from '../../engine/interactions/sentence.ts';
import { UNTRANSLATED } from '../../engine/languages.ts';
import { EMPTY_STATE } from '../../engine/state.ts';
import { fillText, textParts } from '../../engine/text.ts';
import { storyIn } from './project.ts';
import { smallProject } from './testing/project.ts';
import { fingerprint } from './translations.ts';

const FILE = 'story/tale/translations/es/scenes.json';

function inSpanish(entries, more = {}) {
  const { compiled, texts, translations } = smallProject({ [FILE]: entries, ...more }).load();
  const { problems, stale } = translations.get('es').status;
  const said = (list) => list.map(({ field, message }) => `${field}: ${message}`);
  const edition = (locale) => storyIn(compiled, { texts, translations }, locale);
  return { story: edition('es'), english: edition('en'), problems: said(problems), stale: said(stale) };
}

test('a translated line has its markup compiled and keeps the emotion of the original', () => {
  const [line] = inSpanish({ 'hall/l0': 'Así que es *de veras* {power}.' }).story.scenes.hall.lines;
  expect(line.emotion).toBe('determined');
  expect(textParts(line.text, { variables: { power: 'luz' } }).find((part) => part.emphasis).text).toBe('de veras');
});

test('a missing text is the original, marked; a chapter is translated once', () => {
  const { scenes } = inSpanish({ 'start/chapter': 'Uno' }).story;
  expect([scenes.end.title, scenes.end.chapter]).toEqual([`${UNTRANSLATED}A Title`, 'Uno']);
});

test('a derived variable reads in the language shown, whichever it was typed in', () => {
  const { story } = inSpanish({ 'start/input.derive.wand': 'varita de {power}', 'hall/l1': 'Dice «{wand}».' });
  expect(fillText(story.scenes.hall.lines[1].text, { variables: { power: 'luz', wand: 'luz wand' } })).toBe(
    'Dice «varita de luz».',
  );
  expect(story.scenes.start.input.derive).toEqual({ wand: '{power} wand' });
});

test('typed words of every language count in every edition', () => {
  const { story, english } = inSpanish({ 'hall/l1.if.typed.power': 'curar, sanar' });
  for (const edition of [story, english]) {
    const heals = (power) => holds(edition.scenes.hall.lines[1].if, { ...EMPTY_STATE, variables: { power } });
    expect(['heal', 'Sanar', 'fire'].map(heals)).toEqual([true, true, false]);
  }
});

test('a sentence is worded in its own order, with forms that agree', () => {
  const { story } = inSpanish({
    'hall/sentence': 'se lo [did] [who].',
    'words/cat/text': 'el gato',
    'words/cats/text': 'los gatos',
    'words/ate/text': 'comió',
    'hall/sentence.blanks.did.ate@cats': 'comieron',
  });
  const said = (who) => wordingOf(story, story.scenes.hall.sentence, { who, did: 'ate' });
  expect([said('cat'), said('cats')]).toEqual(['Se lo comió el gato.', 'Se lo comieron los gatos.']);
});

test.each([
  [{ 'hall/l0': 'Es *de veras* {poder}.' }, 'hall/l0: {poder} should be {power}.'],
  [{ 'hall/l0': 'Es *de veras* {power.' }, 'hall/l0: A placeholder is broken. It is written like {power}.'],
  [{ 'hall/l0': 'Es *de veras {power}.' }, 'hall/l0: An asterisk has no partner. Emphasis is written *like this*.'],
  [{ 'hall/l0': 'Es de veras {power}.' }, 'hall/l0: The *emphasis* is missing.'],
  [{ 'hall/sentence': '[who] lo hizo.' }, 'hall/sentence: [did] is missing.'],
  [{ 'hall/titel': 'Sala' }, 'hall/titel: There is no text with this id. Did you mean "hall/title"?'],
  [{ 'hall/title': 7 }, 'hall/title: A translation is a text, or { "text": …, "of": … }.'],
])('%j is a fault', (entries, fault) => expect(inSpanish(entries).problems).toEqual([fault]));

test('a message keeps its values', () => {
  const faultsOf = (count) => inSpanish({}, { 'messages/es/saves.json': { count } }).problems;
  expect(faultsOf('{count, plural, one {partida} other {# partidas}}')).toEqual([]);
  expect(faultsOf('Partidas')).toEqual(['count: {count} is missing.']);
});

test('a translation whose original has changed or gone is stale, and no fault', () => {
  const from = (text, original) => ({ text, of: fingerprint(original) });
  const { story, stale, problems } = inSpanish({
    'end/title': from('Un título', 'A Title'),
    'end/caption': from('Un pie.', 'An older caption.'),
    'end/l0': from('Algo {power}.', 'Something {power}.'),
    'end/gone': from('Adiós.', 'Goodbye.'),
  });
  expect([stale.map((it) => it.split(':')[0]), problems]).toEqual([['end/caption', 'end/l0', 'end/gone'], []]);
  expect([story.scenes.end.caption, story.scenes.end.lines[0].text]).toEqual([
    'Un pie.',
    `${UNTRANSLATED}Something happens.`,
  ]);
});
