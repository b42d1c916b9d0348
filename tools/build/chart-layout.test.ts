import { expect, test } from 'vitest';
import { loadStory } from '../../src/compiler/story/load.ts';
import { familiarityOf, linksOf, scenesIn } from '../../src/systems/chart.ts';
import { CELL, planOf } from '../../src/systems/chart-plan.ts';
import { threadBetween } from '../../src/systems/chart-threads.ts';
import { layOutChart } from './chart-layout.ts';

const { story } = loadStory();
const layout = layOutChart(story);
const books = Object.keys(story.books);
const DESKTOP = { width: 1280, height: 610 };
const SCREENS = [DESKTOP, { width: 390, height: 680 }, { width: 844, height: 270 }, { width: 320, height: 400 }];

test('every scene is in the band of its chapter, and the bands are in order', () => {
  expect(scenesIn(Object.values(layout).flat()).sort()).toEqual(Object.keys(story.scenes).sort());
  for (const book of books) {
    const chapters = layout[book].map((band) => [
      ...new Set(scenesIn([band]).map((id) => story.scenes[id].chapterNumber)),
    ]);
    expect(chapters).toEqual(chapters.map((_, index) => [index + 1]));
  }
});

test('a hub lies above the scenes that lead back to it', () => {
  const { spots } = planOf(layout['lost-dreamer'], DESKTOP);
  for (const id of ['ldLodge', 'ldJars', 'ldInfirmary'])
    expect(spots.get(id).y).toBeGreaterThan(spots.get('ldStacks').y);
});

test.each(SCREENS)('every book fits the width of $width×$height, with room for each title', (screen) => {
  for (const book of books) {
    const plan = planOf(layout[book], screen);
    expect(plan.width).toBeCloseTo(screen.width);
    const spots = [...plan.spots.values()];
    const touch = (a, b) => Math.abs(a.x - b.x) < (a.room + b.room) / 2 - 1.5 && Math.abs(a.y - b.y) < CELL.height - 1;
    expect(spots.filter((a, index) => a.room < CELL.width || spots.slice(0, index).some((b) => touch(a, b)))).toEqual(
      [],
    );
  }
});

test('on a desktop no book is more than one row taller than the screen', () => {
  for (const book of books)
    expect(planOf(layout[book], DESKTOP).height).toBeLessThanOrEqual(DESKTOP.height + CELL.height);
});

test('a thread goes round a star in its way, and the way back shares its curve', () => {
  const [top, middle, foot] = [100, 170, 240].map((y) => ({ x: 100, y, room: 100, band: 0 }));
  const plan = { width: 200, height: 300, isSideBySide: true, spots: new Map(Object.entries({ top, middle, foot })) };
  const points = threadBetween(plan, top, foot);
  expect(Math.min(...points.map(({ x, y }) => Math.hypot(x - middle.x, y - middle.y)))).toBeGreaterThan(20);
  expect(threadBetween(plan, foot, top)).toEqual(points.toReversed());
});

function standing(from, to, { scenes = Object.keys(story.scenes), chosen = {}, run = [], saved = [] }) {
  const links = linksOf(story, story.scenes[from].book);
  const link = links.find((it) => it.from === from && it.to === to);
  return familiarityOf(link, links, { unlocks: { scenes, chosen }, run, saved });
}

test('threads tell this run from earlier ones, and from choices not yet taken', () => {
  const toLuna = story.scenes.arrival.choices.find(({ nextScene }) => nextScene === 'luna').id;
  const travels = { chosen: { arrival: [toLuna] }, run: ['arrival', 'crest'] };
  const standings = ['luna', 'crest', 'lunaPast'].map((to) => standing('arrival', to, travels));
  expect(standings).toEqual(['known', 'run', 'untaken']);
  expect(standing('arrival', 'luna', { scenes: [] })).toBe('unknown');
});

test('a wrong-evidence thread is taken only if it was, though both of its scenes are known', () => {
  const [right] = story.scenes.ldCountOne.present.answers[0].accepts;
  const links = linksOf(story, 'lost-dreamer');
  const [wrong] = links.find(({ from, to }) => from === 'ldCountOne' && to === 'ldWrong').ways;
  expect(standing('ldCountOne', 'ldWrong', { chosen: { ldCountOne: [right] } })).toBe('untaken');
  expect(standing('ldCountOne', 'ldWrong', { chosen: { ldCountOne: [right, wrong.id] } })).toBe('known');
});

test('of the scenes that one way can lead to, only those that a run went to are taken', () => {
  const travels = { saved: [['ldCountTwo', 'ldWrong', 'ldCountTwo']] };
  expect(['ldCountOne', 'ldCountTwo'].map((to) => standing('ldWrong', to, travels))).toEqual(['untaken', 'known']);
});
