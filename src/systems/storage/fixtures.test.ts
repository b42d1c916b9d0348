import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { loadStory } from '../../compiler/story/load.ts';
import { contentsOf } from '../../engine/interactions/questions.ts';
import { loadSave } from '../commands.ts';
import { memoryStorage } from '../testing/memory-storage.ts';
import { openTab, whereIs } from '../testing/player.ts';
import { FORMAT_VERSION } from './records.ts';
import { importText } from './transfer.ts';

const { story } = loadStory();

describe.each([1, 2, 3])('a real export of version %i', (version) => {
  const text = readFileSync(new URL(`../../../e2e/fixtures/version-${version}.json`, import.meta.url), 'utf8');
  const { records } = JSON.parse(text);
  const runs = Object.keys(records).filter((key) => records[key].run);
  const openRaw = () => openTab({ story, storage: memoryStorage(records) });

  test('opens whole, as an import and as raw records alike', async () => {
    const [raw, imported] = [await openRaw(), await openTab({ story })];
    await importText(text, imported);
    for (const { archive, settings, unlocks } of [raw, imported]) {
      expect(archive.unreadable.size).toBe(0);
      for (const key of runs) expect(archive.records.get(key)).toEqual({ ...records[key], version: FORMAT_VERSION });
      expect(settings.value).toMatchObject(records.settings.settings);
      expect(unlocks.value).toMatchObject(records.unlocks.unlocks);
    }
  });

  test.each(runs)('resumes %s at the last line read that the story still has, with every move', async (key) => {
    const game = await openRaw();
    const { steps, lines } = records[key].run;
    loadSave(game, game.archive.records.get(key));
    const { scene, answers = [] } = steps.at(-1);
    const remaining = contentsOf(story, story.scenes[scene]).lines.map(({ id }) => id);
    expect(whereIs(game)).toBe(`${scene}/${lines.findLast((id) => remaining.includes(id))}`);
    const { past, entry } = game.reader.place.value.run;
    expect(past).toHaveLength(steps.length - 1);
    expect(entry.answers.map(({ move }) => move)).toEqual(expect.arrayContaining(answers.map(({ move }) => move)));
  });
});
