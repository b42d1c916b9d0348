import { signal } from '@preact/signals-core';
import { expect, test } from 'vitest';
import { compileCatalogue, loadCatalogue } from '../compiler/messages/catalogue.ts';
import { splitStory } from '../compiler/story/split-story.ts';
import { startBook } from './commands.ts';
import { followLanguage } from './editions.ts';
import { workingCopy } from './library.ts';
import { begin, openTab, readOnward, whereIs } from './testing/player.ts';
import { settle } from './testing/stepped-clock.ts';
import { compiledTale, TO, tale } from './testing/tale.ts';

const shout = (story) =>
  JSON.parse(JSON.stringify(story), (key, value) =>
    ['text', 'title'].includes(key) && typeof value === 'string' ? `¡${value}!` : value,
  );
const CATALOGUES = { en: loadCatalogue(), es: compileCatalogue('es', { 'history.undo': 'Deshacer' }) };

/** A visit in English, whose books come only when `deliver` is called. */
async function visit(original = tale) {
  const asked = [];
  const editionOf = (locale, story) => {
    const { outline, scripts } = structuredClone(splitStory({ story, fields: compiledTale.fields }));
    const getter = (id) => () => new Promise((arrive) => asked.push({ locale, send: () => arrive(scripts[id]) }));
    const getters = Object.fromEntries(Object.keys(scripts).map((id) => [id, getter(id)]));
    return { story: outline, scripts: getters, catalogue: CATALOGUES[locale] };
  };
  const [en, es] = [editionOf('en', original), editionOf('es', shout(original))];
  const game = await openTab({ story: workingCopy(en.story), scripts: en.scripts });
  const wanted = signal('en');
  followLanguage(game, wanted, { en: async () => en, es: async () => es });
  const deliver = async () => {
    for (let round = 0; round < 3; round++) {
      await settle();
      for (const { send } of asked) send();
    }
  };
  const ask = (locale) => {
    wanted.value = locale;
    return settle();
  };
  const readMain = () => Promise.all([game.library.missing()[0].fetch(), deliver()]);
  return Object.assign(game, { deliver, ask, readMain, asked });
}

const lineOn = ({ reader }) => reader.place.value.beats.at(-1).line.text;

test('the page, Back and the saves change together once the books have come, and change back', async () => {
  const game = await visit();
  await game.readMain();
  begin(game, TO.hall);
  const [where, english, { cue }] = [whereIs(game), lineOn(game), game.stage.picture.value];
  await game.ask('es');
  expect([game.t.locale, lineOn(game)]).toEqual(['en', english]);
  await game.deliver();
  expect([game.t.locale, whereIs(game), lineOn(game)]).toEqual(['es', where, `¡${english}!`]);
  expect(game.stage.picture.value.cue).toBe(cue);
  expect(game.saves.sceneOf(game.saves.resumable()).title).toMatch(/^¡/);
  await game.ask('en');
  await game.deliver();
  expect(lineOn(game)).toBe(english);
  expect(JSON.stringify(game.story)).not.toContain('¡');
  await game.ask('es');
  await game.deliver();
  game.reader.back();
  expect(lineOn(game)).toMatch(/^¡/);
});

test('a book that was on its way comes in the new language', async () => {
  const game = await visit();
  startBook(game);
  game.reader.advance();
  game.reader.advance();
  await game.ask('es');
  await game.deliver();
  readOnward(game);
  expect(game.asked.map(({ locale }) => locale)).toEqual(['en', 'es']);
  expect(game.story.scenes.hall.lines[0].text).toMatch(/^¡/);
});

test('a change that is taken back while it comes changes nothing', async () => {
  const game = await visit();
  await game.readMain();
  await game.ask('es');
  await game.ask('en');
  await game.deliver();
  expect([game.t.locale, JSON.stringify(game.story).includes('¡')]).toEqual(['en', false]);
});

test('a notice on show is reworded', async () => {
  const game = await visit();
  await game.readMain();
  begin(game, TO.hall);
  startBook(game);
  await game.ask('es');
  await game.deliver();
  const undo = game.notices.shown.value.find(({ action }) => action);
  expect([undo.action.label, undo.text]).toEqual(['Deshacer', expect.stringContaining('¡')]);
});

test('the writing in the picture changes with the language', async () => {
  const lettered = structuredClone(tale);
  for (const setting of Object.values(lettered.backgrounds)) setting.writing = { sign: [{ text: 'Shut' }] };
  const game = await visit(lettered);
  await game.readMain();
  begin(game, TO.hall);
  expect(game.stage.picture.value.writing).toEqual({ sign: 'Shut' });
  await game.ask('es');
  await game.deliver();
  expect(game.stage.picture.value).toMatchObject({ writing: { sign: '¡Shut!' }, cue: undefined });
});
