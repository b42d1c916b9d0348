import { expect, test } from 'vitest';
import { placeOf, skyOf, waysOf } from '../../src/systems/chart.ts';
import { begin, openTab } from '../../src/systems/testing/player.ts';
import { loadStory } from '../story/load.ts';
import { layOutChart } from './chart-layout.ts';

const { story } = loadStory();
const layout = layOutChart(story);

test('every scene and book has a place of its own, with room for its title', () => {
  const places = Object.values(layout.places);
  expect(places).toHaveLength(Object.keys(story.scenes).length + Object.keys(story.books).length);
  const crowded = places.filter(([x, y], index) =>
    places.slice(0, index).some(([u, v]) => Math.abs(x - u) < 140 && Math.abs(y - v) < 90),
  );
  expect(crowded).toEqual([]);
});

test('each book hangs from the endings that open it', () => {
  const openers = (book) => waysOf(story).flatMap(({ from, to }) => (to === `book:${book}` ? from : []));
  expect(openers('lost-dreamer')).toHaveLength(5);
  expect(openers('seventh-star')).toEqual(['endingWakes']);
  expect(placeOf(layout, 'book:seventh-star').y).toBeGreaterThan(placeOf(layout, 'endingWakes').y);
});

test('threads tell this run from earlier ones, and from choices not yet taken', async () => {
  const game = await openTab({ story });
  const toArrival = ['openLetter', 'climbHill', 'followLuna', 'fire', 'enterSchool'];
  const [first, second, third] = story.scenes.arrival.choices.map(({ id }) => id);
  begin(game, [...toArrival, first]);
  begin(game, [...toArrival, second]);
  const { threads, stars } = skyOf(story, layout, game.unlocks.value, game.reader.place.value.run);
  const standingOf = (wanted) => threads[waysOf(story).findIndex(wanted)].standing;
  const fromArrival = (choice) => standingOf(({ from, answers }) => from === 'arrival' && answers.includes(choice));
  expect([first, second, third].map(fromArrival)).toEqual(['known', 'run', 'untaken']);
  expect(standingOf(({ from }) => from === 'hollowDoor')).toBe('unknown');
  expect(stars.filter(({ standing }) => standing === 'run')).toHaveLength(7);
});
